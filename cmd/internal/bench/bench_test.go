package bench

import (
	"regexp"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/othello/builtin"
	"zenith/theory"
)

func TestSWIPrologLoadsASavedModelAndAgrees(t *testing.T) {
	swipl, m := testenv.Program(t, "swipl"), testgame.Must(builtin.Load())
	counts := 0
	for _, f := range m.Features { // so that the ancestors are compared too
		if f.Clause.Cells() == nil {
			f.Weights, counts = make([]features.Weight, len(m.Phases)), counts+1
		}
	}
	speedup, err := compareWithSWI(t.Context(), swipl, m, 8)
	if err != nil || speedup.Features != counts {
		t.Errorf("%+v, %v", speedup, err)
	}
}

func TestADisagreementWithSWIPrologIsReported(t *testing.T) {
	swipl := testenv.Program(t, "swipl")
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	clause := testgame.Must(features.ParseClause(rules.Theory, "count([Square], blank(Square), Value)"))
	m := &features.Model{Rules: rules, Phases: []int{0}, Offsets: []int{0}, Features: []*features.Feature{{Name: "blanks", Clause: clause, Weights: make([]features.Weight, 1)}}}
	rules.Theory.Source = testgame.Othello(t, `\+ owns(_, Square)`, `\+ owns(x, Square)`)
	if _, err := compareWithSWI(t.Context(), swipl, m, 4); err == nil || !strings.Contains(err.Error(), "blanks is") {
		t.Errorf("got %v", err)
	}
}

func TestRenameLeavesOnlyTheLanguage(t *testing.T) {
	source := testgame.Must(Rename(testgame.Must(theory.Load("othello")), 1))
	const language = " role state init turn legal next terminal goal payoff operational progress cell count is nth1 abs "
	for _, name := range regexp.MustCompile(`\b[a-z]\w*`).FindAllString(source, -1) {
		if !strings.HasPrefix(name, "zz") && !strings.Contains(language, " "+name+" ") {
			t.Errorf("%s was not renamed", name)
		}
	}
}
