package model

import (
	"cmp"
	"slices"

	"zenith/bridge"
	"zenith/bridge/sibl"
)

// Weighing is what the features and the precedents say of each legal card at one turn.
type Weighing struct {
	*turn
	memory        *memory
	recollections []sibl.Recollection // by card
}

// Weigh considers each legal card. It uses only the hands that the chooser sees.
func (m *Model) Weigh(view *bridge.View) (*Weighing, error) {
	if err := checkTurn(view); err != nil {
		return nil, err
	}
	w := &Weighing{turn: m.encoder.newTurn(view)}
	if len(w.cards) == 1 {
		return w, nil
	}
	err := m.read(w.turn)
	if err != nil {
		return nil, err
	}
	if w.memory, err = m.memories[kindOf(view)](); err != nil {
		return nil, err
	}
	for card := range w.cards {
		w.recollections = append(w.recollections, w.memory.Recall(w.context(card)))
	}
	return w, nil
}

// chances returns each card's chance of being chosen, by contexts of up to some number of states.
func (w *Weighing) chances(states int) []float64 {
	if len(w.cards) == 1 {
		return []float64{1}
	}
	scores := w.scores()
	for card, r := range w.recollections {
		scores[card] += r.Vote(states)
	}
	return chances(scores)
}

// ranking lists the places of the cards from the likeliest on. Of equally likely cards the lower comes first.
func (w *Weighing) ranking(states int) []int {
	chances, places := w.chances(states), make([]int, len(w.cards))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int {
		return cmp.Or(cmp.Compare(chances[b], chances[a]), cmp.Compare(w.cards[a].Rank(), w.cards[b].Rank()))
	})
	return places
}

// Best returns the best card of some whole suits of the legal cards, by contexts of up to some number
// of states. With none, the LTU chooses alone; the model's own choice takes Window.
func (w *Weighing) Best(among bridge.Cards, states int) bridge.Card {
	ranking := w.ranking(states)
	return w.cards[ranking[slices.IndexFunc(ranking, func(i int) bool { return among.Has(w.cards[i]) })]]
}

// Choose is a bridge.Player.
func (m *Model) Choose(view *bridge.View) (bridge.Card, error) {
	w, err := m.Weigh(view)
	if err != nil {
		return 0, err
	}
	return w.Best(view.Legal(), Window), nil
}
