package othello

import (
	"context"
	"math/bits"
	"time"

	"zenith/theory/game"
)

// Solver finds the outcome of perfect play. It serves one caller at a time.
type Solver struct{ solver *solver }

// NewSolver returns a solver that orders moves with the given evaluators, or with a quick one of
// its own if newEvaluator is nil. The scores are the same either way. A Searcher with a
// calibrated model solves faster still.
func NewSolver(newEvaluator func() Evaluator) *Solver {
	if newEvaluator == nil {
		newEvaluator = newRoughGuide
	}
	return &Solver{newSolver(plainGame, newEvaluator)}
}

// Solve returns a best move and its exact score, the same on any number of threads.
func (s *Solver) Solve(ctx context.Context, p Position, threads int) (Result, error) {
	choices, err := s.solver.Solve(ctx, game.Ending{State: plainGame.State(p), Threads: threads})
	return resultOf(choices[0]), err
}

// SolveMoves gives the exact score of every legal move, the best first.
func (s *Solver) SolveMoves(ctx context.Context, p Position, threads int) ([]Result, error) {
	choices, err := s.solver.Solve(ctx, game.Ending{State: plainGame.State(p), Threads: threads, EveryMove: true})
	return resultsOf(choices), err
}

// solver is the game.Solver of a Game.
type solver struct {
	shared
	guide   *game.Minimax // its shallow searches say where to look first, unless the caller has a better
	workers []*worker
}

func newSolver(g Game, newGuide func() Evaluator) *solver {
	s := &solver{guide: g.newMinimax(newGuide)}
	s.game = g
	return s
}

func (s *solver) Solve(ctx context.Context, e game.Ending) ([]game.Choice, error) {
	p := s.game.Position(e.State)
	if p.Over() {
		return []game.Choice{{Move: game.NoMove, Score: Disc * p.FinalScore(), Estimate: Disc * p.FinalScore(), Scored: true, Exact: true}}, nil
	}
	workers := s.prepare(ctx, p, e)
	root := workers[0].newRoot(p, e)
	if len(workers) > 1 {
		defer s.startHelpers(workers[1:])()
	}
	for _, confidence := range passes(e, p.Empties()) {
		root.solveAt(confidence, workers)
	}
	nodes := 0
	for _, w := range workers {
		nodes += w.nodes + w.guide.Nodes
	}
	if s.halted.Load() {
		return root.choices(nodes), ctx.Err()
	}
	return root.choices(nodes), nil
}

// passes lists the solutions to make. One that is pruned guides the next, and serves if the time runs out.
func passes(e game.Ending, empties int) []game.Confidence {
	const rehearsalEmpties, thoroughEmpties = 16, 21 // from here one pruned solution repays its cost, and from here three
	switch {
	case e.Calibration != nil && (e.Known != nil && empties >= rehearsalEmpties-1 || e.Deadline.IsZero() && empties >= thoroughEmpties):
		return []game.Confidence{game.Bold, game.Careful, game.Cautious, game.Certain}
	case e.Deadline.IsZero() && empties >= rehearsalEmpties:
		return []game.Confidence{game.Bold, game.Certain}
	}
	return []game.Confidence{game.Certain}
}

// usefulError is how well a model must predict exact scores to be a better guide than the solver's own.
const usefulError = 7 * Disc

// prepare readies the tables and the threads.
func (s *solver) prepare(ctx context.Context, p Position, e game.Ending) []*worker {
	const smallest, largest = 6, 21 // 4 KiB and 128 MiB
	const nearSize = 13             // 512 KiB
	s.ctx, s.deadline = ctx, e.Deadline
	s.halted.Store(false)
	timed, empties, threads := !e.Deadline.IsZero(), p.Empties(), max(1, e.Threads)
	size := max(empties-5, 4*empties/3-13)
	if timed {
		size = 9 + bits.Len64(uint64(max(0, time.Until(e.Deadline)/time.Millisecond)))
	}
	if e.Nodes > 0 {
		size = min(size, bits.Len(uint(e.Nodes))-6)
	}
	size = min(max(size, smallest), largest)
	s.table.prepare(size, timed)
	if empties <= splitEmpties || e.Nodes > 0 {
		threads = 1
	}
	guide, guideSize := s.guide, max(smallest, min(size-1, empties-8))
	s.calibration, s.modelGuides = roughCalibration, false
	if e.Calibration != nil && (e.Known != nil || e.Calibration.EndingError(empties) < usefulError) {
		guide, s.calibration, s.modelGuides = e.Search, e.Calibration, true
	}
	if e.Known != nil && s.modelGuides {
		guideSize = game.SameTable
	}
	guides := guide.Threads(ctx, e.Deadline, threads, guideSize)
	for len(s.workers) < len(guides) {
		s.workers = append(s.workers, &worker{shared: &s.shared, state: s.game.State(p)})
	}
	workers := s.workers[:len(guides)]
	for i, w := range workers {
		w.nodes, w.nextPoll, w.stopped, w.guide = 0, 0, false, guides[i]
		w.near.prepare(min(size, nearSize), timed)
		w.guide.Prune(nil, game.Certain)
	}
	if s.nodeLimit = e.Nodes; e.Nodes > 0 { // earlier solutions must not decide whether this one ends
		s.table.Clear()
		if e.Known == nil {
			guide.Forget()
		}
		workers[0].cache = shallowCache{}
		workers[0].near.Clear()
	}
	if len(e.Known) > 0 {
		workers[0].nodes = e.Known[0].Nodes
	}
	return workers
}
