package serve

import (
	"cmp"
	"fmt"
	"math"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/browser"
	"zenith/cmd/internal/models"
	"zenith/features"
	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

func visit(t testing.TB, tab *browser.Tab, s *Server) {
	site := httptest.NewServer(s.Handler(""))
	t.Cleanup(site.Close)
	tab.Visit(site.URL)
	tab.Settle()
}

func text(tab *browser.Tab, selector string) string {
	return strings.Join(strings.Fields(strings.Join(tab.Texts(selector), " ")), " ")
}

func TestPlayingOthello(t *testing.T) {
	tab, s, downloads := browser.ForTest(t), othelloServer(t), t.TempDir()
	t.Chdir(t.TempDir())
	visit(t, tab, s)
	tab.Click(".target[data-move=f5]") // explains it
	tab.Settle()
	tab.Click(".target[data-move=f5]") // plays it
	tab.Settle()
	if moves := tab.Texts(".record button"); len(moves) != 2 || moves[0] != "1.f5" {
		t.Fatalf("after f5 the game is %q", moves)
	}

	tab.Set("textarea", "F5 d6 c3 d3 c4 f4")
	tab.Click("[name=load]")
	tab.Wait("document.querySelectorAll('.record li').length === 6")
	tab.Settle()
	tab.Set("[name=depth]", "2")
	tab.Press(strings.Repeat(kb.ArrowRight, 7) + kb.ArrowLeft + kb.ArrowRight)
	tab.Settle()
	before := testgame.Must(s.read(t.Context(), readRequest{"f5d6c3d3c4f4"})).Games[0].played
	lines := testgame.Must(s.lines(t.Context(), linesRequest{played: before, limits: limits{Depth: 2}})).Lines
	worst := lines[len(lines)-1]
	if len(tab.Texts(".target text")) != len(lines) || len(tab.Texts(".legal b")) != len(lines) {
		t.Errorf("%d moves have the scores %q", len(lines), tab.Texts(".legal"))
	}
	browser.Value[bool](tab, "document.querySelector('.legal button').focus(), true")
	tab.Press(kb.ArrowLeft) // round to the last
	tab.Settle()
	sum := browser.Value[float64](tab, "[...document.querySelectorAll('[data-adds]')].reduce((sum, e) => sum + Number(e.dataset.adds), 0)")
	if gap := lines[0].Score - worst.Score; math.Abs(sum+gap) > 1e-6 || !strings.HasPrefix(text(tab, ".verdict h2"), worst.Names[0]+" is ") {
		t.Errorf("%q has parts that sum to %v, and it is %v behind", text(tab, ".verdict h2"), sum, gap)
	}
	if len(tab.Texts(".table .light")) == 0 || len(tab.Texts(".outcomes .light")) == 0 || !tab.FitsAPhone() {
		t.Error("no square is lit, or the page is too wide for a phone")
	}

	scores := text(tab, ".legal")
	tab.Click("[data-key='list switch b']")
	tab.Settle()
	if text(tab, ".legal") == scores || len(tab.Texts(".part[data-id=b]")) > 0 {
		t.Errorf("switching b off left %s", scores)
	}
	tab.Set("[data-key='list slider a']", "2")
	tab.Click("[name=save]")
	tab.Wait("document.querySelector('.tuning code')")
	if m := testgame.Must(features.Load(text(tab, ".tuning code"))); len(m.Active()) != 2 || m.ByName()["a"].Weights[0].Own != 2*s.model.Features[0].Weights[0].Own {
		t.Errorf("the saved model has %+v", m.Active())
	}
	tab.Click("[name=reset]")
	if tab.Settle(); text(tab, ".legal") != scores {
		t.Errorf("after a reset the scores are %s, and they were %s", text(tab, ".legal"), scores)
	}

	browser.Value[bool](tab, "document.querySelector('.legal [tabindex=\"0\"]').focus(), true")
	tab.Press(kb.Enter)
	tab.Settle()
	if !browser.Value[bool](tab, "document.activeElement.matches('.legal button')") {
		t.Error("the keyboard has lost its place among the moves")
	}
	tab.DownloadTo(downloads)
	tab.Click("[name=download]")
	var saved []byte
	for began := time.Now(); len(saved) == 0 && time.Since(began) < time.Minute; time.Sleep(10 * time.Millisecond) {
		saved, _ = os.ReadFile(filepath.Join(downloads, "game.txt")) // it is not there at first
	}
	if want := "f5d6c3d3c4f4" + worst.Names[0] + "\n"; string(saved) != want {
		t.Errorf("the transcript is %q, want %q", saved, want)
	}

	tab.Set("textarea", "f5 a1")
	tab.Click("[name=load]")
	tab.Wait("document.querySelector('.history .alert').textContent.includes('a1')")
}

// In this race a pawn steps along a row, so a move has a cell that it leaves.
const race = `role(up). role(down).
cell(c(X, Y), X, Y) :- between(1, 4, X), between(1, 2, Y).
state(at(P, C)) :- role(P), cell(C, _, _).
state(turn(P)) :- role(P).
state(flag(C)) :- cell(C, _, _).
init(flag(c(4, 2))).
init(at(up, c(1, 1))). init(at(down, c(1, 2))). init(turn(up)).
ahead(A, B) :- cell(A, X, Y), cell(B, X2, Y), X2 > X, X2 < X + 3.
legal(P, step(A, B)) :- at(P, A), ahead(A, B).
next(P, step(_, B), at(P, B)).
next(P, _, at(Q, C)) :- role(P), at(Q, C), Q \= P.
next(P, _, turn(Q)) :- role(P), role(Q), Q \= P.
goal(P) :- at(P, C), cell(C, 4, _).
terminal :- goal(_).
payoff(P, N) :- role(P), (goal(P) -> N = 2 ; N = 0).
`

func TestPlayingOtherGames(t *testing.T) {
	tab := browser.ForTest(t)
	visit(t, tab, noughtsServer(t))
	tab.Set("[name=depth]", "9")
	for tab.Settle(); len(tab.Texts(".legal button")) > 0; tab.Settle() {
		tab.Click("[data-key=make]")
	}
	if status := text(tab, ".status"); status != "The game is drawn." || len(tab.Texts(".table .facts li")) != 9 {
		t.Errorf("best play at noughts and crosses: %s %s", status, text(tab, ".table"))
	}

	visit(t, tab, newServer(t, testgame.Must(theory.Load("breakthrough")).Source, "count([S], owns(Player, S), Value)"))
	if sides := text(tab, ".sides"); sides != "White 16 Black 16" || len(tab.Texts(".legal [data-move=a2-a3]")) != 1 {
		t.Errorf("on a board like Othello's, White moves first, and the page has %s and %s", sides, text(tab, ".legal"))
	}

	visit(t, tab, newServer(t, race, "count([B], (at(Player, A), ahead(A, B)), Value)"))
	if symbols, legend := text(tab, ".table .symbol"), text(tab, ".table .legend"); symbols != "+" || legend != "+ flag(_)" {
		t.Errorf("the flag is drawn as %q, with the legend %q", symbols, legend)
	}
	tab.Click("[name=advice]")
	for _, move := range []string{"a1-c1", "c1-d1"} {
		tab.Settle()
		tab.Click(".target[data-origin]")
		tab.Click(fmt.Sprintf(".target[data-move='%s']", move))
	}
	if tab.Settle(); text(tab, ".status") != "Up wins." {
		t.Errorf("the race ends with %q", text(tab, ".status"))
	}
}

func TestSolvingAlone(t *testing.T) {
	tab, s := browser.ForTest(t), lightsServer(t)
	visit(t, tab, s)
	tab.Set("[name=problem]", "7")
	tab.Settle()
	var start []string
	for _, fact := range s.model.Rules.Describe(s.model.Rules.Problem(7)) {
		start = append(start, fact.String())
	}
	if shown := tab.Texts(".table .facts li"); !slices.Equal(slices.Sorted(slices.Values(shown)), slices.Sorted(slices.Values(start))) {
		t.Errorf("problem 7 begins with %q, and the page shows %q", start, shown)
	}
	tab.Set("[name=side]", "none")
	tab.Settle()
	dark := slices.DeleteFunc(tab.Texts(".table .facts li"), func(fact string) bool { return !strings.HasPrefix(fact, "dark") })
	if status := text(tab, ".status"); status != fmt.Sprintf("It is over, with a payoff of %d.", len(dark)) {
		t.Errorf("with %q the page says %q", dark, status)
	}
}

// BenchmarkAnswer plays whole games with the model that ZENITH_MODEL names. It times a click on a move
// until the model has replied and the new moves are scored, explained and drawn, less the searches.
// The worst time may include the pause in which a pass is shown.
func BenchmarkAnswer(b *testing.B) {
	m := testgame.Must(models.Load(cmp.Or(os.Getenv("ZENITH_MODEL"), "builtin")))
	tab, s := browser.ForTest(b), testgame.Must(New(b.Context(), testgame.Must(arena.New(m.Rules)), m, game.Limits{Depth: 4, Exact: 10}))
	var times, used []float64
	for b.Loop() {
		for visit(b, tab, s); len(tab.Texts("[data-key=make]")) > 0; {
			before := tab.CPU()
			times = append(times, browser.Value[float64](tab, `new Promise((done) => {
				const page = document.querySelector('.play'), began = performance.now();
				const searches = () => performance.getEntriesByName('searched').reduce((sum, mark) => sum + mark.detail, 0);
				performance.clearMarks('searched');
				document.querySelector('[data-key=make]').click();
				new MutationObserver((_, observer) => {
					if (page.ariaBusy === 'true') return;
					observer.disconnect();
					requestAnimationFrame(() => setTimeout(() => done(performance.now() - began - searches())));
				}).observe(page, { attributeFilter: ['aria-busy'] });
			})`))
			used = append(used, float64((tab.CPU() - before).Milliseconds()))
		}
	}
	b.ReportMetric(harness.Mean(times).Mean, "ms-mean")
	b.ReportMetric(harness.Mean(used).Mean, "ms-browser-cpu")
	b.ReportMetric(slices.Max(times), "ms-worst")
}
