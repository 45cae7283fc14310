package serve

import (
	"net"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"zenith/cmd/internal/browser"
	"zenith/internal/testgame"
	"zenith/theory"
)

func wantText(t *testing.T, tab *browser.Tab, selector string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if got := text(tab, selector); !strings.Contains(got, part) {
			t.Errorf("no %q in %s: %.300s", part, selector, got)
		}
	}
}

// listen serves at an address, and returns the site, which the test closes at its end if not before.
func listen(t *testing.T, s *Server, address string) *httptest.Server {
	site := httptest.NewUnstartedServer(s.Handler(""))
	if err := site.Listener.Close(); err != nil {
		t.Fatal(err)
	}
	site.Listener = testgame.Must(net.Listen("tcp", address))
	site.Start()
	t.Cleanup(site.Close)
	return site
}

func playBest(tab *browser.Tab) {
	tab.Click("[data-key=make]")
	tab.Settle()
}

func paste(tab *browser.Tab, text string) {
	tab.Set("textarea", text)
	tab.Click("[name=load]")
}

func TestTheStudyOutlastsThePageAndTheServer(t *testing.T) {
	browser.InEach(t, func(t *testing.T, tab *browser.Tab) {
		s := othelloServer(t)
		site := listen(t, s, "127.0.0.1:0")
		address := site.Listener.Addr().String()
		tab.Visit(site.URL + "/#play")
		tab.Settle()
		playBest(tab)
		tab.Set("[data-key='list slider a']", "2.5")
		tab.Set("[name=depth]", "3")
		tab.Settle()
		shown := func() string {
			return text(tab, ".record, .legal, .weights output") + browser.Value[string](tab, "document.querySelector('[name=depth]').value")
		}
		before := shown()
		for _, step := range []struct {
			name string
			do   func()
		}{
			{"Back from another view", func() { tab.Click("nav [href='#overview']"); tab.Go(-1, "#play") }},
			{"Back from another site", func() { tab.Leave(); tab.Go(-1, "#play") }},
			{"Back and Forward", func() { tab.Go(-1, browser.Elsewhere); tab.Go(1, "#play") }},
			{"a reload", tab.Reload},
		} {
			step.do()
			if tab.Settle(); shown() != before {
				t.Errorf("after %s the page has\n%s\nand it had\n%s", step.name, shown(), before)
			}
		}

		site.Close()
		tab.Click("[data-key=make]")
		tab.Wait("!document.querySelector('.offline').hidden")
		site = listen(t, s, address)
		if tab.Settle(); len(tab.Texts(".record li")) != 4 || len(tab.Texts(".offline:not([hidden])")) > 0 {
			t.Errorf("after a restart the game is %q", tab.Texts(".record li"))
		}

		site.Close()
		listen(t, newServer(t, testgame.Othello(t), "count([S], owns(Player, S), Value)"), address)
		tab.Click("[data-key=make]")
		tab.Wait("document.querySelector('.notice:not([hidden])')")
		tab.Settle()
		if scales := tab.Texts(".weights output"); !slices.Equal(scales, []string{"×1.00"}) || len(tab.Texts(".record li")) != 6 {
			t.Errorf("with another model the scales are %q and the game is %q", scales, tab.Texts(".record li"))
		}
	})
}

func TestReviewingAGame(t *testing.T) {
	const withPass = "d3c3b3b2f5a3a1c1e3" // Black passes after c1
	tab, s := browser.ForTest(t), othelloServer(t)
	s.settings.Review, s.settings.Mistake = limits{Depth: 2}, 0.3 // its weights are small
	visit(t, tab, s)
	paste(tab, "[Black \"Ann\"]\n1. F5 D6\n\n[Black \"Bo\"]\n1. "+withPass)
	tab.Wait("document.querySelector('[name=choice]')")
	wantText(t, tab, "[name=choice]", "1. Ann against ?", "2. Bo against ?")
	tab.Set("[name=choice]", "1")
	tab.Wait("document.querySelectorAll('.record li').length === 10")
	tab.Settle()
	wantText(t, tab, ".record", "8.c1", "pass9.e3")
	if len(tab.Texts(".graph circle")) == 0 || len(tab.Texts(".graph circle")) != len(tab.Texts(".record .mark:not(:empty)")) || !tab.FitsAPhone() {
		t.Errorf("the graph marks %q, and the moves are %q", tab.Texts(".graph circle"), tab.Texts(".record li"))
	}
	worst := strings.Fields(tab.Texts(".worst button")[0]) // its number, move and mark, "loses", and the loss
	tab.Click(".worst button")
	tab.Settle()
	wantText(t, tab, ".verdict h2", worst[0]+" "+strings.TrimRight(worst[1], "?")+" is "+worst[3]+" behind")
	wantText(t, tab, ".legal .played", strings.TrimRight(worst[1], "?"))

	if len(tab.Texts(".told .said")) == 0 || len(tab.Texts(".table .light")) == 0 {
		t.Errorf("the reasons are %q, and the board lights %d cells", text(tab, ".told"), len(tab.Texts(".table .light")))
	}

	tab.Click(".reasons summary")
	// A feature that is switched off stays in sight, and comes back with its weight.
	tab.Set("[data-key^='here slider']", "1.5")
	tab.Settle()
	subject := text(tab, ".subject .pill")
	for _, want := range []string{"off", "×1.50"} {
		tab.Click("[data-key^='here switch']")
		if tab.Settle(); text(tab, ".subject .pill") != subject || text(tab, ".weights .moved output") != want {
			t.Errorf("%s should be %s; the card has %s, and the changes are %s", subject, want, text(tab, ".subject .pill"), text(tab, ".weights .moved"))
		}
	}

	tab.Click("[data-key='ply 8']")
	tab.Settle()
	wantText(t, tab, ".status", "Black has no move, and must pass")
	tab.Click("[data-key='ply 1']")
	tab.Settle()
	tab.Run("document.querySelector('.legal button:not(.played)').focus()")
	tab.Press(kb.Enter)
	tab.Settle()
	wantText(t, tab, ".lines", "Main line", "Side line 1, from move 2")
	tab.Click("nav [href='#play']")
	tab.Click("[name=opening]")
	tab.Wait("document.querySelectorAll('.record li').length === 6")
	tab.Set("[name=game]", "0")
	tab.Settle()
	tab.Click("[data-key='line 0']")
	tab.Wait("document.querySelectorAll('.record li').length >= 10")

	paste(tab, "--O-OX---O-OXXO---OXOOOX-OOOXOO--OOOOXOX-OOOOXXX-OOOOOOXXO-OOOOX X")
	tab.Wait("document.querySelector('.sides').textContent.includes('White 34')")
}

func TestALongSearchIsAnnouncedAndCanBeStopped(t *testing.T) {
	tab, s := browser.ForTest(t), othelloServer(t)
	visit(t, tab, s)
	s.modelLock.Lock() // as a search does
	tab.Click("[data-key=make]")
	tab.Wait("document.querySelector('.searching:not([hidden])')")
	wantText(t, tab, ".searching", "Thinking", "Move now")
	tab.Click("[name=hurry]")
	s.modelLock.Unlock()
	tab.Wait("document.querySelectorAll('.record li').length === 2")

	// A move can be made before the moves have scores.
	tab.Set("[name=side]", "all")
	tab.Settle()
	s.modelLock.Lock()
	defer s.modelLock.Unlock()
	tab.Set("[name=depth]", "3")
	tab.Wait("document.querySelector('.searching:not([hidden])')")
	tab.Click(".legal button")
	tab.Click(".legal button")
	tab.Wait("document.querySelectorAll('.record li').length === 3")
}

func TestChanceAndShippedBoards(t *testing.T) {
	tab := browser.ForTest(t)
	serve := func(name, count string) {
		visit(t, tab, newServer(t, testgame.Must(theory.Load(name)).Source, count))
	}
	const moves = "count([M], legal(Player, M), Value)"
	serve("pig", "count([N], (banked(Player, B), between(1, B, N)), Value)")
	tab.Set("[name=side]", "all")
	tab.Settle()
	tab.Click(".legal [data-move=roll]")
	tab.Settle()
	tab.Click(".legal [data-move=roll]")
	tab.Wait("document.querySelector('.record .die')")
	tab.Settle()
	wantText(t, tab, ".status", "Chance gave")

	serve("hex", moves)
	if sides := tab.Texts(".table .border"); len(sides) != 4 {
		t.Errorf("Hex has %d edges", len(sides))
	}
	serve("tic-tac-toe", moves)
	playBest(tab)
	if marks := tab.Texts(".table .symbol"); !slices.Equal(slices.Sorted(slices.Values(marks)), []string{"O", "X"}) {
		t.Errorf("the marks are %q", marks)
	}
}
