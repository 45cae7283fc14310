package model

import (
	"fmt"
	"slices"

	"zenith/bridge"
	"zenith/theory"
	"zenith/theory/compile"
)

// The theory's names for the seats, clockwise from the hand on turn, and for the suits and sides.
var (
	seatNames = []string{"me", "lho", "partner", "rho"}
	suitNames = []string{"spades", "hearts", "diamonds", "clubs"}
	sideNames = []string{"we", "they"}
)

// cardName returns the theory's name for a card, such as AS for the ace of spades.
func cardName(c bridge.Card) string { return c.Rank().String() + c.Suit().String() }

// encoder turns what a player sees into states of the theory of card play. It holds each fact's bit.
type encoder struct {
	words                    int
	holds, played            [4][64]int // by seat and card
	unseen                   [64]int
	leader, declarer, hidden [4]int
	trumps                   [4]int
	shownOut                 [4][4]int // by seat and suit
	hasLed                   [2][4]int // by side and suit
}

func newEncoder(rules *compile.Rules) (*encoder, error) {
	var err error
	bit := func(name string, atoms ...string) int {
		fact := theory.Make(name)
		for _, atom := range atoms {
			fact.Args = append(fact.Args, theory.Make(atom))
		}
		at, declared := rules.Bit(fact)
		if !declared {
			err = fmt.Errorf("%s is not a theory of card play: state/1 does not declare %s", rules.Theory.Name, fact)
		}
		return at
	}
	e := &encoder{words: rules.Words}
	for card := range bridge.Deck.All() {
		e.unseen[card] = bit("unseen", cardName(card))
		for i, seat := range seatNames {
			e.holds[i][card], e.played[i][card] = bit("holds", seat, cardName(card)), bit("played", seat, cardName(card))
		}
	}
	for i, seat := range seatNames {
		e.leader[i], e.declarer[i], e.hidden[i] = bit("leader", seat), bit("declarer", seat), bit("hidden", seat)
	}
	for s, suit := range suitNames {
		e.trumps[s] = bit("trumps", suit)
		for i, seat := range seatNames {
			e.shownOut[i][s] = bit("shown_out", seat, suit)
		}
		for i, side := range sideNames {
			e.hasLed[i][s] = bit("has_led", side, suit)
		}
	}
	return e, err
}

// before returns the state in which the hand on turn must choose. It leaves out the hands that the
// chooser cannot see, whether or not the view holds them.
func (e *encoder) before(view *bridge.View) compile.State {
	s := make(compile.State, e.words)
	place := func(seat bridge.Seat) int { return seat.After(view.Turn) }
	unseen := bridge.Deck &^ view.PlayedBy.Cards()
	for _, seat := range bridge.Seats {
		for _, suit := range bridge.Suits {
			if view.ShownOut[seat].In(suit) != 0 {
				s.Set(e.shownOut[place(seat)][suit])
			}
		}
		if !view.Sees(seat) {
			s.Set(e.hidden[place(seat)])
			continue
		}
		unseen &^= view.Hands[seat]
		for card := range view.Hands[seat].All() {
			s.Set(e.holds[place(seat)][card])
		}
	}
	for card := range unseen.All() {
		s.Set(e.unseen[card])
	}
	for _, play := range view.Trick() {
		s.Set(e.played[place(play.Seat)][play.Card])
	}
	for trick := range view.Finished() {
		lead := view.Plays()[4*trick]
		s.Set(e.hasLed[place(lead.Seat)%2][lead.Card.Suit()])
	}
	s.Set(e.leader[place(view.Turn.Next(-len(view.Trick())))])
	s.Set(e.declarer[place(view.Contract.Declarer)])
	if view.Contract.Strain != bridge.NoTrump {
		s.Set(e.trumps[view.Contract.Strain])
	}
	return s
}

// after returns the state that a card leads to, as next/3 has it.
func (e *encoder) after(before compile.State, card bridge.Card) compile.State {
	s, held := slices.Clone(before), e.holds[0][card]
	s[held/64] &^= 1 << (held % 64)
	s.Set(e.played[0][card])
	return s
}
