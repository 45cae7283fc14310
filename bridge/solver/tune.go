//go:build tune

package solver

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const tuning = true

// What it costs to try a card first is the nodes searched under it and baseCost, times rankCost
// for each card that the answer depends on, since such an answer serves fewer positions.
// A card that fails also costs failureCost times the cheapest that works.
const (
	baseCost    = 20
	rankCost    = 1.3
	failureCost = 4
)

// option is one card at a sampled turn: its features, and what searching it took.
type option struct {
	features     []uint32
	nodes, ranks int
	works        bool
	cost         float64
}

// tuner counts nodes and, at a random few, measures what each card costs.
type tuner struct {
	rng          *rand.Rand // nil if it only counts
	nodes        int
	busy         bool
	noting       bool
	features     []uint32 // noted since the last card
	suitFeatures []uint32
	byCard       [64][]uint32
	turns        [][]option
}

func (u *tuner) note(feature uint64) {
	if u.noting {
		u.features = append(u.features, uint32(feature))
	}
}

// noteCard gives a card the features noted since the last. Those of its suit alone are
// noted once, before the suit's first card, and every card has cardFeatures of its own.
func (u *tuner) noteCard(card uint, cardFeatures int) {
	if u.noting {
		own := len(u.features) - cardFeatures
		if own > 0 {
			u.suitFeatures = u.features[:own]
		}
		u.byCard[card], u.features = slices.Concat(u.suitFeatures, u.features[own:]), nil
	}
}

func (u *tuner) featuresOf(s *Solver, t *trick, seat, winner uint) [64][]uint32 {
	u.noting, u.suitFeatures = true, nil
	s.score(t, seat, winner, runTops(t.legal(seat)), new(moveList))
	u.noting = false
	return u.byCard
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
	if len(cards) < 2 || seat == fourth && t.legal(seat)&t.led != 0 {
		return
	}
	u.busy = true
	defer func() { u.busy = false }()
	features := u.featuresOf(s, t, seat, winner)
	wanted := seat&1 == 0
	// A card searched later gains from the earlier ones' answers, so no order is favoured.
	u.rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	options := make([]option, len(cards))
	for i, card := range cards {
		before := u.nodes
		var made bool
		var ranks uint64
		if next := s.put(t, seat, winner, card); seat == fourth {
			made, ranks = s.finish(t, next)
		} else {
			made, ranks = s.choose(t, seat+1, next)
		}
		options[i] = option{features: features[card], nodes: u.nodes - before, ranks: bits.OnesCount64(ranks), works: made == wanted}
	}
	if slices.ContainsFunc(options, func(o option) bool { return o.works }) {
		u.turns = append(u.turns, options)
	}
}

// price sets what it costs to try each card first.
func price(options []option) {
	cheapest, least := math.Inf(1), 0
	for i := range options {
		o := &options[i]
		if o.cost = (float64(o.nodes) + baseCost) * math.Pow(rankCost, float64(o.ranks)); o.works && o.cost < cheapest {
			cheapest, least = o.cost, o.ranks
		}
	}
	for i := range options {
		if o := &options[i]; !o.works {
			o.cost = (float64(o.nodes)+baseCost)*math.Pow(rankCost, float64(least)) + failureCost*cheapest
		}
	}
}

// fit returns weights under which a softmax of the scores has a low expected log cost.
func fit(turns [][]option, rng *rand.Rand) []byte {
	const epochs, rate, damping, scale = 5, 0.1, 15, 24
	for _, options := range turns {
		price(options)
	}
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
				slope := (chances[i] - targets[i]/targetTotal) / (1 + damping*float64(epoch))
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
