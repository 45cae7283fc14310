package main

import (
	"bufio"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/testgame"
	"zenith/theory"
)

type evaluated struct {
	Score              float64
	Features, Opponent map[string]float64
}

func TestEval(t *testing.T) {
	model, fewest := writeModel(t, t.TempDir()), writeModel(t, t.TempDir(), fewestWins...)
	// White has a1 and b1, and Black c1. White can play d1, and Black nothing.
	edge := "OOX" + strings.Repeat("-", 61) + " O"
	finished := strings.Repeat("X", 40) + strings.Repeat("O", 24) + " X"
	for _, c := range []struct {
		model, position, flags string
		score                  float64
		own, other             map[string]float64
	}{
		{model, startOBF, "", 2.5, map[string]float64{"f1": 2, "f3": 2}, map[string]float64{"f1": 2, "f3": 2}},
		{model, edge, "", 3.75, map[string]float64{"f1": 2, "f3": 1}, map[string]float64{"f1": 1, "f3": 0}},
		{model, edge, "--all --engine prolog", 3.75, map[string]float64{"f1": 2, "f2": 1, "f3": 1, "f4": 61}, map[string]float64{"f1": 1, "f2": 0, "f3": 0, "f4": 61}},
		{model, finished, "", 16, map[string]float64{"f1": 40, "f3": 0}, map[string]float64{"f1": 24, "f3": 0}},
		{fewest, finished, "", -16, map[string]float64{"f1": 40, "f3": 0}, map[string]float64{"f1": 24, "f3": 0}},
	} {
		got := callJSON[evaluated](t, "\ufeffA title\r\n\r\n"+strings.ToLower(c.position)+"\r\n", append([]string{"eval", "--model", c.model}, strings.Fields(c.flags)...)...)
		if got.Score != c.score || !maps.Equal(got.Features, c.own) || !maps.Equal(got.Opponent, c.other) {
			t.Errorf("%s %s: %+v", c.position, c.flags, got)
		}
	}
	out, _ := call(t, 0, edge, "eval", "--model", model)
	wantText(t, out, "Line 1: +3.75 for", "+3.00        1        0  f3", "+0.50")

	const lines = 10_000
	out, _ = call(t, 1, strings.Repeat(startOBF+"\n", lines)+"XO X\n", "eval", "--model", model, "--json")
	if n := strings.Count(out, `{"score":2.5,`); n != lines {
		t.Errorf("%d of the %d positions before a bad line were answered", n, lines)
	}
}

func TestEvalAnswersBeforeTheInputEnds(t *testing.T) {
	model := writeModel(t, t.TempDir())
	stdin, typed := io.Pipe()
	shown, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- run(t.Context(), []string{"eval", "--json", "--model", model}, stdin, stdout, stdout)
	}()
	if _, err := io.WriteString(typed, startOBF+"\n"); err != nil {
		t.Fatal(err)
	}
	answer, err := bufio.NewReader(shown).ReadString('\n')
	wantText(t, answer, `"score":2.5`)
	if err != nil || typed.Close() != nil || <-status != 0 {
		t.Errorf("eval did not end cleanly: %v", err)
	}
}

func TestTreeChoosesItsFeatures(t *testing.T) {
	model := writeModel(t, t.TempDir())
	for args, want := range map[string]string{"": "f1 f2 f3", "--all": "f1 f2 f3 f4", "F4": "f2 f4", "moves": "f2", "moves --all": "f2 f3 f4"} {
		var ids []string
		for _, f := range callJSON[explain.Listing](t, "", append([]string{"tree", "--model", model}, strings.Fields(args)...)...).Features {
			ids = append(ids, f.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("tree %s lists %s, want %s", args, got, want)
		}
	}
	for format, want := range map[string]string{"text": "(f3) by goal, reshape", "dot": `"f2" -> "f3" [label="reshape"]`, "SVG": "</svg>"} {
		out, _ := call(t, 0, "", "tree", "--model", model+"/features.pl", "--format", format)
		wantText(t, out, want)
	}
}

func TestShow(t *testing.T) {
	model := writeModel(t, t.TempDir(), blockedC3...)
	out, _ := call(t, 0, "", "show", "f3", "--model", model, "--position", startOBF)
	wantText(t, out, "(f3, active)", "+3.00  +3.00", "goal     f2", "reshape  f3", " 3  .  .  # [.] .", "c4 d3 e6 f5")
	page := callJSON[shownFeature](t, "", "show", "Moves", "--model", model)
	again := callJSON[evaluated](t, page.Position, "eval", "--all", "--model", model)
	if page.Mover.Value == 0 || page.Mover.Value != again.Features["f2"] || len(page.Opponent.Counted) != int(again.Opponent["f2"]) {
		t.Errorf("show has %+v and %+v, and eval %+v", page.Mover, page.Opponent, again)
	}
}

func TestATableIsShownAndEvaluated(t *testing.T) {
	dir := writeModel(t, t.TempDir())
	m := testgame.Must(features.Load(dir))
	// A corner is worth 5 to the mover, and -7 if its opponent has it.
	weights := []int16{0, 5000 / features.TableUnit, -7000 / features.TableUnit}
	table := &features.Feature{Name: "corners", Clause: features.TableOf([]theory.Term{theory.Make("a1")})}
	table.SetTable(features.NewTable(m.Phases, [][]int16{weights, weights}))
	if m.Features = append(m.Features, table); m.Save(dir) != nil {
		t.Fatal("the model was not saved")
	}
	position := "O" + startOBF[1:]
	if got := callJSON[evaluated](t, position, "eval", "--model", dir); got.Features["corners"] != -7 || got.Score != -4.75 {
		t.Errorf("%+v", got)
	}
	lookup := callJSON[shownFeature](t, "", "show", "corners", "--model", dir, "--position", position).Table
	if lookup.Value != -7 || lookup.Best[0].Adds != 5 || !slices.Contains(lookup.Worst[0].Facts, "owns(o, a1)") {
		t.Errorf("%+v", lookup)
	}
	out, _ := call(t, 0, "", "show", "corners", "--model", dir, "--position", position)
	if wantText(t, out, " 1 [O] .", "add -7.00 for X", "+5.00"); strings.Contains(out, "Weights") {
		t.Errorf("a table's page has a count's weights:\n%s", out)
	}
}

func TestTheBuiltInModelServesUntilThereIsARun(t *testing.T) {
	t.Chdir(t.TempDir())
	out, messages := call(t, 0, "", "tree")
	wantText(t, messages, "built-in model")
	wantText(t, out, "MOVES", "CORNER")
	if slices.Contains([]byte(out), '\x1b') {
		t.Error("colour went to something that is no terminal")
	}
}
