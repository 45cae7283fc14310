package bidding

import "zenith/bridge"

// respond reads a player's first call after partner's opening bid or overcall.
func (t *turn) respond(partners call) *meaning {
	switch {
	case t.call.name == bridge.Pass:
		return t.declineToRespond(partners)
	case t.call.name == bridge.Redouble:
		return means(natural).withPoints(10, unlimited).trusted(0.7)
	case t.call.name == bridge.Double:
		return t.negativeDouble()
	case t.call.strain == bridge.NoTrump:
		return t.respondInNoTrumps(partners)
	case t.theirs(t.call.strain):
		m := means(artificial).withStrength(10.5, unlimited)
		if partners.namesSuit() && isMajor(partners.strain) {
			m.atLeast(2.8, partners.strain)
		}
		return m
	case t.holds(partners.seat, t.call.strain):
		return t.firstRaise(partners)
	case !partners.namesSuit():
		return means(natural).atLeast(4.5, t.call.strain).trusted(0.5)
	}
	return t.respondInNewSuit(partners)
}

func (t *turn) declineToRespond(partners call) *meaning {
	m, free := means(natural), t.ago(1).isBid()
	switch {
	case t.ago(2) != partners:
		return m // an earlier pass said it
	case partners.convention == strongNoTrump && !free:
		return m.withPoints(0, 23-float64(t.reading.Shown(partners.seat).LeastPoints)).atMost(4, majors[:]...)
	case !partners.namesSuit() || t.lastBid().level > 3:
		return m
	case partners.convention == preempt:
		return m.withPoints(0, 15).atMost(3.4, partners.strain)
	case partners == t.opening() && !free:
		return m.withPoints(0, 5)
	}
	if isMajor(partners.strain) {
		m.seldom(1.8, func(h *Hand) bool {
			return h.lengths[partners.strain] >= 3 && h.strength+2*h.lengths[partners.strain] >= 13
		})
	}
	return m.withPoints(0, 7+float64(t.lastBid().level)).trusted(0.7)
}

func (t *turn) negativeDouble() *meaning {
	last := t.lastBid()
	m := means(takeout).withStrength(5+1.5*float64(min(last.level, 3)), unlimited).trusted(0.6)
	if last.namesSuit() && last.level <= 3 {
		m.atLeast(3.8, t.unbidMajors()...)
	}
	return m
}

func (t *turn) respondInNoTrumps(partners call) *meaning {
	m := means(natural).stopping(suitsThat(t.theirs)...)
	if !partners.namesSuit() || partners.convention == preempt {
		if t.call.level == 2 {
			return means(artificial)
		}
		return m
	}
	opened := partners == t.opening()
	if opened && t.call.level == 2 && isMajor(partners.strain) { // most pairs play it as a raise
		return means(artificial).withStrength(11, unlimited).atLeast(3.5, partners.strain).trusted(0.5)
	}
	for _, major := range t.unbidMajors() {
		if opened && t.cheapest(major) == 1 {
			m.atMost(3, major)
		}
	}
	if isMajor(partners.strain) {
		m.atMost(2.5, partners.strain)
	}
	points := [...]span{1: {6, 10.5}, {10.5, 12.5}, {12, 16}}[min(t.call.level, 3)]
	return m.withPoints(points.least, points.most).trusted(0.7)
}

func (t *turn) firstRaise(partners call) *meaning {
	suit := t.call.strain
	support := float64(min(max(8-t.shown(partners.seat, suit), 2), 4))
	if partners == t.opening() && partners.level == 1 && !isMajor(suit) {
		return means(natural).atLeast(4.4, suit).atMost(3.3, t.unbidMajors()...).withStrength(6, 16).trusted(0.6)
	}
	m := means(natural).atLeast(support, suit)
	switch {
	case !partners.namesSuit():
		return m.atLeast(3, suit).trusted(0.6)
	case partners.convention == preempt:
		return m.atLeast(2.5, suit)
	case t.jump() == 0:
		return m.withStrength(6, 8+float64(t.call.level))
	case t.call.level >= 4:
		return m.atLeast(4, suit).withPoints(4, 12).trusted(0.7)
	case t.opposed():
		return m.atLeast(3.8, suit).withPoints(3, 10)
	}
	return m.atLeast(3.6, suit).withStrength(9.5, 12.5)
}

func (t *turn) respondInNewSuit(partners call) *meaning {
	suit, level := t.call.strain, t.call.level
	m := means(natural)
	switch {
	case t.jump() >= 2 && isMajor(partners.strain) && (level < 4 || !isMajor(suit)):
		return splinter(suit, partners.strain).withStrength(12, unlimited)
	case t.jump() > 0: // weak for some pairs, and strong or a raise for others
		return m.atLeast(6, suit).trusted(0.5)
	case partners != t.opening() || partners.convention == preempt:
		return m.atLeast(5, suit).withStrength(7+1.5*float64(level), unlimited).trusted(0.8)
	case level == 1:
		if t.ago(1).namesSuit() && isMajor(t.ago(1).strain) { // a double would have shown four
			m.atLeast(4.8, suit)
		}
		skipsHearts := suit == bridge.Spades && t.unbid(bridge.Hearts)
		return m.atLeast(4, suit).withStrength(6, unlimited).
			seldom(2.5, func(h *Hand) bool { return h.longerMajor() > h.lengths[suit] && h.longerMajor() >= 5 }).
			seldom(2, func(h *Hand) bool {
				return skipsHearts && h.lengths[suit] == 4 && h.lengths[bridge.Hearts] == 4
			})
	case t.passedHand() && suit == bridge.Clubs && isMajor(partners.strain) && !t.opposed(): // often Drury
		return means(artificial).withStrength(9, unlimited)
	case t.opposed():
		return m.atLeast(5, suit).withStrength(10.5, unlimited).longestIn(suit)
	case isMajor(suit):
		m.atLeast(5, suit)
	}
	return m.atLeast(3.7, suit).withStrength(12, unlimited).longestIn(suit).trusted(0.8)
}

func splinter(short, trump bridge.Suit) *meaning {
	return means(artificial).atMost(1, short).atLeast(4, trump).trusted(0.8)
}

// answerDouble reads the first call after partner's takeout double.
func (t *turn) answerDouble() *meaning {
	m, suit, forced := means(natural), t.call.strain, !t.ago(1).isAction()
	switch {
	case t.call.name == bridge.Pass && forced && t.ago(2).convention == takeout && t.lastBid().namesSuit() && t.lastBid().level < 4:
		return m.atLeast(4.5, t.lastBid().strain)
	case t.call.name == bridge.Pass:
		return m.withPoints(0, 8).trusted(0.5)
	case !t.call.isBid():
		return m.withPoints(7, unlimited).trusted(0.7)
	case suit == bridge.NoTrump:
		return m.withPoints(4+2.5*float64(t.call.level), 8+2.5*float64(t.call.level)).stopping(suitsThat(t.theirs)...).trusted(0.6)
	case t.theirs(suit):
		return means(artificial).withStrength(11, unlimited)
	case t.jump() > 0:
		m.withStrength(8.5, 15)
	case forced:
		m.withPoints(0, 7+float64(t.call.level))
	default:
		m.withStrength(5, 11)
	}
	return m.atLeast(3.9, suit).seldom(1, func(h *Hand) bool { return h.longest() > h.lengths[suit] })
}
