package main

import (
	"bufio"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"zenith/cmd/internal/bench"
	"zenith/features/explain"
	"zenith/internal/testgame"
)

// stopAfterFirstCycle starts a discovery in a process of its own, signals it, and returns its messages.
func stopAfterFirstCycle(t *testing.T, signal os.Signal, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testgame.Must(os.Executable()), args...)
	cmd.Env = append(os.Environ(), asZenith+"=1")
	lines := bufio.NewScanner(testgame.Must(cmd.StderrPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	var messages strings.Builder
	for lines.Scan() {
		if messages.WriteString(lines.Text() + "\n"); strings.HasPrefix(lines.Text(), "    1 ") {
			if err := cmd.Process.Signal(signal); err != nil {
				t.Error(err)
			}
		}
	}
	if cmd.Wait() == nil {
		t.Fatalf("the run was not stopped:\n%s", &messages)
	}
	return messages.String()
}

func TestResumedRunsEqualAnUnbrokenOne(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent Ctrl-C here")
	}
	if testing.Short() {
		t.Skip("runs three discoveries")
	}
	t.Chdir(t.TempDir())
	writeFile(t, "noughts.pl", testgame.Noughts)
	writeFile(t, "mine.pl", "mine(Player, Opponent, Value) :- count([Move], legal(Player, Move), Value).\n")
	args := strings.Fields("discover --theory noughts.pl --games 18 --seed 7 --opponent random --features mine.pl")
	with := func(more ...string) []string { return slices.Concat(args, more) }

	out, messages := call(t, 0, "", with("--out", "whole run", "--threads", "1")...)
	wantText(t, messages, "features of noughts.pl", "accuracy")
	wantText(t, out, "after 18 games", "Against the mcts:1000 baseline", "zenith play --model 'whole run'")

	stopAfterFirstCycle(t, os.Kill, with("--out", "runs/killed")...)
	_, messages = call(t, 2, "", "discover", "--resume", "--seed", "8")
	wantText(t, messages, "began with --seed 7")
	call(t, 2, "", "discover", "--resume", "--theory", "othello")
	call(t, 0, "", "discover", "--resume")

	wantText(t, stopAfterFirstCycle(t, os.Interrupt, with("--out", "stopped")...), "interrupted", "zenith discover --resume --out stopped")
	call(t, 0, "", with("--out", "stopped", "--resume")...)

	for _, dir := range []string{"runs/killed", "stopped"} {
		for _, file := range []string{"/features.pl", "/inactive.pl"} {
			if readFile(dir+file) != readFile("whole run"+file) {
				t.Errorf("%s ended with another %s", dir, file)
			}
		}
	}
	if again := callJSON[runSummary](t, "", "discover", "--resume", "--out", "stopped"); again.Games != 18 {
		t.Errorf("a finished run is summarized as %+v", again)
	}
	_, messages = call(t, 0, "", "tree")
	wantText(t, messages, "Using the newest run, runs/killed")

	before := readFile("stopped/features.pl")
	fitted := callJSON[runSummary](t, "", "fit", "--model", "stopped", "--only", "MINE")
	listing := callJSON[explain.Listing](t, "", "tree", "--model", fitted.Run)
	active := slices.DeleteFunc(listing.Features, func(f explain.ListedFeature) bool { return !f.Active })
	if fitted.Games != 18 || len(active) != 1 || active[0].ID != "mine" || readFile("stopped/features.pl") != before {
		t.Errorf("fit made %+v with %+v", fitted, active)
	}
}

func TestBench(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a discovery")
	}
	t.Setenv(asZenith, "1")
	report := callJSON[bench.Report](t, "", strings.Fields("bench --seeds 5 --games 2 --match-games 2 --peer random --parts discovery,match")...)
	r := report.Results[0]
	if r.Seed != 5 || r.Cost.Seconds <= 0 || r.Found.Candidates == 0 || !slices.Contains(r.Found.Known, "discs") || r.Match.Games != 2 {
		t.Errorf("%+v", r)
	}
	if r.Speed != nil || report.Skipped[bench.Speed] == "" {
		t.Errorf("speed is %v, and skipped are %v", r.Speed, report.Skipped)
	}
}

func TestBenchOfAGivenModel(t *testing.T) {
	t.Setenv(asZenith, "1")
	self, model := shellWord(testgame.Must(os.Executable())), writeModel(t, t.TempDir())
	// Black's h8 takes the last white disc.
	ending := strings.Repeat("X", 62) + "O- X; H8:"
	writeFile(t, model+"/right.obf", ending+"+64;")
	writeFile(t, model+"/wrong.obf", ending+"+62;")
	report := callJSON[bench.Report](t, "", "bench", "--model", model, "--parts", "league,rival,solve", "--match-games", "2", "--threads", "1",
		"--rival", self+" gtp --model "+shellWord(model), "--endings", model+"/right.obf", "--solver", self+" solve --json")
	r := report.Results[0]
	if rival := r.Rival[bench.Rival]; r.League.Games != 50 || rival.Margin.Mean != 0 || rival.Thinking[1] <= 0 || report.Solving[1].Peer == nil {
		t.Errorf("%+v, %+v", r, report.Solving)
	}
	_, messages := call(t, 1, "", "bench", "--parts", "solve", "--endings", model+"/wrong.obf")
	wantText(t, messages, "line 1", "the file gives h8 +62")
	out, _ := call(t, 0, "", "bench", "--model", model, "--parts", "discovery,rival")
	wantText(t, out, "2 of 10, not FRONTIER", "Skipped rival: no --rival")
}
