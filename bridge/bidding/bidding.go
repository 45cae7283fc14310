// Package bidding reads what an auction says of the four hands.
//
// It takes calls as natural bidding, with five-card majors, a strong no trump, weak twos and the
// conventions that most pairs play. A call's note or alert overrides that. No promise is absolute:
// a hand that breaks one is only less likely, so another system or a bluff cannot leave no deal possible.
package bidding

import (
	"math"

	"zenith/bridge"
)

// Reading is what an auction and its contract say of a deal.
type Reading struct {
	seats    [4]promises
	contract bridge.Contract
	// contested is set if the declarers may have bid past their strength, to compete or to obstruct.
	contested bool
}

// Read reads an auction that ended in a contract. With no calls, it reads the contract alone.
func Read(auction bridge.Auction, contract bridge.Contract) *Reading {
	r := &Reading{contract: contract, contested: len(auction.Calls) == 0 && contract.Doubles > 0}
	for seat := range r.seats {
		r.seats[seat].shown = *means(natural)
	}
	t := turn{reading: r}
	for i, call := range auction.Calls {
		t.seat, t.call = auction.First.Next(i), parseCall(call.Name)
		t.call.seat = t.seat
		m := t.explained(call)
		r.seats[t.seat].add(m)
		t.call.convention = m.convention
		t.earlier = append(t.earlier, t.call)
		if t.call.isBid() && (m.convention == preempt || !t.seat.With(contract.Declarer) && t.call.level > 1) {
			r.contested = true
		}
	}
	if len(auction.Calls) == 0 && contract.Strain != bridge.NoTrump {
		r.seats[contract.Declarer].add(means(natural).atLeast(4.5, contract.Strain).trusted(0.7))
	}
	return r
}

// Misfit says how badly a hand fits a seat's calls: it is e^-misfit times as likely as one that fits.
func (r *Reading) Misfit(seat bridge.Seat, h *Hand) float64 { return r.seats[seat].misfit(h) }

// ContractMisfit says how badly two hands fit the contract that they reached together.
func (r *Reading) ContractMisfit(declarer, dummy *Hand) float64 {
	c := r.contract
	values, wanted := declarer.points+dummy.points, noTrumpPoints[c.Level]
	var misfit float64
	if c.Strain == bridge.NoTrump {
		for _, major := range majors {
			if c.Level > 1 && c.Level < 6 {
				misfit += 0.9 * span{0, 7}.miss(declarer.lengths[major]+dummy.lengths[major])
			}
		}
	} else {
		values, wanted = declarer.strength+dummy.strength, suitStrength[c.Level]
		if c.Level == 4 && !c.Game() {
			wanted = suitStrength[3]
		}
		misfit = min(0.4*float64(c.Level), 1.6) * span{8, unlimited}.miss(declarer.lengths[c.Strain]+dummy.lengths[c.Strain])
	}
	if r.contested {
		wanted.least -= 3
		return misfit + 0.25*wanted.miss(values)
	}
	return misfit + 0.45*wanted.miss(values)
}

// What partners usually hold between them, by the level of their contract.
var (
	noTrumpPoints = [...]span{1: {18, 23}, {22, 24}, {24.5, 30}, {27, 32}, {29, 32}, {31, 35}, {34, 40}}
	suitStrength  = [...]span{1: {18, 25}, {20, 26}, {21, 26.5}, {26, 32}, {27, 33}, {31, 37}, {35, unlimited}}
)

// Shown is the least that a seat's calls promise, and the most points that they allow.
type Shown struct {
	Seat        bridge.Seat `json:"seat"`
	LeastPoints int         `json:"least_points"`
	MostPoints  int         `json:"most_points"` // MaxPoints if there is no limit
	Lengths     [4]int      `json:"least_lengths"`
}

// MaxPoints is the most high-card points that a hand can hold.
const MaxPoints = 37

// Shown sums up a seat's calls.
func (r *Reading) Shown(seat bridge.Seat) Shown {
	m := &r.seats[seat].shown
	const usualDistribution = 2
	shown := Shown{
		Seat:        seat,
		LeastPoints: int(math.Round(max(m.points.least, m.strength.least-usualDistribution))),
		MostPoints:  int(min(m.points.most, m.strength.most, MaxPoints)),
	}
	shown.LeastPoints = min(shown.LeastPoints, shown.MostPoints)
	for suit, length := range m.lengths {
		shown.Lengths[suit] = int(math.Round(length.least))
	}
	return shown
}
