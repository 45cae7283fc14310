package matches

import (
	"math"
	"testing"

	"zenith/internal/harness"
)

func pairing(first, second, wins, losses int) Pairing {
	return Pairing{first, second, Result{MatchResult: harness.MatchResult{Games: wins + losses, Wins: wins, Losses: losses}}}
}

func TestEloFollowsItsDefinition(t *testing.T) {
	// Odds of ten to one are 400 points.
	ratings := elo(3, []Pairing{pairing(0, 1, 100_000, 10_000), pairing(1, 2, 100_000, 10_000), pairing(0, 2, 100_000, 1000)})
	for i, want := range []float64{400, 0, -400} {
		if math.Abs(ratings[i].Mean-want) > 0.1 {
			t.Errorf("player %d: %+v, want %v", i, ratings[i], want)
		}
	}
	// An even match of 400 games fixes the gap to ±34 points, which two players share.
	if r := elo(2, []Pairing{pairing(0, 1, 200, 200)})[0]; math.Abs(r.High-17) > 0.1 || math.Abs(r.Low+17) > 0.1 {
		t.Errorf("an even match: %+v", r)
	}
	if r := elo(2, []Pairing{pairing(0, 1, 100, 0)})[0]; math.Abs(r.Mean-200*math.Log10(201)) > 0.1 {
		t.Errorf("a clean sweep: %+v", r)
	}
}
