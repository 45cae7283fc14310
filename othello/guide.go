package othello

import "zenith/theory/game"

// roughGuide is the solver's own guide. It is cruder than a model but far quicker.
// Its weights are a least-squares fit to exact scores at 11 to 14 empties.
type roughGuide struct{}

func newRoughGuide() Evaluator { return roughGuide{} }

func (roughGuide) Score(b Board, _ Color) int {
	empty := b.empty()
	beside := adjacent(empty)
	lone, open := empty&^beside, exposureTo(empty)
	side := func(b Board) int {
		moves := legalMoves(b)
		return 1040*count(open.stable(b.Own)) + 3880*count(b.Own&corners) - 790*count(b.Own&beside) +
			1340*count(moves) + 4560*count(moves&lone) + 4620*count(moves&corners)
	}
	return side(b) - side(b.passed()) + 2200*(count(empty)%2) - 1100
}

// roughCalibration sets how boldly a guide prunes the rehearsal of an exact solution.
var roughCalibration = game.UniformCalibration(9 * Disc)
