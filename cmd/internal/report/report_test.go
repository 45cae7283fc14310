package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"zenith/bridge/builtin"
	"zenith/bridge/model"
	"zenith/bridge/thesis"
	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/browser"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/runs"
	"zenith/features"
	"zenith/features/discover"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
)

// publish writes a document's page, and returns its address.
func publish(t testing.TB, d *Document) string {
	path := filepath.Join(t.TempDir(), "report.html")
	if err := harness.WriteFileFunc(path, func(w io.Writer) error { return d.Write(w) }); err != nil {
		t.Fatal(err)
	}
	return "file://" + filepath.ToSlash(path)
}

func want(t *testing.T, tab *browser.Tab, selector string, parts ...string) {
	t.Helper()
	text := strings.Join(tab.Texts(selector), "|")
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in %s: %.500s", part, selector, text)
		}
	}
}

func arenaOf(source string) *arena.Arena {
	return testgame.Must(arena.ForTheory(testgame.Must(theory.New("test.pl", source))))
}

// discovered returns the folder of a new run.
func discovered(t testing.TB, source string, games int) string {
	run := testgame.Must(runs.Start(t.Context(), arenaOf(source), runs.Plan{Settings: discover.Settings{Games: games, Seed: 1, Method: "paper"}, Dir: t.TempDir()}))
	if err := cmp.Or(run.Run(t.Context()), run.Close()); err != nil {
		t.Fatal(err)
	}
	return run.Folder.Dir
}

const markup = `</script><img src=x onerror="throw 1"> & %zz/#`

// family is a model of Othello whose features form a binary tree. The last has a hostile name.
func family(t *testing.T, size int) *Document {
	a := arenaOf(testgame.Othello(t) + "\n% " + markup + "\n")
	m := &features.Model{Rules: a.Rules(), Phases: []int{0, 30}, Offsets: []int{0, 0}}
	discs := testgame.Must(features.ParseClause(a.Rules().Theory, "count([S], owns(Player, S), Value)"))
	corners := testgame.Must(features.ParseClause(a.Rules().Theory, "count([S], (symmetric([S], [a1]), owns(Player, S)), Value)"))
	for n := 1; n <= size; n++ {
		f := &features.Feature{Name: fmt.Sprint("f", n), Clause: discs, Cost: 9, Benefit: 1}
		f.Derivations = []features.Derivation{{Transformation: "goal", Clause: discs}}
		if n > 1 {
			f.Derivations[0] = features.Derivation{Transformation: "expand", Parents: []features.Parent{{Name: fmt.Sprint("f", n/2)}}, Clause: discs}
		}
		m.Features = append(m.Features, f)
	}
	m.Features[size-1].Name, m.Features[size-1].KnownAs = markup, markup
	f := m.Features[size-2]
	f.Clause, f.KnownAs, f.Weights = corners, "CORNER", []features.Weight{{Own: 2000, Other: -1000}, {Own: 4000, Other: -3000}}
	f.Derivations[0].Transformation, f.Derivations[0].Clause = "specialise", corners
	return testgame.Must(OfModel(t.Context(), a, &models.Model{Model: m, Path: t.TempDir()}))
}

func TestExploringATree(t *testing.T) {
	tab, page := browser.ForTest(t), publish(t, family(t, 2047))
	tab.Visit(page)
	want(t, tab, ".ideas h2", "1. Discs on a1 CORNER")
	if want(t, tab, ".ideas .advice", "Good"); !tab.FitsAPhone() {
		t.Error("the sheet is too wide for a phone")
	}
	tab.Visit(page + "#overview")
	want(t, tab, ".figures", "2,047", "1 of 10")
	want(t, tab, ".known-features tr", "CORNERf2046goal › expand", "MOVESnot found")
	want(t, tab, "details pre", markup)
	if !tab.FitsAPhone() {
		t.Error("the overview is too wide for a phone")
	}

	tab.Click(".best a")
	tab.Wait("document.querySelector('.inspector h2')")
	want(t, tab, ".inspector h2", "f2046 CORNER")
	want(t, tab, ".sentence", "discs on a1")
	want(t, tab, ".inspector pre", "f2046(Player, Opponent, Value) :-")
	want(t, tab, ".inspector .plot title", "the mover’s 4;", "its opponent’s −3;", "benefit 1, cost 9")
	if added := tab.Texts(".change ins, .change del"); !slices.Equal(added, []string{"symmetric([S], [a1])"}) {
		t.Errorf("the change is %q", added)
	}
	lit := browser.Value[[]string](tab, "[...document.querySelectorAll('.inspector .light')].map((e) => e.dataset.cell)")
	if len(lit) == 0 || slices.ContainsFunc(lit, func(cell string) bool { return !strings.Contains("a1 h1 a8 h8", cell) }) {
		t.Errorf("CORNER lights %q", lit)
	}
	want(t, tab, ".count", "12 of 2,047")

	tab.Set(".outline select", "all")
	want(t, tab, ".count", "2,047 of 2,047")
	if drawn := len(tab.Texts(".row")); drawn > 60 {
		t.Errorf("%d rows are in the page at once", drawn)
	}
	tab.Press("/" + kb.Backspace + "f1023" + kb.Enter) // a synthetic key is typed even when the page has taken it
	want(t, tab, ".count", "Found 1 among")
	want(t, tab, ".inspector h2", "f1023")
	tab.Set(".outline input", "")
	tab.Press(kb.Home + kb.ArrowDown + kb.ArrowLeft)
	want(t, tab, ".count", "1,025 of 2,047")
	tab.Press(kb.ArrowDown)
	want(t, tab, "[aria-selected=true] .pill", "f3")
	tab.Press(kb.End)
	want(t, tab, ".inspector h2", markup)

	tab.Visit(browser.Value[string](tab, "location.href")) // a link to a feature can be passed on
	want(t, tab, ".inspector h2", markup)
	if !tab.FitsAPhone() || len(tab.Texts("img")) > 0 || browser.Value[int](tab, "performance.getEntriesByType('resource').length") > 0 {
		t.Error("the tree is too wide for a phone, or the page has loaded something")
	}
}

func TestFindingAFeature(t *testing.T) {
	tab, page := browser.ForTest(t), publish(t, family(t, 63))
	tab.Visit(page + "#features/corner")
	want(t, tab, ".inspector h2", "f62 CORNER")
	tab.Visit(page + "#features/f999")
	want(t, tab, ".inspector h2", "No such feature")
	tab.Set(".outline select", "ranked")
	for query, first := range map[string]string{"f7": "f7", "CORNER": "f62", "disc": "f62"} {
		if tab.Set(".outline input", query); tab.Texts(".row .pill")[0] != first {
			t.Errorf("a search for %s gives %q", query, tab.Texts(".row .pill"))
		}
	}

	tab.Resize(360, 740, 1)
	tab.Visit(page + "#features")
	tab.Click(".row[data-id=f3]")
	tab.Wait("document.activeElement.matches('.inspector')")
	tab.Run("document.querySelector('.inspector a.pill').focus()")
	tab.Press(kb.Enter)
	tab.Wait("location.hash === '#features/f1' && document.activeElement.matches('.inspector')")
	tab.Go(-2, "#features")
	tab.Wait("document.activeElement.matches('.tree')")
}

func TestARunWithNoBoard(t *testing.T) {
	dir := discovered(t, testgame.Noughts, 18)
	d, log := testgame.Must(Open(t.Context(), dir)), testgame.Must(discover.ReadLog(dir))
	for _, f := range d.Explorer.Features {
		if f.Made < 1 || f.Parent >= 0 && f.Made < d.Explorer.Features[f.Parent].Made || slices.Contains(log[0].Entered, f.ID) && f.Made != 1 {
			t.Fatalf("%s is said to come from cycle %d", f.ID, f.Made)
		}
	}
	m := testgame.Must(models.Load(dir))
	if err := m.LoadAll(); err != nil {
		t.Fatal(err)
	}
	lines, byName := explain.NewLines(m.Model), m.ByName()
	for _, f := range d.Explorer.Features {
		at := f.Line
		for _, step := range slices.Backward(lines.Of(byName[f.ID])) {
			if stored := d.Explorer.Steps[at]; stored.ID != step.ID || stored.Clause != step.Clause || stored.Transformation != step.Transformation {
				t.Fatalf("the line of %s has %+v, and show has %+v", f.ID, stored, step)
			}
			at = d.Explorer.Steps[at].Before
		}
	}
	tab, page := browser.ForTest(t), publish(t, d)
	tab.Visit(page + "#overview")
	const up = 1e-9 // JavaScript rounds a half upwards
	want(t, tab, ".plot title", "accuracy "+percent(log[1].Accuracy+up), "score "+percent(log[1].Strength.Score.Mean+up))
	tab.Visit(page + "#features")
	want(t, tab, ".facts", "mark(")
}

func TestStrengthAgainstSize(t *testing.T) {
	size := func(score float64, ids ...string) discover.Size {
		s := discover.Size{Features: ids, Strength: discover.Strength{Against: "random", Depth: 1}}
		s.Strength.Games, s.Strength.Score.Mean = 10, score
		return s
	}
	d := family(t, 7)
	d.Explorer.BySize = bySize([]discover.Size{size(0.4, "a"), size(0.7, "a", "b")})
	tab := browser.ForTest(t)
	tab.Visit(publish(t, d))
	want(t, tab, ".opening", "Strength against size", "10 games against random", "score 70.0%; ideas in the model 2")
}

func TestBridgeRuns(t *testing.T) {
	deals, dir, tab := testgame.Must(builtin.Deals()), t.TempDir(), browser.ForTest(t)
	show := func(name string, content []byte) {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		tab.Visit(publish(t, testgame.Must(Open(t.Context(), dir))) + "#overview") // each takes precedence over the one before
		if !tab.FitsAPhone() {
			t.Errorf("the report of %s is too wide for a phone", name)
		}
	}
	show(thesis.ResultsFile, testgame.Must(json.Marshal(thesis.Results{
		Deals: 7, Ratios: []thesis.Ratio{{Section: "Learners", Name: "IB4-1", AnyClass: 0.812, Playable: 0.9, Thesis: 0.64}},
		Claims: []thesis.Claim{{Better: "a", Worse: "b", AnyClass: thesis.SignTest{Wins: 9, Losses: 1, Verdict: "holds"}, Reproduces: true}},
	})))
	want(t, tab, "main", "IB4-181.2%90.0%64.0%", "a over b", "9–1", "1 of 1")

	saved := testgame.Must(thesis.Learn(t.Context(), deals[:testDeals-2], thesis.Settings{Learner: "ib4-1", Window: 1}, 1))
	show(thesis.FileName, testgame.Must(json.Marshal(saved)))
	want(t, tab, "main", "The ib4-1 learner", "in 2 built-in 3NT deals", "3NT38")

	var file bytes.Buffer
	if err := testgame.Must(model.Builtin()).Write(&file); err != nil {
		t.Fatal(err)
	}
	show(model.FileName, file.Bytes())
	want(t, tab, "main", "The default learner", "defence, third hand")
}

// BenchmarkOpening reports how long the report of the run that ZENITH_MODEL names takes to be usable.
func BenchmarkOpening(b *testing.B) {
	tab, page := browser.ForTest(b), publish(b, testgame.Must(Open(b.Context(), cmp.Or(os.Getenv("ZENITH_MODEL"), "builtin"))))
	var times, used []float64
	for b.Loop() {
		before := tab.CPU()
		tab.Visit(page)
		used = append(used, float64((tab.CPU() - before).Milliseconds()))
		times = append(times, browser.Value[float64](tab, "performance.getEntriesByName('usable')[0].startTime"))
	}
	b.ReportMetric(harness.Mean(times).Mean, "ms-mean")
	b.ReportMetric(harness.Mean(used).Mean, "ms-browser-cpu")
	b.ReportMetric(slices.Max(times), "ms-worst")
}
