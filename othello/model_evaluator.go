package othello

import (
	"zenith/features"
	"zenith/theory/game"
)

// modelEvaluator scores boards with a model, and lends it the board's own move generator.
type modelEvaluator struct {
	byMover [2]*features.Evaluator
	words   [2]int // by colour: where its discs go
	legal   [2]int // by colour: where its legal moves go
	reads   [2][2]bool
}

// Evaluators compiles a model of the game's theory, and returns a maker of one Evaluator a thread.
func (g Game) Evaluators(m *features.Model) (func() Evaluator, error) {
	help := features.Help{LegalSupplied: true, OneFactACell: true}
	compiler := m.Rules.NewCompiler()
	var evaluations [2]*features.Evaluation
	for colour, role := range g.roles {
		var err error
		if evaluations[colour], err = m.Compile(compiler, role, help); err != nil {
			return nil, err
		}
	}
	return func() Evaluator {
		e := &modelEvaluator{words: g.words}
		for colour, role := range g.roles {
			e.byMover[colour], e.legal[colour] = evaluations[colour].NewEvaluator(), g.rules.Words+role*g.rules.MoveWords()
			g.write(Position{Mover: Color(colour)}, e.byMover[colour].Input[:g.rules.Words])
			e.reads[colour] = [2]bool{evaluations[colour].ReadsLegal(role), evaluations[colour].ReadsLegal(1 - role)}
		}
		return e
	}, nil
}

func (e *modelEvaluator) Score(b Board, mover Color) int { return e.scoreWith(b, legalMoves(b), mover) }

func (e *modelEvaluator) scoreWith(b Board, moves uint64, mover Color) int {
	evaluator, other := e.byMover[mover&1], mover.Other()&1
	evaluator.Input[e.words[mover&1]], evaluator.Input[e.words[other]] = b.Own, b.Opp
	if e.reads[mover&1][0] {
		supplyMoves(evaluator.Input[e.legal[mover&1]:], moves)
	}
	if e.reads[mover&1][1] {
		supplyMoves(evaluator.Input[e.legal[other]:], Board{b.Opp, b.Own}.Moves())
	}
	return evaluator.Run()
}

// supplyMoves writes a set of moves: the squares, and then whether the side would have to pass.
func supplyMoves(to []uint64, squares uint64) {
	to[0], to[1] = squares, 0
	if squares == 0 {
		to[1] = 1
	}
}

// ModelEvaluators makes the game an engine.Accelerator. The model may be of any theory of standard Othello.
func (g Game) ModelEvaluators(m *features.Model) (func() game.Evaluator, error) {
	layout, err := NewLayout(m.Rules)
	if err != nil {
		return nil, err
	}
	newEvaluator, err := Game{layout}.Evaluators(m)
	return g.StateEvaluators(newEvaluator), err
}
