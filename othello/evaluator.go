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
	return func() game.Evaluator {
		boards := newEvaluator()
		model, _ := boards.(*modelEvaluator)
		return &stateEvaluator{g.Layout, boards, model}
	}
}

type stateEvaluator struct {
	layout *Layout
	boards Evaluator
	model  *modelEvaluator // the same, if it is a model's, which can use the legal moves that are known
}

func (e *stateEvaluator) Score(s game.State) int {
	p := e.layout.Position(s)
	return shortOfAWipeOut(e.boards.Score(p.Board, p.Mover))
}

func (e *stateEvaluator) ScoreAfter(s game.State, m game.Move) (int, bool) {
	p := e.layout.Position(s)
	next := p.after(Square(m), flips(p.Board, Square(m)))
	switch replies := legalMoves(next); {
	case replies == 0:
		return 0, false
	case e.model != nil:
		return -shortOfAWipeOut(e.model.scoreWith(next, replies, p.Mover.Other())), true
	}
	return -shortOfAWipeOut(e.boards.Score(next, p.Mover.Other())), true
}

func shortOfAWipeOut(estimate int) int { return min(max(estimate, 1-maxScore), maxScore-1) }
