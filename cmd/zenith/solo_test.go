package main

import (
	"strings"
	"testing"

	"zenith/internal/testgame"
)

func TestEveryCommandTakesATheoryOfOnePlayer(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a discovery")
	}
	t.Chdir(t.TempDir())
	writeFile(t, "lights.pl", testgame.Lights)
	call(t, 0, "", "discover", "--theory=lights.pl", "--games=27", "--out=run")
	if games := readFile("run/games/0001.tsv"); strings.Count(games, "\n#") < 8 {
		t.Errorf("the games do not name their problems:\n%s", games)
	}
	call(t, 0, "", "fit", "--model=run", "--only=f1", "--out=lamps")
	wantText(t, readFile("lamps/features.pl"), "],\n    []).")
	call(t, 0, "", "tree", "--model=run")

	const state = "[lit(0), lit(1), lit(2), dark(3), presses(1)]"
	out, _ := call(t, 0, "", "show", "f1", "--model=lamps", "--position", state)
	if wantText(t, out, "has 3 "); strings.Contains(out, "opponent's") {
		t.Errorf("a problem has no opponent:\n%s", out)
	}
	compiled, _ := call(t, 0, "\ufeff\r\n"+state+".\r\n", "eval", "--model=run", "--json")
	if interpreted, _ := call(t, 0, "\n"+state, "eval", "--model=run", "--json", "--engine=prolog"); interpreted != compiled {
		t.Errorf("the interpreter gives\n%s\nand the compiler\n%s", interpreted, compiled)
	}
	out, _ = call(t, 0, "[dark(0), dark(5)]", "eval", "--model=lamps")
	wantText(t, out, "+2.00 for you, the result")
	_, notes := call(t, 1, "[lit(9)]", "eval", "--model=run")
	wantText(t, notes, "line 1: state/1 does not declare lit(9)")

	r := callJSON[matchReport](t, "", "match", "lamps", "random", "--games=41", "--depth=2")
	if r.Games != 41 || r.Score.Low < 0.5 || r.Payoffs[0].Mean < r.Payoffs[1].Mean+1 {
		t.Errorf("fewer lamps should beat random presses: %+v", r)
	}
	if r = callJSON[matchReport](t, "", "match", "lamps", "lamps", "--games=9", "--depth=1"); r.Draws != 9 {
		t.Errorf("a player should tie with itself on the same problems: %+v", r)
	}
	out, _ = call(t, 0, "hint\n"+strings.Repeat("press(1)\n", 5), "play", "--model=lamps")
	wantText(t, out, "The model would play 1,", "You score ")
	call(t, 2, "", "play", "--model=lamps", "--side=second")
}
