package matches

import (
	"context"
	"fmt"

	"zenith/cmd/internal/arena"
	"zenith/internal/harness"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// DefaultOpeningMoves is how many random moves begin each game of a match.
const DefaultOpeningMoves = 6

// UsualOpening is DefaultOpeningMoves, or a quarter of a random game if that is less. A problem for
// one player has no opening, and chance varies its own games.
func UsualOpening(ctx context.Context, a *arena.Arena) (int, error) {
	const games = 8
	moves := 0
	for i := 0; i < games && a.Game.Kind().Players > 1 && !a.Game.Kind().Chance; i++ {
		r, err := game.RandomGame(ctx, a.Game, harness.Rand(0, "usual opening", i))
		if err != nil {
			return 0, err
		}
		moves += len(r.Moves)
	}
	return min(DefaultOpeningMoves, moves/games/4), nil
}

// openings returns n unfinished games of random moves whose positions differ, even up to symmetry.
// When new ones grow scarce it makes them a move longer; a game too small even for that repeats them.
func openings(ctx context.Context, g game.Game, n, length int, seed uint64) ([]*game.Record, error) {
	const triesBeforeLonger, mostLengthenings = 30, 20
	var list []*game.Record
	seen, images := map[string]bool{}, factImages(g.Rules())
	for try, misses, longer := 0, 0, 0; len(list) < n && longer < mostLengthenings; try++ {
		player := game.Random{Game: g, Rand: harness.Rand(seed, "match opening", try)}
		r := game.DrawProblem(g, player.Rand)
		for len(r.Moves) < length+longer && !over(g, r) {
			choice, err := player.Choose(ctx, r)
			if err == nil {
				err = r.Play(g, choice.Move)
			}
			if err != nil {
				return nil, err
			}
		}
		if key := canonical(r.Last(), images); !seen[key] && !over(g, r) {
			list, seen[key], misses = append(list, r), true, 0
		} else if misses++; misses == triesBeforeLonger {
			longer, misses = longer+1, 0
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if len(list) == 0 {
		return nil, fmt.Errorf("games are over within an opening of %d moves; choose a shorter one", length)
	}
	for i := 0; len(list) < n; i++ {
		list = append(list, list[i])
	}
	return list, nil
}

func over(g game.Game, r *game.Record) bool { return len(g.Moves(r.Last(), nil)) == 0 }

// factImages gives, for each symmetry, the bit to which it takes each bit of a state.
func factImages(rules *compile.Rules) [][]int {
	images := make([][]int, rules.Symmetries.Len())
	for n := range images {
		images[n] = make([]int, 64*rules.Words)
		for _, fact := range rules.Facts {
			bit, ok := rules.Bit(fact.Term.With(rules.Symmetries.Apply(n, fact.Term.Args)))
			if !ok {
				bit = fact.Bit
			}
			images[n][fact.Bit] = bit
		}
	}
	return images
}

// canonical is the same text for all the images of a state.
func canonical(s game.State, images [][]int) string {
	least := ""
	for _, image := range images {
		moved := make([]byte, 8*len(s))
		s.Each(func(bit int) { moved[image[bit]/8] |= 1 << (image[bit] % 8) })
		if least == "" || string(moved) < least {
			least = string(moved)
		}
	}
	return least
}
