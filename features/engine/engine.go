// Package engine is the one place that decides how a model plays a game. It asks the game what it
// offers, and takes the fastest evaluator and the right search.
package engine

import (
	"context"
	"math/rand/v2"

	"zenith/features"
	"zenith/theory/game"
)

// Accelerator is a Game whose own code helps to evaluate its states. That never changes a score.
type Accelerator interface {
	// ModelEvaluators is Model.Evaluators, but faster.
	ModelEvaluators(m *features.Model) (func() game.Evaluator, error)
}

// Engine is a model compiled for a game. Goroutines may share it.
type Engine struct {
	game         game.Game
	newEvaluator func() game.Evaluator
	calibration  *game.Calibration

	// In a batch problem, the players look one move ahead whatever the limits.
	batch             *game.BatchProblem
	newBatchEvaluator func() game.BatchEvaluator
}

// New compiles a model of a game's rules.
func New(g game.Game, m *features.Model) (e *Engine, err error) {
	e = &Engine{game: g, calibration: game.CalibrationOf(m.SearchErrors)}
	if e.batch, err = game.BatchProblemOf(g); err != nil {
		return nil, err
	}
	if e.batch != nil {
		e.newBatchEvaluator, err = m.BatchEvaluators()
	} else if fast, ok := g.(Accelerator); ok {
		e.newEvaluator, err = fast.ModelEvaluators(m)
	} else {
		e.newEvaluator, err = m.Evaluators()
	}
	return e, err
}

// Scanner returns the player of a batch problem, or nil if the game is not one.
func (e *Engine) Scanner() *game.Scanner {
	if e.batch == nil {
		return nil
	}
	return e.batch.Scanner(e.game.Clone(), e.newBatchEvaluator())
}

// Search returns the search of any game but a batch problem.
func (e *Engine) Search(limits game.Limits) *game.Minimax {
	search := game.NewSearch(e.game, e.newEvaluator, limits)
	search.SetCalibration(e.calibration)
	return search
}

// Players returns a maker of the model's players.
func (e *Engine) Players(limits game.Limits) game.NewPlayer {
	return func() (game.Player, error) {
		if scanner := e.Scanner(); scanner != nil {
			return scanner, nil
		}
		return e.Search(limits), nil
	}
}

// The games that give a calibration's figures to about a tenth, and to about a fifth.
const (
	ThoroughGames = 48
	QuickGames    = 12
)

// lacksCalibration reports whether a search within some limits would prune, if it knew by how much.
func (e *Engine) lacksCalibration(limits game.Limits) bool {
	return e.batch == nil && e.calibration == nil && limits.IsSelective()
}

// Calibrate measures the errors of the model's searches in some games.
func (e *Engine) Calibrate(ctx context.Context, games, threads int) (*game.Calibration, error) {
	newSearch := func() *game.Minimax { return game.NewSearch(e.game, e.newEvaluator, game.Limits{}) }
	start := func(rng *rand.Rand) *game.Record { return game.DrawProblem(e.game.Clone(), rng) }
	return game.Calibrate(ctx, newSearch, start, 0, games, threads)
}

// Calibrated returns the engine with a calibration, which it measures if the limits need one that it lacks.
func (e Engine) Calibrated(ctx context.Context, limits game.Limits, threads int) (_ *Engine, err error) {
	if e.lacksCalibration(limits) {
		e.calibration, err = e.Calibrate(ctx, QuickGames, threads)
	}
	return &e, err
}

// Prompt returns a player that can move at once. If it lacks a calibration it measures one in the
// background, until ctx ends, and prunes by it from then on.
func (e *Engine) Prompt(ctx context.Context, limits game.Limits) game.Player {
	if scanner := e.Scanner(); scanner != nil {
		return scanner
	}
	search := e.Search(limits)
	if e.lacksCalibration(limits) {
		go func() {
			if calibration, err := e.Calibrate(ctx, QuickGames, 1); err == nil { // the search will meet any fault of the rules
				search.SetCalibration(calibration)
			}
		}()
	}
	return search
}
