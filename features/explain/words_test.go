package explain

import (
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

func clause(t *theory.Theory, text string) features.Clause {
	return testgame.Must(features.ParseClause(t, text))
}

func TestSentences(t *testing.T) {
	saved := strings.ReplaceAll(testgame.Othello(t), "\n", "\r\n") // as some editors do
	othello, noughts, lights := testgame.Compile(saved).Rules(), testgame.Compile(testgame.Noughts).Rules(), testgame.Compile(testgame.Lights).Rules()
	hex := testgame.Must(game.Load("hex")).Rules()
	for _, c := range []struct {
		rules        *compile.Rules
		clause, want string
	}{
		{othello, "count([Square], legal_move(Player, Square), Value)", "The number of squares S such that the player can move to S."},
		{othello, "count([S], blank(S), N), Value is N mod 2", "Whether there is an odd number of squares S such that S is empty."},
		{othello, "count([S], blank(S), N), (N >= 3 -> Value = 1 ; Value = 0)", "Whether there are 3 or more squares S such that S is empty."},
		{othello, `count([], \+ can_move(Opponent), Value)`, "Whether the opponent cannot move."},
		{othello, "count([Square], (owns(Player, Square), neighbor(Square, _, Next), blank(Next)), Value)",
			"The number of squares S such that, for some square N, the player has a disc on S, N is next to S, and N is empty."},
		{othello, `count([S], (owns(Player, S), \+ flips(Opponent, _, S)), Value)`,
			"The number of squares S such that the player has a disc on S, and the opponent cannot flip S."},
		{othello, `count([S], (square(S), \+ owns(_, S)), Value)`, "The number of squares S such that S is on the board, and no player has a disc on S."},
		{othello, `count([S], (blank(S), \+ (neighbor(S, _, N), owns(Player, N))), Value)`,
			"The number of squares S such that S is empty, and there is no square N such that (N is next to S, and the player has a disc on N)."},
		{othello, `count([A1, B2], (symmetric([A1, B2], [a1, b2]), blank(A1), \+ owns(Player, B2)), Value)`,
			"The number of symmetric copies of the pattern in which a1 is empty, and the player has no disc on b2."},
		{othello, "count([S], (symmetric([B1], [b1]), owns(Player, B1), neighbor(S, _, B1)), Value)",
			"The number of squares S such that, up to symmetry, the player has a disc on b1, and b1 is next to S."},
		{othello, "count([S], ((symmetric([S], [b1]) ; symmetric([S], [b2])), blank(S)), Value)",
			"The number of squares S such that S is b1 or b2 up to symmetry, and S is empty."},
		{othello, "tabulated([a1, b1, c1], Player, Value)", "A table with a weight for each way to fill a1, b1 and c1, summed over its symmetric copies."},
		{noughts, `count([X], (mark(X, _, Player), X > 1, \+ free(X, 2)), Value)`,
			"The number of numbers X such that “mark” is true of X, some value and the player, X is more than 1, and “free” is not true of X and 2."},
		{hex, "count([A1], (symmetric([Player, A1], [black, a1]), owns(Player, A1)), Value)",
			"The number of symmetric copies of the pattern in which the player is black, and the player has a piece on a1."},
		{hex, "count([S], ((symmetric([Player, S], [black, a1]) ; symmetric([Player, S], [black, b1])), blank(S)), Value)",
			"The number of squares S such that S is a1 or b1 up to symmetry with the player as black, and S is empty."},
		{lights, "count([B, L], (symmetric([B], [4]), wired(B, L), lit(L)), Value)", "The number of lamps L such that “wired” is true of 4 and L, and “lit” is true of L."},
	} {
		if got := NewNarrator(c.rules).Sentence(clause(c.rules.Theory, c.clause)); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.clause, got, c.want)
		}
	}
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
	if got := testgame.Must(NewSpotlight(rules.NewCompiler(), f)).Glimpse(0, rules.Start); got.Value != 1 || !slices.Equal(got.Cells, []int{e4, d5}) {
		t.Errorf("%+v", got)
	}
}
