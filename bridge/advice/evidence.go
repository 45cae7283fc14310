package advice

import (
	"math"
	"slices"

	"zenith/bridge"
	"zenith/bridge/bidding"
)

// evidence is what the auction and the play so far say of the hidden hands.
// It fills its tables as it is asked, so one goroutine at a time may use it.
type evidence struct {
	auction *bidding.Reading
	choices [4][]choice // by the hidden seat that chose
	// suits remembers suitEvidence, by seat, suit and the ranks that were dealt.
	suits [4][4][]*suitEvidence
}

// choice is a card that a hidden player chose, from its own hand or from dummy's.
type choice struct {
	*turn
	card bridge.Card
}

// free reports whether cards of any suit could have been played.
func (c choice) free() bool { return len(c.Trick()) == 0 || c.Trick()[0].Card.Suit() != c.card.Suit() }

// trust is the power to which the weights are raised. It flattens them, since players have reasons of
// which the customs know nothing, and most of all when they choose a suit with dummy in view.
func (c choice) trust() float64 {
	if len(c.Trick()) == 0 && c.Finished() > 0 {
		return 0.35
	}
	return 0.75
}

// suitEvidence is one suit's part in the likelihood of a seat's choices.
type suitEvidence struct {
	chosen float64   // the product of the weights of the cards that were chosen in this suit
	totals []float64 // for each choice, the sum of the weights of this suit's legal cards
}

func newEvidence(view *bridge.View, auction *bidding.Reading) *evidence {
	e, hidden := &evidence{auction: auction}, view.Hidden()
	past := bridge.Start(view.Dealt(), view.Contract)
	for _, play := range view.Plays() {
		if chooser := past.Chooser(); slices.Contains(hidden, chooser) {
			e.choices[chooser] = append(e.choices[chooser], choice{newTurn(past, auction), play.Card})
		}
		past.MustPlay(play.Card)
	}
	return e
}

// misfit is minus the log-likelihood of a seat's calls and plays, if it was dealt some cards.
func (e *evidence) misfit(seat bridge.Seat, dealt bridge.Cards, hand *bidding.Hand) float64 {
	misfit := e.auction.Misfit(seat, hand)
	if len(e.choices[seat]) == 0 {
		return misfit
	}
	s, h, d, c := e.suit(seat, bridge.Spades, dealt), e.suit(seat, bridge.Hearts, dealt), e.suit(seat, bridge.Diamonds, dealt), e.suit(seat, bridge.Clubs, dealt)
	all := 1.0
	for i := range s.totals {
		all *= s.totals[i] + h.totals[i] + d.totals[i] + c.totals[i]
	}
	return misfit - math.Log(s.chosen*h.chosen*d.chosen*c.chosen/all)
}

func (e *evidence) suit(seat bridge.Seat, suit bridge.Suit, dealt bridge.Cards) *suitEvidence {
	if e.suits[seat][suit] == nil {
		e.suits[seat][suit] = make([]*suitEvidence, 2<<bridge.Ace)
	}
	known := &e.suits[seat][suit][dealt.In(suit)>>bridge.NewCard(suit, bridge.Two)]
	if *known != nil {
		return *known
	}
	s := &suitEvidence{chosen: 1, totals: make([]float64, len(e.choices[seat]))}
	for i, c := range e.choices[seat] {
		if !c.free() && c.card.Suit() != suit {
			continue
		}
		weights := c.weigh(suit, dealt&^c.PlayedBy[seat])
		for rank, weight := range weights {
			weights[rank] = math.Pow(weight, c.trust())
			s.totals[i] += weights[rank]
		}
		if c.card.Suit() == suit {
			s.chosen *= weights[c.card.Rank()]
		}
	}
	*known = s
	return s
}
