package othello

import "context"

// Solver finds the outcome of perfect play. It serves one caller at a time.
type Solver struct{ searcher *Searcher }

// NewSolver returns a solver that orders moves with the given evaluators, or with a rough
// one of its own if newEvaluator is nil. A better evaluator gives the same scores sooner.
func NewSolver(newEvaluator func() Evaluator) *Solver {
	if newEvaluator == nil {
		newEvaluator = func() Evaluator { return roughGuide{} }
	}
	return &Solver{NewSearcher(newEvaluator, nil)}
}

// Solve returns a best move and its exact score, the same on any number of threads.
func (s *Solver) Solve(ctx context.Context, p Position, threads int) (Result, error) {
	return s.searcher.Search(ctx, p, Limits{Exact: 64, Threads: threads})
}

// roughGuide orders moves for a Solver that has no evaluator. It never chooses a move.
type roughGuide struct{}

func (roughGuide) Score(b Board, _ Color) int {
	side := func(b Board) int {
		return 1000*count(legalMoves(b)) + 8000*count(b.Own&corners) -
			3000*count(b.Own&neighbours(b.empty()&corners)) - 400*count(b.Own&neighbours(b.empty()))
	}
	return side(b) - side(b.passed())
}

// roughCalibration steers the rehearsal of an exact solution
// when the evaluator's errors have not been measured.
var roughCalibration = func() *Calibration {
	c := new(Calibration)
	for _, figure := range c.figures() {
		*figure = 6 * Disc
	}
	return c
}()
