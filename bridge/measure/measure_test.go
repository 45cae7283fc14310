package measure

import (
	"math"
	"slices"
	"testing"

	"zenith/bridge"
	"zenith/bridge/builtin"
	"zenith/bridge/dealfile"
	"zenith/bridge/model"
	"zenith/bridge/solver"
	"zenith/internal/testenv"
)

func builtinDeals(t *testing.T) []bridge.Record {
	t.Helper()
	records, err := builtin.Deals()
	if err != nil {
		t.Fatal(err)
	}
	return records
}

func robots(t *testing.T) []bridge.Record {
	t.Helper()
	contents, err := dealfile.Reader{}.Paths(t.Context(), testenv.Data(t, "bridge", "pbn", "robots-3nt.pbn"))
	if err != nil {
		t.Fatal(err)
	}
	return contents.Records
}

// These figures were measured on the same file by another program.
func TestBaselinesOnRobots(t *testing.T) {
	r := NewReport("", robots(t))
	b := r.Baselines
	if r.Deals != 163 || r.Plays != 4238 || max(math.Abs(b.AlwaysSmall-0.58), math.Abs(b.Lowest-0.78), math.Abs(b.NoChoice-0.58)) > 0.005 {
		t.Errorf("got %+v", r)
	}
}

func TestBuiltinModelOnRobots(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays deals out")
	}
	m, err := model.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	r, err := Test(t.Context(), m, robots(t), Options{Seed: 1, Playouts: 30})
	if err != nil || r.PlayRatio < 0.88 || r.GivenAway.Ratio > 0.5 {
		t.Errorf("got %+v, %+v, %v", r, r.GivenAway, err)
	}
}

func TestFoldsKeepADealTogether(t *testing.T) {
	records := builtinDeals(t)[:6]
	for i, r := range slices.Clone(records) {
		r.Deal = r.Deal.Turned(i)
		records = append(records, r)
	}
	folds, err := FoldsByDeal(records, 1, 3)
	if err != nil {
		t.Fatal(err)
	}
	for _, fold := range folds {
		for _, i := range fold.Test {
			if len(fold.Test) != 4 || len(fold.Train) != 8 || !slices.Contains(fold.Test, (i+6)%12) || slices.Contains(fold.Train, i) {
				t.Fatalf("got %+v", fold)
			}
		}
	}
	if _, err := FoldsByDeal(records, 1, 7); err == nil {
		t.Error("six deals made seven folds")
	}
}

func TestLearnedDealsDoNotTest(t *testing.T) {
	records := builtinDeals(t)
	m, err := model.Learn(t.Context(), records[:2], model.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if r, err := Test(t.Context(), m, records[:5], Options{}); err != nil || r.Deals != 3 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestPerfectPlayGivesNothingAway(t *testing.T) {
	s, record := solver.New(), builtinDeals(t)[0]
	cheat := func(view *bridge.View) (bridge.Card, error) {
		open := *view
		for seat, hand := range record.Deal {
			open.Hands[seat] = hand &^ view.PlayedBy[seat]
		}
		return slices.MaxFunc(s.Cards(&open, open.Legal()), func(a, b solver.Outcome) int { return a.Tricks - b.Tricks }).Card, nil
	}
	if lost, err := GivenAway(s, &record, cheat); lost != 0 || err != nil {
		t.Errorf("perfect play lost %d, %v", lost, err)
	}
	if lost, err := GivenAway(s, &record, bridge.LowestPlayer); lost <= 0 || err != nil {
		t.Errorf("the lowest card lost %d, %v", lost, err)
	}
}
