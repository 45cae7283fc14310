package solver

import (
	"math/bits"

	"zenith/bridge"
)

// The search numbers a card 16 × suit + its place among the cards left in that suit, where
// place 0 is the highest. A set of cards is a word with one such bit for each. Seats are
// counted clockwise from the leader, so equal positions look equal whoever leads.
const (
	suitBits = 0x1fff
	topCards = 0x0001_0001_0001_0001

	noCard = 15

	leader, second, third, fourth = 0, 1, 2, 3
)

// position is the cards left at the start of a trick.
type position struct {
	all  uint64 // the cards left
	odd  uint64 // those of the second and fourth hands
	late uint64 // those of the third and fourth hands
	// shape holds 16 lengths: that of a seat's suit is the four bits from 16 × seat + 4 × suit.
	shape uint64
}

// notAbove holds, for each card, itself and the lower cards of its suit.
var notAbove = func() (sets [64]uint64) {
	for card := range sets {
		sets[card] = suitBits << (card &^ 15) &^ (1<<card - 1)
	}
	return sets
}()

func firstCard(cards uint64) uint { return uint(bits.TrailingZeros64(cards)) }

// suitOf returns every card of a card's suit.
func suitOf(card uint) uint64 { return suitBits << (card & 48) }

// downTo returns a card and the higher ones of its suit.
func downTo(card uint) uint64 { return 2<<(card&63) - 1<<(card&48) }

// runTops keeps the highest card of each run of equals.
func runTops(cards uint64) uint64 { return cards &^ (cards << 1) }

// runBottom returns the lowest card of the run that a hand holds from a card down.
func runBottom(hand uint64, card uint) uint { return card + firstCard(^(hand >> (card & 63))) - 1 }

// lengthsOf returns the lengths of a card's suit, one in each 16 bits, by seat.
func (p *position) lengthsOf(card uint) uint64 { return p.shape >> (card >> 2 & 12) & (15 * topCards) }

func (p *position) hands() [4]uint64 {
	return [4]uint64{p.all &^ (p.odd | p.late), p.odd &^ p.late, p.late &^ p.odd, p.odd & p.late}
}

// remove takes out a card and moves the lower ones of its suit up a place.
func (p *position) remove(card uint) {
	moved := notAbove[card&63]
	p.all ^= (p.all ^ p.all>>1) & moved
	p.odd ^= (p.odd ^ p.odd>>1) & moved
	p.late ^= (p.late ^ p.late>>1) & moved
}

// restore undoes remove for a set of cards that holds the top few of each suit.
func restore(tops uint64, card uint) uint64 { return tops | tops&notAbove[card&63]<<1 }

// passLead renumbers the seats from a new leader.
func (p *position) passLead(seat uint) {
	byOne, byTwo := -uint64(seat&1)&p.all, -uint64(seat>>1)&p.all
	p.late ^= byOne&^p.odd ^ byTwo
	p.odd ^= byOne
	p.shape = bits.RotateLeft64(p.shape, -16*int(seat))
}

// numbering translates between the game's cards and the search's, for one trick.
type numbering struct{ left bridge.Cards }

func (n numbering) of(c bridge.Card) uint {
	return 16*uint(c.Suit()) + uint((n.left & c.Above()).Len())
}

// positionOf returns the position at the start of a view's unfinished trick.
func positionOf(view *bridge.View) (position, numbering) {
	hands := view.Hands
	for _, play := range view.Trick() {
		hands[play.Seat] |= play.Card.Set()
	}
	var p position
	numbers := numbering{hands.Cards()}
	for seat := range 4 {
		for c := range hands[view.Turn.Next(seat-len(view.Trick()))].All() {
			card := numbers.of(c)
			p.all |= 1 << card
			p.odd |= uint64(seat&1) << card
			p.late |= uint64(seat>>1) << card
			p.shape += 1 << (16*seat + 4*int(c.Suit()))
		}
	}
	return p, numbers
}
