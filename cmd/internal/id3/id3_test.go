package id3

import (
	"math"
	"testing"

	"zenith/internal/harness"
)

// Quinlan's fourteen Saturday mornings, for which he gives the gains of humidity and wind in bits.
func TestGainsAreQuinlans(t *testing.T) {
	gains := Gains(Data{
		Columns: [][]int16{{1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1}, {0, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1}},
		Values:  []float64{-1, -1, 1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1, -1},
	})
	for i, want := range []float64{0.151, 0.048} {
		if bits := gains[i] / 14 / math.Ln2; math.Abs(bits-want) > 0.001 {
			t.Errorf("attribute %d gains %.4f bits, want %v", i, bits, want)
		}
	}
}

func TestATreeFindsThresholdsAndIgnoresNoise(t *testing.T) {
	rng, d := harness.Rand(1, "test", 0), Data{Columns: make([][]int16, 3)}
	for i := range 2000 {
		for a := range d.Columns {
			d.Columns[a] = append(d.Columns[a], int16(rng.IntN(21)-10))
		}
		if d.Values = append(d.Values, -1); d.Columns[1][i] > -4 && d.Columns[2][i] <= 2 {
			d.Values[i] = 3
		}
	}
	tree, leaves := Grow(d, 5), 0
	tree.Walk(func(n *Node, path []Test) {
		if n.Below == nil {
			leaves++
		}
	})
	for i, want := range d.Values {
		if leaf := tree.Leaf(func(a int) int { return int(d.Columns[a][i]) }); math.Abs(leaf.Value-want) > 1e-9 || leaves != 3 {
			t.Fatalf("example %d has the value %v in a tree of %d leaves, want %v and 3", i, leaf.Value, leaves, want)
		}
	}
}
