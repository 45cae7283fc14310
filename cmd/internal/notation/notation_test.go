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

func TestMovesAsPlayersWriteThem(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles chess")
	}
	for name, games := range map[string][][2]string{
		"chess": {
			{"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 bxc6 5. O-O d5!? 6.exd5 ne7", "e2-e4 e7-e5 g1-f3 b8-c6 f1-b5 a7-a6 b5-c6 b7-c6 e1-g1 d7-d5 e4-d5 g8-e7"},
			{"e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 c8d7 b7a8n", "e2-e4 d7-d5 e4-d5 c7-c6 d5-c6 g8-f6 c6-b7 c8-d7 b7-a8n"},
			{"a4 b5 axb5 Nc6 b6 Rb8 bxc7 e6 cxd8=Q+", "a2-a4 b7-b5 a4-b5 b8-c6 b5-b6 a8-b8 b6-c7 e7-e6 c7-d8q"},
			{"d4 e6 Nc3 Bb4 Bd2 Bxc3 Bxc3", "d2-d4 e7-e6 b1-c3 f8-b4 c1-d2 b4-c3 d2-c3"},
			{"d4 e6 Nc3 Bb4 Bd2 Bxc3 bxc3", "d2-d4 e7-e6 b1-c3 f8-b4 c1-d2 b4-c3 b2-c3"},
			{"d3 e6 Nf3 e5 Nd2", `move 5, at "Nd2", could be any of`},
		},
		"draughts": {{"11-15 22-18 15x22 25x18", "11-15 22-18 15x22 25x18"}},
		"ataxx":    {{"b6 a1c3 a7-c5", "b6 a1-c3 a7-c5"}},
		"kalah":    {{"3 6 n2", "s3 s6 n2"}},
	} {
		n := New(testgame.Must(game.Load(name)))
		for _, c := range games {
			got := ""
			if r, err := n.Game(c[0]); err != nil {
				got = err.Error()
			} else {
				got = n.Transcript(r)
			}
			if !strings.HasPrefix(got, c[1]) {
				t.Errorf("%s: got %s, want %s", c[0], got, c[1])
			}
		}
	}
}

func TestJumpsMayBeChained(t *testing.T) {
	g := testgame.Must(game.Load("draughts"))
	n, chained := New(g), 0
	for i := range 10 {
		r, text := testgame.Must(game.RandomGame(t.Context(), g, harness.Rand(1, "test", i))), ""
		for ply, m := range r.Moves {
			if name := n.Name(m); ply > 0 && g.Turn(r.States[ply]) == g.Turn(r.States[ply-1]) {
				text, chained = text+name[strings.Index(name, "x"):], chained+1
			} else {
				text += " " + name
			}
		}
		if s, err := n.Position(text); !slices.Equal(s, r.Last()) {
			t.Fatalf("%s is read as another position: %v", text, err)
		}
	}
	if chained == 0 {
		t.Error("no game had a double jump")
	}
}
