package teacher

import (
	"testing"

	"zenith/bridge"
)

func BenchmarkDeal(b *testing.B) {
	for b.Loop() {
		if _, err := Deal(b.Context(), Order{Deals: 4, Contract: bridge.Contract{Level: 3, Strain: bridge.NoTrump}, Samples: 8, Seed: 1, Threads: 1}); err != nil {
			b.Fatal(err)
		}
	}
}
