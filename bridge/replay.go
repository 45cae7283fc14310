package bridge

import (
	"fmt"
	"strings"

	"zenith/internal/harness"
)

// PlayWritten adds a card to the record's play, and to the view of the position after it. The card may
// be a suit and an x. If it names a card that the deal gave as an x, the x's are dealt again to suit it.
func (r *Record) PlayWritten(view *View, text string) error {
	card, err := ParseCard(text)
	if err == nil && r.Small != 0 && !view.Over() {
		r.nameSmall(view, card)
	} else if suit, small := parseSmall(text); small && !view.Over() {
		card, err = r.smallCard(view, suit)
	}
	if err == nil {
		err = view.Play(card)
	}
	if err == nil {
		r.Play = append(r.Play, card)
	}
	return err
}

// SetPlay replaces the record's play with cards that spaces or commas separate.
func (r *Record) SetPlay(text string) error {
	view := Start(r.Deal, r.Contract)
	r.Play = nil
	for field := range strings.FieldsSeq(strings.ReplaceAll(harness.Narrow(text), ",", " ")) {
		if err := r.PlayWritten(view, field); err != nil {
			return err
		}
	}
	return nil
}

// parseSmall reads a suit and an x.
func parseSmall(text string) (Suit, bool) {
	card, err := ParseCard(strings.Replace(strings.ToUpper(text), "X", "2", 1))
	return card.Suit(), err == nil && strings.ContainsAny(text, "xX")
}

// smallCard returns the lowest card that the hand on turn may hold in a suit, and marks it as an x.
func (r *Record) smallCard(view *View, suit Suit) (Card, error) {
	held := view.Hands[view.Turn]
	if held == 0 {
		held = view.Unseen()
	}
	if held &= spotCards(suit); held == 0 {
		return 0, fmt.Errorf("trick %d: %v does not hold %vx", view.Finished()+1, view.Turn, suit)
	}
	if view.Hands[view.Turn] == 0 {
		r.Small |= held.Lowest().Set()
	}
	return held.Lowest(), nil
}

// nameSmall lets the hand on turn hold a card, if it can get it by exchanging cards whose ranks are not known.
func (r *Record) nameSmall(view *View, card Card) {
	unknown := (r.Small&view.Hands.Cards() | view.Unseen()) & spotCards(card.Suit())
	held := view.Hands[view.Turn]
	if held == 0 {
		held = view.Unseen()
	}
	if !unknown.Has(card) || held&unknown == 0 {
		return
	}
	if !held.Has(card) {
		both := card.Set() | (held & unknown).Lowest().Set()
		exchange := func(cards *Cards) {
			if (*cards & both).Len() == 1 {
				*cards ^= both
			}
		}
		for seat := range r.Deal {
			exchange(&r.Deal[seat])
			exchange(&view.Hands[seat])
		}
		exchange(&r.Small)
	}
	r.Small &^= card.Set()
}
