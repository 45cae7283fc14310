package export

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/notation"
	"zenith/features"
	"zenith/internal/harness"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/internal/testmodel"
	"zenith/othello"
	"zenith/othello/builtin"
	"zenith/othello/gamefile"
	"zenith/theory"
	"zenith/theory/game"
)

// othelloClauses reach the kernel, each shape, the folded tables, and one colour alone.
var othelloClauses = []string{
	"count([S], owns(Player, S), Value)",
	"count([S], owns(x, S), Value)",
	"count([S], legal_move(Player, S), N), Value is sqrt(N)",
	"count([M], legal(Player, M), N), (N >= 3 -> Value = 1 ; Value = 0)",
	"count([S], (\\+ owns(_, S), square(S)), N), Value is N mod 2",
	"count([S, D], (owns(Opponent, S), neighbor(S, D, Next), blank(Next)), Value)",
	"count([B2], (symmetric([A1, B2], [a1, b2]), blank(A1), owns(Player, B2)), Value)",
	"count([B1], (symmetric([A1, B1, C1], [a1, b1, c1]), owns(Opponent, A1), \\+ blank(B1), owns(Player, C1)), Value)",
}

// weighed returns a model of some clauses, and of tables over lists of cells, with random weights.
func weighed(g game.Game, clauses []string, tables ...string) *features.Model {
	rng := harness.Rand(1, "weights", 0)
	m := &features.Model{Rules: g.Rules(), Phases: []int{0, 5, 40}, Offsets: []int{-700, 0, 12345}}
	for i, text := range clauses {
		f := &features.Feature{Name: fmt.Sprint("=f ", i, "\n*/ ??/"), Clause: testgame.Must(features.ParseClause(m.Rules.Theory, text))}
		for range m.Phases {
			f.Weights = append(f.Weights, features.Weight{Own: rng.IntN(9000) - 4500, Other: rng.IntN(9000) - 4500})
		}
		m.Features = append(m.Features, f)
	}
	for i, names := range tables {
		var cells []theory.Term
		entries := 1
		for name := range strings.FieldsSeq(names) {
			cells, entries = append(cells, theory.Make(name)), 3*entries
		}
		weights, spread := make([][]int16, len(m.Phases)), []int{20, 1 << 16}[i%2]
		for phase := range weights {
			for range entries {
				weights[phase] = append(weights[phase], int16(rng.IntN(spread)-spread/2))
			}
		}
		f := &features.Feature{Name: fmt.Sprint("t", i), Clause: features.TableOf(cells)}
		f.SetTable(features.NewTable(m.Phases, weights))
		m.Features = append(m.Features, f)
	}
	return m
}

// withForms adds a curve and both kinds of map to a model, one of them over a predicate that the run defines.
func withForms(m *features.Model) *features.Model {
	parse := func(text string) theory.Term { return testgame.Must(theory.ParseTerm(text)) }
	head, body := parse("free(Player, Square)"), testgame.Must(theory.Conditions(parse(`role(Player), blank(Square), \+ legal(Player, Square)`)))
	m.Rules = m.Rules.Extend(testgame.Must(m.Rules.Theory.Extend([]theory.Addition{{Head: head, Meaning: parse("set"), Rules: []theory.Rule{{Head: head, Body: body}}}})))
	rng := harness.Rand(1, "forms", 0)
	for kind, text := range []string{
		features.Curve:   "count([M], legal(Player, M), Value)",
		features.Map:     "count([D, S], (owns(Player, S), neighbor(S, D, Next), blank(Next)), Value)",
		features.RoleMap: "count([S], free(Player, S), Value)",
	} {
		if text == "" {
			continue
		}
		f := &features.Feature{Name: fmt.Sprint("form", kind), Clause: testgame.Must(features.ParseClause(m.Rules.Theory, text))}
		f.Clause.Shape.Kind = features.ShapeKind(kind)
		places := [][]theory.Term{{theory.Int(0)}, {theory.Int(1)}, {theory.Int(2)}, {theory.Int(3)}, {theory.Int(4)}, {theory.Int(5)}}
		if f.Clause.Shape.IsMap() {
			places = features.NewCellKinds(m.Rules, f.Clause.Shape).Examples
		}
		for _, at := range places {
			entry := features.Entry{At: at}
			for range m.Phases {
				entry.Weights = append(entry.Weights, features.Weight{Own: rng.IntN(900), Other: -rng.IntN(900)})
			}
			f.Entries = append(f.Entries, entry)
		}
		m.Features = append(m.Features, f)
	}
	return m
}

func run(t testing.TB, dir, input, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%.2000s", cmd, err, out)
	}
	return string(out)
}

func write(t testing.TB, path string, content func(io.Writer) error) {
	t.Helper()
	if err := harness.WriteFileFunc(path, content); err != nil {
		t.Fatal(err)
	}
}

func text(format string, args ...any) func(io.Writer) error {
	return func(w io.Writer) error { _, err := fmt.Fprintf(w, format, args...); return err }
}

// buildGo builds testdata/driver.go round an export, in a module that can import nothing.
func buildGo(t testing.TB, m *features.Model) string {
	dir, call := t.TempDir(), "s"
	if _, err := othello.NewLayout(m.Rules); err == nil {
		call = "s[0], s[1], s[2] != 0"
	}
	write(t, filepath.Join(dir, "model.go"), func(w io.Writer) error { return Go(w, m, "main") })
	write(t, filepath.Join(dir, "driver.go"), text("%s\nconst words = %d\nfunc score(s [words]uint64) int { return Evaluate(%s) }\n",
		testgame.Must(os.ReadFile("testdata/driver.go")), m.Rules.Words, call))
	write(t, filepath.Join(dir, "go.mod"), text("module driver\ngo 1.22\n"))
	run(t, dir, "", "go", "build", "-o", "driver")
	return filepath.Join(dir, "driver")
}

func buildC(t testing.TB, m *features.Model, flags ...string) string {
	dir := t.TempDir()
	if _, err := othello.NewLayout(m.Rules); err == nil {
		flags = append(flags, "-DBOARD")
	}
	write(t, filepath.Join(dir, "model.c"), func(w io.Writer) error { return C(w, m) })
	run(t, dir, "", "gcc", append(flags, "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", fmt.Sprint("-DWORDS=", m.Rules.Words),
		"-o", "driver", "model.c", testgame.Must(filepath.Abs("testdata/driver.c")))...)
	return filepath.Join(dir, "driver")
}

// driverInput writes states as the drivers read them.
func driverInput(m *features.Model, states []game.State) string {
	var input strings.Builder
	layout, err := othello.NewLayout(m.Rules)
	for _, s := range states {
		if err == nil {
			p := layout.Position(s)
			s = game.State{p.Own, p.Opp, uint64(p.Mover.Other())}
		}
		fmt.Fprintln(&input, strings.Trim(fmt.Sprint(s), "[]"))
	}
	return input.String()
}

func runProlog(t *testing.T, m *features.Model, states []game.State) string {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "model.pl"), func(w io.Writer) error { return Prolog(w, m) })
	queries := ""
	layout, err := othello.NewLayout(m.Rules)
	for _, s := range states {
		state := fmt.Sprint("Facts = ", theory.ListOf(m.Rules.Describe(s)...))
		if err == nil {
			state = fmt.Sprintf("zenith_position('%v', Facts)", layout.Position(s))
		}
		queries += ":- " + state + ", zenith_score(Facts, Score), writeln(Score).\n"
	}
	write(t, filepath.Join(dir, "queries.pl"), text(":- consult(model).\n%s", queries))
	return run(t, dir, "", "swipl", "-q", "-g", "halt", "queries.pl")
}

// runPython scores states as text, in thousandths, with nothing importable but the standard library.
func runPython(t *testing.T, m *features.Model, states []game.State) string {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "model.py"), func(w io.Writer) error { return Python(w, m) })
	var input strings.Builder
	for i, s := range states {
		fmt.Fprintln(&input, []string{arena.WritePosition(m.Rules, s), notation.Facts(m.Rules, s)}[i%2])
	}
	var scores []string
	for points := range strings.FieldsSeq(run(t, dir, input.String(), "python3", "-I", "-S", "model.py")) {
		scores = append(scores, fmt.Sprint(int(math.Round(testgame.Must(strconv.ParseFloat(points, 64))*game.Unit))))
	}
	return strings.Join(scores, " ")
}

func TestExportsScoreAsZenithDoes(t *testing.T) {
	standard := testgame.Compile(testgame.Othello(t))
	blocked := testgame.Compile(testgame.Othello(t, "role(x).\nrole(o).", "role(o).\nrole(x).", "bs(Square, _, Player).", `bs(Square, _, Player), Square \= d1.`))
	noughts, legal := testgame.Compile(testgame.Noughts), []string{"count([M], legal(Player, M), Value)"}
	models := map[string]*features.Model{
		"tables":       weighed(standard, othelloClauses, "a1 b1 c1 a2 b2 c2 a3 b3 c3 h8", "b2 c3 d4", "d1 e1 d2"),
		"another game": weighed(noughts, legal),
		"forms":        withForms(weighed(testgame.Must(game.Load("othello-6x6")), nil, "a1 b1")),
		"a list":       testmodel.Draughts(),
		"one player":   weighed(testgame.Compile(testgame.Lights), legal),
		"chance":       weighed(testgame.Must(game.Load("pig")), append(legal, "count([K], (banked(Player, N), between(1, N, K)), Value)")),
	}
	if !testing.Short() {
		models["edited rules"], models["no features"] = weighed(blocked, othelloClauses[:6]), weighed(standard, nil)
		models["procedures"] = weighed(testgame.Compile(testgame.Ferry), legal)
		models["built in"] = testgame.Must(builtin.Load())
	}
	for name, m := range models {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			states, want := testgame.States(t, testgame.Must(game.Compile(m.Rules)), 200), []string{}
			for _, r := range testgame.Must(testgame.Must(features.NewMeter(m.Rules, m.Active())).Read(t.Context(), states)) {
				want = append(want, strconv.Itoa(m.Score(m.Active(), r)))
			}
			check := func(language, out string, want []string) {
				if got := strings.Fields(out); !slices.Equal(got, want) {
					t.Errorf("%s gives\n%.300s\nand Zenith\n%.300s", language, strings.Join(got, " "), strings.Join(want, " "))
				}
			}
			input := driverInput(m, states)
			check("Go", run(t, "", input, buildGo(t, m)), want)
			check("C", run(t, "", input, buildC(t, m, "-fsanitize=undefined,bounds", "-fno-sanitize-recover")), want)
			check("Python", runPython(t, m, states), want)
			const every = 29 // Prolog is slow
			check("Prolog", runProlog(t, m, eachNth(states, every)), eachNth(want, every))
		})
	}
}

func eachNth[T any](list []T, n int) (some []T) {
	for part := range slices.Chunk(list, n) {
		some = append(some, part[0])
	}
	return some
}

func TestCSV(t *testing.T) {
	m := weighed(testgame.Compile(testgame.Othello(t)), othelloClauses[:1], "a1")
	m.Features[0].Weights[1] = features.Weight{Own: 1500, Other: -1000}
	m.Features[1].SetTable(features.NewTable(m.Phases, [][]int16{{0, 0, 0}, {1, 0, 0}, {0, 0, 0}}))
	ending := strings.Repeat("X", 62) + "O- X"
	var out bytes.Buffer
	c := testgame.Must(NewCSV(&out, m, m.Features))
	records := gamefile.Read("", strings.NewReader("f5\nd3c3b3d2e1d6d7e3f4\n"+ending+"; H8:+64;"))
	if err := errors.Join(c.AddOthello(t.Context(), records), c.Flush(t.Context())); err != nil {
		t.Fatal(err)
	}
	rows := testgame.Must(csv.NewReader(&out).ReadAll())
	for i, want := range map[int]string{
		0:  "record,position,mover,empties,move,result,score,'=f 0\n*/ ??/,'=f 0\n*/ ??/_opponent,t0",
		2:  "1,...........................OX......XXX.......................... O,white,59,,,-2.3,1,4,0.2",
		4:  "2,...................X.......XX......XO........................... O,white,59,c3,-64,-2.3,1,4,0.2",
		12: "3," + strings.Replace(ending, "-", ".", 1) + ",black,1,h8,64,",
	} {
		if got := strings.Join(rows[i], ","); len(rows) != 13 || !strings.HasPrefix(got, want) {
			t.Errorf("row %d of %d is\n%s, want\n%s", i, len(rows), got, want)
		}
	}
}

func TestCSVOfAnyTheory(t *testing.T) {
	m := weighed(testgame.Must(game.Load("tic-tac-toe")), []string{"count([S], owns(Player, S), Value)"})
	m.Features[0].Name, m.Features[0].Weights[0] = "marks", features.Weight{Own: 1000, Other: -500}
	var out bytes.Buffer
	c := testgame.Must(NewCSV(&out, m, m.Features))
	if err := errors.Join(c.AddLines(t.Context(), strings.NewReader("My games\r\na1 a2 b1 b2 c1\r\n\r\n[owns(x, b2), turn(o)]")), c.Flush(t.Context())); err != nil {
		t.Fatal(err)
	}
	const want = `record,position,mover,progress,move,result,score,marks,marks_opponent
1,[turn(x)],x,0,a1,1,-0.7,0,0
1,"[owns(x, a1), turn(o)]",o,1,a2,-1,-1.2,0,1
`
	if got := out.String(); !strings.HasPrefix(got, want) || !strings.HasSuffix(got, "\n2,\"[owns(x, b2), turn(o)]\",o,1,,,-1.2,0,1\n") || strings.Count(got, "\n") != 7 {
		t.Errorf("got\n%s", got)
	}
}

func TestAScoreThatCouldOverflowIsRefused(t *testing.T) {
	m := weighed(testgame.Compile(testgame.Othello(t)), []string{"count([A, B], (owns(Player, A), owns(Player, B)), Value)"})
	m.Features[0].Name, m.Features[0].Weights[2].Own = "pairs", features.MaxWeight*game.Unit
	for _, err := range []error{C(io.Discard, m), Go(io.Discard, m, "model"), Python(io.Discard, m)} {
		if err == nil || !strings.Contains(err.Error(), "the feature pairs could add") {
			t.Errorf("got %v", err)
		}
	}
}

// recorder notes the positions that a search asks about.
type recorder struct {
	othello.Evaluator
	asked *[]othello.Position
}

func (r recorder) Score(b othello.Board, mover othello.Color) int {
	*r.asked = append(*r.asked, othello.Position{Board: b, Mover: mover})
	return r.Evaluator.Score(b, mover)
}

// BenchmarkExports times Zenith and the exports of ZENITH_MODEL, or of the built-in model, on the
// positions that searches meet, in that order. Each block of them counts at the best of seven passes.
func BenchmarkExports(b *testing.B) {
	m := testgame.Must(builtin.Load())
	if path := os.Getenv("ZENITH_MODEL"); path != "" {
		m = testgame.Must(features.Load(path))
	}
	g := testgame.Must(othello.Standard(m.Rules))
	own := testgame.Must(g.Evaluators(m))()
	var asked []othello.Position
	searcher := othello.NewSearcher(func() othello.Evaluator { return recorder{own, &asked} }, nil)
	for _, s := range testgame.States(b, g, 20)[2:17] {
		testgame.Must(searcher.Search(b.Context(), g.Position(s), othello.Limits{Depth: 6}))
	}
	var states []game.State
	for _, p := range asked {
		states = append(states, g.State(p))
	}
	drivers := map[string]string{"go": buildGo(b, m), "c": buildC(b, m, "-O2"), "c-native": buildC(b, m, "-O2", "-march=native")}
	for b.Loop() {
		const size = 1024
		least := slices.Repeat([]float64{math.Inf(1)}, len(asked)/size)
		for range 7 {
			for block := range least {
				began := time.Now()
				for _, p := range asked[block*size:][:size] {
					own.Score(p.Board, p.Mover)
				}
				least[block] = min(least[block], float64(time.Since(began))/size)
			}
		}
		b.ReportMetric(math.Round(harness.Mean(least).Mean), "zenith-ns")
		for name, driver := range drivers {
			b.ReportMetric(testgame.Must(strconv.ParseFloat(strings.TrimSpace(run(b, "", driverInput(m, states), driver, "time")), 64)), name+"-ns")
		}
	}
}
