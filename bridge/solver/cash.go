package solver

import (
	"math/bits"
	"sync/atomic"

	"zenith/bridge"
)

// seenTops is how many of a side's top cards in a suit the count of quick tricks looks at.
const seenTops = 6

// holding is what decides a side's quick tricks in one suit.
type holding struct {
	tops     [2]uint // of the cards above all the opponents', the leader's and the partner's
	lengths  [2]int
	opposing int // the opponents' longer length
}

// cashing is a number of quick tricks, and how many top cards' ranks they depend on.
type cashing uint8

func (c cashing) tricks() int { return int(c >> 4) }

// ranks returns the cards that the tricks depend on, in the suit that starts at a card.
func (c cashing) ranks(first uint) uint64 { return (1<<(c&15) - 1) << (first & 63) }

// suitTricks is the ways in which a side can cash one suit.
type suitTricks struct {
	stay    cashing // from the leader's hand and back to it
	cross   cashing // from the leader's hand to the partner's
	partner cashing // from the partner's hand and back to it
}

// most returns the most tricks that can be cashed with hand on lead at first and end on lead
// at last, or a negative number if the lead cannot end there.
func (h holding) most(hand, end int) int {
	best := -2 * bridge.Tricks
	if hand == end {
		best = 0
	}
	if h.lengths[hand] == 0 {
		return best
	}
	if h.opposing == 0 && h.lengths[1-hand] == 0 {
		return best + h.lengths[hand]
	}
	for _, mine := range h.choices(0) {
		for _, partners := range h.choices(1) {
			if mine == partners { // neither plays a top card
				continue
			}
			winner := 0
			if mine == 0 || partners != 0 && partners < mine {
				winner = 1
			}
			rest := holding{
				tops:     [2]uint{h.tops[0] &^ mine, h.tops[1] &^ partners},
				lengths:  [2]int{max(h.lengths[0]-1, 0), max(h.lengths[1]-1, 0)},
				opposing: max(h.opposing-1, 0),
			}
			best = max(best, 1+rest.most(winner, end))
		}
	}
	return best
}

// choices returns a hand's highest and lowest plays: a top card's bit, or 0 for any other card.
func (h holding) choices(hand int) []uint {
	tops := h.tops[hand]
	if tops == 0 {
		return []uint{0}
	}
	highest, lowest := tops&-tops, uint(1)<<(bits.Len(tops)-1)
	if h.lengths[hand] > bits.OnesCount(tops) {
		lowest = 0
	}
	return []uint{highest, lowest}
}

// cash returns the most tricks from hand to end, relying on as few top cards as it can.
func (h holding) cash(hand, end int) cashing {
	most := h.most(hand, end)
	if most <= 0 {
		return 0
	}
	for seen := 0; ; seen++ {
		fewer := h
		fewer.tops = [2]uint{h.tops[0] & (1<<seen - 1), h.tops[1] & (1<<seen - 1)}
		if fewer.most(hand, end) == most {
			return cashing(most<<4 | seen)
		}
	}
}

// cashTable remembers suitTricks for all solvers, by the top cards' owners and three lengths.
// An entry is 0 until it is known, and then holds a byte for each way to cash and a 1 above them.
var cashTable [2 << seenTops << 12]atomic.Uint32

// suitTricks returns how the leader's side can cash up to some rounds of the suit that starts at a card.
func (t *trick) suitTricks(first uint, rounds uint64) suitTricks {
	ours := uint(t.all &^ t.odd >> (first & 63))
	end := (ours&(1<<seenTops-1) + 1) &^ (ours & (1<<seenTops - 1)) // the bit after our top cards
	partners := uint(t.late>>(first&63)) & (end - 1)
	lengths := t.lengthsOf(first)
	mine, partner, opposing := min(lengths&15, rounds), min(lengths>>32&15, rounds), min(max(lengths>>16&15, lengths>>48), rounds)
	entry := &cashTable[(uint64(end|partners)<<12|opposing<<8|partner<<4|mine)%uint64(len(cashTable))]
	ways := entry.Load()
	if ways == 0 {
		h := holding{[2]uint{(end - 1) &^ partners, partners}, [2]int{int(mine), int(partner)}, int(opposing)}
		ways = uint32(h.cash(0, 0)) | uint32(h.cash(0, 1))<<8 | uint32(h.cash(1, 1))<<16 | 1<<24
		entry.Store(ways)
	}
	return suitTricks{stay: cashing(ways), cross: cashing(ways >> 8), partner: cashing(ways >> 16)}
}
