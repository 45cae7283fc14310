package othello

import "context"

// Solver finds the outcome of perfect play. It serves one caller at a time.
type Solver struct{ searcher *Searcher }

// NewSolver returns a solver that orders moves with the given evaluators, or with a quick one of
// its own if newEvaluator is nil. The scores are the same either way. An evaluator
// saves time only if it is accurate and takes no more than about 200 ns.
func NewSolver(newEvaluator func() Evaluator) *Solver {
	if newEvaluator == nil {
		newEvaluator = newRoughGuide
	}
	searcher := NewSearcher(newEvaluator, nil)
	searcher.newEvaluator[guide] = newEvaluator
	return &Solver{searcher}
}

// Solve returns a best move and its exact score, the same on any number of threads.
func (s *Solver) Solve(ctx context.Context, p Position, threads int) (Result, error) {
	return s.searcher.Search(ctx, p, Limits{Exact: 64, Threads: threads})
}
