package main

import (
	"encoding/json"
	"testing"

	"zenith/bridge/measure"
	"zenith/bridge/model"
	"zenith/internal/harness"
	"zenith/internal/testgame"
)

func TestBridgeLearnAdviseEvaluate(t *testing.T) {
	if testing.Short() {
		t.Skip("it learns several models")
	}
	fewBridgeDeals(t, 4)
	out, errs := callBridge(t, 0, "", "bridge", "advise", "--by", "precedent", "--after", "1")
	wantBridgeText(t, errs+out, "built-in model", "Board 1, 3NT by South", "Closeness", "board 1 (this very deal)")

	callBridge(t, 0, "", "bridge", "learn", "few.pbn")
	if dir, err := harness.NewestRun("features.pl"); err == nil {
		t.Errorf("%s looks like a run of discover", dir)
	}
	out, errs = callBridge(t, 0, "", "bridge", "advise", "few.pbn", "--after", "1", "--by", "precedent")
	wantBridgeText(t, errs+out, "Using the model in runs", "North plays ", "few.pbn:")
	run := testgame.Must(harness.NewestRun(model.FileName))
	out, _ = callBridge(t, 0, "", "tree", "--model", run)
	wantBridgeText(t, out, "the rules", "my card", "by qualify", "in third seat")
	out, _ = callBridge(t, 0, "", "show", testgame.Must(model.Load(run)).Features.Active()[0].Name, "--model", run)
	wantBridgeText(t, out, "A  K  Q  J", "M is my hand", "on lead")
	out, _ = callBridge(t, 0, "", "report", run, "--out", "-")
	wantBridgeText(t, out, "What Zenith learned of bridge")
	_, errs = callBridge(t, 1, "", "fit", "--model", run)
	wantBridgeText(t, errs, "is a bridge model")
	_, errs = callBridge(t, 1, "", "bridge", "learn", "few.pbn", "--out", "runs")
	wantBridgeText(t, errs, "not empty")

	callBridge(t, 0, "", "bridge", "learn", "few.pbn", "--learner", "IB4-2", "--out", "ib4")
	for _, args := range [][]string{{"few.pbn", "--folds", "2", "--playouts", "1"}, {"few.pbn", "--folds", "2", "--learner", "tree"}, {"--model", "ib4"}} {
		var report measure.Report
		out, _ = callBridge(t, 0, "", append([]string{"bridge", "evaluate", "--json"}, args...)...)
		if err := json.Unmarshal([]byte(out), &report); err != nil || report.PlayRatio < 0.6 || report.Plays != 26*report.Deals || report.Deals != 4 && report.Deals != 196 {
			t.Errorf("%q: %s %v", args, out, err)
		}
	}
}

func TestExperimentSIBL(t *testing.T) {
	fewBridgeDeals(t, 6)
	out, _ := callBridge(t, 0, "", "experiment", "sibl", "few.pbn", "--folds", "2", "--orders", "1", "--playouts", "1", "--samples", "1")
	wantBridgeText(t, out, "6 deals, 156 plays, 2 runs", "long representation", "forward matching", "hold-up", "trick ratio", "do not reproduce")
}
