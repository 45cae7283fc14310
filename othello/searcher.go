package othello

import (
	"context"
	"time"

	"zenith/theory/game"
)

// Limits says how far to search. A pass is not a ply, and Exact counts empty squares.
type Limits = game.Limits

// Result is a move and its score.
type Result struct {
	Move  Square // Pass if there is no other, or the game is over
	Score int    // for the side to move, in thousandths of a disc
	Depth int    // in plies; the number of empties if the search reached the end
	Exact bool   // whether Score is the outcome of perfect play
	Nodes int    // of the whole search
}

// Searcher chooses moves. It is cheap to call again and again, but serves one caller at a time.
type Searcher struct {
	shared
	newEvaluator [2]func() Evaluator // by judge
	workers      []*worker
}

// NewSearcher returns a searcher that calls newEvaluator once for each thread.
// With a nil calibration, no score rests on selective pruning.
func NewSearcher(newEvaluator func() Evaluator, calibration *Calibration) *Searcher {
	s := &Searcher{newEvaluator: [2]func() Evaluator{player: newEvaluator, guide: newRoughGuide}}
	s.calibrations = [2]*Calibration{player: calibration, guide: roughCalibration}
	return s
}

// Search returns the best move. If ctx ends first, it returns the best so far with ctx's error.
func (s *Searcher) Search(ctx context.Context, p Position, limits Limits) (Result, error) {
	results, err := s.run(ctx, p, limits, false)
	return results[0], err
}

// ScoreMoves is Search with a true score for every legal move. The best comes first.
func (s *Searcher) ScoreMoves(ctx context.Context, p Position, limits Limits) ([]Result, error) {
	return s.run(ctx, p, limits, true)
}

func (s *Searcher) run(ctx context.Context, p Position, limits Limits, everyMove bool) ([]Result, error) {
	if p.Moves() == 0 {
		if p.Over() {
			return []Result{{Move: Pass, Score: Disc * p.FinalScore(), Exact: true}}, nil
		}
		result, err := s.Search(ctx, p.Play(Pass), limits)
		result.Move, result.Score = Pass, -result.Score
		return []Result{result}, err
	}
	stages := plan(limits, p.Empties(), s.calibrations[player] != nil)
	workers := s.prepare(ctx, p, limits, stages[len(stages)-1])
	root := workers[0].newRoot(p, stages[len(stages)-1], everyMove)
	if len(workers) > 1 {
		dismiss := s.startHelpers(workers[1:])
		root.deepen(stages)
		dismiss()
	} else {
		root.deepen(stages)
	}

	nodes := 0
	for _, w := range workers {
		nodes += w.nodes
	}
	results := root.results(nodes)
	if s.halted.Load() {
		return results, ctx.Err()
	}
	return results, nil
}

// prepare readies the tables and the threads for a search whose last stage is given.
func (s *Searcher) prepare(ctx context.Context, p Position, limits Limits, last stage) []*worker {
	s.ctx, s.deadline, s.confidence, s.predictor = ctx, time.Time{}, certain, guide
	s.halted.Store(false)
	if limits.Time > 0 {
		s.deadline, s.predictor = time.Now().Add(limits.Time), player
	}
	midgame, endgame := tableSizes(limits, p.Empties(), last)
	s.midgame.prepare(midgame, true)
	s.endgame.prepare(endgame, limits.Time > 0)

	threads := max(1, limits.Threads)
	if last.depth <= midgameSplitDepth || p.Empties() <= endgameSplitEmpties {
		threads = 1
	}
	for len(s.workers) < threads {
		evaluators := [2]Evaluator{s.newEvaluator[player](), s.newEvaluator[guide]()}
		s.workers = append(s.workers, &worker{shared: &s.shared, evaluators: evaluators})
	}
	for _, w := range s.workers[:threads] {
		w.nodes, w.nextPoll, w.stopped, w.judge = 0, 0, false, player
	}
	return s.workers[:threads]
}
