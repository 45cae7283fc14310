package features_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
)

func clauseOf(rules *compile.Rules, body string) features.Clause {
	return testgame.Must(features.ParseClause(rules.Theory, body))
}

func TestKeysIgnoreOnlyWhatDoesNotMatter(t *testing.T) {
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	classes := [][]string{
		{`[S], (blank(S), neighbor(S, D, N), owns(Player, N))`, `[A], (owns(Player, B), blank(A), neighbor(A, _, B))`},
		{`[N], (blank(S), neighbor(S, D, N), owns(Player, N))`},
		{`[S], (blank(S), neighbor(S, D, N), owns(Opponent, N))`},
		{`[S, N], (blank(S), neighbor(S, D, N), owns(Player, N))`, `[N, S], (neighbor(S, D, N), blank(S), owns(Player, N))`},
		{`[S], (square(S), \+ (blank(N), neighbor(S, _, N)), (blank(S) ; owns(Player, S)))`, `[T], ((owns(Player, T) ; blank(T)), square(T), \+ (neighbor(T, _, M), blank(M)))`},
		{`[A], (symmetric([A, B], [a1, b1]), blank(A), owns(Player, B))`, `[Y], (symmetric([X, Y], [h7, h8]), owns(Player, X), blank(Y))`},
		{`[A], (symmetric([A, B], [b1, a1]), blank(A), owns(Player, B))`},
		// Two triangles and a hexagon look alike from every variable.
		{`[], (opponent(A, B), opponent(B, C), opponent(C, A), opponent(D, E), opponent(E, F), opponent(F, D))`},
		{`[], (opponent(A, B), opponent(B, C), opponent(C, D), opponent(D, E), opponent(E, F), opponent(F, A))`,
			`[], (opponent(D, A), opponent(B, C), opponent(C, D), opponent(A, F), opponent(E, B), opponent(F, E))`},
	}
	classOf := map[features.Key]int{}
	for class, texts := range classes {
		for _, text := range texts {
			classOf[clauseOf(rules, "count("+text+", Value)").Key(rules.Symmetries)] = class
		}
		if len(classOf) != class+1 {
			t.Fatalf("%d keys for %d classes, at %v", len(classOf), class+1, texts)
		}
	}
}

func sampleModel(t *testing.T) *features.Model {
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	discs, moves := clauseOf(rules, `count([S], owns(Player, S), Value)`), clauseOf(rules, `count([S], legal_move(Player, S), Value)`)
	longer := clauseOf(rules, `count([S], (owns(Player, S), \+ blank(S)), Value)`)
	enough := clauseOf(rules, `count([S], owns(Player, S), N), (N >= 3 -> Value = 1 ; Value = 0)`)
	table := &features.Feature{Name: "f5", Clause: features.TableOf([]theory.Term{theory.Make("a1"), theory.Make("b1")})}
	table.Derivations = []features.Derivation{{Transformation: "tabulate", Parents: []features.Parent{{Name: "f1"}}, Clause: table.Clause}}
	table.SetTable(features.NewTable([]int{4, 30}, [][]int16{{1, 2, 3, 4, 5, 6, 7, 8, -900}, {9, 8, 7, 6, 5, 4, 3, 2, 32767}}))
	return &features.Model{Rules: rules, Phases: []int{4, 30}, Offsets: []int{-1500, 7}, SearchErrors: []int{5, 6}, Features: []*features.Feature{
		{Name: "f1", Clause: discs, Max: 55, Cost: 9, Benefit: 0.25, KnownAs: "it's discs", Derivations: []features.Derivation{
			{Transformation: "goal", Clause: discs},
			{Transformation: "drop", Parents: []features.Parent{{Name: "f2"}}, Clause: discs},
			{Transformation: "and", Parents: []features.Parent{{Name: "f1"}, {Name: "f1"}}, Clause: longer},
		}},
		{Name: "f2", Clause: moves, Derivations: []features.Derivation{{Transformation: "goal", Clause: moves}}},
		{Name: "odd name", Clause: enough, Weights: []features.Weight{{Own: 1234, Other: -1}, {Other: 9000}}, Derivations: []features.Derivation{
			{Transformation: "reshape", Parents: []features.Parent{{Name: "f1", Derivation: 2}}, Clause: enough},
		}},
		table,
	}}
}

func TestSavedModelReadsBack(t *testing.T) {
	dir, want := t.TempDir(), sampleModel(t)
	if err := want.Save(dir); err != nil {
		t.Fatal(err)
	}
	got := testgame.Must(features.Load(dir))
	if f := got.ByName()["f1"]; len(got.Features) != 3 || len(f.Derivations) != 2 || f.Unloaded != 1 {
		t.Fatalf("the main file holds %d features, and f1 is %+v", len(got.Features), f)
	}
	if err := got.LoadInactive(dir); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual([][]int{got.Phases, got.Offsets, got.SearchErrors}, [][]int{want.Phases, want.Offsets, want.SearchErrors}) {
		t.Errorf("got %+v", got)
	}
	index := got.ByName()
	for _, w := range want.Features {
		g := index[w.Name]
		if g.Clause.String() != w.Clause.String() || !slices.Equal(g.Weights, w.Weights) || len(g.Derivations) != len(w.Derivations) ||
			g.Max != w.Max || g.Cost != w.Cost || g.Benefit != w.Benefit || g.KnownAs != w.KnownAs {
			t.Errorf("got %+v\nwant %+v", g, w)
		}
	}
	if parent := index["odd name"].Derivations[0].Parents[0]; index["f1"].Derivations[parent.Derivation].Transformation != "and" {
		t.Errorf("the parent is now %+v", parent)
	}
	if got := index["f5"].Table.Weights(1); !slices.Equal(got, want.Features[3].Table.Weights(1)) {
		t.Errorf("the table's weights are %v", got)
	}
}

// wantEditsRefused tries each edit on the model in dir, and then puts the model back. An edit is
// the old text, the new text, and a part of the error.
func wantEditsRefused(t *testing.T, dir string, edits [][3]string) {
	t.Helper()
	path := filepath.Join(dir, features.ModelFile)
	text := string(testgame.Must(os.ReadFile(path)))
	for _, c := range edits {
		if err := os.WriteFile(path, []byte(strings.Replace(text, c[0], c[1], 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := features.Load(dir); err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s for %s: got %v, want %q", c[1], c[0], err, c[2])
		}
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestDamagedModels(t *testing.T) {
	dir := t.TempDir()
	if err := sampleModel(t).Save(dir); err != nil {
		t.Fatal(err)
	}
	wantEditsRefused(t, dir, [][3]string{
		{"zenith_format(2)", "zenith_format(3)", ":5: the format version is 3"},
		{"zenith_format(2).", "", "not a Zenith model"},
		{"end_of_model.", "", "cut short"},
		{"phases([4, 30])", "phases([30, 4])", "rising"},
		{"[-1.5, 0.007]", "[-1.5]", "1 offsets for 2 phases"},
		{"[1.234, 0.0]", "[1.234, lots]", "lots is not a number"},
		{"[1.234, 0.0]", "[1.234]", "1 weights for the mover and 2"},
		{"weights('odd name'", "weights(f9", "weights for f9, but no clause"},
		{"owns(Player, S), Count", "own(Player, S), Count", "own/2 is not defined"},
		{"owns(Player, S), Count", `\+ owns(Player, S), Count`, "gives S a value"},
		{"Count >= 3", "Count < 3", "threshold"},
		{"tabulated([a1, b1]", "tabulated([a1, c1]", "no weights for f5 over these cells"},
		{"tabulated([a1, b1]", "tabulated([a1, z9]", "z9 is not"},
		{"'tables-", "'../tables-", "beside the model"},
	})
	tables := testgame.Must(filepath.Glob(filepath.Join(dir, "tables-*")))[0]
	content := testgame.Must(os.ReadFile(tables))
	content[len(content)-3]++
	if err := os.WriteFile(tables, content, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := features.Load(dir); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("with a changed byte in the tables: got %v", err)
	}
}

func TestAPersonsOwnNamesForTheSides(t *testing.T) {
	rules, path := testgame.Compile(testgame.Othello(t)).Rules(), filepath.Join(t.TempDir(), "mine.pl")
	text := "\ufeffmine(Me, Player, N) :-\r\n count([Opponent], (\\+ owns(Me, Opponent), legal_move(Player, Opponent)), N).\r\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	got := testgame.Must(features.LoadClauses(path, rules)).Features[0].Clause.Brief()
	if want := `[Opponent2]: legal_move(Opponent, Opponent2), \+ owns(Player, Opponent2)`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTablesUnpackInAnyOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for phases := 1; phases <= 9; phases++ {
		weights := make([][]int16, phases)
		for phase := range weights {
			for range 50 {
				weights[phase] = append(weights[phase], int16(rng.Uint32()))
			}
		}
		packed := &features.Table{Entries: 50, Packed: features.NewTable(nil, weights).Packed}
		for _, phase := range rng.Perm(phases) {
			if !slices.Equal(packed.Weights(phase), weights[phase]) {
				t.Errorf("phase %d of %d changed", phase, phases)
			}
		}
	}
}
