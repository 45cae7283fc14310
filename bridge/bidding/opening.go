package bidding

import (
	"slices"

	"zenith/bridge"
)

// open reads a call made before anybody has bid.
func (t *turn) open() *meaning {
	level, strain := t.call.level, t.call.strain
	switch {
	case level == 0:
		return means(natural).withPoints(0, 11).withStrength(0, 12.3).trusted(1.4).
			seldom(1.5, func(h *Hand) bool { return h.points >= 5 && h.longest() >= 7 }).
			seldom(1, func(h *Hand) bool { return h.points >= 6 && h.longerMajor() >= 6 })
	case strain == bridge.NoTrump && level == 1:
		return means(strongNoTrump).withPoints(14.8, 17).balanced().atMost(4.8, majors[:]...).trusted(1.7)
	case strain == bridge.NoTrump && level == 2:
		return means(strongNoTrump).withPoints(20, 21.5).balanced().trusted(1.4)
	case strain == bridge.NoTrump:
		return means(preempt).withPoints(9, unlimited).withMinor(7).trusted(0.4)
	case level == 1:
		return t.openOneOfASuit()
	case level == 2 && strain == bridge.Clubs:
		return means(strongClubs).withStrength(22, unlimited)
	}
	return preemptIn(strain, level)
}

func (t *turn) openOneOfASuit() *meaning {
	suit, least := t.call.strain, 12.5
	if len(t.earlier) >= 2 { // partner has passed, so light openings are safe
		least--
	}
	m := means(natural).withStrength(least, 23).withPoints(10, 21).trusted(1.2).
		seldom(2.2, func(h *Hand) bool { return h.imbalance() == 0 && h.points >= 15 && h.points <= 17 })
	if isMajor(suit) {
		return m.atLeast(5, suit).longestIn(suit).
			seldom(2.5, func(h *Hand) bool { return suit == bridge.Hearts && h.lengths[bridge.Spades] >= h.lengths[suit] })
	}
	other := bridge.Clubs + bridge.Diamonds - suit
	return m.atLeast([...]float64{bridge.Diamonds: 3.4, bridge.Clubs: 3}[suit], suit).
		seldom(3.5, func(h *Hand) bool { return h.longerMajor() >= max(5, h.lengths[suit]) }).
		seldom(2.5, func(h *Hand) bool { return h.lengths[other] > h.lengths[suit] }).
		seldom(1.2, func(h *Hand) bool {
			return suit == bridge.Clubs && h.lengths[other] == h.lengths[suit] && h.lengths[suit] >= 4
		})
}

func preemptIn(suit bridge.Suit, level int) *meaning {
	m := means(preempt).goodSuit(suit)
	switch level {
	case 2:
		return m.withPoints(5, 10).atLeast(6, suit).atMost(6.4, suit).trusted(1.3)
	case 3:
		return m.withPoints(4, 10).atLeast(6.7, suit).trusted(1.3)
	}
	return m.withPoints(5, 13).atLeast(7.3, suit)
}

// intervene reads a call by a side that has been silent since the opponents opened.
func (t *turn) intervene() *meaning {
	switch {
	case t.call.name == bridge.Double:
		return t.firstDouble()
	case !t.call.isBid():
		return t.stayOut()
	case t.call.strain == bridge.NoTrump:
		return t.overcallInNoTrumps()
	case t.theirs(t.call.strain):
		return t.twoSuiter()
	}
	suit, level := t.call.strain, t.call.level
	if t.jump() > 0 && !t.balancing() && t.opening().convention != preempt {
		return preemptIn(suit, level).trusted(0.8)
	}
	if t.opening().convention == strongNoTrump && level == 2 && !isMajor(suit) {
		return means(artificial).withStrength(10, 18).seldom(2, func(h *Hand) bool { return h.imbalance() == 0 })
	}
	length := 5.0
	if level > 1 {
		length = 5.3
	}
	return means(natural).atLeast(length, suit).longestIn(suit).goodSuit(suit).withStrength(t.neededToEnter(level), 19).trusted(0.8)
}

// neededToEnter returns the strength with which a player would come into the auction at a level.
func (t *turn) neededToEnter(level int) float64 {
	needed := 6.5 + 3*float64(min(level, 3))
	if t.balancing() || t.passedHand() {
		needed -= 2.5
	}
	return needed
}

// stayOut reads a pass as the lack of an overcall or a takeout double.
func (t *turn) stayOut() *meaning {
	m := means(natural)
	if opening := slices.IndexFunc(t.earlier, call.isBid); len(t.earlier)-opening > 4 {
		return m // the first pass said it
	}
	var needed [4]float64
	for _, suit := range bridge.Suits {
		if needed[suit] = t.neededToEnter(t.cheapest(suit)); t.theirs(suit) || t.cheapest(suit) > 4 {
			needed[suit] = unlimited
		}
	}
	m.with(func(h *Hand) (misfit float64) {
		for suit, length := range h.lengths {
			if length >= 5 {
				spare := float64(h.strength+2*(length-5)+h.cards.In(bridge.Suit(suit)).Points()/2) - needed[suit]
				misfit = max(misfit, min(0.3*spare, 2.5))
			}
		}
		return misfit
	})
	if last := t.lastBid(); last.namesSuit() && last.level <= 3 {
		m.withPoints(0, 13.5+float64(last.level)).
			seldom(1, func(h *Hand) bool { return h.points >= 11+last.level && h.lengths[last.strain] <= 2 })
	}
	return m
}

func (t *turn) firstDouble() *meaning {
	last := t.lastBid()
	switch {
	case last.strain == bridge.NoTrump && last.level == 1 && last == t.opening():
		return means(natural).withStrength(14, unlimited).trusted(0.6)
	case last.strain != bridge.NoTrump && last.convention >= artificial && t.ago(1) == last: // it asks for that lead
		return means(natural).atLeast(4.6, last.strain).goodSuit(last.strain).trusted(0.6)
	case last.level > 4 || last.level > 1 && last.strain == bridge.NoTrump:
		return means(natural).withPoints(8, unlimited).trusted(0.5)
	}
	shape := means(natural).atMost(2.5, suitsThat(t.theirs)...).atLeast(2.7, suitsThat(t.unbid)...).atLeast(3.3, t.unbidMajors()...).atMost(4.5, majors[:]...)
	least := 11.5 + float64(last.level)/2
	if t.balancing() || t.passedHand() {
		least -= 3
	}
	return means(takeout).withStrength(least, unlimited).with(func(h *Hand) (misfit float64) {
		if h.strength >= 19 { // too strong for anything else
			return 0
		}
		for suit, length := range h.lengths {
			misfit += perCard / 2 * shape.lengths[suit].miss(length)
		}
		return misfit
	})
}

func (t *turn) overcallInNoTrumps() *meaning {
	level, theirs := t.call.level, suitsThat(t.theirs)
	switch {
	case level == 3:
		return means(natural).withPoints(14, 22).stopping(theirs...)
	case level > 3, t.jump() > 0 && !t.balancing(), t.passedHand() && !t.balancing(), t.opening().convention == strongNoTrump:
		return t.unusualNoTrump()
	case level == 1 && t.balancing():
		return means(natural).withPoints(11, 15).balanced().stopping(theirs...)
	}
	return means(strongNoTrump).withPoints(15, 18).balanced().stopping(theirs...)
}

// unusualNoTrump shows the two lowest suits that the opponents have not bid.
func (t *turn) unusualNoTrump() *meaning {
	unbid := suitsThat(t.unbid)
	return means(artificial).atLeast(5, unbid[max(len(unbid)-2, 0):]...).withPoints(6, unlimited)
}

// twoSuiter reads a Michaels cue bid.
func (t *turn) twoSuiter() *meaning {
	m := means(artificial).atLeast(5, t.unbidMajors()...).withPoints(7, unlimited).trusted(0.8)
	if isMajor(t.call.strain) {
		m.withMinor(5)
	}
	return m
}
