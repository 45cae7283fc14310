package explain

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/othello/builtin"
	"zenith/theory/game"
)

func guideTo(t *testing.T, m *features.Model) *Guide {
	return testgame.Must(NewGuide(t.Context(), m, testgame.Must(game.Compile(m.Rules)), nil))
}

func TestTreeOfADiscovery(t *testing.T) {
	m := testgame.Must(builtin.Load())
	guide, listed := guideTo(t, m), map[string]ListedFeature{}
	for _, f := range NewTree(m, guide.Notable()).Listing(guide.Glossary).Features {
		listed[f.ID] = f
	}
	for _, f := range listed {
		for _, d := range f.Derivations {
			if slices.ContainsFunc(d.Parents, func(id string) bool { return listed[id].ID == "" }) {
				t.Errorf("%s names a parent that is not listed: %v", f.ID, d.Parents)
			}
		}
	}
	text, lines := testgame.Must(guide.Overview(t.Context())).Text(Style{Width: 80}), NewLines(m)
	for _, f := range guide.inUse() {
		if !regexp.MustCompile(`\(`+f.Name+`[,)]`).MatchString(text) || guide.Find(strings.ToUpper(guide.Name(f))).Name != f.Name {
			t.Errorf("%s is not in the tree, or is not found by its name", f.Name)
		}
		for _, line := range lines.Main(f) {
			for i, step := range line[1:] {
				if from := step.Derivation.Parents[0]; from.Name != line[i].ID || from.Derivation != line[i].number {
					t.Errorf("in the line of %s, %s does not come from the step before it", f.Name, step.ID)
				}
			}
			if len(line[0].Parents) > 0 || line[len(line)-1].ID != f.Name {
				t.Errorf("a line of %s goes %+v", f.Name, line)
			}
		}
	}
	for line := range strings.Lines(text) {
		if columns(line) > 81 || strings.Contains(line, "…") {
			t.Errorf("too wide, or cut off: %s", line)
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
	m.Phases, m.Offsets = []int{0}, []int{0}
	guide := guideTo(t, m)
	outline := testgame.Must(guide.Outline(t.Context(), m.Features))
	for _, f := range m.Features {
		if text := outline.Text(Style{Width: 80}); !strings.Contains(text, "("+f.Name+",") && !strings.Contains(text, "("+f.Name+")") {
			t.Errorf("%s is missing:\n%s", f.Name, text)
		}
	}
	if dot := NewTree(m, m.Features).Dot(guide.Glossary); !strings.Contains(dot, `"<a href=\"x\">&amp;\\"`) || strings.Contains(dot, `"gone"`) {
		t.Errorf("dot:\n%s", dot)
	}
	for decoder := xml.NewDecoder(strings.NewReader(outline.SVG())); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if element, ok := token.(xml.StartElement); err != nil || ok && element.Name.Local == "a" {
			t.Fatalf("the SVG has %v: %v", token, err)
		}
	}
	for _, f := range m.Features {
		if text := testgame.Must(guide.Page(t.Context(), f, rules.Start)).Text(Style{Width: 80}); !strings.Contains(text, "X has 60") {
			t.Errorf("the page of %s:\n%s", f.Name, text)
		}
	}
}

func TestWrapKeepsEveryWord(t *testing.T) {
	const clause = "[Square, Dir]: blank(Square), neighbor(Square, Dir, Next), (owns(Player, Next) ; blank(Next))"
	for width := narrowest; width < 100; width++ {
		lines := wrapClause(clause, width)
		if strings.Join(lines, " ") != clause || slices.ContainsFunc(lines, func(line string) bool { return columns(line) > width }) {
			t.Errorf("in %d columns: %q", width, lines)
		}
	}
}
