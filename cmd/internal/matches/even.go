package matches

import (
	"context"

	"zenith/cmd/internal/arena"
	"zenith/features/engine"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// EvenOpening returns the one of several random openings that a model rates closest to a draw.
// The first mover is to move after it, in a game whose sides take turns.
func EvenOpening(ctx context.Context, a *arena.Arena, finder *engine.LineFinder, problem uint32, seed uint64) (*game.Record, error) {
	const tries = 24
	length, err := UsualOpening(ctx, a)
	if err != nil {
		return nil, err
	}
	g, length, limits := a.Game, max(2, length&^1), game.Limits{Depth: 2}
	if a.Standard() {
		limits.Depth = 4
	}
	best, least := game.NewProblem(g, problem), g.Kind().Stakes
	for try := range tries {
		rng, r := harness.Rand(seed, "even opening", try), game.NewProblem(g, problem)
		for !over(g, r) && (len(r.Moves) < length || g.Turn(r.Last()) == game.Chance) {
			if err := r.Play(g, game.DrawMove(g, r.Last(), g.Moves(r.Last(), nil), rng)); err != nil {
				return nil, err
			}
		}
		lines, err := finder.Lines(ctx, r, limits)
		if err != nil {
			return nil, err
		}
		if len(lines) > 0 && max(lines[0].Score, -lines[0].Score) < least {
			best, least = r, max(lines[0].Score, -lines[0].Score)
		}
	}
	return best, nil
}
