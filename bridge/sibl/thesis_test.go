package sibl

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// worked is the candidates of Table 3-11, with sdiff from the current state back. Candidate n has class n.
var worked = []Candidate{
	{Class: 1, Differences: []float64{.27}},
	{Class: 2, Differences: []float64{.15, .23}},
	{Class: 3, Differences: []float64{.13, .14, .18}},
	{Class: 4, Differences: []float64{.13, .12, .23, .25}},
	{Class: 5, Differences: []float64{.17, .16, .18, .25, .35}},
}

var hundredths, tenths = FullSSM(2), FullSSM(1)

func checkSurvivors(t *testing.T, got []Candidate, want ...Class) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(c Candidate, class Class) bool { return c.Class == class }) {
		t.Errorf("left %v, want the classes %v", got, want)
	}
}

func checkTable(t *testing.T, value func(c Candidate, states int) float64, want [][]float64) {
	t.Helper()
	for i, row := range want {
		for j, figure := range row {
			if got := value(worked[i], j+1); math.Abs(got-figure) > 0.005 {
				t.Errorf("candidate %d over %d states: %.3f, want %.2f", i+1, j+1, got, figure)
			}
		}
	}
}

func TestTable3_11Distance(t *testing.T) {
	checkTable(t, Candidate.distance, [][]float64{{.52}, {.39, .62}, {.36, .52, .67}, {.36, .50, .69, .85}, {.41, .57, .71, .87, 1.05}})
	checkSurvivors(t, hundredths.narrow(Distance, worked), 3)
	checkSurvivors(t, tenths.narrow(Distance, worked), 3, 4, 5)
}

func TestTable3_13Convergence(t *testing.T) {
	checkTable(t, Candidate.convergence, [][]float64{{0}, {0, .23}, {0, .16, .31}, {0, .14, .33, .49}, {0, .16, .30, .46, .64}})
	checkSurvivors(t, hundredths.narrow(Convergence, worked[2:]), 4)
	checkSurvivors(t, tenths.narrow(Convergence, worked[3:]), 4, 5)
}

func TestTable3_15Consistency(t *testing.T) {
	for i, want := range []int{0, 0, 0, 1, 2} {
		if got := hundredths.consistency(worked[i]); got != want {
			t.Errorf("candidate %d: %d, want %d", i+1, got, want)
		}
	}
	checkSurvivors(t, hundredths.narrow(Consistency, worked[3:]), 5)
	checkSurvivors(t, tenths.narrow(Consistency, worked[3:]), 4, 5)
}

func TestTable3_17Recency(t *testing.T) {
	const current = 5 // the thesis numbers the states up to the current one
	for i, want := range []int{current + noReduction, current + noReduction, current + noReduction, 4, 3} {
		if got := current + hundredths.recency(worked[i]); got != want {
			t.Errorf("candidate %d: %d, want %d", i+1, got, want)
		}
	}
	checkSurvivors(t, tenths.narrow(Recency, worked[3:]), 4)
}

func TestWorkedExampleThroughAllMetrics(t *testing.T) {
	for _, c := range []struct {
		metrics SSM
		want    Choice
	}{{hundredths, Choice{3, Distance}}, {tenths, Choice{4, Recency}}} {
		if got := c.metrics.Select(worked, nil); got != c.want {
			t.Errorf("to %d places: %v, want %v", c.metrics.Precision, got, c.want)
		}
	}
}

func TestTable4_2Grams(t *testing.T) {
	if got, want := grams("bank"), []string{"\x00\x00b", "\x00ba", "ban", "ank", "nk\x00", "k\x00\x00"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for pair, want := range map[[2]string]float64{{"bank", "bunk"}: 0.5, {"bank", "bank"}: 0, {"A", "x"}: 1, {"xxxx", "xxx"}: 1.0 / 6} {
		if got := (Attribute{Kind: String}).Difference(Value{Text: pair[0]}, Value{Text: pair[1]}); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v differ by %v, want %v", pair, got, want)
		}
	}
}

func TestVote(t *testing.T) {
	vote := func(classes ...Class) Choice {
		var candidates []Candidate
		for _, class := range classes {
			candidates = append(candidates, Candidate{Class: class})
		}
		return Vote(candidates, rand.New(rand.NewPCG(1, 1)))
	}
	if got := vote(1, 1, 1, 2, 3); got != (Choice{1, Majority}) { // Table 4-9
		t.Errorf("got %v", got)
	}
	if got := vote(2, 2); got != (Choice{2, Unanimous}) {
		t.Errorf("got %v", got)
	}
	if got := vote(1, 1, 2, 2, 3); got.Basis != Chance || got.Class == 3 {
		t.Errorf("got %v", got)
	}
}
