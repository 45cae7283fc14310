// Package query answers questions about positions, from a model or from the rules.
package query

import (
	"context"
	"errors"
	"fmt"

	"zenith/cmd/internal/arena"
	"zenith/features"
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// Evaluation is what a model makes of one position.
type Evaluation struct {
	othello.Problem
	features.Reading
	Score int  // for the side to move
	Over  bool // the score is the game's result
}

// Evaluator reads some of a model's features, the active ones among them, in streams of positions.
type Evaluator struct {
	model     *features.Model
	list      []*features.Feature
	game      game.Game
	meter     features.Meter
	positions arena.Positions
	batch     int
}

// NewEvaluator compiles the features, or leaves them to the interpreter.
func NewEvaluator(m *features.Model, list []*features.Feature, interpreted bool) (*Evaluator, error) {
	positions, err := arena.NewPositions(m.Rules)
	if err != nil {
		return nil, err
	}
	a, err := arena.New(m.Rules)
	if err != nil {
		return nil, err
	}
	e, err := newEvaluator(a, m, list, interpreted)
	if err == nil {
		e.positions = positions
	}
	return e, err
}

func newEvaluator(a *arena.Arena, m *features.Model, list []*features.Feature, interpreted bool) (*Evaluator, error) {
	const largestBatch, smallestBatch, countsInBatch = 4096, 256, 1 << 20
	newMeter, batch := features.NewMeter, min(largestBatch, max(smallestBatch, countsInBatch/(1+len(list))))
	if interpreted {
		newMeter, batch = features.NewInterpretedMeter, 1
	}
	meter, err := newMeter(m.Rules, list)
	return &Evaluator{model: m, list: list, game: a.Game, meter: meter, batch: batch}, err
}

// arrival is a line of input, or the error that ends them.
type arrival struct {
	problem othello.Problem
	state   game.State
	err     error
}

// Stream evaluates the positions at which some records end. A batch is whatever has arrived, so a
// line that comes alone is answered alone. The positions before an error are reported first.
func (e *Evaluator) Stream(ctx context.Context, r gamefile.Records, report func([]Evaluation) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	arrivals := make(chan arrival, e.batch)
	go e.read(ctx, r, arrivals)
	for first := range arrivals {
		batch := []arrival{first}
		for len(batch) < e.batch && len(arrivals) > 0 {
			batch = append(batch, <-arrivals)
		}
		failure := batch[len(batch)-1].err
		if failure != nil {
			batch = batch[:len(batch)-1]
		}
		evaluations, err := e.evaluate(ctx, batch)
		if err == nil {
			err = report(evaluations)
		}
		if err := errors.Join(err, failure); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (e *Evaluator) read(ctx context.Context, r gamefile.Records, arrivals chan<- arrival) {
	defer close(arrivals)
	for g, err := range r {
		next := arrival{problem: g.Problem(), err: err}
		if err == nil {
			if next.state, err = e.positions.State(g.End); err != nil {
				next.err = fmt.Errorf("%v: %w", g.Place, err)
			}
		}
		select {
		case arrivals <- next:
		case <-ctx.Done():
			return
		}
		if next.err != nil {
			return
		}
	}
}

func (e *Evaluator) evaluate(ctx context.Context, batch []arrival) ([]Evaluation, error) {
	if len(batch) == 0 {
		return nil, nil
	}
	states := make([]game.State, len(batch))
	for i, a := range batch {
		states[i] = a.state
	}
	readings, err := e.meter.Read(ctx, states)
	if err != nil {
		return nil, err
	}
	evaluations := make([]Evaluation, len(batch))
	var moves []game.Move
	for i, reading := range readings {
		moves = e.game.Moves(states[i], moves[:0])
		evaluations[i] = Evaluation{batch[i].problem, reading, e.model.Score(e.list, reading), len(moves) == 0}
		if len(moves) == 0 {
			if evaluations[i].Score, err = e.game.Payoff(states[i]); err != nil {
				return nil, fmt.Errorf("line %d: %w", batch[i].problem.Line, err)
			}
		}
	}
	return evaluations, nil
}
