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
	if err := os.WriteFile("few.pbn", []byte(strings.Join(strings.Split(all, "\r\n\r\n")[:deals], "\r\n\r\n")), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestBridgeSolve(t *testing.T) {
	game := func(contract string) string {
		return `[Deal "` + bridgeOneSuiters + `"][Declarer "N"][Contract "` + contract + "\"]\n\n"
	}
	out, errs := callBridge(t, 0, game("7S")+game("8S")+game("1NT"), "bridge", "solve", "--json")
	if out != "{\"tricks\":13,\"score\":1510}\n{\"tricks\":0,\"score\":-350}\n" {
		t.Errorf("got %q", out)
	}
	wantBridgeText(t, errs, `skipped stdin:3: "8S" is not a contract`)
	out, _ = callBridge(t, 0, game("Pass")+game("7S"), "bridge", "advise", "-", "--effort", "0.01")
	wantBridgeText(t, out, "7S by North", "East plays HA")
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
	out, _ := callBridge(t, 0, "HA\nhint\n5\ns2\nquit\n", "bridge", "play", "--deal", deal, "--contract", "3NT", "--play", "S9", "--south", "person", "--effort", "0.02")
	wantBridgeText(t, out, "North plays HA but can follow suit", "makes it", " 1  W:S9 N:S5", "Stopped in trick 2")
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

// North has twelve top tricks, and a two-way finesse in spades for the thirteenth.
const bridgeTwoWay = "N:AJT.AKQ.AKQ.5432 Q876.T98.T98.T98 K92.J32.J32.AKQJ 543.7654.7654.76"

func TestBridgePlayCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	out, _ := callBridge(t, 0, "undo\nhelp\nCA\nundo\nCK\nscore\nclaim\nclaim 99\nclaim 10\n", "bridge", "play", "--deal", bridgeTwoWay, "--auction", "6NT", "--dealer", "N",
		"--vulnerable", "NS", "--play", "HT H2 H4 HA C2 C8", "--north", "person", "--effort", "0.01", "--out", "claimed.pbn")
	wantBridgeText(t, out, "no card to take back", "undo      take back", "South takes back CA", "S:CK", "Declarer has won 2 and the defence 0", "11 tricks, down 1, EW +100",
		"cannot be sure of 11 tricks", "Claim from 0 to 11", "6NT by North: 12 tricks, made, NS +1440. Double dummy it takes 13.")
	out, _ = callBridge(t, 0, "", "bridge", "solve", "claimed.pbn")
	wantBridgeText(t, out, "13 tricks, made +1, NS +1470", "at the table: 12 tricks, made, NS +1440", "par: 7NT by North or South (13 tricks), NS +2220")

	// Dummy's only diamond is played unasked, so the first line is South's card.
	out, _ = callBridge(t, 0, "A\n", "bridge", "play", "--deal", "N:A65.A87.6.KT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.A85 93.QT6532.Q983.7",
		"--contract", "3NT", "--play", "D3", "--south", "person", "--effort", "0.01")
	wantBridgeText(t, out, "W:D3 N:D6", "S:DA")
}

func TestBridgeAdvise(t *testing.T) {
	t.Chdir(t.TempDir())
	duck := []string{"bridge", "advise", "--deal", "N:54.432.AKQ432.32 - AK3.A765.65.A654 -", "--auction", "1NT P 3NT", "--play", "SQ S4 S2 SA D5 D7", "--effort", "0.5"}
	out, _ := callBridge(t, 0, "", duck...)
	wantBridgeText(t, out, "3NT by South", "Auction from South: 1NT Pass 3NT Pass Pass Pass", "North plays D2", "makes it", "for IMPs")
	out, _ = callBridge(t, 0, "", append(duck, "--scoring", "MP", "--json")...)
	wantBridgeText(t, out, `{"by":"search","seat":"N","card":"DQ","scoring":"matchpoints"`, `"chance":`, `"support":`, `"precedents":`)
	out, _ = callBridge(t, 0, "", append(duck, "--model", "builtin", "--json")...)
	wantBridgeText(t, out, `{"by":"precedent","seat":"N"`)
	out, _ = callBridge(t, 0, "", "bridge", "advise", "--deal", "W:KQJ98.J95.72.J96 - - -", "--contract", "3NT", "--by", "precedent")
	wantBridgeText(t, out, "SK SQ SJ")
}

func TestBridgeWrongCalls(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"bridge deal --deals 0":                   "from 1 to",
		"bridge deal --contract 9Z":               "not a contract",
		"bridge evaluate --learner ib9":           "no learner is called",
		"bridge learn --window 3":                 "for the thesis's learners",
		"bridge play --east cat":                  "cannot sit East",
		"bridge advise --play XX":                 "not a card",
		"bridge solve --deal N:":                  "a deal has four hands",
		"bridge solve --leader W":                 "given by --ending",
		"bridge advise --contract 4S --after 6":   "does not fit 4S by South",
		"bridge advise --by luck":                 "search or precedent",
		"bridge advise --effort NaN":              "from 0.01 to 100",
		"bridge advise --auction 1S-1H":           "call 2, 1H, is not allowed",
		"bridge advise --auction 1S-P-X":          "call 3, X, is not allowed",
		"bridge advise --auction 1NT-3NT":         "both sides' calls",
		"bridge advise --auction P":               "nobody bids",
		"bridge advise --auction 1S --declarer W": "makes South declarer",
		"bridge solve --vulnerable me":            "not a vulnerability",
		"experiment sibl --folds 1":               "from 2 to",
	} {
		_, errs := callBridge(t, exitWrongCall, "", strings.Fields(line)...)
		wantBridgeText(t, errs, want)
	}
}
