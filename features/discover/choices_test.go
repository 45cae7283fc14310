package discover

import (
	"slices"
	"testing"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory/game"
)

// contraryChoices has a player of the lamps do the opposite of what the payoff asks: light the most.
func contraryChoices(t *testing.T, g game.Game, number int) []Choice {
	record := testgame.Must(game.RandomGame(t.Context(), g, harness.Rand(1, "choices", number)))
	var choices []Choice
	for _, state := range record.States[:len(record.Moves)] {
		var c Choice
		var payoffs []int
		for _, move := range g.Moves(state, nil) {
			next := make(game.State, len(state))
			check(t, g.Play(state, move, next))
			c.States, payoffs = append(c.States, next), append(payoffs, testgame.Must(g.(game.Scorer).Standing(next)))
		}
		for _, payoff := range payoffs {
			c.Chosen = append(c.Chosen, payoff == slices.Min(payoffs))
		}
		choices = append(choices, c)
	}
	return choices
}

func TestLearnsTheChoicesThatItIsShownWhateverThePayoff(t *testing.T) {
	g := testgame.Compile(testgame.Lights)
	options := brief(g, DefaultMethod, 2)
	for number := range 40 {
		options.Choices = append(options.Choices, contraryChoices(t, g, number))
	}
	d := testgame.Must(New(t.Context(), Settings{}, options))
	check(t, d.Run(t.Context()))
	m := d.Model()
	meter := testgame.Must(features.NewMeter(m.Rules, m.Active()))
	for _, c := range contraryChoices(t, g, 1000) {
		var scores []int
		for _, reading := range testgame.Must(meter.Read(t.Context(), c.States)) {
			scores = append(scores, m.Score(m.Active(), reading))
		}
		if !c.Chosen[slices.Index(scores, slices.Max(scores))] {
			t.Errorf("scores %v, and the choice was %v", scores, c.Chosen)
		}
	}
	options.Choices[0][0].Chosen = nil
	if _, err := New(t.Context(), Settings{}, options); err == nil {
		t.Error("a choice in which nothing was chosen is accepted")
	}
}
