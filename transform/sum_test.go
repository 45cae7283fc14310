package transform_test

import (
	"slices"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/transform"
)

func TestSumsComeFromTheGoalAndStaySums(t *testing.T) {
	rules := testgame.Must(compile.LoadWith(testgame.Must(theory.Load("kalah")), theory.Symmetries{}))
	k := transform.NewKnowledge(rules)
	clause := func(text string) features.Clause { return testgame.Must(features.ParseClause(rules.Theory, text)) }
	find := func(made []features.Clause, text string) features.Clause {
		t.Helper()
		want, _ := k.Simplify(clause(text))
		if !slices.ContainsFunc(made, func(c features.Clause) bool { return c.Key(rules.Symmetries) == want.Key(rules.Symmetries) }) {
			t.Errorf("%s is not among %v", want, made)
		}
		return want
	}
	const inPits = `aggregate_all(sum(N), (own_pit(Player, H), seeds(H, N)), Value)`
	total := find(k.Goal(), `aggregate_all(sum(N), ((own_pit(Player, H) ; own_store(Player, H)), seeds(H, N)), Value)`)
	find(transform.Drop.Apply(k, transform.Source{Clause: total}), inPits)
	find(transform.Sum.Apply(k, transform.Source{Clause: clause(`count([H], (own_pit(Player, H), seeds(H, N)), Value)`)}), inPits)
}
