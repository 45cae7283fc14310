package bidding

import (
	"slices"

	"zenith/bridge"
)

// rebid reads a call after the partners' first exchange, given what each has done so far.
func (t *turn) rebid(mine, partners []call) *meaning {
	opened := len(mine) == 1 && mine[0] == t.opening() && mine[0].level == 1 && mine[0].namesSuit()
	switch {
	case t.call.name == bridge.Pass:
		return t.laterPass(mine)
	case !t.call.isBid():
		if opened && len(partners) == 0 && t.lastBid().namesSuit() {
			return means(takeout).atMost(2, t.lastBid().strain).withStrength(13, unlimited).trusted(0.4)
		}
		return means(natural)
	case opened && len(partners) == 1 && partners[0].isBid() && partners[0].convention == natural && t.ago(2) == partners[0]:
		return t.openersRebid(mine[0], partners[0])
	}
	m := t.laterBid(partners)
	if len(partners) == 0 && t.call.isBid() { // bidding on alone takes extra values
		m.withStrength(12+float64(min(t.call.level, 3)), unlimited)
	}
	return m
}

// laterPass limits a hand that could have bid again cheaply.
func (t *turn) laterPass(mine []call) *meaning {
	m := means(natural)
	if len(mine) == 1 && t.ago(4) == mine[0] && mine[0].namesSuit() && mine[0].convention != preempt && t.lastBid().level <= 2 {
		m.withStrength(0, 16).atMost(5.6, mine[0].strain).trusted(0.6)
	}
	return m
}

func (t *turn) openersRebid(opening, response call) *meaning {
	m, suit, level, jump := t.laterBid([]call{response}), t.call.strain, t.call.level, t.jump()
	if m.convention != natural || response.namesSuit() && response.strain == opening.strain {
		return m
	}
	m.trusted(0.9)
	if response.namesSuit() && isMajor(response.strain) && suit != response.strain {
		m.atMost(float64(7-t.shown(response.seat, response.strain)), response.strain)
	}
	switch {
	case suit == bridge.NoTrump && level == 1:
		return m.withPoints(11.5, 14).balanced().atMost(3.5, t.unbidMajors()...)
	case suit == bridge.NoTrump && response.level == 1 && level == 2:
		return m.withPoints(17.5, 19).balanced()
	case suit == bridge.NoTrump && response.level == 1:
		return m.withPoints(16, 21)
	case suit == bridge.NoTrump:
		return m.balanced().trusted(0.6)
	case response.level > 1: // the response was strong, and opener's rebids no longer limit the hand
		return m.trusted(0.7)
	case suit == opening.strain || response.namesSuit() && suit == response.strain:
		strength := [...]span{{0, 16}, {16.5, 20}, {19, unlimited}}[min(jump, 2)]
		if suit == opening.strain {
			m.atLeast(5.7, suit)
		}
		return m.withStrength(strength.least, strength.most)
	case level > 1:
		m.atLeast(4.8, opening.strain)
	}
	if jump > 0 {
		return m.withStrength(19, unlimited)
	} else if level > 1 && suit.Rank() > opening.strain.Rank() { // a reverse
		return m.withStrength(17, unlimited)
	}
	return m.withStrength(0, 19)
}

// laterBid reads only length and stoppers. The final contract speaks for the partners' strength.
func (t *turn) laterBid(partners []call) *meaning {
	m, suit, partner := means(natural).trusted(0.7), t.call.strain, t.seat.Partner()
	fitted := slices.ContainsFunc(majors[:], t.agreed)
	switch {
	case suit == bridge.NoTrump:
		if !slices.ContainsFunc(partners, func(c call) bool { return c.strain == bridge.NoTrump }) {
			m.stopping(suitsThat(t.theirs)...)
			if unbid := suitsThat(t.unbid); len(unbid) == 1 {
				m.stopping(unbid...)
			}
		}
		for _, major := range majors {
			if shown := t.shown(partner, major); shown >= 4 && !fitted {
				m.atMost(float64(max(7-shown, 2)), major)
			}
		}
		return m
	case t.agreed(suit):
		return m
	case fitted || t.theirs(suit): // a try for game or slam
		return means(artificial)
	case t.holds(partner, suit):
		support := float64(min(8-t.shown(partner, suit), 4))
		if t.ago(2).namesSuit() && t.ago(2).strain != suit && t.jump() == 0 { // it may be a mere preference
			support--
		}
		return m.atLeast(support-0.2, suit)
	case t.holds(t.seat, suit):
		length := min(t.shown(t.seat, suit)+1, 6)
		if t.jump() > 0 || t.call.level >= 4 {
			length = 6
		}
		return m.atLeast(float64(length)-0.1, suit)
	}
	return t.laterNewSuit()
}

func (t *turn) laterNewSuit() *meaning {
	suit, partners := t.call.strain, t.ago(2)
	switch {
	case t.jump() >= 2 && partners.namesSuit() && isMajor(partners.strain):
		return splinter(suit, partners.strain)
	case t.call.level >= 4 && !isMajor(suit) && !t.opposed():
		return means(artificial) // a control, on the way to a slam
	case len(suitsThat(t.ours)) == 3 && !t.opposed(), // the fourth suit
		partners.level == 1 && partners.strain == bridge.NoTrump && t.opening().seat == partners.seat && !isMajor(suit): // a new minor
		return means(artificial).withStrength(11, unlimited).trusted(0.6)
	case len(t.actionsOf(t.seat)) == 0 || t.ago(4).convention == takeout || t.ago(4).convention == strongClubs:
		return means(natural).atLeast(4.8, suit).trusted(0.7)
	}
	return means(natural).atLeast(4, suit).trusted(0.6)
}
