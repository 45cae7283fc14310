package main

import (
	"strings"
	"testing"
)

const shortestGame = "d3c3b3d2e1d6d7e3f4"

func TestASavedGameIsReadByEveryCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	model := "--model=" + writeModel(t, "model")
	out, _ := call(t, 0, "save\nsave My Game.txt\nf5\nSAVE My Game.txt\nsave no/folder\n", "play", "--depth=1", model)
	wantText(t, out, "Name a file", "needs moves", "last line of My Game.txt", "not saved")
	moves := readFile("My Game.txt")
	if len(moves) != 5 || !strings.HasPrefix(moves, "f5") {
		t.Fatalf("the file holds %q", moves)
	}
	out, _ = call(t, 0, "", "analyze", "My Game.txt", model)
	wantText(t, out, "My Game.txt: line 1: unfinished", "black made 0 mistakes")
	out, _ = call(t, 0, "", "eval", "My Game.txt", "--json", model)
	wantText(t, out, `"features":{"f1":3,`)
	out, _ = call(t, 0, "", "export", "My Game.txt", "--format=CSV", "--all", model)
	wantText(t, out, "score,f1,f1_opponent,f2,", "f4_opponent\n", ",black,58,,,")
	call(t, 0, "", "show", "f1", "--position", moves, model)
	out, _ = call(t, 0, shortestGame, "solve", "--json")
	wantText(t, out, `"score":-64`)
}

func TestAnalyzeCountsAndNamesWhatItCannotUse(t *testing.T) {
	t.Chdir(t.TempDir())
	model := "--model=" + writeModel(t, "model")
	writeFile(t, "club/games.txt", shortestGame+"\nf5f5\n(;GM[Othello]TY[10];)\nf5d6\n")
	out, notes := call(t, 0, "", "analyze", "club", "--depth=2", model)
	wantText(t, out, "line 1: black wins by 64", "Move 8, white e3, loses", "f3", "In 2 games, at depth 2", "f2 MOVES")
	wantText(t, notes, "1 unfinished game:", "line 4: stops after 2 moves", "1 variant left out", "1 bad record left out", "line 2: move 2")
	r := callJSON[struct {
		Games, Moves int
		Bad          []faultReport
		Reviews      []reviewReport
	}](t, "", "analyze", "club/games.txt", "--depth=1", model)
	if r.Games != 2 || r.Moves != 11 || r.Bad[0].Line != 2 || *r.Reviews[0].Result != 64 || r.Reviews[1].Result != nil {
		t.Errorf("the report is %+v", r)
	}
	out, notes = call(t, 1, "", "eval", "club/games.txt", "--json", model)
	wantText(t, out+notes, `"line":1}`, `"line":4}`, "2 of 4 records could not be read")

	writeModel(t, "fewest", fewestWins...)
	call(t, 0, "", "export", "--out", "model.c", model)
	wantText(t, readFile("model.c"), "zenith_evaluate")
	for _, c := range []struct {
		status               int
		stdin, args, message string
	}{
		{1, "", "analyze club --game 9", "has no game 9"},
		{1, "", "analyze club missing.ggf", "missing.ggf"},
		{1, startOBF, "analyze -", "these are positions"},
		{1, "", "analyze club --model fewest", "only standard Othello"},
		{2, "", "analyze club --depth 0", "--depth must be"},
		{1, "", "nboard --model fewest", "only standard Othello"},
		{1, "", "export --out model.c", "model.c exists"},
		{1, "junk", "export --format csv --model model", "is not a position"},
		{2, "", "export", "--format must be"},
		{2, "", "export --format c club", "only --format csv"},
		{2, "", "export --format go --package func", "cannot name a Go package"},
	} {
		_, message := call(t, c.status, c.stdin, strings.Fields(c.args)...)
		wantText(t, message, c.message)
	}
}

func TestNBoard(t *testing.T) {
	out, _ := call(t, 0, "nboard 2\nping 1\nset depth 2\nmove F5\nhint 3\ngo\n", "nboard", "--model", writeModel(t, t.TempDir()))
	wantText(t, out, "set myname Zenith\npong 1\n", "search F6 ", " 0 2\n", "\n=== ")
}

func TestDiscoverFromGames(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "a.txt", shortestGame+"\nf5d6\n")
	writeFile(t, "b.txt", "f5f5\ne6f4e3f6g5d6e7f5c5\n"+startOBF[:65]+"O\n")
	writeFile(t, "c.txt", "f5\n")
	for args, want := range map[string]string{
		"--from c.txt": "no finished game", "--from a.txt missing.txt": "missing.txt",
	} {
		_, message := call(t, 1, "", append([]string{"discover"}, strings.Fields(args)...)...)
		wantText(t, message, want)
	}
	call(t, 2, "", "discover", "a.txt")
	call(t, 2, "", "discover", "--from", "a.txt", "--opponent", "random")
	if testing.Short() {
		return
	}
	out, notes := call(t, 0, "", "discover", "--from", "a.txt", "b.txt", "--method=paper", "--out=run")
	wantText(t, out+notes, "1 bad record", "1 unfinished game left out", "1 record from another", "after 2 games")
	wantText(t, readFile("run/games/0001.tsv"), "\nd3 ", "\ne6 ")
	_, notes = call(t, 2, "", "discover", "--resume", "--out=run", "--from", "c.txt")
	wantText(t, notes, "began with --from 'a.txt b.txt'")
}
