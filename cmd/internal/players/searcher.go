package players

import (
	"context"

	"zenith/othello"
	"zenith/othello/nboard"
	"zenith/theory/game"
)

// Searcher returns the searches of a model of standard Othello. Its background work ends with ctx.
func (e Entrant) Searcher(ctx context.Context, limits game.Limits) (nboard.Searcher, error) {
	return e.newThinker(ctx, limits)
}

func (t *thinker) Search(ctx context.Context, p othello.Position, limits othello.Limits) (othello.Result, error) {
	return t.searcher().Search(ctx, p, limits)
}

func (t *thinker) ScoreMoves(ctx context.Context, p othello.Position, limits othello.Limits) ([]othello.Result, error) {
	return t.searcher().ScoreMoves(ctx, p, limits)
}
