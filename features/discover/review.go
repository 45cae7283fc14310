package discover

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"zenith/internal/harness"
	"zenith/theory/game"
)

// reviewer is one thread's means of searching games again.
type reviewer struct {
	game    game.Game
	learner game.Player
	solved  bool // the game has a solver
}

// review turns games into lessons. A search is only as good as the model that made it, so all but
// some fresh games at the end are first searched again, by a model's player as it is now.
func (d *Discovery) review(ctx context.Context, learner game.NewPlayer, episodes []Episode, fresh int) ([]lesson, error) {
	switch d.method.Critic {
	case Siblings:
		return d.siblingLessons(ctx, learner, episodes)
	case WinnersMoves:
		selfPlayed := d.Settings.Opponent == "" && d.options.Opponent == nil && d.given == nil
		return harness.MapWith(ctx, len(episodes), harness.Workers(d.options.Threads, d.options.Game.Clone), func(g game.Game, i int) (lesson, error) {
			return winnersMoves(g, episodes[i], selfPlayed)
		})
	}
	reviewers := harness.Workers(d.options.Threads, func() *reviewer { return &reviewer{game: d.options.Game.Clone(), solved: d.schedule.solved} })
	for _, r := range reviewers {
		var err error
		if r.learner, err = learner(); err != nil {
			return nil, err
		}
	}
	episodes, err := harness.MapWith(ctx, len(episodes), reviewers, func(r *reviewer, i int) (Episode, error) {
		if i >= len(episodes)-fresh {
			return episodes[i], nil
		}
		return searchAgain(ctx, r.game, r.learner, episodes[i])
	})
	if err != nil {
		return nil, err
	}
	starts := d.detourStarts(episodes)
	return harness.MapWith(ctx, len(episodes), reviewers, func(r *reviewer, i int) (l lesson, err error) {
		record, err := replay(r.game, episodes[i])
		if err != nil {
			return l, err
		}
		if l, err = returnsOf(r.game, record, episodes[i], d.method.Lambda, r.solved); err != nil {
			return l, err
		}
		rng := harness.Rand(d.Settings.Seed, fmt.Sprint("detours ", len(d.Log)), i)
		for _, ply := range starts[i] {
			more, err := r.detour(ctx, record.Prefix(ply), d.method, rng)
			if err != nil {
				return l, err
			}
			l.states, l.values = append(l.states, more.states...), append(l.values, more.values...)
		}
		return l, nil
	})
}

// detourStarts draws the plies at which each game is left. Of a few positions at one ply it takes the
// most even, since a model is needed most where the game is still open.
func (d *Discovery) detourStarts(episodes []Episode) [][]int {
	starts, rng := make([][]int, len(episodes)), harness.Rand(d.Settings.Seed, "starts of detours", len(d.Log))
	lead := func(game, ply int) int { return max(episodes[game][ply].Score, -episodes[game][ply].Score) }
	for searches := d.detourSearches(len(episodes)) * len(episodes); searches > 0; {
		game := rng.IntN(len(episodes))
		ply := rng.IntN(len(episodes[game]))
		for range d.method.Evenness {
			if other := rng.IntN(len(episodes)); ply < len(episodes[other]) && lead(other, ply) < lead(game, ply) {
				game = other
			}
		}
		starts[game], searches = append(starts[game], ply), searches-min(d.method.DetourLength, len(episodes[game])-ply)
	}
	return starts
}

// detourSearches returns how many searches the detours of one game may take. They grow as the
// games do, since the last cycles decide the model. A slow model gets fewer.
func (d *Discovery) detourSearches(games int) int {
	const fewestMoves = 4
	const ownCost, usualCost = 600, 1300 // the operations that a search spends on a state, and that a model adds
	progress := float64(min(games, d.method.FeatureGames)) / float64(max(1, min(d.schedule.Games, d.method.FeatureGames)))
	share := math.Pow(progress, 6) * min(1, float64(d.method.FeatureGames)/float64(max(1, games)))
	cost := ownCost
	for _, c := range d.Pool.filter((*candidate).Active) {
		cost += c.Cost
	}
	share *= min(1, float64(usualCost+ownCost)/float64(cost))
	return int(share * float64(d.method.DetourMoves) / float64(max(fewestMoves, d.Pool.sample.usualMoves)))
}

// forget keeps a player's next searches from depending on which games its thread has had before.
func forget(p game.Player) {
	if search, ok := p.(*game.Minimax); ok {
		search.Forget()
	}
}

func searchAgain(ctx context.Context, g game.Game, learner game.Player, episode Episode) (Episode, error) {
	record, err := replay(g, episode)
	if err != nil {
		return nil, err
	}
	episode = slices.Clone(episode)
	forget(learner)
	for i, step := range episode {
		if step.Exact {
			continue
		}
		choice, err := learner.Choose(ctx, record.Prefix(i))
		if err != nil {
			return nil, err
		}
		episode[i] = Step{step.Move, choice.Score, step.Move == choice.Move, choice.Exact, step.Problem}
	}
	return episode, nil
}

// longestSwerve is the most random moves that begin a detour.
const longestSwerve = 4

// detour leaves a game by a few random moves, and follows the best play for a while. Its states
// are like those that a search must judge, and their values owe nothing to the luck of the game.
func (r *reviewer) detour(ctx context.Context, off *game.Record, m Method, rng *rand.Rand) (lesson, error) {
	var steps Episode
	forget(r.learner)
	for swerve := 1 + rng.IntN(longestSwerve); ; swerve-- {
		moves := r.game.Moves(off.Last(), nil)
		if len(moves) == 0 {
			return returnsOf(r.game, off, steps, m.Lambda, r.solved)
		}
		move := game.DrawMove(r.game, off.Last(), moves, rng)
		if swerve <= 0 {
			choice, err := r.learner.Choose(ctx, off)
			if err != nil {
				return lesson{}, err
			}
			step := Step{Move: choice.Move, Score: choice.Score, Best: r.game.Turn(off.Last()) != game.Chance, Exact: choice.Exact}
			if steps = append(steps, step); step.Best {
				move = choice.Move
			}
			if choice.Exact || len(steps) == m.DetourLength {
				return backUp(r.game, off.States[len(off.States)-len(steps):], steps, float64(choice.Score)/game.Unit, m.Lambda, len(steps)), nil
			}
		}
		if err := off.Play(r.game, move); err != nil {
			return lesson{}, err
		}
	}
}
