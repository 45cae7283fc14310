package features_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/internal/testmodel"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// modelOfForms has a curve and both kinds of map, with random weights, over a predicate of its own.
func modelOfForms(rules *compile.Rules) *features.Model {
	parse := func(text string) theory.Term { return testgame.Must(theory.ParseTerm(text)) }
	head, body := parse("free(Player, Square)"), testgame.Must(theory.Conditions(parse(`role(Player), blank(Square), \+ legal(Player, Square)`)))
	rules = rules.Extend(testgame.Must(rules.Theory.Extend([]theory.Addition{{Head: head, Meaning: parse("set"), Rules: []theory.Rule{{Head: head, Body: body}}}})))
	m, rng := &features.Model{Rules: rules, Phases: []int{0, 20}, Offsets: []int{3, -8}}, rand.New(rand.NewPCG(1, 2))
	add := func(name, body string, kind features.ShapeKind) {
		f := &features.Feature{Name: name, Title: "my " + name, Clause: clauseOf(rules, body)}
		f.Clause.Shape.Kind = kind
		places := [][]theory.Term{{theory.Int(0)}, {theory.Int(1)}, {theory.Int(2)}, {theory.Int(3)}}
		if kind != features.Curve {
			places = features.NewCellKinds(rules, f.Clause.Shape).Examples
		}
		for _, at := range places {
			f.Entries = append(f.Entries, features.Entry{At: at, Weights: []features.Weight{{Own: rng.IntN(900), Other: -rng.IntN(900)}, {Own: rng.IntN(900), Other: 5}}})
		}
		f.Derivations = []features.Derivation{{Transformation: f.Clause.Shape.Form(), Clause: f.Clause}}
		m.Features = append(m.Features, f)
	}
	add("choices", `count([M], legal(Player, M), Value)`, features.Curve)
	add("pieces", `count([S], owns(Player, S), Value)`, features.Map)
	add("closed", `count([S], free(Player, S), Value)`, features.RoleMap)
	return m
}

func TestFormsScoreAlikeEverywhere(t *testing.T) {
	for name, kinds := range map[string][2]int{"othello": {10, 20}, "connect-four": {24, 48}} {
		g, dir := testgame.Must(game.Load(name)), t.TempDir()
		want, states := modelOfForms(g.Rules()), testgame.States(t, g, 12)
		if got := [2]int{len(want.Features[1].Entries), len(want.Features[2].Entries)}; got != kinds {
			t.Errorf("%s has %v kinds of cell, want %v", name, got, kinds)
		}
		if err := want.Save(dir); err != nil {
			t.Fatal(err)
		}
		m := testgame.Must(features.Load(dir))
		for i, f := range m.Features {
			if w := want.Features[i]; !reflect.DeepEqual(f.Entries[1].Weights, w.Entries[1].Weights) || f.Clause.Shape != w.Clause.Shape || f.Title != w.Title {
				t.Errorf("%s: %s came back as %+v", name, w.Name, f)
			}
		}
		if m.Rules.Theory.Fingerprint() != g.Rules().Theory.Fingerprint() {
			t.Errorf("%s: an addition changed the fingerprint", name)
		}
		compiled := testgame.Must(testgame.Must(features.NewMeter(m.Rules, m.Features)).Read(t.Context(), states))
		interpreted := testgame.Must(testgame.Must(features.NewInterpretedMeter(m.Rules, m.Features)).Read(t.Context(), states))
		evaluator := testgame.Must(want.Evaluators())()
		for i, s := range states {
			if a, b, c := evaluator.Score(s), m.Score(m.Features, compiled[i]), m.Score(m.Features, interpreted[i]); a != c || b != c {
				t.Fatalf("%s, position %d: the evaluator gives %d, the circuits %d and the interpreter %d", name, i, a, b, c)
			}
		}
	}
}

func TestAListAddsTheWeightOfEachThingsKind(t *testing.T) {
	dir := t.TempDir()
	if err := testmodel.Draughts().Save(dir); err != nil {
		t.Fatal(err)
	}
	m := testgame.Must(features.Load(dir))
	states := testgame.States(t, testgame.Must(game.Compile(m.Rules)), 60)
	compiled := testgame.Must(testgame.Must(features.NewMeter(m.Rules, m.Features)).Read(t.Context(), states))
	interpreted := testgame.Must(testgame.Must(features.NewInterpretedMeter(m.Rules, m.Features)).Read(t.Context(), states))
	evaluator := testgame.Must(m.Evaluators())()
	for i, s := range states {
		want := 0
		for _, fact := range m.Rules.Describe(s) {
			if fact.Name != "piece" {
				continue
			}
			worth := map[string]int{"man": 100, "king": 150}[fact.Args[1].Name]
			if m.Rules.Role(fact.Args[0]) != m.Rules.Mover(s) {
				worth = -worth
			}
			want += worth
		}
		if a, b, c := evaluator.Score(s), m.Score(m.Features, compiled[i]), m.Score(m.Features, interpreted[i]); a != want || b != want || c != want {
			t.Fatalf("position %d: the evaluator gives %d, the circuits %d and the interpreter %d, want %d", i, a, b, c, want)
		}
	}
	wantEditsRefused(t, dir, [][3]string{{"weights(material, king,", "weights(material, man,", "man of material is no new word"}})
}

func TestDamagedForms(t *testing.T) {
	dir := t.TempDir()
	if err := modelOfForms(testgame.Must(game.Load("othello")).Rules()).Save(dir); err != nil {
		t.Fatal(err)
	}
	wantEditsRefused(t, dir, [][3]string{
		{"weights(pieces, b1,", "weights(pieces, z9,", "z9, which is no cell"},
		{"weights(pieces, b1,", "weights(pieces, h8,", "of one kind with another"},
		{"weights(choices, 1,", "weights(choices, 7,", "the next of choices is 1"},
		{"weighed_as(pieces, map).", "", "no weighed_as/2"},
		{"weighed_as(pieces, map).", "weighed_as(pieces, globe).", "a curve, a map, a role_map or a list"},
		{"addition(free(", "addition(blank(S), set).\nblank(a1).\naddition(free(", "that name is taken"},
	})
}

func TestAModelKeepsItsReadableOne(t *testing.T) {
	dir, m := t.TempDir(), sampleModel(t)
	readable := modelOfForms(m.Rules)
	m.Rules = readable.Rules
	for _, f := range readable.Features {
		m.Features = append(m.Features, &features.Feature{Name: f.Name, Clause: f.Clause})
	}
	m.SetReadable(readable)
	if err := m.Save(dir); err != nil {
		t.Fatal(err)
	}
	m = testgame.Must(features.Load(dir))
	got := testgame.Must(m.Readable()).Active()
	if len(got) != 3 || m.ByName()[got[0].Name] == nil || len(m.Active()) != 2 {
		t.Errorf("the readable model has %d features, and the model %d", len(got), len(m.Active()))
	}
}
