package othello

import (
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/othello/builtin"
	"zenith/theory/compile"
)

func TestBitboardsAgreeWithTheBuiltInTheory(t *testing.T) {
	g := testgame.Must(Standard(testgame.Compile(testgame.Othello(t)).Rules()))
	if err := g.trial(); err != nil {
		t.Error(err)
	}
}

func TestOnlyStandardRulesGetBitboards(t *testing.T) {
	const square, move = "square(Square) :- cell(Square, _, _)", "bs(Square, _, Player)."
	for name, c := range map[string]struct {
		edits []string
		want  string
	}{
		"renamed and reordered": {[]string{"owns", "has", "legal_move", "may", "role(x).\nrole(o).", "role(o).\nrole(x).", "pass)", "skip)"}, ""},
		"fewest discs wins":     {[]string{"Own > Other", "Own < Other"}, "another payoff"},
		"blanks go to nobody":   {[]string{"Discs + Blanks", "Discs + 0 * Blanks"}, "another payoff"},
		"a blocked square":      {[]string{square, square + `, Square \= a1`}, "lacks some"},
		"written another way":   {[]string{move, `flips(Player, Square, _).`, "abs(Black - White)", "max(Black, White) - min(Black, White)"}, ""},
		"an opening is banned": {[]string{":- legal_move(Player, Move).", `:- legal_move(Player, Move), \+ banned(Player, Move).
			banned(x, e6) :- count([S], owns(_, S), 12), \+ (member(S, [f5, d6, c5, f4, e3, c6, d3, f6]), blank(S)).`}, "other legal moves"},
		"one rare move is out": {[]string{move, `bs(Square, Far, Player), \+ (Square = a1, Far = h8).`}, "other legal moves"},
		"a square never turns": {[]string{"span(Square, End, Dir, Opponent),", `span(Square, End, Dir, Opponent), Square \= g7,`}, "other effects"},
		"another start":        {[]string{"init(owns(o, d4)).", "init(owns(o, c3))."}, "first position"},
		"a smaller board":      {[]string{"row(8, [a8, b8, c8, d8, e8, f8, g8, h8]).", ""}, "8×8"},
	} {
		_, err := Standard(testgame.Compile(testgame.Othello(t, c.edits...)).Rules())
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestSearchScoresEqualTheModels(t *testing.T) {
	m := testgame.Must(builtin.Load())
	g := testgame.Must(Standard(m.Rules))
	states, active := testgame.States(t, g, 300), m.Active()
	readings := testgame.Must(testgame.Must(features.NewMeter(m.Rules, active)).Read(t.Context(), states))
	onBitboards, onRules := testgame.Must(g.Evaluators(m))(), testgame.Must(m.Evaluators())()
	for i, s := range states {
		p, want := g.Position(s), m.Score(active, readings[i])
		if got := [compile.Roles]int{onBitboards.Score(p.Board, p.Mover), onRules.Score(s)}; got != [compile.Roles]int{want, want} {
			t.Fatalf("%s: the two evaluators give %v, and the features add up to %d", p, got, want)
		}
	}
}
