package othello

// Greedy returns the baseline opponent that counts discs.
func Greedy() Evaluator { return greedy{} }

type greedy struct{}

func (greedy) Score(b Board, _ Color) int { return Disc * (count(b.Own) - count(b.Opp)) }

// WeightedSquares returns the baseline opponent that gives each square a fixed weight:
// the Othello League's standard weighted-piece heuristic.
func WeightedSquares() Evaluator { return weightedSquares{} }

type weightedSquares struct{}

// quarterWeights are for a1 to d4, in hundredths. The other quarters are mirror images.
var quarterWeights = [4][4]int{
	{100, -25, 10, 5},
	{-25, -25, 1, 1},
	{10, 1, 5, 2},
	{5, 1, 2, 1},
}

func (weightedSquares) Score(b Board, _ Color) int {
	const scale = 50 // keeps every board's score under 64 discs
	return scale * (totalWeight(b.Own) - totalWeight(b.Opp))
}

func totalWeight(discs uint64) (total int) {
	for s := range Squares(discs) {
		total += quarterWeights[min(s/8, 7-s/8)][min(s%8, 7-s%8)]
	}
	return total
}
