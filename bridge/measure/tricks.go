package measure

import (
	"slices"

	"zenith/bridge"
	"zenith/bridge/solver"
)

// GivenAway has a player declare a record's contract, from its opening lead on, against defenders
// who see all the cards and never err. It returns the double-dummy tricks that the player loses.
func GivenAway(s *solver.Solver, record *bridge.Record, player bridge.Player) (int, error) {
	view := record.After(1)
	par := s.Tricks(view)
	table := bridge.Sides(view.Contract, player, nil)
	for tricks := par; !view.Over(); {
		if view.Declaring() {
			if _, err := table.Step(view); err != nil {
				return 0, err
			}
			continue
		}
		tricks = s.TricksNear(view, tricks)
		view.MustPlay(lowestHolding(s, view, tricks))
	}
	return par - view.Won, nil
}

// lowestHolding returns a defender's lowest card that holds declarer to the tricks that are due.
func lowestHolding(s *solver.Solver, view *bridge.View, tricks int) bridge.Card {
	cards := slices.SortedStableFunc(view.Distinct(view.Legal()).All(), func(a, b bridge.Card) int { return int(a.Rank()) - int(b.Rank()) })
	for _, card := range cards[:len(cards)-1] {
		after := *view
		if after.MustPlay(card); !s.Makes(&after, tricks+1) {
			return card
		}
	}
	return cards[len(cards)-1]
}

// Mark is a card that was played, and what it cost its side double dummy.
type Mark struct {
	bridge.Play
	Tricks int `json:"tricks"` // declarer's, with best play from here on
	Lost   int `json:"lost"`
	// Best is the cards that would have lost nothing, if this one lost something.
	Best []bridge.Card `json:"best,omitempty"`
}

// Review marks each card of a record's play.
func Review(s *solver.Solver, record *bridge.Record) []Mark {
	marks := make([]Mark, 0, len(record.Play))
	for view, card := range record.Turns() {
		marks = append(marks, judge(s, view, card))
	}
	return marks
}

// Referee has a table play on from the end of a record's play, adds the cards and the result to
// the record, and marks every card. It calls watch after each, from the record's first.
func Referee(s *solver.Solver, table bridge.Table, record *bridge.Record, watch func(*bridge.View, []Mark)) ([]Mark, error) {
	view, marks := record.After(0), []Mark{}
	for record.Result = bridge.NoResult; !view.Over(); {
		before := *view
		if len(marks) < len(record.Play) {
			view.MustPlay(record.Play[len(marks)])
		} else if card, err := table.Step(view); err != nil {
			return marks, err
		} else {
			record.Play = append(record.Play, card)
		}
		marks = append(marks, judge(s, &before, record.Play[len(marks)]))
		watch(view, marks)
	}
	record.Result = view.Won
	return marks, nil
}

// judge marks a legal card in a position with all hands open.
func judge(s *solver.Solver, view *bridge.View, card bridge.Card) Mark {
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
