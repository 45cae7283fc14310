// Package teacher plays bridge in GIB's manner: it deals the hidden cards at random, as the play
// so far allows, solves each layout double dummy, and picks the card that does best over all.
package teacher

import (
	"fmt"
	"math/rand/v2"

	"zenith/bridge"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

// DefaultSamples is the most layouts that the teacher solves for a card, unless told otherwise.
const DefaultSamples = 24

// contractWorth is how many tricks making or beating the contract is worth, over the tricks themselves.
const contractWorth = 3

// Teacher chooses cards. One goroutine at a time may use it.
type Teacher struct {
	Solver  *solver.Solver
	samples int
	seed    uint64
}

// New returns a teacher that solves up to a number of layouts for each card.
// Its choice depends only on that number, the seed and the view.
func New(samples int, seed uint64) *Teacher {
	return &Teacher{Solver: solver.New(), samples: samples, seed: seed}
}

// Choose is a bridge.Player. Of equally good cards it plays the lowest.
func (t *Teacher) Choose(view *bridge.View) (bridge.Card, error) {
	choices := view.Distinct(view.Legal())
	if choices.Len() == 1 {
		return choices.Lowest(), nil
	}
	rng := harness.Rand(t.seed, fmt.Sprint("teacher", view.Hands, view.Plays()), 0)
	var samples []worths
	for len(samples) < t.samples && choices.Len() > 1 {
		layout, err := Sample(view, rng)
		if err != nil {
			return 0, err
		}
		samples = append(samples, worthsOf(view, t.Solver.Cards(layout, choices)))
		choices = contenders(choices, samples)
	}
	return leading(choices, samples), nil
}

// worths is what each card is worth to its side on one layout.
type worths [64]int

func worthsOf(view *bridge.View, outcomes []solver.Outcome) (w worths) {
	for _, outcome := range outcomes {
		worth := outcome.Tricks
		if outcome.Tricks >= view.Contract.Target() {
			worth += contractWorth
		}
		if !view.Declaring() {
			worth = -worth
		}
		w[outcome.Card] = worth
	}
	return w
}

// gain returns the sum, and the sum of squares, of one card's advantage over another.
func gain(samples []worths, card, other bridge.Card) (sum, squares int) {
	for i := range samples {
		difference := samples[i][card] - samples[i][other]
		sum, squares = sum+difference, squares+difference*difference
	}
	return sum, squares
}

func leading(choices bridge.Cards, samples []worths) bridge.Card {
	best := choices.Cheapest()
	for card := range choices.All() {
		if sum, _ := gain(samples, card, best); sum > 0 || sum == 0 && card.Rank() < best.Rank() {
			best = card
		}
	}
	return best
}

// contenders drops the cards that trail the leader by more than two standard errors.
func contenders(choices bridge.Cards, samples []worths) bridge.Cards {
	best := leading(choices, samples)
	for card := range choices.All() {
		if sum, squares := gain(samples, best, card); sum*sum > 4*squares {
			choices &^= card.Set()
		}
	}
	return choices
}

// plausibleTries is how many layouts Sample tries in search of one that suits the contract.
const plausibleTries = 200

// Sample deals the hidden cards at random, so that each hand has the right number and none of
// a suit that it has failed to follow. It prefers a layout on which the contract is plausible.
func Sample(view *bridge.View, rng *rand.Rand) (layout *bridge.View, err error) {
	for range plausibleTries {
		if layout, err = view.RandomLayout(rng); err != nil || Plausible(layout.Dealt(), view.Contract) {
			break
		}
	}
	return layout, err
}
