package players

import (
	"context"
	"time"

	"zenith/othello"
	"zenith/othello/gtp"
	"zenith/theory/game"
)

// calibrationGames is enough to set the pruning margins to about a fifth.
const calibrationGames = 12

func (e Entrant) storedCalibration() *othello.Calibration {
	if e.Model == nil {
		return nil
	}
	return othello.StoredCalibration(e.Model.Model)
}

// MustCalibrate reports whether a model is to prune selectively, and does not yet know by how much.
func (e Entrant) MustCalibrate(limits game.Limits) bool {
	return e.Model != nil && limits.Time > 0 && limits.Depth == 0 && e.storedCalibration() == nil
}

func calibrate(ctx context.Context, newEvaluator func() othello.Evaluator, threads int) (*othello.Calibration, error) {
	return othello.Calibrate(ctx, newEvaluator, 0, calibrationGames, threads)
}

// thinker is a bitboard player that can move at once. If it must calibrate, it does so in the
// background, and prunes selectively from the first move after that.
type thinker struct {
	othello.Player
	calibrated chan *othello.Searcher
}

func (e Entrant) newThinker(ctx context.Context, limits game.Limits) (*thinker, error) {
	newEvaluator, err := e.evaluators()
	if err != nil {
		return nil, err
	}
	player := othello.Player{Game: e.Home.Bitboards, Searcher: othello.NewSearcher(newEvaluator, e.storedCalibration()), Limits: limits}
	t := &thinker{player, make(chan *othello.Searcher, 1)}
	if e.MustCalibrate(limits) {
		go func() {
			if calibration, err := calibrate(ctx, newEvaluator, 1); err == nil { // the only error is ctx's
				t.calibrated <- othello.NewSearcher(newEvaluator, calibration)
			}
		}()
	}
	return t, nil
}

func (t *thinker) searcher() *othello.Searcher {
	select {
	case t.Searcher = <-t.calibrated:
	default:
	}
	return t.Searcher
}

func (t *thinker) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	t.searcher()
	return t.Player.Choose(ctx, r)
}

// Player returns a model's player for a person to face. Its background work ends with ctx.
func (e Entrant) Player(ctx context.Context, limits game.Limits) (game.Player, error) {
	if e.Home.Standard() {
		return e.newThinker(ctx, limits)
	}
	newPlayer, err := Players(ctx, e.Home, e, limits, 0)
	if err != nil {
		return nil, err
	}
	return newPlayer()
}

// Chooser returns a model's moves for a GTP server. A game's clock can only shorten a search.
func (e Entrant) Chooser(ctx context.Context, limits game.Limits) (gtp.Chooser, error) {
	if err := e.Home.RequireStandard("GTP"); err != nil {
		return nil, err
	}
	t, err := e.newThinker(ctx, limits)
	return func(ctx context.Context, p othello.Position, allowance time.Duration) (othello.Square, error) {
		within := limits
		if allowance > 0 && (within.Time == 0 || allowance < within.Time) {
			within.Time = allowance
		}
		result, err := t.searcher().Search(ctx, p, within)
		return result.Move, err
	}, err
}
