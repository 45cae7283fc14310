package ltu

import (
	"math/rand/v2"
	"testing"
)

func TestImitationFindsWhatTheChooserLikes(t *testing.T) {
	// The chooser wants a low sum. It takes digits (1, 2) over (0, 1), and a count of 3 over 1.
	s := newSparse(tableOver([][]int{{1, 0}}, []int{0, 1}))
	s.Tables[0].Weights = [][]float32{make([]float32, 9), make([]float32, 9)}
	c, rng := &Choices{Block: Block{Phase: 1, Digits: NewDigits(3, 2, 800), Counts: make([][]uint16, 1)}}, rand.New(rand.NewPCG(1, 2))
	for range 400 {
		first, second, counts := []uint8{1, 0}, []uint8{2, 1}, []uint16{0, 0}
		if rng.IntN(2) == 0 {
			first, second, counts = []uint8{0, 0}, []uint8{0, 0}, []uint16{3, 1}
		}
		for option := range 2 {
			c.Digits.Set(0, len(c.Values)+option, int(first[option]))
			c.Digits.Set(1, len(c.Values)+option, int(second[option]))
		}
		c.Counts[0] = append(c.Counts[0], counts...)
		c.Values = append(c.Values, -1, -1)
		c.Ends = append(c.Ends, len(c.Values))
	}
	im := s.NewImitator(1)
	im.Learn(c, Imitation{Temperature: 1, Rate: 0.05, CountRate: 0.1})
	im.Finish()
	w := s.Tables[0].Weights
	if w[1][1+3*2] > -1 || w[1][0+3*1] < 1 || s.Counts[0].Weights[1][0] > -0.2 {
		t.Errorf("the weights are %v and %v", w[1], s.Counts[0].Weights)
	}
	if w[1][2+3*1] != w[1][1+3*2] || w[0][1+3*2] != 0 {
		t.Errorf("a tie was broken, or another phase changed: %v", w)
	}
}
