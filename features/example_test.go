package features_test

import (
	"context"
	"fmt"
	"log"

	"zenith/features"
	"zenith/theory/game"
)

// A model of any game can score a state, give its features' values, and guide a search.
func ExampleLoad() {
	m, err := features.Load("../othello/builtin") // or any run's folder
	if err != nil {
		log.Fatal(err)
	}
	newEvaluator, err := m.Evaluators()
	if err != nil {
		log.Fatal(err)
	}
	score := newEvaluator().Score(m.Rules.Start) // in thousandths, for the side to move

	meter, err := features.NewMeter(m.Rules, m.Active())
	if err != nil {
		log.Fatal(err)
	}
	readings, err := meter.Read(context.Background(), []game.State{m.Rules.Start})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the values add up to the score:", m.Score(m.Active(), readings[0]) == score)

	g, err := game.Compile(m.Rules)
	if err != nil {
		log.Fatal(err)
	}
	choice, err := game.NewMinimax(g, newEvaluator(), game.Limits{Depth: 2}).Choose(context.Background(), game.NewRecord(g))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the move is legal:", game.NewRecord(g).Play(g, choice.Move) == nil)
	// Output:
	// the values add up to the score: true
	// the move is legal: true
}
