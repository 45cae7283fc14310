package bidding

import "zenith/bridge"

// A misfit is minus the logarithm of a likelihood: a hand with a misfit of 1 for a call makes that
// call about a third as often as one with none. These are the misfits of missing a promise by one.
const (
	perPoint = 1.0
	perCard  = 2.8
)

// span is a range of counts. A bound between two counts makes the outer one merely less likely.
type span struct{ least, most float64 }

// unlimited is above any count of points or cards.
const unlimited = 50

var anyCount = span{0, unlimited}

// miss returns how far a count lies outside the span.
func (s span) miss(count int) float64 { return max(s.least-float64(count), float64(count)-s.most, 0) }

func (s span) narrowed(other span) span {
	return span{max(s.least, other.least), min(s.most, other.most)}
}

// convention says what kind of call was made, as far as later calls depend on it.
type convention uint8

const (
	natural convention = iota
	strongNoTrump
	preempt
	takeout
	// The calls from here on say nothing of the suit that they name.
	artificial
	strongClubs
	stayman
	transfer
	aceAsking
)

// test returns a hand's misfit with a promise that is not a simple range.
type test func(*Hand) float64

// meaning is what one call says of a hand. Its methods add promises, and return it for chaining.
type meaning struct {
	convention       convention
	trust            float64 // scales every misfit: 1 for a call that all players use alike
	points, strength span
	lengths          [4]span
	tests            []test
}

func means(c convention) *meaning {
	return &meaning{convention: c, trust: 1, points: anyCount, strength: anyCount, lengths: [4]span{anyCount, anyCount, anyCount, anyCount}}
}

func (m *meaning) trusted(trust float64) *meaning {
	m.trust = trust
	return m
}

func (m *meaning) withPoints(least, most float64) *meaning {
	m.points = span{least, most}
	return m
}

func (m *meaning) withStrength(least, most float64) *meaning {
	m.strength = span{least, most}
	return m
}

func (m *meaning) atLeast(cards float64, suits ...bridge.Suit) *meaning {
	for _, suit := range suits {
		m.lengths[suit].least = max(m.lengths[suit].least, cards)
	}
	return m
}

func (m *meaning) atMost(cards float64, suits ...bridge.Suit) *meaning {
	for _, suit := range suits {
		m.lengths[suit].most = min(m.lengths[suit].most, cards)
	}
	return m
}

func (m *meaning) with(t test) *meaning {
	m.tests = append(m.tests, t)
	return m
}

// seldom gives a misfit to the hands of which something is true.
func (m *meaning) seldom(misfit float64, holds func(*Hand) bool) *meaning {
	return m.with(func(h *Hand) float64 {
		if holds(h) {
			return misfit
		}
		return 0
	})
}

func (m *meaning) balanced() *meaning {
	return m.with(func(h *Hand) float64 { return 1.3 * float64(h.imbalance()) })
}

// longestIn promises that no suit is longer than one.
func (m *meaning) longestIn(suit bridge.Suit) *meaning {
	return m.with(func(h *Hand) float64 { return 2 * float64(h.longest()-h.lengths[suit]) })
}

// goodSuit promises some honours in a suit.
func (m *meaning) goodSuit(suit bridge.Suit) *meaning {
	return m.with(func(h *Hand) float64 { return 0.4 * span{4, unlimited}.miss(h.cards.In(suit).Points()) })
}

func (m *meaning) stopping(suits ...bridge.Suit) *meaning {
	for _, suit := range suits {
		m.seldom(2.2, func(h *Hand) bool { return !h.stops(suit) })
	}
	return m
}

// withMajor promises some length in one major or the other, and withMinor in a minor.
func (m *meaning) withMajor(cards float64) *meaning {
	return m.with(func(h *Hand) float64 { return perCard * span{cards, unlimited}.miss(h.longerMajor()) })
}

func (m *meaning) withMinor(cards float64) *meaning {
	return m.with(func(h *Hand) float64 { return perCard * span{cards, unlimited}.miss(h.longerMinor()) })
}

// promises is the sum of one seat's meanings, in a form that is quick to test.
type promises struct {
	points, strength [unlimited]float64 // misfits, by count
	lengths          [4][bridge.Tricks + 1]float64
	tested           []*meaning
	shown            meaning // the ranges of the calls that are well trusted
}

func (p *promises) add(m *meaning) {
	for count := range p.points {
		p.points[count] += m.trust * perPoint * m.points.miss(count)
		p.strength[count] += m.trust * perPoint * m.strength.miss(count)
	}
	for suit, promised := range m.lengths {
		for length := range p.lengths[suit] {
			p.lengths[suit][length] += m.trust * perCard * promised.miss(length)
		}
	}
	if len(m.tests) > 0 {
		p.tested = append(p.tested, m)
	}
	if m.trust >= 0.5 {
		p.shown.points, p.shown.strength = p.shown.points.narrowed(m.points), p.shown.strength.narrowed(m.strength)
		for suit, promised := range m.lengths {
			p.shown.lengths[suit] = p.shown.lengths[suit].narrowed(promised)
		}
	}
}

func (p *promises) misfit(h *Hand) float64 {
	misfit := p.points[h.points] + p.strength[h.strength]
	for suit, length := range h.lengths {
		misfit += p.lengths[suit][length]
	}
	for _, m := range p.tested {
		for _, t := range m.tests {
			misfit += m.trust * t(h)
		}
	}
	return misfit
}
