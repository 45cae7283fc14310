package explain

import (
	"math"
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/features/phrase"
	"zenith/internal/testgame"
	"zenith/internal/testmodel"
	"zenith/othello/builtin"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// either is a worth in points, the same whichever side is to move, in each of some phases.
func either(worths ...float64) (weights []features.Weight) {
	for _, worth := range worths {
		weights = append(weights, features.Weight{Own: int(worth * game.Unit), Other: -int(worth * game.Unit)})
	}
	return weights
}

// mapOf weighs each kind of cell by its first example.
func mapOf(rules *compile.Rules, id, text string, kind features.ShapeKind, worth func(at string) []features.Weight) *features.Feature {
	f := &features.Feature{Name: id, Clause: clause(rules.Theory, text)}
	f.Clause.Shape.Kind = kind
	for _, at := range features.NewCellKinds(rules, f.Clause.Shape).Examples {
		f.Entries = append(f.Entries, features.Entry{At: at, Weights: worth(theory.Join(at))})
	}
	return f
}

// smallOthello has a map, a curve and two counts, and two known features that it does not play with.
func smallOthello() *features.Model {
	rules := testgame.Must(game.Load("othello")).Rules()
	count := func(id, text, known string, weights []features.Weight) *features.Feature {
		return &features.Feature{Name: id, Clause: clause(rules.Theory, text), KnownAs: known, Weights: weights}
	}
	discs := mapOf(rules, "f1", "count([S], owns(Player, S), Value)", features.Map, func(at string) []features.Weight {
		worth := map[string]float64{"a1": 9, "b2": -4}[at]
		return either(worth, worth)
	})
	moves := count("f2", "count([S], legal_move(Player, S), Value)", "", nil)
	moves.Clause.Shape.Kind = features.Curve
	for n := range 25 {
		worth := 2*float64(min(n, 6)) + 0.5*float64(max(0, n-6))
		moves.Entries = append(moves.Entries, features.Entry{At: []theory.Term{theory.Int(n)}, Weights: either(worth, worth)})
	}
	return &features.Model{Rules: rules, Phases: []int{0, 34}, Offsets: []int{0, 0}, Features: []*features.Feature{
		discs, moves,
		count("f3", "count([S], (owns(Player, S), neighbor(S, _, N), blank(N)), Value)", "FRONTIER", either(-1, 0.5)),
		count("f4", "count([S], (blank(S), \\+ (neighbor(S, _, N), blank(N))), Value)", "", []features.Weight{{Own: 300, Other: 200}, {Own: 500}}),
		count("f5", "count([S], (symmetric([S], [a1]), owns(Player, S)), Value)", "CORNER", nil),
		count("f6", "count([S], flips(Player, _, S), Value)", "OTHER", nil),
		count("f7", "count([], win(Player), Value)", "", nil),
	}}
}

func TestAListIsToldKindByKind(t *testing.T) {
	m := testmodel.Draughts()
	meaning := testgame.Must(guideTo(t, m).Meaning(t.Context(), m.Features[0]))
	if meaning.Name != "pieces by kind" || meaning.Verdict != "king +0.15, man +0.10" {
		t.Errorf("got %+v", meaning)
	}
	if got := testgame.Must(guideTo(t, m).Lesson(t.Context())).Pieces; !strings.HasSuffix(got, "worth: king +0.15, man +0.10.") {
		t.Errorf("got %q", got)
	}
}

func TestVerdicts(t *testing.T) {
	m := smallOthello()
	guide := guideTo(t, m)
	for i, want := range []string{
		"good on the corners (+9.0), bad on b2 (-4.0)",
		"good, +2.0 each up to 6 and then +0.50",
		"bad early (-1.0 each) and good late (+0.50)",
		"good for the player to move, +0.50 each",
	} {
		if got := testgame.Must(guide.Meaning(t.Context(), m.Features[i])).Verdict; !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", m.Features[i].Name, got, want)
		}
	}
	const known = "Known features generated: FRONTIER, CORNER, OTHER. The model keeps FRONTIER; and CORNER inside the map of discs."
	if got := guide.DescribeKnown(testgame.Must(guide.Known(t.Context()))); got != known {
		t.Errorf("got %q", got)
	}
	if text := testgame.Must(guide.Lesson(t.Context())).Text(Style{Width: 80}); !strings.Contains(text, " 2   0 -40   0   0   0   0 -40   0") {
		t.Errorf("the lesson lacks the map of discs:\n%s", text)
	}
}

func TestAMapSpeaksOfEachRolesRows(t *testing.T) {
	rules := testgame.Must(game.Load("connect-four")).Rules()
	f := mapOf(rules, "f1", "count([S], owns(Player, S), Value)", features.RoleMap, func(at string) []features.Weight {
		if isOdd := at[len(at)-1]%2 == 1; isOdd == strings.HasPrefix(at, "red") {
			return either(0.2)
		}
		return either(-0.1)
	})
	m := &features.Model{Rules: rules, Phases: []int{0}, Offsets: []int{0}, Features: []*features.Feature{f}}
	// Its games hardly ever put a disc on a bad square near the top, so those rows are not judged.
	// The rules settle the number of discs, so the rows are 0.3 apart about the average cell.
	const want = "good for red on rows 1, 3 and 5 (+0.10), bad on rows 2 and 4 (-0.20); good for yellow on rows 2, 4 and 6 (+0.11), bad on rows 1 and 3 (-0.19)"
	if got := testgame.Must(guideTo(t, m).Meaning(t.Context(), f)).Verdict; got != want {
		t.Errorf("got %q", got)
	}
}

func TestAnExampleHasSomethingToCountAndLightsWhatIsNamed(t *testing.T) {
	m := smallOthello()
	guide := guideTo(t, m)
	for _, f := range m.Features {
		s, found, err := guide.Example(t.Context(), f)
		page := testgame.Must(guide.Page(t.Context(), f, s))
		if err != nil || !found || page.Mover.Value == 0 {
			t.Errorf("the example of %s counts %v: %v", f.Name, page.Mover.Value, err)
		}
	}
	start := testgame.Must(guide.Page(t.Context(), m.Features[2], m.Rules.Start)).Text(Style{Width: 80})
	if !strings.Contains(start, " 4  .  . (.) O [X](.) .  . ") {
		t.Errorf("the frontier and the empty squares beside it are not marked:\n%s", start)
	}
}

func TestNames(t *testing.T) {
	m := smallOthello()
	m.Features[1].Title = "Discs"
	m.Features = append(m.Features, &features.Feature{Name: "f8", Clause: m.Features[2].Clause})
	g := NewGlossary(m)
	for name, id := range map[string]string{
		"discs": "f2", "discs (f1)": "f1", "Discs-beside_empty  squares": "f3", "flippable discs": "f6", "discs beside empty square": "f8",
	} {
		if f := g.Find(name); f == nil || f.Name != id {
			t.Errorf("%q finds %+v, and not %s", name, f, id)
		}
	}
}

func TestANameThatEndsInItsIDShowsItOnce(t *testing.T) {
	m := smallOthello()
	m.Features[1].Title = "Discs"
	guide, style := guideTo(t, m), Style{Width: 80}
	for want, text := range map[string]string{
		". discs (f1)\n":    testgame.Must(guide.Lesson(t.Context())).Text(style),
		"discs (f1, active": testgame.Must(guide.Page(t.Context(), m.Features[0], m.Rules.Start)).Text(style),
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestATablesValueStaysInItsRange(t *testing.T) {
	m := testgame.Must(builtin.Load())
	guide := guideTo(t, m)
	f := m.Active()[slices.IndexFunc(m.Active(), func(f *features.Feature) bool { return f.Table != nil })]
	bounds := guide.Summarize(f).Range
	for _, r := range testgame.Must(read(t.Context(), m.Rules, testgame.States(t, guide.game, 20), f)) {
		if value := f.Clause.Shape.Of(r.Counts[0].Own); value < bounds[0] || value > bounds[1] {
			t.Fatalf("%v is outside %v", value, bounds)
		}
	}
}

// dispute sets two lines against each other after some moves, with the gap that a model sees at their ends.
func dispute(t *testing.T, m *features.Model, g game.Game, opening string, lines [2]string) Dispute {
	d, evaluator := Dispute{Voice: phrase.Voice{phrase.You, phrase.Named("White")}, Rival: strings.Fields(lines[1])[0]}, testgame.Must(m.Evaluators())()
	for i, line := range lines {
		r := game.NewRecord(g)
		for name := range strings.FieldsSeq(opening + " " + line) {
			if err := r.Play(g, game.Move(m.Rules.Board.Index(theory.Make(name)))); err != nil {
				t.Fatal(err)
			}
		}
		played := len(strings.Fields(opening))
		d.Role, d.Lines[i] = m.Rules.Mover(r.States[played]), r.States[played+1:]
		score := Points(evaluator.Score(r.Last()))
		if (m.Rules.Mover(r.Last()) == d.Role) != (i == 0) {
			score = -score
		}
		d.Gap += score
	}
	return d
}

func TestReasonsNameTheSquareThatIsToBlame(t *testing.T) {
	m := smallOthello()
	g := testgame.Must(game.Compile(m.Rules))
	d := dispute(t, m, g, "d3 c3 c4 e3", [2]string{"b2 b3 f5 a1", "d2 c2 f5 c5"})
	r := testgame.Must(testgame.Must(NewJudge(m, g)).Reasons(t.Context(), d))
	if math.Abs(r.Gap()-d.Gap) > 1e-6 {
		t.Errorf("the reasons add up to %v, and the gap is %v", r.Gap(), d.Gap)
	}
	if first := r.Items[0]; first.Name != "discs" || first.Sentence != "you have a disc at b2" || !slices.Equal(first.Cells[0], []int{9}) {
		t.Errorf("the first reason is %+v", first)
	}
	if text := r.Text(NewDiagram(m.Rules, Style{}), [2]string{"this", "that"}, Style{Width: 80}); !strings.Contains(text, " 2  . [X]") {
		t.Errorf("b2 is not marked:\n%s", text)
	}
}

func TestAModelWithTablesExplainsByItsReadableOne(t *testing.T) {
	m, small := testgame.Must(builtin.Load()), smallOthello()
	for _, f := range small.Active() {
		f.Name = "small_" + f.Name
		m.Features = append(m.Features, &features.Feature{Name: f.Name, Clause: f.Clause})
	}
	m.SetReadable(small)
	g := testgame.Must(game.Compile(m.Rules))
	d := dispute(t, m, g, "d3 c3 c4 e3", [2]string{"b2 b3 f5 a1", "d2 c2 f5 c5"})
	r := testgame.Must(testgame.Must(NewJudge(m, g)).Reasons(t.Context(), d))
	if math.Abs(r.Gap()-d.Gap) > 1e-6 || slices.ContainsFunc(r.Items, func(item Reason) bool { return !strings.HasPrefix(item.ID, "small_") }) {
		t.Errorf("for a gap of %v the reasons are %+v", d.Gap, r)
	}
	if table := m.ByName()[r.Rest.ID]; table == nil || table.Table == nil || len(r.Rest.Cells[0]) != len(table.Clause.Cells()) {
		t.Errorf("the rest is not placed by a table: %+v", r.Rest)
	}
}
