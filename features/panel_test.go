package features_test

import (
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
)

func TestABatchScoresAsSingleStatesDo(t *testing.T) {
	g := testgame.Compile(testgame.Lights)
	count := func(predicate string, shape features.ShapeKind, weights ...features.Weight) *features.Feature {
		conditions := []theory.Term{theory.Make(predicate, theory.Var("Lamp"))}
		return &features.Feature{Clause: features.Clause{Vars: []string{"Lamp"}, Conditions: conditions, Shape: features.Shape{Kind: shape}}, Weights: weights}
	}
	m := &features.Model{Rules: g.Rules(), Phases: []int{0, 3}, Offsets: []int{5, -70}, Features: []*features.Feature{
		count("lit", features.SquareRoot, features.Weight{Own: -900}, features.Weight{Own: 11}),
		count("dark", features.Plain, features.Weight{Own: 30}, features.Weight{Own: 1000}),
	}}
	states := testgame.States(t, g, 700)
	scores, single := make([]int, len(states)), testgame.Must(m.Evaluators())()
	testgame.Must(m.BatchEvaluators())().ScoreAll(g.Rules().NewBatch(states), scores)
	for i, s := range states {
		if want := single.Score(s); scores[i] != want {
			t.Fatalf("%v scores %d, want %d", g.Rules().Describe(s), scores[i], want)
		}
	}
}
