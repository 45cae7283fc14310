package explain

import (
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/othello/builtin"
	"zenith/theory/game"
)

func TestTreeOfADiscovery(t *testing.T) {
	m := testgame.Must(builtin.Load())
	tree, listed := NewTree(m, Notable(m)), map[string]ListedFeature{}
	for _, f := range tree.Listing().Features {
		listed[f.ID] = f
	}
	for _, f := range listed {
		for _, d := range f.Derivations {
			if slices.ContainsFunc(d.Parents, func(id string) bool { return listed[id].ID == "" }) {
				t.Errorf("%s names a parent that is not listed: %v", f.ID, d.Parents)
			}
		}
	}
	text, index := tree.Text(Style{Width: 120}), m.ByName()
	for _, f := range m.Active() {
		if strings.Count(text, "● "+f.Name+" ") != 1 {
			t.Errorf("%s is not in the tree once", f.Name)
		}
		for _, i := range f.MainDerivations() {
			if way := steps(index, features.Parent{Name: f.Name, Derivation: i}); way[0].Transformation != "goal" || way[len(way)-1].ID != f.Name {
				t.Errorf("derivation %d of %s goes %+v", i, f.Name, way)
			}
		}
	}
	for line := range strings.Lines(text) {
		if columns(line) > 121 {
			t.Errorf("too wide: %s", line)
		}
	}
}

// A person may rename features, remove them, and tie their derivations in a knot.
func TestTreeOfAnEditedModel(t *testing.T) {
	const odd = `<a href="x">&\`
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	clause := testgame.Must(features.ParseClause(rules.Theory, "count([S], blank(S), Value)"))
	from := func(name, parent string, derivation int) *features.Feature {
		parents := []features.Parent{{Name: parent, Derivation: derivation}}
		return &features.Feature{Name: name, KnownAs: odd, Clause: clause, Derivations: []features.Derivation{{Transformation: odd, Parents: parents, Clause: clause}}}
	}
	m := &features.Model{Rules: rules, Features: []*features.Feature{
		from(odd, "b", 0), from("b", odd, 0), from("self", "self", 0), from("orphan", "gone", 0), from("late", "b", 9), {Name: "bare", Clause: clause},
	}}
	tree := NewTree(m, m.Features)
	if text := tree.Text(Style{Width: 80}); strings.Count(text, "○ ") != len(m.Features)+1 {
		t.Errorf("a feature is missing or repeated:\n%s", text)
	}
	if dot := tree.Dot(); !strings.Contains(dot, `"<a href=\"x\">&amp;\\"`) || strings.Contains(dot, `"gone"`) {
		t.Errorf("dot:\n%s", dot)
	}
	for decoder := xml.NewDecoder(strings.NewReader(tree.SVG())); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if element, ok := token.(xml.StartElement); err != nil || ok && element.Name.Local == "a" {
			t.Fatalf("the SVG has %v: %v", token, err)
		}
	}
	for _, f := range m.Features {
		if text := testgame.Must(NewPage(t.Context(), m, nil, f, rules.Start)).Text(Style{Width: 80}); !strings.Contains(text, "X has 60") {
			t.Errorf("the page of %s:\n%s", f.Name, text)
		}
	}
}

func TestAComparisonSumsToTheDifferenceOfScores(t *testing.T) {
	m := testgame.Must(builtin.Load())
	g := testgame.Must(game.Compile(m.Rules))
	judge, evaluator := testgame.Must(NewJudge(m, g)), testgame.Must(m.Evaluators())()
	for _, s := range testgame.States(t, g, 20) {
		moves := g.Moves(s, nil)
		if len(moves) < 2 {
			continue
		}
		want := 0.0
		for i, move := range moves {
			next := make(game.State, len(s))
			if err := g.Play(s, move, next); err != nil {
				t.Fatal(err)
			}
			if theirs := Points(evaluator.Score(next)); i == 0 {
				want -= theirs
			} else {
				want += theirs / float64(len(moves)-1)
			}
		}
		if got := testgame.Must(judge.Compare(t.Context(), s, moves[0], moves[1:])).Total(); math.Abs(got-want) > 1e-6 {
			t.Errorf("the account sums to %v, and the scores differ by %v", got, want)
		}
	}
}

func TestWrapKeepsEveryWord(t *testing.T) {
	const clause = "[Square, Dir]: blank(Square), neighbor(Square, Dir, Next), (owns(Player, Next) ; blank(Next))"
	for width := narrowest; width < 100; width++ {
		lines := wrap(clause, width)
		if strings.Join(lines, " ") != clause || slices.ContainsFunc(lines, func(line string) bool { return columns(line) > width }) {
			t.Errorf("in %d columns: %q", width, lines)
		}
	}
}
