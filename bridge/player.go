package bridge

import "math/rand/v2"

// Player chooses a legal card. The view shows it only the hands that it may see.
type Player func(view *View) (Card, error)

// RandomPlayer plays any legal card.
func RandomPlayer(rng *rand.Rand) Player {
	return func(view *View) (Card, error) { return view.Legal().Shuffled(rng)[0], nil }
}

// LowestPlayer plays a legal card of the lowest rank.
func LowestPlayer(view *View) (Card, error) { return view.Legal().Cheapest(), nil }

// Table is the player in each seat. Dummy's cards are declarer's to choose, so dummy's entry is not used.
type Table [4]Player

// Sides seats one player as declarer and another in both defenders' seats.
func Sides(contract Contract, declarer, defence Player) Table {
	table := Table{defence, defence, defence, defence}
	table[contract.Declarer] = declarer
	return table
}

// Chooser returns the seat that chooses the next card.
func (h *History) Chooser() Seat {
	if h.Declaring() {
		return h.Contract.Declarer
	}
	return h.Turn
}

// Step has the right player choose the next card from what it may see, and plays it.
func (t Table) Step(view *View) (Card, error) {
	card, err := t[view.Chooser()](view.Visible())
	if err != nil {
		return 0, err
	}
	return card, view.Play(card)
}

// PlayOut continues a record's play to the end, and sets its result.
func (t Table) PlayOut(record *Record) error {
	view := record.After(len(record.Play))
	for !view.Over() {
		card, err := t.Step(view)
		if err != nil {
			return err
		}
		record.Play = append(record.Play, card)
	}
	record.Result = view.Won
	return nil
}
