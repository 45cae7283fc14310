package solver

import "math/bits"

// The search asks only whether the leader's side can take a number of tricks. With each answer
// it returns the cards whose ranks mattered, always the top few of each suit. The answer then
// holds for every position of the same shape in which those cards lie alike.

// trick is the state of the search within one trick.
type trick struct {
	position
	hands [4]uint64
	cards [4]uint // played so far, by seat
	left  int     // tricks left, with this one
	need  int     // how many of them the leader's side needs
	seat  uint    // the leader's seat at the table
	// shapeLead is the lead that last succeeded from this shape, or noCard.
	shapeLead uint
	led       uint64      // the suit led
	moves     [4]moveList // by seat
	// successes is the card that last succeeded at this depth, by the leader, the card led and the seat.
	successes [4][64][4]uint8
}

// lead reports whether the leader's side can take t.need tricks, which is 1 to t.left.
func (s *Solver) lead(t *trick) (bool, uint64) {
	s.work++
	t.hands = t.position.hands()
	if ranks, sure := s.canCash(t); sure {
		return true, ranks
	}
	if ranks, sure := s.mustLose(t); sure {
		return false, ranks
	}
	b := s.table.bucket(t.shape)
	if known, made, ranks := s.table.find(b, &t.position, t.need); known {
		return made, ranks
	}
	t.shapeLead = uint(b.lead ^ noCard)
	made, ranks := s.choose(t, leader, leader)
	if b = s.table.add(&t.position, t.need, made, ranks); made {
		b.lead = uint8(t.cards[leader] ^ noCard)
	}
	return made, ranks
}

// choose tries a seat's cards, given the seat that is winning the trick so far.
func (s *Solver) choose(t *trick, seat, winner uint) (made bool, allRanks uint64) {
	if tuning {
		s.tuner.visit(s, t, seat, winner)
	}
	untried := runTops(t.legal(seat))
	moves := &t.moves[seat&3]
	scored := untried&(untried-1) != 0 && (seat != fourth || untried&t.led == 0)
	if scored {
		s.score(t, seat, winner, untried, moves)
	}
	for winning := t.cards[winner&3]; ; {
		var card uint
		if scored {
			if card = moves.takeBest(); untried>>(card&63)&1 == 0 {
				continue
			}
		} else { // the last hand wins as cheaply as it can, if its side is losing, and else plays low
			cheapest := untried
			if wins := untried & downTo(winning) & (uint64(winner&1) - 1); wins != 0 {
				cheapest = wins
			}
			card = uint(bits.Len64(cheapest) - 1)
		}

		var ranks uint64
		if next := s.put(t, seat, winner, card); seat == fourth {
			made, ranks = s.finish(t, next)
		} else {
			made, ranks = s.choose(t, seat+1, next)
		}
		if made == (seat&1 == 0) {
			*t.lastSuccess(seat) = uint8(card)
			return made, ranks
		}
		allRanks |= ranks
		// If its rank did not matter, the suit's other small cards fail too.
		untried &^= 1<<(card&63) | suitOf(card)&^ranks&(ranks>>(card&63)&1-1)
		if untried == 0 {
			return made, allRanks
		}
	}
}

func (t *trick) lastSuccess(seat uint) *uint8 {
	led := t.cards[leader]
	if seat == leader {
		led = 0
	}
	return &t.successes[t.seat&3][led&63][seat&3]
}

func (t *trick) legal(seat uint) uint64 {
	hand := t.hands[seat&3]
	if following := hand & t.led; following != 0 && seat != leader {
		return following
	}
	return hand
}

// beating returns the cards that take the trick from the winning one.
func (s *Solver) beating(winning uint) uint64 {
	return s.trumps&^suitOf(winning) | (1<<(winning&63) - 1<<(winning&48))
}

// put plays a card and returns the seat that is then winning the trick.
func (s *Solver) put(t *trick, seat, winner, card uint) uint {
	t.cards[seat&3] = card
	t.led = suitOf(t.cards[leader])
	if s.beating(t.cards[winner&3])>>(card&63)&1 != 0 {
		winner = seat
	}
	return winner
}

// finish gathers a complete trick and searches from the next.
func (s *Solver) finish(t *trick, winner uint) (made bool, ranks uint64) {
	a, b, c, d := t.cards[0], t.cards[1], t.cards[2], t.cards[3]
	played := uint64(1)<<(a&63) | 1<<(b&63) | 1<<(c&63) | 1<<(d&63)
	kept := winner&1 == 0
	need := t.need - 1 // for the side that leads next
	if !kept {
		need = t.left - t.need
	}
	nextMade := need == 0
	if need > 0 && need < t.left {
		next := &s.tricks[(t.left-1)&15]
		p := t.position
		p.shape -= 1<<(a>>2&12) + 1<<16<<(b>>2&12) + 1<<32<<(c>>2&12) + 1<<48<<(d>>2&12)
		a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
		a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
		b, c = min(b, c), max(b, c)
		p.remove(d)
		p.remove(c)
		p.remove(b)
		p.remove(a)
		p.passLead(winner)
		next.position, next.need, next.seat = p, need, t.seat+winner
		nextMade, ranks = s.lead(next)
		ranks = restore(restore(restore(restore(ranks, a), b), c), d)
	}
	if winning := t.cards[winner&3]; played&suitOf(winning) != 1<<(winning&63) { // it won by rank
		if !nextMade {
			// The card stood for its whole run. Were the rest smaller, its player could have ducked.
			winning = runBottom(t.hands[winner&3], winning)
		}
		ranks |= downTo(winning)
	}
	return nextMade == kept, ranks
}
