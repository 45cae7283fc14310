package arena

import (
	"cmp"
	"context"
	"slices"

	"zenith/features"
	"zenith/othello"
	"zenith/theory/game"
)

// Line is a legal move, followed by the best play that a search sees after it.
type Line struct {
	Moves []game.Move
	Score int  // of the state that it ends in, for the side that makes its first move
	Over  bool // it ends the game
}

// Foresight finds the lines behind a model's scores. One goroutine may use it at a time.
type Foresight struct {
	game   game.Game
	score  func(game.State) int
	player func(game.Limits) game.Player
	// As in the engine's own searches, a free move costs no depth, and a state may be solved.
	free   func(moves []game.Move) bool
	solved func(game.State, game.Limits) bool
}

// Foresight compiles a model of the arena's own rules.
func (a *Arena) Foresight(m *features.Model) (*Foresight, error) {
	if a.Standard() {
		return a.bitboardForesight(m)
	}
	newEvaluator, err := m.Evaluators()
	if err != nil {
		return nil, err
	}
	g, evaluator := a.Game.Clone(), newEvaluator()
	return &Foresight{
		game: g, score: evaluator.Score,
		player: func(limits game.Limits) game.Player { return game.NewMinimax(g, evaluator, limits) },
		free:   func(moves []game.Move) bool { return len(moves) == 1 },
		solved: func(game.State, game.Limits) bool { return false },
	}, nil
}

func (a *Arena) bitboardForesight(m *features.Model) (*Foresight, error) {
	newEvaluator, err := a.Bitboards.Evaluators(m)
	if err != nil {
		return nil, err
	}
	g, evaluator, searcher := a.Bitboards, newEvaluator(), othello.NewSearcher(newEvaluator, nil)
	return &Foresight{
		game: g,
		score: func(s game.State) int {
			p := g.Position(s)
			return evaluator.Score(p.Board, p.Mover)
		},
		player: func(limits game.Limits) game.Player {
			return othello.Player{Game: g, Searcher: searcher, Limits: limits}
		},
		free: func(moves []game.Move) bool { return moves[0] == game.Move(othello.Pass) },
		solved: func(s game.State, limits game.Limits) bool {
			return g.Position(s).Empties() <= max(limits.Depth, limits.Exact)
		},
	}, nil
}

// Lines returns a line for each legal move after some play, the best first. Limits.Time has no effect.
func (f *Foresight) Lines(ctx context.Context, r *game.Record, limits game.Limits) ([]Line, error) {
	moves, within := f.game.Moves(r.Last(), nil), game.Limits{Depth: limits.Depth, Threads: limits.Threads}
	if f.solved(r.Last(), limits) {
		within.Depth = game.MaxPlies
	} else if len(moves) > 0 && !f.free(moves) {
		within.Depth--
	}
	lines := make([]Line, len(moves))
	for i, move := range moves {
		ahead := r.Prefix(len(r.Moves))
		if err := ahead.Play(f.game, move); err != nil {
			return nil, err
		}
		score, over, err := f.follow(ctx, ahead, within)
		if err != nil {
			return nil, err
		}
		if rules := f.game.Rules(); rules.Mover(ahead.Last()) != rules.Mover(r.Last()) {
			score = -score
		}
		lines[i] = Line{ahead.Moves[len(r.Moves):], score, over}
	}
	stakes := f.game.Kind().Stakes
	outright := func(l Line) int { // an outright win comes before any guess, and the sooner the better
		if !l.Over {
			return 0
		}
		return l.Score / stakes * (game.MaxPlies - len(l.Moves))
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Or(outright(b)-outright(a), b.Score-a.Score) })
	return lines, nil
}

// follow makes the best moves until the depth is spent, and scores the last state for its mover.
func (f *Foresight) follow(ctx context.Context, r *game.Record, limits game.Limits) (score int, over bool, err error) {
	for err == nil {
		moves := f.game.Moves(r.Last(), nil)
		switch {
		case len(moves) == 0:
			score, err = f.game.Payoff(r.Last())
			return score, true, err
		case f.free(moves):
			err = r.Play(f.game, moves[0])
		case limits.Depth == 0:
			return f.score(r.Last()), false, ctx.Err()
		default:
			var choice game.Choice
			if choice, err = f.player(limits).Choose(ctx, r); err == nil {
				err = r.Play(f.game, choice.Move)
			}
			limits.Depth--
		}
	}
	return 0, false, err
}
