package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"zenith/cmd/internal/bench"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/theory"
)

func match(t *testing.T, first, second, flags string) matchReport {
	t.Helper()
	return callJSON[matchReport](t, "", append([]string{"match", first, second}, strings.Fields(flags)...)...)
}

func TestMatchDoesNotDependOnThreads(t *testing.T) {
	model := writeModel(t, t.TempDir())
	const flags = "--games 39 --depth 2 --exact 6 --random-moves 0.05"
	one := match(t, model, "random", flags+" --threads 1")
	if one.Games != 40 || one.Score.Low < 0.5 {
		t.Errorf("against random: %+v", one)
	}
	if three := match(t, model, "Random", flags+" --threads 3"); three.MatchResult != one.MatchResult {
		t.Errorf("one thread gave %+v, and three %+v", one, three)
	}
	if other := match(t, model, "random", flags+" --seed 2"); other.Margin == one.Margin {
		t.Error("another seed gave the same games")
	}
}

// A player that meets itself wins one game of each pair by as much as it loses the other.
func TestAModelPlaysAlikeThroughGTP(t *testing.T) {
	t.Setenv(asZenith, "1")
	model := writeModel(t, t.TempDir())
	engine := shellWord(testgame.Must(os.Executable())) + " gtp --depth 2 --exact 6 --model " + shellWord(model)
	if r := match(t, model, engine, "--games 10 --depth 2 --exact 6 --threads 1"); r.Wins == 0 || r.Wins != r.Losses || r.Margin.Mean != 0 {
		t.Errorf("%+v", r)
	}
}

func TestMatchAgainstGRhino(t *testing.T) {
	rhino := testenv.Program(t, "gtp-rhino") + " -b 0 -m 2 -e 6 -w 6"
	if r := match(t, "random", rhino, "--games 6"); r.Losses < 5 {
		t.Errorf("%+v", r)
	}
}

func TestEditedRulesArePlayed(t *testing.T) {
	// The model likes having discs, which now loses.
	fewest := writeModel(t, t.TempDir(), fewestWins...)
	writeFile(t, fewest+"/features.pl", strings.Replace(smallModel, "[3, 3], [-2, -2]", "[0, 0], [0, 0]", 1))
	if r := match(t, fewest, "greedy", "--games 40 --depth 1"); r.Score.High > 0.5 {
		t.Errorf("%+v", r)
	}
	out, messages := call(t, 0, "d3\nc3\n", "play", "--model", writeModel(t, t.TempDir(), blockedC3...), "--exact", "10", "--depth", "1")
	wantText(t, out, "#", "c3 is not a legal move")
	wantText(t, messages, "not standard Othello", "--exact 10 has no effect")
}

func TestRenamedRulesAreStillOthello(t *testing.T) {
	if testing.Short() {
		t.Skip("tries the rules in 200,000 positions")
	}
	renamed := t.TempDir()
	writeFile(t, renamed+"/theory.pl", testgame.Must(bench.Rename(testgame.Must(theory.Load("othello")), 1)))
	writeFile(t, renamed+"/features.pl", `zenith_format(1). theory(mine, unchecked). phases([0]). offsets([0]).
f1(Player, Opponent, Value) :- count([Move], legal(Player, Move), Value).
weights(f1, [1], [-1]).
end_of_model.
`)
	out, messages := call(t, 0, "f5\n", "play", "--model", renamed, "--depth", "1")
	wantText(t, out, "You play Black X", "White plays ")
	if messages != "" {
		t.Errorf("play said %q", messages)
	}
}

func TestGTPKeepsToItsClock(t *testing.T) {
	model := writeModel(t, t.TempDir())
	for _, flags := range []string{"--time 5ms", "--depth 60"} {
		out, _ := call(t, 0, "time_settings 1 0 0\nplay b a1\nplay b f5\ngenmove w\n", append([]string{"gtp", "--model", model}, strings.Fields(flags)...)...)
		replies := strings.Split(out, "\n\n")
		if len(replies) != 5 || !strings.HasPrefix(replies[1], "? illegal") || !strings.Contains("= D6 = F4 = F6", replies[3]) {
			t.Errorf("%s: %q", flags, replies)
		}
	}
}

func TestPlayStartsFromAPositionOrAnEvenOpening(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games.txt")
	out, _ := call(t, 0, "d3\nundo\nundo\nsave "+file+"\nnew\n", "play", "--model", "builtin", "--depth", "1", "--side", "white", "--position", "F5D6C3")
	wantText(t, out, "The game begins with f5 d6 c3.", "You have no move to take back.")
	wantText(t, readFile(file), "f5d6c3\n")
	out, _ = call(t, 0, "h8\nsave "+file+"\n", "play", "--model", "builtin", "--position", strings.Repeat("X", 62)+"O- X")
	wantText(t, out, "You win by 64.")
	wantText(t, readFile(file), "f5d6c3\n"+strings.Repeat("X", 64))
	out, _ = call(t, 0, "", "play", "--model", "builtin", "--even")
	if !regexp.MustCompile(`The game begins with( [a-h][1-8]){6}\.`).MatchString(out) {
		t.Errorf("no opening of six moves in %s", out)
	}
	call(t, exitWrongCall, "", "play", "--model", "builtin", "--even", "--position", "f5")
}

func TestARoundRobinRanksItsPlayers(t *testing.T) {
	out, _ := call(t, 0, "", "match", "random", "builtin", "weighted", "--games", "20", "--depth", "2", "--exact", "0")
	if !regexp.MustCompile(`(?s)\+\d+ +\+\d+ to +\+\d+ .* builtin\n.* weighted\n.* random\n\n  random against builtin`).MatchString(out) {
		t.Errorf("got %s", out)
	}
}
