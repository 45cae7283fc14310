package main

import (
	"os"
	"strings"
	"testing"
)

// A deal whose table is plain to see: each hand holds one whole suit.
const bridgeOneSuiters = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"

// callBridge runs a command line that must end with a status, and returns what it printed.
func callBridge(t *testing.T, status int, stdin string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if got := run(t.Context(), args, strings.NewReader(stdin), &out, &errs); got != status {
		t.Fatalf("%q: status %d, want %d\n%s%s", args, got, status, &out, &errs)
	}
	return out.String(), errs.String()
}

func wantBridgeText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// fewBridgeDeals moves to an empty folder, and writes the first built-in deals to few.pbn there.
func fewBridgeDeals(t *testing.T, deals int) {
	t.Helper()
	t.Chdir(t.TempDir())
	all, _ := callBridge(t, 0, "", "bridge", "convert")
	if err := os.WriteFile("few.pbn", []byte(strings.Join(strings.Split(all, "\n\n")[:deals], "\n\n")), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestBridgeSolve(t *testing.T) {
	game := func(contract string) string {
		return `[Deal "` + bridgeOneSuiters + `"][Declarer "N"][Contract "` + contract + "\"]\n\n"
	}
	out, errs := callBridge(t, 0, game("7S")+game("8S")+game("1NT"), "bridge", "solve", "--json")
	if out != "{\"tricks\":13}\n{\"tricks\":0}\n" {
		t.Errorf("got %q", out)
	}
	wantBridgeText(t, errs, `skipped stdin:3: "8S" is not a contract`)
	out, _ = callBridge(t, 0, game("Pass")+game("7S"), "bridge", "advise", "-")
	wantBridgeText(t, out, "7S by North", "East plays H2")
	out, _ = callBridge(t, 0, "", "bridge", "solve", "--deal", bridgeOneSuiters, "--json")
	wantBridgeText(t, out, `"tricks":null,"table":[[13,0,13,0],[0,13,0,13],[13,0,13,0],[0,13,0,13],[0,0,0,0]]`)
	out, _ = callBridge(t, 0, "", "bridge", "solve", "--deal", bridgeOneSuiters, "--contract", "4S", "--play", "CA S2 H2", "--cards", "--trace")
	wantBridgeText(t, out, "4S by South, after card 3: 13 tricks, made +3", "13 if South plays D2 D3", "no card lost a trick")
}

// In a simple squeeze, the ace of clubs makes West unguard a major. With both threats on its right, East is safe.
func TestBridgeEnding(t *testing.T) {
	out, _ := callBridge(t, 0, "", "bridge", "solve", "--ending", "N:AJ.K.. ...876 4.2..A KQ.A..")
	wantBridgeText(t, out, "South's side takes 3 tricks", "3 if South plays CA\n")
	out, _ = callBridge(t, 0, "", "bridge", "solve", "--ending", "N:AJ.K.. KQ.A.. 43...A ...876", "--play", "CA C6", "--json")
	wantBridgeText(t, out, `{"tricks":2,`)
	out, _ = callBridge(t, 0, "", "bridge", "solve", "--ending", "N:AJ.K.. ...876 4.2..A KQ.A..", "--trumps", "c", "--leader", "e")
	wantBridgeText(t, out, "East's side takes 2 tricks")
	_, errs := callBridge(t, exitWrongCall, "", "bridge", "solve", "--ending", "N:AJ.K.. ...87 4.2..A KQ.A..")
	wantBridgeText(t, errs, "East has 2 cards, not 3")
}

func TestBridgePlay(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves whole deals")
	}
	t.Chdir(t.TempDir())
	const deal = "N:A65.A87.6.KT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.A85 93.QT6532.Q983.7"
	out, _ := callBridge(t, 0, "HA\nhint\n5\ns2\nquit\n", "bridge", "play", "--deal", deal, "--contract", "3NT", "--play", "S9", "--south", "person", "--samples", "1")
	wantBridgeText(t, out, "North plays HA but can follow suit", "Closeness", " 1  W:S9 N:S5", "Stopped in trick 2")
	if strings.Contains(out, "QT6532") {
		t.Errorf("declarer was shown West's hand:\n%s", out)
	}
	out, _ = callBridge(t, 0, "", "bridge", "play", "--south", "random", "--west", "model", "--samples", "1", "--out", "played.pbn")
	wantBridgeText(t, out, "13  ", "loses 1 trick", "Double dummy it takes")
	if trace, _ := callBridge(t, 0, "", "bridge", "solve", "played.pbn", "--trace"); strings.Count(trace, "loses") != strings.Count(out, "loses") {
		t.Errorf("the saved play is marked differently:\n%s%s", trace, out)
	}
	_, errs := callBridge(t, 1, "", "bridge", "deal", "--out", "played.pbn")
	wantBridgeText(t, errs, "not overwritten")
}

func TestBridgeWrongCalls(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"bridge deal --deals 0":                 "from 1 to",
		"bridge deal --contract 9Z":             "not a contract",
		"bridge evaluate --learner ib9":         "no learner is called",
		"bridge learn --window 3":               "for the thesis's learners",
		"bridge play --east cat":                "cannot sit East",
		"bridge advise --play XX":               "not a card",
		"bridge solve --deal N:":                "a seat, a colon and four hands",
		"bridge solve --leader W":               "given by --ending",
		"bridge advise --contract 4S --after 6": "does not fit 4S by South",
		"experiment sibl --folds 1":             "from 2 to",
	} {
		_, errs := callBridge(t, exitWrongCall, "", strings.Fields(line)...)
		wantBridgeText(t, errs, want)
	}
}
