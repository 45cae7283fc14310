package explain

import (
	"slices"
	"strings"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory/game"
)

func TestEveryKindOfPieceIsDrawn(t *testing.T) {
	const frame = `role(first). role(second). cell(a1, 1, 1). cell(b1, 2, 1). cell(c1, 3, 1). cell(d1, 4, 1).
		state(turn(P)) :- role(P). init(turn(first)). next(P, _, turn(O)) :- role(O), O \= P.
		terminal :- turn(second). goal(first) :- terminal. payoff(P, 0) :- role(P). legal(P, b1) :- role(P).`
	for _, c := range [][3]string{
		{`state(at(S, M)) :- cell(S, _, _), member(M, [blank, o, x]). init(at(S, blank)) :- cell(S, _, _).
		  next(first, S, at(S, x)). next(second, S, at(S, o)). next(_, M, at(S, C)) :- at(S, C), S \= M.`, ". X . .", ""},
		{`state(has(P, K, S)) :- role(P), member(K, [man, king]), cell(S, _, _). state(wall(S)) :- cell(S, _, _).
		  next(_, _, F) :- member(F, [has(first, man, a1), has(first, king, b1), has(second, king, c1), wall(d1)]).`,
			"X A a +", "A has(first, king, _)   O has(second, man, _)   a has(second, king, _)   + wall(_)"},
	} {
		g := testgame.Compile(frame + "\n" + c[0])
		d, r := NewDiagram(g.Rules(), Style{}), game.NewRecord(g)
		if err := r.Play(g, g.Moves(r.Last(), nil)[0]); err != nil {
			t.Fatal(err)
		}
		if row := strings.Fields(d.Lines(r.Last(), Marks{})[1])[1:]; !slices.Equal(row, strings.Fields(c[1])) || !strings.HasSuffix(d.Legend(), c[2]) {
			t.Errorf("got %v and %q, want %s and %q", row, d.Legend(), c[1], c[2])
		}
	}
}
