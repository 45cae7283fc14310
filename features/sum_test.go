package features_test

import (
	"reflect"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory/game"
)

func TestValuesAndSums(t *testing.T) {
	g := testgame.Must(game.Load("kalah"))
	rules := g.Rules()
	var list []*features.Feature
	var atStart []int
	for _, c := range []struct {
		body  string
		start int
	}{
		{`own_store(Player, H), seeds(H, Value)`, 0},
		{`seeds(pit(Player, 1), N), Value is 3 * N + 1`, 13},
		{`aggregate_all(sum(N), (own_pit(Player, H), seeds(H, N)), Value)`, 24},
		{`aggregate_all(sum(N // 2), (own_pit(Player, H), seeds(H, N)), Value)`, 12},
		{`aggregate_all(sum(N), [], (own_pit(Player, H), seeds(H, N)), Value)`, 4},
		{`aggregate_all(max(N), (own_pit(Player, H), seeds(H, N)), Value)`, 4},
		{`aggregate_all(count, (own_pit(Player, H), seeds(H, 4)), Value)`, 6},
		{`count([H, M, I], (own_pit(Player, H), seeds(H, N), M is N - 3, between(1, M, I)), Value)`, 6},
	} {
		clause := clauseOf(rules, c.body)
		if again := clauseOf(rules, clause.String()); again.String() != clause.String() {
			t.Errorf("%s is read back as %s", clause, again)
		}
		list, atStart = append(list, &features.Feature{Name: c.body, Clause: clause}), append(atStart, c.start)
	}
	states := append([]game.State{rules.Start}, testgame.States(t, g, 6)...)
	got := testgame.Must(testgame.Must(features.NewMeter(rules, list)).Read(t.Context(), states))
	want := testgame.Must(testgame.Must(features.NewInterpretedMeter(rules, list)).Read(t.Context(), states))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("compiled, the values are %v, and interpreted %v", got, want)
	}
	for i, count := range got[0].Counts {
		if count.Own != atStart[i] {
			t.Errorf("%s is %d at the start, want %d", list[i].Name, count.Own, atStart[i])
		}
	}
	negative := &features.Feature{Clause: clauseOf(rules, `own_store(Player, H), seeds(H, N), Value is N - 24`)}
	if _, err := negative.Compile(rules.NewCompiler()); err == nil || !strings.Contains(err.Error(), "may meet -24") {
		t.Errorf("a value that may be negative: got %v", err)
	}
}
