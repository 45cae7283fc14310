package bench

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/players"
	"zenith/features/discover"
	"zenith/theory/game"
)

// theoryLimits are those of both searches in a theory's matches.
var theoryLimits = game.Limits{Depth: 3}

const (
	playoutTime   = 500 * time.Millisecond
	openingShare  = 10 // an opening takes at most one part in this many of the board
	mostExhausted = 16 // the most different moves that a game may have for every reply to be tried
)

// TheoryResult is the figures of one theory.
type TheoryResult struct {
	Theory string   `json:"theory"`
	Cost   *Cost    `json:"cost"`
	Known  []string `json:"known,omitempty"`
	// Raw is the match against the same search with weights for raw facts alone.
	Raw *matches.Result `json:"raw"`
	// MCTS is the match against Monte Carlo tree search, which gets the mean time that the model took in Raw.
	MCTS *matches.Result `json:"mcts"`
	// Losses is how many of all the games that an opponent could make of it the model loses, in a tiny game.
	Losses   *int      `json:"losses,omitempty"`
	Playouts *Playouts `json:"playouts,omitempty"` // nil without SWI-Prolog
}

// Theories discovers the features of each two-player theory with the first seed, and measures them.
func Theories(ctx context.Context, o Options, names []string) ([]TheoryResult, error) {
	b := &benchmark{Options: o, swipl: findProgram("swipl")}
	results := make([]TheoryResult, len(names))
	return results, b.inFolder(func() (err error) {
		dir := func(i int, method string) string {
			return filepath.Join(b.Dir, fmt.Sprintf("%d-%s-%s", i+1, filepath.Base(names[i]), method))
		}
		for i, name := range names { // first, as in discoverAll
			b.Progress.Linef("Discovering the features of %s", name)
			results[i].Theory = filepath.Base(name)
			if results[i].Cost, err = b.discover(ctx, name, b.Seeds[0], dir(i, discover.DefaultMethod)); err != nil {
				return err
			}
			if _, err = b.discover(ctx, name, b.Seeds[0], dir(i, discover.RawMethod), "--method", discover.RawMethod); err != nil {
				return err
			}
		}
		for i, name := range names {
			if err := b.measureTheory(ctx, &results[i], dir(i, discover.DefaultMethod), dir(i, discover.RawMethod)); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		return nil
	})
}

func (b *benchmark) measureTheory(ctx context.Context, r *TheoryResult, dir, rawDir string) error {
	player, err := players.NewEntrant(dir)
	if err != nil {
		return err
	}
	a, err := players.For(player)
	if err != nil {
		return err
	}
	if err := player.Model.LoadAll(); err != nil {
		return err
	}
	r.Known = player.Model.KnownNames()
	against := func(name string) (*matches.Result, error) {
		opponent, err := players.NewEntrant(name)
		if err != nil {
			return nil, err
		}
		m := b.pairing(player, opponent, theoryLimits)
		m.OpeningMoves = max(1, min(m.OpeningMoves, len(a.Rules().Board.Cells)/openingShare))
		return b.match(ctx, m)
	}
	if r.Raw, err = against(rawDir); err != nil {
		return err
	}
	if r.MCTS, err = against(fmt.Sprintf("%s:%.9fs", players.MCTS, r.Raw.Thinking[0])); err != nil {
		return err
	}
	if len(a.Rules().Moves) <= mostExhausted && len(a.Rules().Board.Cells) <= mostExhausted {
		searcher, err := player.Player(ctx, theoryLimits)
		if err != nil {
			return err
		}
		lost, err := losses(ctx, a, searcher)
		if r.Losses = &lost; err != nil {
			return err
		}
	}
	if b.swipl != "" {
		compiled, err := game.Compile(a.Rules())
		if err == nil {
			r.Playouts, err = comparePlayouts(ctx, b.swipl, compiled, playoutTime)
		}
		return err
	}
	return nil
}

// losses plays every reply to a player, in each role from the first state, and counts the games that it loses.
func losses(ctx context.Context, a *arena.Arena, player game.Player) (int, error) {
	lost := 0
	var follow func(r *game.Record, role int) error
	follow = func(r *game.Record, role int) error {
		moves, ownTurn := a.Game.Moves(r.Last(), nil), a.Rules().Mover(r.Last()) == role
		if len(moves) == 0 {
			score, err := a.Game.Payoff(r.Last())
			if score != 0 && score < 0 == ownTurn {
				lost++
			}
			return err
		}
		if ownTurn {
			choice, err := player.Choose(ctx, r)
			if err != nil {
				return err
			}
			moves = []game.Move{choice.Move}
		}
		for _, move := range moves {
			next := r.Prefix(len(r.Moves))
			if err := errors.Join(ctx.Err(), next.Play(a.Game, move)); err != nil {
				return err
			}
			if err := follow(next, role); err != nil {
				return err
			}
		}
		return nil
	}
	err := errors.Join(follow(game.NewRecord(a.Game), 0), follow(game.NewRecord(a.Game), 1))
	return lost, err
}
