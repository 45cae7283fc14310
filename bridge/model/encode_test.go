package model

import (
	"math/rand/v2"
	"slices"
	"testing"

	"zenith/bridge"
	"zenith/features"
	"zenith/internal/testgame"
	theorygame "zenith/theory/game"
)

// The theory is held to package bridge, which has the same rules in Go.
func TestTheoryAgreesWithTheRulesOfPlay(t *testing.T) {
	g := testgame.Must(newCardPlay())
	rules := g.Rules()
	e := testgame.Must(newEncoder(rules))
	var words []*features.Feature
	for _, count := range []string{"[], winning", "[C], (holds(me, C), equal(C))", "[], sure_winner", "[], declaring"} {
		words = append(words, &features.Feature{Clause: testgame.Must(features.ParseClause(rules.Theory, "count("+count+", Value)"))})
	}
	meter, sureWinners := testgame.Must(features.NewMeter(rules, words)), 0
	for _, record := range playedBy(bridge.RandomPlayer(rand.New(rand.NewPCG(1, 1))), 10, 1) {
		plays := record.After(len(record.Play)).Plays()
		for view, card := range record.Turns() {
			before, next := e.before(view), make(theorygame.State, rules.Words)
			var legal bridge.Cards
			for _, move := range g.Moves(before, nil) {
				named := testgame.Must(bridge.ParseCard(rules.Moves[move].Name))
				if legal |= named.Set(); named == card && g.Play(before, move, next) != nil {
					t.Fatalf("%v cannot be played", card)
				}
			}
			if legal != view.Legal() || !slices.Equal(next, e.after(before, card)) {
				t.Fatalf("in %v the theory allows %v, and %v leads to %v", rules.Describe(before), legal, card, rules.Describe(next))
			}
			counts := testgame.Must(meter.Read(t.Context(), []theorygame.State{next}))[0].Counts
			trick, trumps := plays[4*view.Finished():][:4], view.Contract.Strain
			winning, sure := bridge.Winner(trick[:len(view.Trick())+1], trumps).Card == card, counts[2].Own == 1
			if winning != (counts[0].Own == 1) || counts[1].Own < view.Equals(card).Len()-1 || view.Declaring() != (counts[3].Own == 1) ||
				sure && !winning || len(view.Trick()) == 3 && sure != winning {
				t.Fatalf("the counts are %v in %v", counts, rules.Describe(next))
			}
			sureWinners += counts[2].Own
		}
	}
	if sureWinners < 50 {
		t.Errorf("only %d cards were sure to win", sureWinners)
	}
}
