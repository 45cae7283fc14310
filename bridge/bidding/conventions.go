package bidding

import "zenith/bridge"

// conventional reads a call that partner's last one asked for or made conventional. It returns nil for any other.
func (t *turn) conventional() *meaning {
	partners := t.ago(2)
	if !t.call.isBid() {
		return nil
	}
	if t.call.level == 4 && t.call.strain == bridge.NoTrump && partners.strain != bridge.NoTrump {
		return means(aceAsking)
	}
	if asked := t.callsThat(func(c call) bool { return c.convention == aceAsking && c.seat.With(t.seat) }); len(asked) > 0 {
		return t.afterAskingForAces()
	}
	if t.ago(1).isBid() {
		return nil
	}
	switch partners.convention {
	case strongNoTrump:
		m := t.respondToNoTrump(partners.level)
		if t.opposed() { // many pairs then bid naturally
			m.trusted(0.5)
		}
		return m
	case stayman:
		return t.answerStayman()
	case transfer:
		return t.answerTransfer()
	case strongClubs:
		if t.call.level == 2 {
			return means(artificial).withPoints(0, 10).trusted(0.5)
		}
	}
	if t.ago(4).convention == strongClubs && t.call.level == 2 && t.call.strain == bridge.NoTrump {
		return means(strongNoTrump).withPoints(22, 24).balanced()
	}
	return nil
}

// afterAskingForAces allows for each of the usual scales of answers, whose first two steps differ.
func (t *turn) afterAskingForAces() *meaning {
	m, trump := means(artificial), t.reading.contract.Strain
	if asked := t.ago(2); asked.convention != aceAsking || asked.strain != bridge.NoTrump || t.ago(1).name != bridge.Pass || t.call.level != 5 || trump == bridge.NoTrump {
		return m
	}
	showsTwo := isMajor(t.call.strain)
	return m.seldom(2.2, func(h *Hand) bool { return (h.keyCards(trump)%3 == 2) != showsTwo })
}

// respondToNoTrump reads the first bid opposite a strong, balanced hand that was shown at a level.
func (t *turn) respondToNoTrump(opened int) *meaning {
	level, strain := t.call.level, t.call.strain
	opener := float64(t.reading.Shown(t.seat.Partner()).LeastPoints)
	switch {
	case strain == bridge.NoTrump:
		together := [...]span{2: {23, 24}, {24.5, 30}, {30, 32}, {32, 36}, {32, 35}, {35, 40}}[level]
		return means(natural).withPoints(together.least-opener, together.most-opener).atMost(3.4, majors[:]...).
			seldom(0.7, func(h *Hand) bool { return h.imbalance() > 1 })
	case strain == bridge.Clubs && level == opened+1:
		return means(stayman).withPoints(23-opener, unlimited).withMajor(3.7).trusted(0.8).
			seldom(2, func(h *Hand) bool {
				return h.longerMajor() >= 5 && min(h.lengths[bridge.Spades], h.lengths[bridge.Hearts]) < 4
			})
	case strain == bridge.Clubs && level == 4:
		return means(aceAsking)
	case (strain == bridge.Diamonds || strain == bridge.Hearts) && level == opened+1:
		return means(transfer).atLeast(5, strain-1).trusted(1.3)
	case (strain == bridge.Diamonds || strain == bridge.Hearts) && level == 4:
		return means(transfer).atLeast(6, strain-1).withStrength(25-opener, unlimited)
	case strain == bridge.Spades && level == opened+1:
		return means(artificial).withMinor(5.6).trusted(0.7)
	}
	return means(natural).atLeast(5.5, strain).trusted(0.45)
}

func (t *turn) answerStayman() *meaning {
	m := means(natural).trusted(1.3)
	if t.call.level > 2 { // many pairs ask for five-card majors here
		m.trusted(0.5)
	}
	switch t.call.strain {
	case bridge.Hearts:
		return m.atLeast(4, bridge.Hearts)
	case bridge.Spades:
		return m.atLeast(4, bridge.Spades).atMost(3, bridge.Hearts)
	}
	m.convention = artificial
	return m.atMost(3, majors[:]...)
}

// answerTransfer reads the cheapest bid of partner's suit as forced, and any other as support.
func (t *turn) answerTransfer() *meaning {
	m := means(artificial)
	for _, major := range majors {
		if t.shown(t.seat.Partner(), major) >= 5 && (t.call.strain != major || t.jump() > 0) {
			m.atLeast(3.7, major)
		}
	}
	return m
}
