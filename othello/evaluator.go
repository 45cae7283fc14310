package othello

import "zenith/theory/game"

// Disc is the score of a lead of one disc.
const Disc = game.Unit

const (
	maxScore = 64 * Disc
	infinity = maxScore + Disc
)

// Evaluator estimates the final lead of the side to move, in thousandths of a disc.
// The score must depend on the arguments alone. A search asks only about boards
// whose side to move has a legal move, and gives each thread its own Evaluator.
type Evaluator interface {
	Score(b Board, mover Color) int
}

// StateEvaluators makes evaluators of boards serve the search, which knows only states.
func (g Game) StateEvaluators(newEvaluator func() Evaluator) func() game.Evaluator {
	return func() game.Evaluator { return &stateEvaluator{g.Layout, newEvaluator()} }
}

type stateEvaluator struct {
	layout *Layout
	boards Evaluator
}

func (e *stateEvaluator) Score(s game.State) int {
	p := e.layout.Position(s)
	return e.estimate(p.Board, p.Mover)
}

func (e *stateEvaluator) ScoreAfter(s game.State, m game.Move) (int, bool) {
	p := e.layout.Position(s)
	next := p.after(Square(m), flips(p.Board, Square(m)))
	if legalMoves(next) == 0 {
		return 0, false
	}
	return -e.estimate(next, p.Mover.Other()), true
}

// estimate keeps a score short of a certain wipe-out.
func (e *stateEvaluator) estimate(b Board, mover Color) int {
	return min(max(e.boards.Score(b, mover), 1-maxScore), maxScore-1)
}
