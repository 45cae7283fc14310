package sibl

import (
	"math"
	"math/rand/v2"
	"testing"
)

// Options are taken where the first attribute repeats that of the state before. No one state shows that.
func TestPrecedentsFindWhatOnlyTheSequenceShows(t *testing.T) {
	attributes := []Attribute{{Span: 1}, {Span: 8}}
	p, rng := NewPrecedents(attributes, []float64{4, 1}, []float64{1, 0.5}), rand.New(rand.NewPCG(1, 1))
	var stored []Context
	for range 2000 {
		c := Context{{float32(rng.IntN(2)), float32(rng.IntN(8))}, {float32(rng.IntN(2)), float32(rng.IntN(8))}}
		p.Add(c, c[0][0] == c[1][0], 0.5)
		stored = append(stored, c)
	}
	for _, c := range stored[:20] {
		r, want := p.Recall(c), 1.0
		if c[0][0] != c[1][0] {
			want = -1
		}
		if math.Abs(r.Vote(1)) > 0.3 || want*r.Verdicts[1] < 1 || r.Vote(0) != 0 {
			t.Errorf("%v has the verdicts %v", c, r.Verdicts)
		}
		for _, m := range r.Matches {
			squared, other := 0.0, stored[m.Instance]
			for age, weight := range []float64{1, 0.5} {
				squared += weight * (4*math.Pow(float64(c[age][0]-other[age][0]), 2) + math.Pow(float64(c[age][1]-other[age][1])/8, 2))
			}
			if math.Abs(m.Closeness-math.Exp(-squared)) > 1e-5 {
				t.Fatalf("%v is %f close to %v, and its squared distance is %f", other, m.Closeness, c, squared)
			}
		}
		inReach := 0 // a difference in the first attribute puts an instance out of reach, and one in the second cannot
		for _, other := range stored {
			inReach += bit(other[0][0] == c[0][0])
		}
		if near := r.Nearest(0.9); len(r.Matches) != inReach || want > 0 && near[0].Closeness != 1 || want < 0 && len(near) > 0 {
			t.Errorf("%v has %d matches, of which %d were taken and are near; %d are in reach", c, len(r.Matches), len(near), inReach)
		}
	}
}
