//go:build tune

package solver

import (
	"flag"
	"math/rand/v2"
	"os"
	"testing"

	"zenith/bridge"
)

var (
	tuneTricks = flag.Int("tricks", 12, "tricks left in each deal; poor weights need fewer at first")
	tuneDeals  = flag.Int("deals", 9000, "random deals to fit the weights on")
)

func solveRandom(s *Solver, deals int, rng *rand.Rand) {
	for i := range deals {
		view := bridge.Start(bridge.RandomDeal(rng), bridge.Contract{Level: 1, Strain: [...]bridge.Suit{bridge.NoTrump, bridge.Spades, bridge.Hearts}[i%3]})
		for range 4 * (bridge.Tricks - *tuneTricks) {
			view.MustPlay(view.Legal().Shuffled(rng)[0])
		}
		s.Tricks(view)
	}
}

// TestTune rewrites order.bin from searches that use the present one:
//
//	go test -tags tune -run Tune -v ./bridge/solver
func TestTune(t *testing.T) {
	s, rng := New(), rand.New(rand.NewPCG(*seed, 1))
	s.tuner.rng = rng
	solveRandom(s, *tuneDeals, rng)
	copy(weights[:], fit(s.tuner.turns, rng))
	t.Logf("fitted to %d turns", len(s.tuner.turns))
	if err := os.WriteFile("order.bin", weights[:], 0o644); err != nil {
		t.Fatal(err)
	}
}

func BenchmarkNodes(b *testing.B) {
	const deals = 150
	for b.Loop() {
		s := New()
		solveRandom(s, deals, rand.New(rand.NewPCG(0, 2)))
		b.ReportMetric(float64(s.tuner.nodes)/deals, "nodes/deal")
	}
}
