package game

import (
	"zenith/theory"
	"zenith/theory/compile"
)

// maxWeight keeps sums of weighted scores far from overflow.
const maxWeight = 1_000_000

// Weights appends the weight that chance/2 gives to each move. Play reports one that is not valid.
func (g *compiled) Weights(s State, moves []Move, list []int) []int {
	for _, m := range moves {
		weight, _ := g.weight(s, m)
		list = append(list, max(1, weight))
	}
	return list
}

func (g *compiled) weight(s State, m Move) (int, error) {
	if g.weights == nil {
		g.weights = make([]int, len(g.rules.Moves))
	}
	if g.weights[m] > 0 {
		return g.weights[m], nil
	}
	def, given := g.rules.Theory.Definition(theory.Chance), []theory.Term(nil)
	if def != nil {
		_, err := g.solve(func(solver *compile.Solver) (err error) {
			given, err = solver.Weights(s, int(m))
			return err
		})
		if err != nil {
			return 0, err
		}
	}
	weight := 1
	if len(given) > 0 {
		if weight = int(given[0].Int); len(given) > 1 || given[0].Kind != theory.Integer || weight < 1 || weight > maxWeight {
			return 0, g.faultIn(s, theory.Chance, "%s needs one whole weight from 1 to %d, and has %s", g.rules.Moves[m], maxWeight, theory.Join(given))
		}
	}
	if def == nil || !def.Dynamic {
		g.weights[m] = weight
	}
	return weight, nil
}
