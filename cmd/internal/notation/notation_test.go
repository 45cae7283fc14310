package notation

import (
	"slices"
	"strings"
	"testing"

	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory/game"
)

// withMoves is a game of one move, which is any of some.
func withMoves(moves string) game.Game {
	return testgame.Compile(`role(a). role(b). state(turn(P)) :- role(P). init(turn(a)).
		legal(a, M) :- member(M, [` + moves + `]). next(_, _, turn(b)). terminal :- turn(b).
		goal(a) :- terminal. payoff(P, 0) :- role(P).`)
}

func TestTheWaysToTypeAMove(t *testing.T) {
	for _, c := range [][3]string{
		{"move(a2, a3), move(a2, b3)", "a2-a3|a2a3|A2 A3|move(a2, a3)|move a2 a3|a2, a3|move(a2,a3).", "a2-a3"},
		{"move(a2, a3), move(a2, b3)", "a2|a2a33|a2-a3-a4|", ""},
		{"drop(1), drop(11), pass", "11|drop 11|drop(11)", "11"},
		{"put(1, 11), put(11, 1)", "1 11|1-11|put(1,11)", "1-11"},
		{"put(1, 11), put(11, 1)", "111", "1-11 11-1"},
		{"step(a, 1), step(a, -1)", "a -1|step(a,-1)|a--1", "step(a,-1)"},
		{"step(a, 1), step(a, -1)", "a 1|a-1", "a-1"},
		{"take(1), give(1), give(2)", "give 1|give(1)", "give(1)"},
		{"take(1), give(1), give(2)", "2", "give(2)"},
		{"take(1), give(1), give(2)", "1", "give(1) take(1)"},
		{"'Big Step', [a, b], a-b", "'big step'|Big Step", "'Big Step'"},
	} {
		g := withMoves(c[0])
		for typed := range strings.SplitSeq(c[1], "|") {
			if n := New(g); n.Names(n.Moves(typed, g.Rules().Start)) != c[2] {
				t.Errorf("%q among %s is %q, want %q", typed, c[0], n.Names(n.Moves(typed, g.Rules().Start)), c[2])
			}
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, source := range []string{testgame.Othello(t), testgame.Noughts, testgame.Ferry, testgame.Lights} {
		g := testgame.Compile(source)
		n := New(g)
		for i := range 10 {
			r := testgame.Must(game.RandomGame(t.Context(), g, harness.Rand(1, "test", i)))
			transcript := n.Transcript(r)
			for _, text := range []string{
				transcript, "\ufeff" + strings.ToUpper(transcript) + "\r", strings.ReplaceAll(transcript, " pass", ""), Facts(g.Rules(), r.Last()),
			} {
				if s, err := n.Position(text); !slices.Equal(s, r.Last()) {
					t.Fatalf("%s is read as another position: %v", text, err)
				}
			}
		}
	}
}

func TestBadPositionsNameTheirFault(t *testing.T) {
	n := New(testgame.Compile(testgame.Noughts))
	for text, want := range map[string]string{
		"1-1 1-1":                          `move 2, at "1-1", is not a legal move; try 1-2`,
		"11 21 12 22 13 23":                "move 6, at \"23\", comes after the end",
		"[mark(1, 4, cross), turn(cross)]": "does not declare mark(1, 4, cross)",
		"[mark(1, 1, cross)]":              "exactly one role",
		"[mark(1, 1":                       "such as [turn(cross)]",
	} {
		if _, err := n.Position(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
