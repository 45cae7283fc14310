// Package endings solves endings of Othello as fast as Zenith can.
package endings

import (
	"context"
	"sync"

	"zenith/features/engine"
	"zenith/othello"
	"zenith/othello/builtin"
	"zenith/theory/game"
)

// guidedEmpties is where the built-in model saves the solver more time than it takes to load.
const guidedEmpties = 21

// Solver serves one caller at a time.
type Solver struct {
	Threads int
	plain   *othello.Searcher
	guided  func() (*othello.Searcher, error)
}

// NewSolver returns a solver that loads the built-in model, to order its moves, when it first meets a long ending.
func NewSolver(threads int) *Solver {
	return &Solver{threads, othello.NewSearcher(othello.Greedy, nil), sync.OnceValues(guidedSearcher)}
}

func guidedSearcher() (*othello.Searcher, error) {
	m, err := builtin.Load()
	if err != nil {
		return nil, err
	}
	g, err := othello.Standard(m.Rules)
	if err != nil {
		return nil, err
	}
	e, err := engine.New(g, m)
	if err != nil {
		return nil, err
	}
	return g.Searcher(e.Search(game.Limits{})), nil
}

// Solution is the outcome of perfect play.
type Solution struct {
	othello.Result
	Moves []othello.Result // every legal move, the best first, if they were asked for
	Line  []othello.Square // to the end of the game, likewise
}

// Solve finds a best move and its score, and if asked the score of every move and the best line.
func (s *Solver) Solve(ctx context.Context, p othello.Position, everyMove, line bool) (solution Solution, err error) {
	searcher, limits := s.plain, othello.Limits{Exact: p.Empties(), Threads: s.Threads}
	if p.Empties() >= guidedEmpties {
		if searcher, err = s.guided(); err != nil {
			return solution, err
		}
	}
	if everyMove && !p.Over() {
		solution.Moves, err = searcher.ScoreMoves(ctx, p, limits)
		solution.Result = solution.Moves[0]
	} else {
		solution.Result, err = searcher.Search(ctx, p, limits)
	}
	if err == nil && line && !p.Over() {
		solution.Line, err = searcher.BestLine(ctx, p, solution.Move, s.Threads)
	}
	return solution, err
}
