package solver

import "zenith/bridge"

// Mark is a card that was played, and what it cost its side double dummy.
type Mark struct {
	bridge.Play
	Tricks int `json:"tricks"` // declarer's, with best play from here on
	Lost   int `json:"lost"`
	// Best is the cards that would have lost nothing, if this one lost something.
	Best []bridge.Card `json:"best,omitempty"`
}

// Review marks each card of a record's play.
func (s *Solver) Review(record *bridge.Record) []Mark {
	marks := make([]Mark, 0, len(record.Play))
	for view, card := range record.Turns() {
		marks = append(marks, s.Mark(view, card))
	}
	return marks
}

// Mark marks a legal card.
func (s *Solver) Mark(view *bridge.View, card bridge.Card) Mark {
	before, after := s.Tricks(view), *view
	after.MustPlay(card)
	mark := Mark{Play: bridge.Play{Seat: view.Turn, Card: card}, Tricks: s.TricksNear(&after, before)}
	if mark.Lost = max(before-mark.Tricks, mark.Tricks-before); mark.Lost > 0 {
		for _, outcome := range s.Cards(view, view.Legal()) {
			if outcome.Tricks == before {
				mark.Best = append(mark.Best, outcome.Card)
			}
		}
	}
	return mark
}

// LowestBest returns a card of the lowest rank that loses nothing, given the position's result.
func (s *Solver) LowestBest(view *bridge.View, tricks int) bridge.Card {
	cards := view.Distinct(view.Legal())
	for cards.Len() > 1 {
		card, after := cards.Cheapest(), *view
		after.MustPlay(card)
		if view.Declaring() && s.Makes(&after, tricks) || !view.Declaring() && !s.Makes(&after, tricks+1) {
			return card
		}
		cards &^= card.Set()
	}
	return cards.Lowest()
}
