//go:build tune

package solver

import (
	"math"
	"math/rand/v2"
)

const tuning = true

// option is one card at a sampled turn: its features, and the nodes spent if it is tried first.
type option struct {
	features []uint32
	cost     float64
}

// tuner counts nodes and, at a random few, measures what each card costs.
type tuner struct {
	rng      *rand.Rand // nil if it only counts
	nodes    int
	busy     bool
	noting   bool
	features []uint32
	turns    [][]option
}

func (u *tuner) note(feature uint64) {
	if u.noting {
		u.features = append(u.features, uint32(feature))
	}
}

func (u *tuner) visit(s *Solver, t *trick, seat, winner uint) {
	u.nodes++
	// Early tricks have few nodes and much depends on each, so they are sampled more often.
	if u.rng == nil || u.busy || u.rng.Float64() > 0.02*math.Pow(1.35, float64(t.left-4)) {
		return
	}
	var cards []uint
	for rest := runTops(t.legal(seat)); rest != 0; rest &= rest - 1 {
		cards = append(cards, firstCard(rest))
	}
	if len(cards) < 2 {
		return
	}
	u.busy = true
	defer func() { u.busy = false }()
	wanted := seat&1 == 0
	// A card searched later gains from the earlier ones' answers, so no order is favoured.
	u.rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	options, works := make([]option, len(cards)), make([]bool, len(cards))
	cheapest := math.Inf(1)
	for i, card := range cards {
		u.noting, u.features = true, nil
		s.score(t, seat, winner, 1<<card, new(moveList))
		u.noting = false
		before := u.nodes
		made, _ := s.play(t, seat, winner, card)
		options[i], works[i] = option{u.features, float64(u.nodes-before) + 4}, made == wanted
		if works[i] {
			cheapest = min(cheapest, options[i].cost)
		}
	}
	if math.IsInf(cheapest, 1) {
		return
	}
	for i := range options {
		if !works[i] {
			options[i].cost += 2 * cheapest
		}
	}
	u.turns = append(u.turns, options)
}

// fit returns weights under which a softmax of the scores has a low expected log cost.
func fit(turns [][]option, rng *rand.Rand) []byte {
	const epochs, rate, scale = 4, 0.12, 24
	values, squares := make([]float64, len(weights)), make([]float64, len(weights))
	for epoch := range epochs {
		rng.Shuffle(len(turns), func(i, j int) { turns[i], turns[j] = turns[j], turns[i] })
		for _, options := range turns {
			var chances, targets [16]float64
			var total, targetTotal, expected float64
			for i, o := range options {
				var score float64
				for _, f := range o.features {
					score += values[f]
				}
				chances[i], targets[i] = math.Exp(score), 1/(o.cost*o.cost)
				total, targetTotal = total+chances[i], targetTotal+targets[i]
			}
			for i, o := range options {
				chances[i] /= total
				expected += chances[i] * math.Log(o.cost)
			}
			for i, o := range options {
				// Matching a soft target is convex, so it leads at first and steadies later.
				slope := (chances[i] - targets[i]/targetTotal) / float64(1+6*epoch)
				slope += chances[i] * (math.Log(o.cost) - expected)
				for _, f := range o.features {
					squares[f] += slope * slope
					values[f] -= rate * slope / math.Sqrt(squares[f]+0.3)
				}
			}
		}
	}
	fitted := make([]byte, len(values))
	for i, value := range values {
		fitted[i] = byte(int8(max(-127, min(127, math.Round(scale*value)))))
	}
	return fitted
}
