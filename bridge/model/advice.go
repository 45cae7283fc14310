package model

import (
	"errors"
	"fmt"

	"zenith/bridge"
)

// Advice is a card and the reasons for it.
type Advice struct {
	Seat    bridge.Seat `json:"seat"`
	Card    bridge.Card `json:"card"`
	Options []Option    `json:"options"` // the best first
	Explanation
}

// Explanation is what speaks for a card.
type Explanation struct {
	Reasons    []Reason    `json:"reasons"`    // the most favourable first
	Precedents []Precedent `json:"precedents"` // the closest first
}

// Reason is a feature in which a card differs from its best rival.
type Reason struct {
	Feature string      `json:"feature"`
	Phrase  string      `json:"phrase"`
	Value   float64     `json:"value"` // after the card
	Share   float64     `json:"share"` // of all the differences; negative if it favours the rival
	Rival   bridge.Card `json:"rival"`
}

// Precedent is a turn at which somebody played a card like the one advised.
type Precedent struct {
	bridge.Source
	Title     string        `json:"title"`
	Closeness float64       `json:"closeness"` // its weight in the vote: 1 for a twin, and less with distance
	Deal      bridge.Deal   `json:"deal"`
	Contract  string        `json:"contract"`
	Declarer  bridge.Seat   `json:"declarer"`
	Trick     int           `json:"trick"`
	Holding   string        `json:"holding"`  // the player's ranks in the card's suit
	Sequence  []bridge.Play `json:"sequence"` // the two tricks before, and this one as far as the card
}

// Advise chooses a card, and gives up to some number of the precedents that voted for it.
func (m *Model) Advise(view *bridge.View, precedents int) (Advice, error) {
	if view.Over() {
		return Advice{}, errors.New("the play is over")
	}
	for _, seat := range bridge.Seats {
		if view.Sees(seat) && view.Dealt()[seat].Len() != bridge.Tricks {
			return Advice{}, fmt.Errorf("%v is to play and sees %v's hand, but the deal does not give it", view.Turn, seat)
		}
	}
	options := m.rank(view, view.Legal())
	explanation, err := m.Explain(view, options[0].Card, precedents)
	return Advice{Seat: view.Turn, Card: options[0].Card, Options: options, Explanation: explanation}, err
}

// Explain says what speaks for a legal card, with up to some number of precedents.
func (m *Model) Explain(view *bridge.View, card bridge.Card, precedents int) (Explanation, error) {
	e, shelf := Explanation{Reasons: []Reason{}, Precedents: []Precedent{}}, &m.Shelves[situationOf(view)]
	for _, option := range m.rank(view, view.Legal()) {
		for _, n := range option.neighbours {
			if in := shelf.instance(n.place); view.Equals(option.Card).Has(card) && in.played && len(e.Precedents) < precedents {
				precedent, err := m.precedent(in)
				if err != nil {
					return e, err
				}
				precedent.Closeness = closeness(n.squared)
				e.Precedents = append(e.Precedents, precedent)
			}
		}
	}
	return e, nil
}

func (m *Model) precedent(in instance) (Precedent, error) {
	if int(in.game) >= len(m.Games) || int(in.ply) >= len(m.Games[in.game].Play) {
		return Precedent{}, errDamaged
	}
	g := m.Games[in.game]
	view := bridge.Start(g.Deal, g.Contract)
	for _, card := range g.Play[:in.ply+1] {
		if view.Play(bridge.Card(card)) != nil {
			return Precedent{}, errDamaged
		}
	}
	trick, last := int(in.ply)/4, view.Plays()[in.ply]
	return Precedent{
		Source: bridge.Source{File: m.Files[g.File], Line: g.Line}, Title: g.Title,
		Deal: g.Deal, Contract: g.Contract.String(), Declarer: g.Contract.Declarer, Trick: trick + 1,
		Holding:  (view.Hands[last.Seat] | last.Card.Set()).Ranks(last.Card.Suit()),
		Sequence: view.Plays()[4*max(trick-2, 0):],
	}, nil
}
