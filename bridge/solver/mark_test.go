package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"zenith/bridge"
)

func TestMarksAddUp(t *testing.T) {
	s, rng := New(), rand.New(rand.NewPCG(1, 5))
	random := bridge.RandomPlayer(rng)
	for i := range 3 {
		record := bridge.Record{Deal: bridge.RandomDeal(rng), Contract: bridge.Contract{Level: 1, Strain: bridge.Strains[2*i]}}
		if err := (bridge.Table{random, random, random, random}).PlayOut(&record); err != nil {
			t.Fatal(err)
		}
		tricks, marks := s.Tricks(record.After(0)), s.Review(&record)
		for ply, mark := range marks {
			if view := record.After(ply); s.Mark(view, s.LowestBest(view, tricks)).Lost > 0 {
				t.Fatalf("after %v, the lowest best card loses a trick", view.Plays())
			}
			if mark.Seat.With(record.Contract.Declarer) {
				tricks -= mark.Lost
			} else {
				tricks += mark.Lost
			}
			if tricks != mark.Tricks || (mark.Lost > 0) != (len(mark.Best) > 0) || slices.Contains(mark.Best, mark.Card) {
				t.Fatalf("%+v with %d tricks due", mark, tricks)
			}
		}
		if len(marks) != 52 || tricks != record.Result {
			t.Errorf("%d marks lead to %d tricks, but %d were taken", len(marks), tricks, record.Result)
		}
	}
}
