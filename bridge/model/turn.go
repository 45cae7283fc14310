package model

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"zenith/bridge"
	"zenith/bridge/sibl"
	"zenith/features"
	"zenith/theory/compile"
	theorygame "zenith/theory/game"
)

// Window is the most states in a context: a card's own, and those of its player's last cards in that suit.
const Window = 3

// turn is a choice of a card, as the features describe it.
type turn struct {
	cards    []bridge.Card // the lowest of each run of equal legal cards
	states   []compile.State
	contexts [][]int            // for each card, the places in states of its own and of those before it
	readings []features.Reading // of the states
	terms    [][]float32        // what each feature adds to the score of each state
}

// options lists the cards that differ, and the states that they lead to.
func (e *encoder) options(view *bridge.View) (cards []bridge.Card, states []compile.State) {
	before := e.before(view)
	for card := range view.Distinct(view.Legal()).All() {
		cards, states = append(cards, card), append(states, e.after(before, card))
	}
	return cards, states
}

// newTurn finds the states of a choice. Those before a card's are the states that the chooser's last
// cards in the same suit led to, as the chooser saw them then.
func (e *encoder) newTurn(view *bridge.View) *turn {
	t := new(turn)
	t.cards, t.states = e.options(view)
	var earlier [len(bridge.Suits)][]int // places in t.states, the latest first
	wanted, past := lastPlays(view), bridge.Start(view.Dealt(), view.Contract)
	for _, play := range view.Plays() {
		if suit := play.Card.Suit(); wanted.Has(play.Card) {
			earlier[suit] = slices.Insert(earlier[suit], 0, len(t.states))
			t.states = append(t.states, e.after(e.before(past), past.Equals(play.Card).Lowest()))
		}
		past.MustPlay(play.Card)
	}
	for i, card := range t.cards {
		t.contexts = append(t.contexts, append([]int{i}, earlier[card.Suit()]...))
	}
	return t
}

// lastPlays returns the chooser's last few cards in each suit that may be played now.
func lastPlays(view *bridge.View) (cards bridge.Cards) {
	for _, play := range slices.Backward(view.Plays()) {
		own := play.Seat == view.Turn || view.Declaring() && play.Seat.With(view.Turn)
		if suit := play.Card.Suit(); own && view.Legal().In(suit) != 0 && cards.In(suit).Len() < Window-1 {
			cards |= play.Card.Set()
		}
	}
	return cards
}

// read has the features describe the states of some turns, all in one batch.
func (m *Model) read(turns ...*turn) error {
	var states []compile.State
	for _, t := range turns {
		states = append(states, t.states...)
	}
	readings, err := m.meter.Read(context.Background(), states)
	if err != nil {
		return err
	}
	for _, t := range turns {
		t.readings, readings = readings[:len(t.states)], readings[len(t.states):]
		for _, reading := range t.readings {
			terms := make([]float32, len(m.active))
			for i, f := range m.active {
				terms[i] = float32(m.Features.Term(f, reading, i)) / theorygame.Unit
			}
			t.terms = append(t.terms, terms)
		}
	}
	return nil
}

// scores returns the LTU's sum for each card.
func (t *turn) scores() []float64 {
	scores := make([]float64, len(t.cards))
	for i := range scores {
		for _, term := range t.terms[i] {
			scores[i] += float64(term)
		}
	}
	return scores
}

func (t *turn) context(card int) (c sibl.Context) {
	for _, state := range t.contexts[card] {
		c = append(c, t.terms[state])
	}
	return c
}

// chances turns the scores of a choice's cards into their chances of being chosen.
func chances(scores []float64) []float64 {
	chances, total := make([]float64, len(scores)), floats.LogSumExp(scores)
	for i, score := range scores {
		chances[i] = math.Exp(score - total)
	}
	return chances
}
