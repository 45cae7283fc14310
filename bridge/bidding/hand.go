package bidding

import "zenith/bridge"

// Hand is thirteen cards, and the counts by which they are bid.
type Hand struct {
	cards   bridge.Cards
	lengths [4]int
	points  int // for high cards
	// strength adds a point for each card past the fourth in a suit, one for a singleton and two for a void.
	strength int
}

var distributionPoints = [bridge.Tricks + 1]int{2, 1, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}

// NewHand counts a hand as it was dealt.
func NewHand(cards bridge.Cards) Hand {
	h := Hand{cards: cards, points: cards.Points()}
	h.strength = h.points
	for _, suit := range bridge.Suits {
		h.lengths[suit] = cards.In(suit).Len()
		h.strength += distributionPoints[h.lengths[suit]]
	}
	return h
}

func (h *Hand) longest() int { return max(h.lengths[0], h.lengths[1], h.lengths[2], h.lengths[3]) }

func (h *Hand) longerMajor() int { return max(h.lengths[bridge.Spades], h.lengths[bridge.Hearts]) }

func (h *Hand) longerMinor() int { return max(h.lengths[bridge.Diamonds], h.lengths[bridge.Clubs]) }

// imbalance is 0 for 4333, 4432 and 5332, 1 for 5422 and 6322, and more for each short suit beyond.
func (h *Hand) imbalance() int {
	shortness := 0
	for _, length := range h.lengths {
		shortness += [...]int{5, 3, 1, 0}[min(length, 3)]
	}
	return max(shortness-1, 0)
}

// stops reports whether a suit has the ace, or a king, queen or jack with enough small cards to guard it.
func (h *Hand) stops(suit bridge.Suit) bool {
	holding := h.cards.In(suit)
	if holding == 0 {
		return false
	}
	top := holding.Highest().Rank()
	return top >= bridge.Jack && holding.Len() > int(bridge.Ace-top)
}

// keyCards counts the aces and the king of trumps.
func (h *Hand) keyCards(trump bridge.Suit) int {
	var keys bridge.Cards
	for _, suit := range bridge.Suits {
		keys |= bridge.NewCard(suit, bridge.Ace).Set()
		if suit == trump {
			keys |= bridge.NewCard(suit, bridge.King).Set()
		}
	}
	return (h.cards & keys).Len()
}

func isMajor(suit bridge.Suit) bool { return suit <= bridge.Hearts }

var (
	majors = [...]bridge.Suit{bridge.Spades, bridge.Hearts}
	minors = [...]bridge.Suit{bridge.Diamonds, bridge.Clubs}
)
