package players

import (
	"context"
	"fmt"
	"time"

	"zenith/features/engine"
	"zenith/othello"
	"zenith/othello/gtp"
	"zenith/theory/game"
)

// Player returns a model's player for a person to face. Its background work ends with ctx.
func (e Entrant) Player(ctx context.Context, limits game.Limits) (game.Player, error) {
	compiled, err := engine.New(e.Home.Game, e.Model.Model)
	if err != nil {
		return nil, err
	}
	return compiled.Prompt(ctx, limits), nil
}

// Search is Player for a caller that sets the limits of each search.
func (e Entrant) Search(ctx context.Context, limits game.Limits) (*game.Minimax, error) {
	player, err := e.Player(ctx, limits)
	search, searches := player.(*game.Minimax)
	if err == nil && !searches {
		err = fmt.Errorf("%s has too many moves to search; 'zenith network advise' gives its model's moves", e.Home.Rules().Theory.Name)
	}
	return search, err
}

// Searcher is Search for a model of standard Othello.
func (e Entrant) Searcher(ctx context.Context, limits game.Limits) (*othello.Searcher, error) {
	search, err := e.Search(ctx, limits)
	return e.Home.Bitboards.Searcher(search), err
}

// Chooser returns a model's moves for a GTP server. A game's clock can only shorten a search.
func (e Entrant) Chooser(ctx context.Context, limits game.Limits) (gtp.Chooser, error) {
	if err := e.Home.RequireStandard("GTP"); err != nil {
		return nil, err
	}
	searcher, err := e.Searcher(ctx, limits)
	return func(ctx context.Context, p othello.Position, allowance time.Duration) (othello.Square, error) {
		within := limits
		if allowance > 0 && (within.Time == 0 || allowance < within.Time) {
			within.Time = allowance
		}
		result, err := searcher.Search(ctx, p, within)
		return result.Move, err
	}, err
}
