package main

import (
	"math"
	"testing"

	"zenith/cmd/internal/network"
	"zenith/internal/testgame"
)

func TestAUsersOwnNetworkIsLearnedAdvisedAndMeasured(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a discovery")
	}
	t.Chdir(t.TempDir())
	writeFile(t, "mine.pl", testgame.SmallNetwork())
	call(t, 0, "", "discover", "--theory=mine.pl", "--games=27", "--out=run")

	trial := callJSON[network.Trial](t, "", "network", "bench", "--model=run", "--problems=40")
	if trial.LeftOut < 20 || trial.Simulation.Harmed > 0 || trial.Model.Share.Low <= trial.Random.Share.High {
		t.Errorf("the model should beat chance on unseen faults: %+v", trial)
	}
	advice := callJSON[adviceReport](t, "", "network", "advise", "--model=run", "cut(a-b)")
	if first := advice.Controls[0]; first.Payoff <= advice.Before || len(first.Features) == 0 || advice.Faults[0] != "cut(a - b)" {
		t.Errorf("the first control should mend some routes, and say why: %+v", advice)
	}
	for _, control := range advice.Controls {
		for _, f := range control.Features {
			control.Expected -= f.Adds
		}
		if math.Abs(control.Expected) > 1e-6 {
			t.Errorf("the features of %s leave %v unexplained", control.Control, control.Expected)
		}
	}
	out, _ := call(t, 0, "", "network", "advise", "--model=run", "--problem=7")
	wantText(t, out, "of calls complete", "expected", "full simulation reaches")
	out, _ = call(t, 0, "hint\naccept\n", "play", "--model=run")
	wantText(t, out, "The model would play", "You score ")
	if r := callJSON[matchReport](t, "", "match", "greedy", "run", "--games=10"); r.Depth != 1 || r.Payoffs[0].Mean < 50 {
		t.Errorf("the match is %+v", r)
	}
	call(t, 0, "", "fit", "--model=run", "--only=active", "--out=again")

	_, notes := call(t, 2, "", "network", "advise", "--model=run", "cut(b-a)")
	wantText(t, notes, "no problem starts with cut(b - a)", "cut(a - b)")
	_, notes = call(t, 1, "", "network", "bench", "--model=run", "--problems=2000")
	wantText(t, notes, "unseen problems")
	_, notes = call(t, 1, "", "network", "bench", "--model="+writeModel(t, "othello"))
	wantText(t, notes, "not a model of a network")
}
