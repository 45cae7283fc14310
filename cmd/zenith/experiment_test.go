package main

import (
	"path/filepath"
	"slices"
	"testing"

	"zenith/cmd/internal/experiment"
	"zenith/internal/testenv"
)

func TestExperimentsShareTheirTrialsAndAReport(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs discoveries")
	}
	t.Chdir(t.TempDir())
	sizes := []string{"--theory", "tic-tac-toe", "--games", "9", "--seeds", "2", "--match-games", "4"}
	out, _ := call(t, 0, "", append([]string{"experiment", "id3"}, sizes...)...)
	wantText(t, out, "against greedy", "ID3 on the LTU's features", "●", "zenith report runs/experiments")
	out, messages := call(t, 0, "", append([]string{"experiment", "methods", "--json"}, sizes...)...)
	wantText(t, out, `{"experiments":[{"name":"methods"`, `"against_baseline":{"mean":`)
	if messages != "Learning: paper, seed 1.\nLearning: paper, seed 2.\n" {
		t.Errorf("the second experiment ran:\n%s", messages)
	}
	writeFile(t, "methods.json", out)
	call(t, 0, "", "report", "methods.json")
	out, _ = call(t, 0, "", "report", "--json")
	wantText(t, out, `"run":"runs/experiments"`)

	writeFile(t, "taken/notes.txt", "mine")
	_, messages = call(t, 1, "", "experiment", "size", "--out", "taken")
	wantText(t, messages, "not empty")
	_, messages = call(t, 1, "", "experiment", "theories", "hex")
	wantText(t, messages, "hex does not have Othello's board")
}

func TestAnExperimentLearnsFromASheet(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs discoveries")
	}
	book := callJSON[experiment.Book](t, "", "experiment", "theories", testenv.Data(t, "gdl", "reversi.kif"),
		"--games", "9", "--seeds", "1", "--match-games", "4", "--out", filepath.Join(t.TempDir(), "out"))
	sheet := book.Experiments[0].Arms[1]
	if sheet.Label != "reversi.kif" || !slices.ContainsFunc(sheet.Trials[0].Known, func(k experiment.Known) bool { return k.Name == "MOVES" }) {
		t.Errorf("got %+v", sheet)
	}
}
