package bridge

import (
	"errors"
	"fmt"
)

// Play is one card and the seat that played it.
type Play struct {
	Seat Seat `json:"seat"`
	Card Card `json:"card"`
}

// History is what the whole table knows: the contract and the cards played so far.
type History struct {
	Contract Contract
	Turn     Seat     // the hand that plays next
	Won      int      // tricks that declarer's side has won
	PlayedBy Deal     // the cards that each seat has played
	ShownOut [4]Cards // for each seat, every card of the suits that it failed to follow
	plays    [4 * Tricks]Play
	count    int
}

// Plays returns the cards played, in order.
func (h *History) Plays() []Play { return h.plays[:h.count] }

// Trick returns the cards of the unfinished trick, in order.
func (h *History) Trick() []Play { return h.plays[h.count&^3 : h.count] }

// Finished counts the finished tricks.
func (h *History) Finished() int { return h.count / 4 }

// Over reports whether every card has been played.
func (h *History) Over() bool { return h.count == len(h.plays) }

// Declaring reports whether declarer or dummy plays next.
func (h *History) Declaring() bool { return h.Turn.With(h.Contract.Declarer) }

// Gone returns the cards of the finished tricks.
func (h *History) Gone() Cards {
	gone := h.PlayedBy.Cards()
	for _, play := range h.Trick() {
		gone &^= play.Card.Set()
	}
	return gone
}

// Winner returns the play that wins a trick, or is winning an unfinished one.
func Winner(trick []Play, trump Suit) Play {
	winner := trick[0]
	for _, play := range trick[1:] {
		if play.Card.Beats(winner.Card, trump) {
			winner = play
		}
	}
	return winner
}

// View is a position in which some hands may be hidden, and are then empty.
type View struct {
	History
	Hands Deal // the cards not yet played
}

// Legal returns the cards that the hand on turn may play.
func (v *View) Legal() Cards {
	hand := v.Hands[v.Turn]
	if trick := v.Trick(); len(trick) > 0 {
		if following := hand.In(trick[0].Card.Suit()); following != 0 {
			return following
		}
	}
	return hand
}

// Unseen returns the cards of the hidden hands.
func (v *View) Unseen() Cards { return Deck &^ v.Hands.Cards() &^ v.PlayedBy.Cards() }

// Equals returns c and the cards of the hand on turn that only its own cards
// and those of finished tricks separate from c.
func (v *View) Equals(c Card) Cards {
	hand := v.Hands[v.Turn].In(c.Suit())
	others := Deck &^ hand &^ v.Gone()
	if above := others & c.Above(); above != 0 {
		hand &= above.Lowest().Below()
	}
	if below := others & c.Below(); below != 0 {
		hand &= below.Highest().Above()
	}
	return hand
}

// Distinct keeps the lowest of each run of equal cards among some of the hand on turn.
func (v *View) Distinct(cards Cards) Cards {
	var distinct Cards
	for cards != 0 {
		distinct |= cards.Lowest().Set()
		cards &^= v.Equals(cards.Lowest()) | cards.Lowest().Set()
	}
	return distinct
}

// Play plays a card from the hand on turn, or says why it cannot be played.
func (v *View) Play(c Card) error {
	hidden := v.Hands[v.Turn] == 0
	switch {
	case v.Over():
		return errors.New("the play is over")
	case v.Legal().Has(c), hidden && (v.Unseen() &^ v.ShownOut[v.Turn]).Has(c):
		v.MustPlay(c)
		return nil
	case v.PlayedBy.Cards().Has(c):
		return fmt.Errorf("trick %d: %v has already been played", v.Finished()+1, c)
	case v.Hands[v.Turn].Has(c):
		return fmt.Errorf("trick %d: %v plays %v but can follow suit", v.Finished()+1, v.Turn, c)
	}
	return fmt.Errorf("trick %d: %v does not hold %v", v.Finished()+1, v.Turn, c)
}

// ReadCard reads a legal card as a person types it. Where only one suit can be played the rank
// is enough, and where only one card can, so is nothing.
func (v *View) ReadCard(text string) (Card, error) {
	legal := v.Legal()
	if text == "" && legal.Len() == 1 {
		return legal.Lowest(), nil
	}
	card, err := ParseCard(text)
	if suit := legal.Lowest().Suit(); err != nil && legal.In(suit) == legal {
		if ranked, rankErr := ParseCard(suit.String() + text); rankErr == nil {
			card, err = ranked, nil
		}
	}
	if trial := *v; err == nil {
		err = trial.Play(card)
	}
	return card, err
}

// MustPlay plays a card that is known to be legal.
func (v *View) MustPlay(c Card) {
	if trick := v.Trick(); len(trick) > 0 && trick[0].Card.Suit() != c.Suit() {
		v.ShownOut[v.Turn] |= Deck.In(trick[0].Card.Suit())
	}
	v.Hands[v.Turn] &^= c.Set()
	v.PlayedBy[v.Turn] |= c.Set()
	v.plays[v.count] = Play{v.Turn, c}
	v.count++
	v.Turn = v.Turn.Next(1)
	if v.count%4 == 0 {
		v.Turn = Winner(v.plays[v.count-4:v.count], v.Contract.Strain).Seat
		if v.Declaring() {
			v.Won++
		}
	}
}

// Sees reports whether the player who chooses the next card sees a hand.
// Declarer chooses dummy's cards, and dummy is faced after the opening lead.
func (h *History) Sees(seat Seat) bool {
	if seat == h.Contract.Dummy() {
		return h.count > 0
	}
	return seat == h.Turn || seat == h.Contract.Declarer && h.Declaring()
}

// Visible returns the view of the player who chooses the next card.
func (v *View) Visible() *View {
	visible := *v
	for _, seat := range Seats {
		if !v.Sees(seat) {
			visible.Hands[seat] = 0
		}
	}
	return &visible
}

// Dealt returns the hands as they were before the first card.
func (v *View) Dealt() Deal {
	deal := v.Hands
	for seat, played := range v.PlayedBy {
		deal[seat] |= played
	}
	return deal
}

// Start returns the position before the opening lead.
func Start(deal Deal, contract Contract) *View {
	return &View{History: History{Contract: contract, Turn: contract.Declarer.Next(1)}, Hands: deal}
}

// Ending returns a position with hands of one size and no known past: Plays does not tell the tricks
// before it. The leader counts as declarer, and has won nothing yet.
func Ending(hands Deal, trump Suit, leader Seat) *View {
	gone := Deck &^ hands.Cards()
	view := &View{History: History{Contract: Contract{Level: 1, Strain: trump, Declarer: leader}, Turn: leader, count: gone.Len()}, Hands: hands}
	view.PlayedBy[leader] = gone
	return view
}

// Replay returns the position after some cards, or says which of them is illegal.
func Replay(deal Deal, contract Contract, cards []Card) (*View, error) {
	view := Start(deal, contract)
	for _, card := range cards {
		if err := view.Play(card); err != nil {
			return nil, err
		}
	}
	return view, nil
}
