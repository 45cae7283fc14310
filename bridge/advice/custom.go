package advice

import (
	"zenith/bridge"
	"zenith/bridge/bidding"
)

// The customs of card play give each legal card a weight, and a player is taken to choose in
// proportion to the weights. They serve twice: to judge what a hidden hand's plays say of it, and to
// choose among cards that the search cannot tell apart. A card's weight depends only on what is
// public and on the chooser's own cards of that suit, so that it can be tabulated suit by suit.

// rare is the least weight. Players false-card, err and have their reasons, so no card is impossible.
const rare = 0.035

// turn is what the whole table knows when a card is chosen.
type turn struct {
	bridge.History
	dummy  bridge.Cards // empty before the opening lead
	gone   bridge.Cards
	winner bridge.Play     // of the trick so far, if it has begun
	shown  [4][4]int       // the lengths that the auction promised, by seat and suit
	ledBy  [4]*bridge.Seat // who first led each suit, if anybody has
}

func newTurn(view *bridge.View, auction *bidding.Reading) *turn {
	t := &turn{History: view.History, gone: view.Gone()}
	if dummy := view.Contract.Dummy(); view.Sees(dummy) {
		t.dummy = view.Hands[dummy]
	}
	if trick := view.Trick(); len(trick) > 0 {
		t.winner = bridge.Winner(trick, view.Contract.Strain)
	}
	for _, seat := range bridge.Seats {
		t.shown[seat] = auction.Shown(seat).Lengths
	}
	for trick := view.Finished() - 1; trick >= 0; trick-- {
		lead := view.Plays()[4*trick]
		t.ledBy[lead.Card.Suit()] = &lead.Seat
	}
	return t
}

// holding is one suit as the chooser sees it, and the weights of the cards that may be played from it.
type holding struct {
	*turn
	suit    bridge.Suit
	hand    bridge.Cards // of the seat on turn
	partner bridge.Cards // known only to declarer
	out     bridge.Cards // the other cards that are not yet played
	weights [bridge.Ace + 1]float64
}

// weigh weighs the cards of one suit, given the chooser's own cards of it.
func (t *turn) weigh(suit bridge.Suit, own bridge.Cards) (weights [bridge.Ace + 1]float64) {
	h := holding{turn: t, suit: suit, hand: own.In(suit)}
	if t.Declaring() {
		if h.partner = t.dummy.In(suit); t.Turn == t.Contract.Dummy() {
			h.hand, h.partner = h.partner, h.hand
		}
	}
	if h.hand == 0 {
		return weights
	}
	h.out = bridge.Deck.In(suit) &^ h.hand &^ h.partner &^ t.PlayedBy.Cards()
	switch trick := t.Trick(); {
	case len(trick) == 0 && t.Declaring():
		h.leadAsDeclarer()
	case len(trick) == 0:
		h.leadAsDefender()
	case trick[0].Card.Suit() == suit:
		h.follow()
	case suit == t.Contract.Strain:
		h.ruff()
	default:
		h.discard()
	}
	for card := range h.hand.All() {
		h.weights[card.Rank()] += rare
	}
	return h.weights
}

func (h *holding) add(card bridge.Card, weight float64) { h.weights[card.Rank()] += weight }

// nth returns the hand's nth highest card, from 1, or its lowest if it has fewer.
func (h *holding) nth(n int) bridge.Card {
	rest := h.hand
	for range min(n, rest.Len()) - 1 {
		rest &^= rest.Highest().Set()
	}
	return rest.Highest()
}

// above counts the cards that are out and beat a card.
func (h *holding) above(card bridge.Card) int { return (h.out & card.Above()).Len() }

// equals returns the cards, among some of the hand's, that no card that is out separates from one.
func (h *holding) equals(card bridge.Card, among bridge.Cards) (equals bridge.Cards) {
	for other := range among.All() {
		if h.above(other) == h.above(card) {
			equals |= other.Set()
		}
	}
	return equals
}

// addEquals shares a weight among equal cards, most of it going to the usual one.
// Declarer has no partner to mislead, and so keeps less to the custom.
func (h *holding) addEquals(equals bridge.Cards, usual bridge.Card, weight float64) {
	kept := 0.6
	if h.Declaring() || len(h.Trick()) > 0 && equals == h.hand {
		kept = 0.2
	}
	h.add(usual, kept*weight)
	for card := range equals.All() {
		h.add(card, (1-kept)*weight/float64(equals.Len()))
	}
}

// addCheapest gives a weight to the lowest of some cards, and to its equals among them.
func (h *holding) addCheapest(cards bridge.Cards, weight float64) {
	h.addEquals(h.equals(cards.Lowest(), cards), cards.Lowest(), weight)
}

// addLow gives a weight to the lowest card, and less to the spot cards with which a player may signal.
func (h *holding) addLow(weight float64) {
	lowest, signal := h.hand.Lowest(), 0.3
	if h.Declaring() {
		signal = 0.2
	} else if length := h.hand.Len(); length%2 == 0 && h.PlayedBy[h.Turn].In(h.suit) == 0 { // high and then low shows an even number
		signal = 1.8 / float64(length)
	}
	h.add(lowest, weight)
	for card := range (h.hand &^ lowest.Set()).All() {
		if h.above(card) == h.above(lowest) {
			h.add(card, weight*max(signal, 0.4))
		} else if card.Rank() <= bridge.Ten && h.above(card) > 1 {
			h.add(card, weight*signal)
		}
	}
}

// beating returns the hand's cards that would take the trick from the card that is winning it.
func (h *holding) beating() bridge.Cards {
	if best := h.winner.Card; best.Suit() == h.suit {
		return h.hand & best.Above()
	} else if h.suit == h.Contract.Strain {
		return h.hand
	}
	return 0
}

func (h *holding) follow() {
	h.addLow(1)
	beating, position := h.beating(), len(h.Trick())
	if beating == 0 {
		return
	}
	// A defender plays no higher than dummy's cards make necessary.
	if !h.Declaring() && h.Contract.Dummy() == h.Turn.Next(-1) {
		h.out &^= h.dummy
	} else if !h.Declaring() && position == 2 {
		h.out &= h.dummy
	}
	best, top := h.winner.Card, beating.Highest()
	highest := h.equals(top, beating)
	switch partners := h.winner.Seat.With(h.Turn); {
	case partners && (position == 3 || h.above(best) == h.above(top) || best.Rank() >= bridge.Ten && h.above(top) > 0):
		h.addCheapest(beating, 0.08)
	case position == 3 && h.above(beating.Lowest()) == 0 && h.Contract.Strain == bridge.NoTrump: // it may be held up
		h.addCheapest(beating, 3)
	case position == 3:
		h.addCheapest(beating, 12)
	case position == 2 && partners && best.Rank() >= bridge.Ten:
		h.addCheapest(highest, 0.8)
	case position == 2 && h.Declaring():
		h.addCheapest(highest, 7)
		if finesses := beating &^ highest; finesses != 0 {
			h.addCheapest(h.equals(finesses.Highest(), finesses), 2.5)
		}
	case position == 2:
		h.addCheapest(highest, 7)
		if lower := beating &^ highest; lower != 0 && lower.Highest().Rank() >= bridge.Nine {
			h.addCheapest(h.equals(lower.Highest(), lower), 0.8)
		}
	case best.Rank() >= bridge.Ten && h.above(best) <= 2: // cover an honour
		h.addCheapest(beating, 1.3)
	case h.above(top) == 0:
		h.addCheapest(highest, 0.8)
	case h.Declaring() || highest.Len() > 1:
		h.addCheapest(highest, 0.5)
	default:
		h.addCheapest(highest, 0.1)
	}
}

func (h *holding) ruff() {
	beating := h.beating()
	if beating == 0 {
		return
	}
	best, weight := h.winner.Card, 15.0
	if h.winner.Seat.With(h.Turn) {
		if weight = 2; len(h.Trick()) == 3 || best.Above()&^h.gone == 0 || best.Suit() == h.suit {
			weight = 0.05
		}
	}
	h.addCheapest(beating, weight)
	if highest := h.equals(beating.Highest(), beating); !highest.Has(beating.Lowest()) && len(h.Trick()) < 3 {
		h.addCheapest(highest, weight/8)
	}
}

func (h *holding) discard() {
	length, top := h.hand.Len(), h.hand.Highest()
	weight := 0.5 + 0.2*float64(length)
	switch higher := h.above(top); {
	case h.above(h.hand.Lowest()) == 0: // all are winners
		weight *= 0.35
	case higher <= 3 && top.Rank() >= bridge.Ten && length <= max(higher+1, 2): // it would unguard an honour
		weight *= 0.3
	case !h.Declaring() && length == 4 && h.dummy.In(h.suit).Len() >= 4:
		weight *= 0.4
	}
	h.addLow(weight)
}
