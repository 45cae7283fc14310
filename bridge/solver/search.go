package solver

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
	// lastLeads is, by seat at the table, the lead that last succeeded at this depth.
	lastLeads [4]uint8
	// lastReplies is the same for the other cards, by the leader, the card led and the seat.
	lastReplies [4][64][4]uint8
}

// lead reports whether the leader's side can take t.need tricks, which is 1 to t.left.
func (s *Solver) lead(t *trick) (bool, uint64) {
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
func (s *Solver) choose(t *trick, seat, winner uint) (bool, uint64) {
	if tuning {
		s.tuner.visit(s, t, seat, winner)
	}
	untried := runTops(t.legal(seat))
	if untried&(untried-1) == 0 {
		return s.play(t, seat, winner, firstCard(untried))
	}
	var moves moveList
	s.score(t, seat, winner, untried, &moves)
	wanted := seat&1 == 0
	var allRanks uint64
	for untried != 0 {
		card := moves.takeBest()
		if untried&(1<<card) == 0 {
			continue
		}
		made, ranks := s.play(t, seat, winner, card)
		if made == wanted {
			if seat == leader {
				t.lastLeads[t.seat&3] = uint8(card)
			} else {
				*t.lastReply(seat) = uint8(card)
			}
			return made, ranks
		}
		allRanks |= ranks
		untried &^= 1 << card
		if ranks&(1<<card) == 0 { // its rank did not matter, so the suit's other small cards fail too
			untried &^= suitOf(card) &^ ranks
		}
	}
	return !wanted, allRanks
}

func (t *trick) lastReply(seat uint) *uint8 {
	return &t.lastReplies[t.seat&3][t.cards[leader]&63][seat&3]
}

func (t *trick) legal(seat uint) uint64 {
	hand := t.hands[seat&3]
	if following := hand & suitOf(t.cards[leader]); seat != leader && following != 0 {
		return following
	}
	return hand
}

// beats reports whether a card takes the trick from the winning one.
func (s *Solver) beats(card, winning uint) bool {
	if card^winning < 16 {
		return card < winning
	}
	return card>>4 == s.trump
}

// play plays a card and searches on.
func (s *Solver) play(t *trick, seat, winner, card uint) (bool, uint64) {
	t.cards[seat&3] = card
	if s.beats(card, t.cards[winner&3]) {
		winner = seat
	}
	if seat == fourth {
		return s.finish(t, winner)
	}
	return s.choose(t, seat+1, winner)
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
