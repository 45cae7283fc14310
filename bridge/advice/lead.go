package advice

import (
	"math"

	"zenith/bridge"
)

// sequence returns the honour at the top of the hand and the cards equal to it, if there are any.
func (h *holding) sequence() bridge.Cards {
	top := h.hand.Highest()
	if equals := h.equals(top, h.hand); equals.Len() > 1 && top.Rank() >= bridge.Ten {
		return equals
	}
	return 0
}

// solid reports whether the hand starts with three honours in a row, or nearly so, as KQT does.
func (h *holding) solid() bool {
	return h.sequence() != 0 && h.hand.Len() >= 3 && h.above(h.nth(3))-h.above(h.nth(1)) <= 1
}

func (h *holding) leadAsDeclarer() {
	weight := 0.4 + 0.12*float64(h.hand.Len()+h.partner.Len())
	switch trump := h.suit == h.Contract.Strain; {
	case trump && h.out == 0:
		weight *= 0.5
	case trump:
		weight *= 2.5
	case h.out == 0, h.partner == 0 && h.Contract.Strain != bridge.NoTrump: // to cash it, or to ruff it
		weight *= 3
	}
	if leader := h.ledBy[h.suit]; leader != nil && leader.With(h.Turn) {
		weight *= 2
	}
	top, highest := h.hand.Highest(), h.equals(h.hand.Highest(), h.hand)
	switch {
	case h.above(top) == 0 && (highest.Len() > 1 || h.hand.Len() <= h.partner.Len()): // the short hand's winners go first
		h.addEquals(highest, top, 1.6*weight)
		h.addLow(0.4 * weight)
	case h.above(top) == 0 || h.sequence() != 0:
		h.addEquals(highest, top, 0.8*weight)
		h.addLow(0.6 * weight)
	default:
		h.addEquals(highest, top, 0.15*weight)
		h.addLow(weight)
	}
}

func (h *holding) leadAsDefender() {
	weight := h.attraction()
	top, length, noTrumps := h.hand.Highest(), h.hand.Len(), h.Contract.Strain == bridge.NoTrump
	second := h.nth(2)
	switch sequence := h.sequence(); {
	case length == 1:
		h.add(top, weight)
	case h.settingTrick():
		h.add(top, weight)
	case h.suit == h.Contract.Strain && sequence == 0 && h.above(top) > 0:
		h.addLow(0.75 * weight)
	case sequence != 0 && (!noTrumps || length <= 3 || h.solid() || h.ledBy[h.suit] != nil):
		h.add(top, 0.85*weight)
		h.add(second, 0.15*weight) // some lead the king from ace-king, or the second of any sequence
	case length == 2 && h.Finished() == 0:
		h.add(top, 0.97*weight)
	case length == 2, h.above(top) == 0 && (!noTrumps || h.ledBy[h.suit] != nil):
		h.add(top, 0.85*weight)
		h.add(h.hand.Lowest(), 0.15*weight)
	case second.Rank() >= bridge.Ten && sequence == 0 && h.above(second) == h.above(h.nth(3)): // an inner sequence
		h.add(second, 0.65*weight)
		h.addSpotLead(0.35 * weight)
	case sequence != 0:
		h.add(top, 0.4*weight)
		h.addSpotLead(0.6 * weight)
	default:
		h.addSpotLead(weight)
	}
}

// addSpotLead favours the fourth best, and allows for third and fifth, and for a high card from a poor suit.
func (h *holding) addSpotLead(weight float64) {
	if h.hand.Highest().Rank() < bridge.Ten {
		h.add(h.nth(1), 0.15*weight)
		h.add(h.nth(2), 0.3*weight)
		weight *= 0.55
	}
	h.add(h.nth(4), 0.72*weight)
	h.add(h.nth(3), 0.14*weight)
	h.add(h.nth(5), 0.14*weight)
}

// attraction says how ready a defender is to lead the suit at all.
func (h *holding) attraction() float64 {
	weight := h.attractionAgainstASuit()
	if h.Contract.Strain == bridge.NoTrump {
		weight = h.attractionAgainstNoTrumps()
	}
	declarer := h.Contract.Declarer
	switch {
	case h.suit == h.Contract.Strain:
	case h.shown[h.Turn.Partner()][h.suit] >= 4:
		weight = 3 + 2*weight
	case max(h.shown[declarer][h.suit], h.shown[declarer.Partner()][h.suit]) >= 4:
		weight *= 0.35
	}
	if h.Finished() == 0 {
		return weight
	}

	weight = math.Sqrt(weight) // once dummy is seen, the holding alone says less
	if leader := h.ledBy[h.suit]; leader != nil && leader.With(h.Turn) {
		weight *= 2
	}
	switch trumps := h.Contract.Strain; {
	case h.suit != trumps && h.dummy.In(h.suit) == 0 && h.dummy.In(trumps) != 0: // dummy would ruff
		weight *= 0.4
	case h.settingTrick(), h.suit == trumps && h.above(h.hand.Highest()) == 0:
		weight *= 3
	}
	return weight
}

// settingTrick reports whether the defence needs one more trick, and the hand has the suit's best card.
func (h *holding) settingTrick() bool {
	return h.Finished()-h.Won == bridge.Tricks-h.Contract.Target() && h.above(h.hand.Highest()) == 0
}

func (h *holding) attractionAgainstNoTrumps() float64 {
	weight := [...]float64{1: 0.1, 0.3, 0.5, 1, 2.5, 3.5}[min(h.hand.Len(), 6)]
	if h.Contract.Level >= 6 { // partner has nothing, and length is no use
		if weight = 1; h.hand.Highest().Rank() >= bridge.Jack && !h.solid() {
			weight = 0.3
		}
	}
	if h.solid() {
		weight *= 3
	}
	if h.suit <= bridge.Hearts { // declarer's side would have looked for a major
		weight *= 1.5
	}
	return weight
}

func (h *holding) attractionAgainstASuit() float64 {
	top, length := h.hand.Highest().Rank(), h.hand.Len()
	switch {
	case h.suit == h.Contract.Strain && (length == 1 || top >= bridge.Jack):
		return 0.25
	case h.suit == h.Contract.Strain:
		return 0.7
	case h.sequence() != 0:
		return [...]float64{bridge.Ten: 1.2, 1.5, 1.8, 3, 6}[top]
	case length == 1 && top != bridge.King:
		return 4
	case length == 2 && top < bridge.Jack:
		return 1.7
	case length <= 2, top == bridge.Ace:
		return 0.45
	case top == bridge.King:
		return 0.6
	}
	return 0.85
}
