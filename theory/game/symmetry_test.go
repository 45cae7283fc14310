package game_test

import (
	"fmt"
	"strings"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

// tally counts a player's discs square by square, as GDL must.
const tally = `
	after(Square, Next) :- cell(Square, X, Y), N is 7 * Y + X + 1, cell(Next, NextX, NextY), N =:= 7 * NextY + NextX.
	tally(Player, a6, 1) :- owns(Player, a6).
	tally(Player, a6, 0) :- role(Player), \+ owns(Player, a6).
	tally(Player, Next, More) :- tally(Player, Square, N), after(Square, Next), owns(Player, Next), More is N + %s.
	tally(Player, Next, N) :- tally(Player, Square, N), after(Square, Next), \+ owns(Player, Next).
	weight(Square, 2) :- Square = b6.
	weight(Square, 1) :- square(Square), Square \= b6.
	terminal :- tally(_, g1, 20).`

// Each false symmetry here holds in nearly all the positions of random games.
func TestSymmetriesAreProved(t *testing.T) {
	for name, c := range map[string]struct {
		theory, more string
		symmetries   int
		alike        bool
	}{
		"a block in one corner wins": {"connect-four", "win(P) :- owns(P, a6), owns(P, b6), owns(P, a5), owns(P, b5).", 1, true},
		"in either corner":           {"connect-four", "win(P) :- member([A, B], [[a6, b5], [f5, g6]]), owns(P, A), owns(P, B).", 2, true},
		"only for red":               {"connect-four", "win(red) :- owns(red, a6), owns(red, g6), owns(red, d6).", 2, false},
		"a rare effect":              {"connect-four", "next(P, a6, owns(P, g6)) :- owns(P, b6), owns(P, c6), blank(g6).", 1, true},
		"a rare move":                {"breakthrough", "legal(P, move(a4, h4)) :- owns(P, a4), count([S], owns(_, S), 3).", 1, false},
		"a tally":                    {"connect-four", fmt.Sprintf(tally, "1"), 2, true},
		"an uneven tally":            {"connect-four", strings.Replace(fmt.Sprintf(tally, "W"), "More is", "weight(Next, W), More is", 1), 1, true},
		"a longer edge":              {"hex", "edge(black, last, b6).", 1, false},
		"a one-way bridge":           {"hex", "neighbor(a2, over, c2). neighbor(g6, over, e6).", 1, false},
		"a bridge both ways":         {"hex", "neighbor(A, over, B) :- member(Ends, [[a2, c2], [g6, e6]]), permutation(Ends, [A, B]).", 2, false},
	} {
		g := testgame.Must(game.New(testgame.Must(theory.New("t.pl", testgame.Must(theory.Load(c.theory)).Source+"\n"+c.more))))
		if got, alike := g.Rules().Symmetries.Len(), game.RolesAlike(g); got != c.symmetries || alike != c.alike {
			t.Errorf("%s: %d symmetries, and the roles are alike: %v", name, got, alike)
		}
	}
}
