package solver

import (
	"math/bits"

	"zenith/bridge"
)

// canCash reports whether the leader's side has the tricks it needs off the top.
//
// Its plan is to draw trumps if it can, cash some suits from the leader's hand, cross once, and
// cash the others from the partner's. Discards cannot spoil a plan no longer than the hands.
func (s *Solver) canCash(t *trick) (ranks uint64, sure bool) {
	need := t.need
	var ruffers uint64 // all ones in the lengths of an opponent who keeps a trump
	if t.all&s.trumps != 0 {
		lengths := t.lengthsOf(s.trump << 4)
		longest := int(max(lengths&15, lengths>>32&15))
		opposing := int(max(lengths>>16&15, lengths>>48))
		if opposing == 0 {
			need -= longest
		} else if draw := t.suitTricks(s.trump<<4, uint64(opposing)).stay; draw.tricks() >= opposing {
			need -= longest
			ranks = draw.ranks(s.trump << 4)
		} else {
			var trumpTricks int
			trumpTricks, ranks = s.sureTrumps(t, leader, need)
			need -= trumpTricks
			if need > t.left-longest { // one of our hands would have to ruff
				return 0, false
			}
			ruffers = (lengths + 15*topCards) >> 4 & (1<<16 | 1<<48) * 15
		}
		if need <= 0 {
			return ranks, true
		}
	}

	var staying, either [4]cashing
	var stayTotal, eitherTotal int
	var crossing cashing
	crossSuit, crossGain := 0, -bridge.Tricks*4
	for suit := range 4 {
		first := uint(suit) << 4
		if t.odd>>first&1 != 0 || uint(suit) == s.trump {
			continue
		}
		followed := t.lengthsOf(first) | ^ruffers
		ways := t.suitTricks(first, min(followed>>16&15, followed>>48&15, uint64(need)))
		staying[suit], either[suit] = ways.stay, max(ways.stay, ways.partner)
		stayTotal += ways.stay.tricks()
		eitherTotal += either[suit].tricks()
		if gain := ways.cross.tricks() - either[suit].tricks(); ways.cross != 0 && gain > crossGain {
			crossing, crossSuit, crossGain = ways.cross, suit, gain
		}
	}
	if stayTotal >= need {
		return ranks | neededRanks(&staying, stayTotal-need), true
	}
	if total := eitherTotal + crossGain; total >= need {
		either[crossSuit] = 0
		return ranks | crossing.ranks(uint(crossSuit)<<4) | neededRanks(&either, total-need), true
	}
	return 0, false
}

// neededRanks returns the cards that a plan depends on, leaving out suits worth spare tricks.
func neededRanks(plan *[4]cashing, spare int) (ranks uint64) {
	for suit, c := range plan {
		if c.tricks() <= spare && c&15 != 0 {
			spare -= c.tricks()
		} else {
			ranks |= c.ranks(uint(suit) << 4)
		}
	}
	return ranks
}

// sureTrumps counts, up to enough, the trump tricks that a seat's side takes however the play
// goes: one hand's trumps that the opponents have too few higher ones to beat.
func (s *Solver) sureTrumps(t *trick, seat uint, enough int) (tricks int, ranks uint64) {
	theirs := (t.hands[(seat+1)&3] | t.hands[(seat+3)&3]) & s.trumps
	for _, hand := range [2]uint64{t.hands[seat&3] & s.trumps, t.hands[(seat+2)&3] & s.trumps} {
		for held := 1; hand != 0 && tricks < enough; held++ {
			card := hand & -hand
			hand ^= card
			if sure := held - bits.OnesCount64(theirs&(card-1)); sure > tricks {
				tricks, ranks = sure, (card<<1-1)&s.trumps
			}
		}
	}
	return tricks, ranks
}

// mustLose reports whether the opponents have enough sure tricks to deny the leader's side.
func (s *Solver) mustLose(t *trick) (ranks uint64, sure bool) {
	enough := t.left - t.need + 1
	if t.all&s.trumps == 0 {
		// If they top every suit that can be led, they win the lead and one of them cashes.
		tops := (t.hands[leader] + suitBits*topCards) >> 13 & topCards
		if tops&^t.odd != 0 {
			return 0, false
		}
		oneHand := tops&t.late == 0 || tops&^t.late == 0
		return tops, enough == 1 || oneHand && bits.OnesCount64(tops) >= enough
	}
	lengths := t.lengthsOf(s.trump << 4)
	if int(max(lengths>>16&15, lengths>>48)) < enough {
		return 0, false
	}
	if tricks, ranks := s.sureTrumps(t, second, enough); tricks >= enough {
		return ranks, true
	}
	if enough == 1 { // a guarded second-best trump that sits over the best
		best := s.trumps & topCards
		for seat := second; seat <= fourth; seat += 2 {
			if hand := t.hands[seat] & s.trumps; hand&(best<<1) != 0 && hand != best<<1 && t.hands[seat-1]&best != 0 {
				return best | best<<1, true
			}
		}
	}
	return 0, false
}
