package advice

import (
	"math"
	"math/rand/v2"
	"slices"

	"zenith/bridge"
	"zenith/bridge/bidding"
)

// dealer draws layouts of the hidden cards, each as often as the evidence makes it likely.
// It is a Metropolis chain, whose step swaps cards between two hidden hands.
type dealer struct {
	evidence *evidence
	view     *bridge.View
	rng      *rand.Rand
	hidden   []bridge.Seat    // those with cards that either could hold
	movable  [4][]bridge.Card // those cards
	state    dealt
}

// dealt is a deal from before the opening lead, and how badly it fits the evidence.
type dealt struct {
	deal     bridge.Deal
	hands    [4]bidding.Hand
	misfits  [4]float64
	together float64 // the misfit of declarer's and dummy's hands with the contract
}

func (d *dealt) misfit() float64 {
	return d.misfits[0] + d.misfits[1] + d.misfits[2] + d.misfits[3] + d.together
}

const (
	warmUpSteps = 3000
	stepsApart  = 40
	// poolFactor is how many layouts are drawn for each one that is kept.
	poolFactor = 5
)

func newDealer(view *bridge.View, auction *bidding.Reading, rng *rand.Rand) (*dealer, error) {
	start, err := view.RandomLayout(rng)
	if err != nil {
		return nil, err
	}
	d := &dealer{evidence: newEvidence(view, auction), view: view, rng: rng}
	var placed bridge.Cards
	for _, seat := range view.Hidden() {
		placed |= view.ShownOut[seat]
	}
	for _, seat := range view.Hidden() {
		if d.movable[seat] = slices.Collect((start.Hands[seat] &^ placed).All()); len(d.movable[seat]) > 0 {
			d.hidden = append(d.hidden, seat)
		}
	}
	d.state.deal = start.Dealt()
	d.judge(&d.state, bridge.Seats[:]...)
	for range warmUpSteps {
		d.step()
	}
	return d, nil
}

// judge brings a deal's misfits up to date after some seats' cards have changed.
func (d *dealer) judge(state *dealt, seats ...bridge.Seat) {
	for _, seat := range seats {
		state.hands[seat] = bidding.NewHand(state.deal[seat])
		state.misfits[seat] = d.evidence.misfit(seat, state.deal[seat], &state.hands[seat])
	}
	declarer := d.view.Contract.Declarer
	state.together = d.evidence.auction.ContractMisfit(&state.hands[declarer], &state.hands[declarer.Partner()])
}

func (d *dealer) step() {
	if len(d.hidden) < 2 {
		return
	}
	first := d.rng.IntN(len(d.hidden))
	a, b := d.hidden[first], d.hidden[(first+1)%len(d.hidden)]
	// One step in three swaps two pairs, which can keep a suit's length or a hand's points where one pair cannot.
	var pairs [2][2]*bridge.Card
	swaps := pairs[:1+d.rng.IntN(3)/2]
	next := d.state
	for i := range swaps {
		x, y := &d.movable[a][d.rng.IntN(len(d.movable[a]))], &d.movable[b][d.rng.IntN(len(d.movable[b]))]
		swaps[i], *x, *y = [2]*bridge.Card{x, y}, *y, *x
		next.deal[a] ^= x.Set() | y.Set()
		next.deal[b] ^= x.Set() | y.Set()
	}
	d.judge(&next, a, b)
	if worse := next.misfit() - d.state.misfit(); worse <= 0 || d.rng.ExpFloat64() > worse {
		d.state = next
		return
	}
	for _, pair := range slices.Backward(swaps) {
		*pair[0], *pair[1] = *pair[1], *pair[0]
	}
}

// draw returns the four hands' remaining cards in the next layout.
func (d *dealer) draw() bridge.Deal {
	for range stepsApart {
		d.step()
	}
	hands := d.state.deal
	for seat := range hands {
		hands[seat] &^= d.view.PlayedBy[seat]
	}
	return hands
}

// layouts draws layouts so that every first few of them are a fair sample: each is chosen, from
// several, to keep the suits' breaks and the places of the high cards near their true frequencies.
// A small sample then gives steadier answers than one drawn blindly.
func (d *dealer) layouts(count int) []bridge.Deal {
	pool, facts := make([]bridge.Deal, poolFactor*count), make([][]int, poolFactor*count)
	var frequency, surplus [factCount]float64
	for i := range pool {
		pool[i] = d.draw()
		facts[i] = d.factsOf(pool[i])
		for _, fact := range facts[i] {
			frequency[fact] += 1 / float64(len(pool))
		}
	}
	chosen := make([]bridge.Deal, count)
	for n := range chosen {
		for fact := range surplus {
			surplus[fact] -= frequency[fact]
		}
		best, least := n, math.Inf(1)
		for i := n; i < len(pool); i += count { // these lie far apart in the chain
			var sum float64
			for _, fact := range facts[i] {
				sum += surplus[fact]
			}
			if sum < least {
				best, least = i, sum
			}
		}
		for _, fact := range facts[best] {
			surplus[fact]++
		}
		chosen[n] = pool[best]
	}
	return chosen
}

// A fact is a seat's length in a suit, or that it holds one of the suit's highest hidden cards.
const (
	highCards    = 3
	factsPerSuit = bridge.Tricks + 1 + highCards
	factCount    = len(bridge.Seats) * len(bridge.Suits) * factsPerSuit
)

func (d *dealer) factsOf(hands bridge.Deal) (facts []int) {
	unseen := d.view.Unseen()
	for _, seat := range d.hidden {
		for _, suit := range bridge.Suits {
			first := (len(bridge.Suits)*int(seat) + int(suit)) * factsPerSuit
			facts = append(facts, first+highCards+hands[seat].In(suit).Len())
			for card := range hands[seat].In(suit).All() {
				if place := (unseen & card.Above()).Len(); place < highCards {
					facts = append(facts, first+place)
				}
			}
		}
	}
	return facts
}
