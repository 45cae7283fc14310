package bridge

import (
	"fmt"
	"math/rand/v2"
)

// Hidden returns the seats that have cards left which the view does not show.
func (v *View) Hidden() (hidden []Seat) {
	for _, seat := range Seats {
		if v.Hands[seat] == 0 && v.PlayedBy[seat].Len() < Tricks {
			hidden = append(hidden, seat)
		}
	}
	return hidden
}

// RandomLayout deals the hidden cards, evenly over the layouts that fit the play. A player misses two
// hands, or three before the opening lead, when nobody has shown out; so a card has one possible holder or any.
func (v *View) RandomLayout(rng *rand.Rand) (*View, error) {
	layout := *v
	hidden := v.Hidden()
	free := v.Unseen()
	if len(hidden) == 2 {
		for i, seat := range hidden {
			layout.Hands[seat] = free & v.ShownOut[hidden[1-i]]
			free &^= layout.Hands[seat]
		}
	}
	cards := free.Shuffled(rng)
	for _, seat := range hidden {
		room := Tricks - v.PlayedBy[seat].Len() - layout.Hands[seat].Len()
		if room >= 0 && room <= len(cards) {
			for _, card := range cards[:room] {
				layout.Hands[seat] |= card.Set()
			}
			cards = cards[room:]
		}
		if room < 0 || layout.Hands[seat]&v.ShownOut[seat] != 0 {
			return nil, fmt.Errorf("no hand for %v fits the play so far", seat)
		}
	}
	return &layout, nil
}
