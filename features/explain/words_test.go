package explain

import (
	"slices"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
)

func clause(t *theory.Theory, text string) features.Clause {
	return testgame.Must(features.ParseClause(t, text))
}

func TestChanges(t *testing.T) {
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	for _, c := range []struct {
		old, made string
		mirrored  bool
		want      []string
	}{
		{"count([A], (blank(A), neighbor(A, D, B), owns(Opponent, B), neighbor(B, D, _)), Value)", "count([S], (blank(S), neighbor(S, _, N), owns(Opponent, N)), Value)", false,
			[]string{" count [S]", " blank(S)", " neighbor(S, _, N)", " owns(Opponent, N)", "-neighbor(N, Any, _)"}},
		{"count([A], (blank(A), neighbor(A, _, B), owns(Opponent, B)), Value)", "count([N], (blank(S), neighbor(S, _, N), owns(Player, N)), Value)", true,
			[]string{"-count [S]", "+count [N]", " blank(S)", " neighbor(S, _, N)", " owns(Player, N)"}},
		{"count([S], blank(S), Value)", "count([S], blank(S), N), Value is sqrt(N)", false, []string{"-count [S]", "+square root of count [S]", " blank(S)"}},
		{"count([N, S], (blank(S), neighbor(S, _, N)), Value)", "count([S, N], (blank(S), neighbor(S, _, N), blank(N)), Value)", false,
			[]string{" count [S, N]", " blank(S)", " neighbor(S, _, N)", "+blank(N)"}},
		{"tabulated([a1, a2, a3], Player, Value)", "tabulated([a1, b1, c1, d1], Player, Value)", false, []string{" a1, b1 and c1", "+d1"}},
	} {
		index := map[string]*features.Feature{"f1": {Clause: clause(rules.Theory, c.old)}}
		got := NewChange(index, rules.Symmetries, features.Derivation{Parents: []features.Parent{{Name: "f1"}}, Clause: clause(rules.Theory, c.made)})
		if !slices.Equal(got.Lines, c.want) || got.Mirrored != c.mirrored {
			t.Errorf("from %s to %s: %q, mirrored %v", c.old, c.made, got.Lines, got.Mirrored)
		}
	}
}

func TestAFeatureThatCountsNoCellLightsThoseThatMakeItHold(t *testing.T) {
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	f := &features.Feature{Clause: clause(rules.Theory, "count([], owns(Player, _), Value)")}
	const e4, d5 = 28, 35
	if got := testgame.Must(newSpotlight(rules.NewCompiler(), f)).Glimpse(0, rules.Start); got.Value != 1 || !slices.Equal(got.Cells, []int{e4, d5}) {
		t.Errorf("%+v", got)
	}
}
