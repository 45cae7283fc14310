package ltu

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// sparseProblem has examples of six digits. Their values come from a function of two digits, read
// by two copies, and from a count.
func sparseProblem(noise float64) []*Block {
	rng := rand.New(rand.NewPCG(3, 4))
	var blocks []*Block
	for phase := range 2 {
		const n = stride + 1000
		b := &Block{Phase: phase, Digits: NewDigits(3, 6, n), Counts: make([][]uint16, 1)}
		for i := range n {
			var d [6]int
			for k := range d {
				d[k] = rng.IntN(3)
				b.Digits.Set(k, i, d[k])
			}
			count := rng.IntN(4)
			value := float64(d[0]*d[1]+d[2]*d[3]) + float64((1+phase)*count*count+10*phase) + noise*rng.NormFloat64()
			b.Counts[0], b.Values = append(b.Counts[0], uint16(count)), append(b.Values, float32(value))
		}
		blocks = append(blocks, b)
	}
	return blocks
}

func tableOver(ties [][]int, copies ...[]int) *Table {
	return &Table{Radix: 3, Copies: copies, Ties: ties, Opposite: []int{0, 2, 1}}
}

func newSparse(tables ...*Table) *Sparse {
	return &Sparse{Tables: tables, Counts: []*Count{{Parts: [][]float32{{0, 1, 4, 9}, {0, 1, 0, 1}}, Weights: [][]float32{{0, 0}, {0, 0}}}}, Offsets: make([]float32, 2)}
}

// byEffects is the sum of squares of a table of two digits, split as in an analysis of variance. The
// effect of one digit counts factor times as much as the mean, and their interaction factor² times.
func byEffects(w []float32, factor float32) (total float32) {
	var mean float32
	var low, high [3]float32
	for e, x := range w {
		mean, low[e%3], high[e/3] = mean+x/9, low[e%3]+x/3, high[e/3]+x/3
	}
	for e, x := range w {
		a, b := low[e%3]-mean, high[e/3]-mean
		total += mean*mean + factor*(a*a+b*b) + factor*factor*(x-a-b-mean)*(x-a-b-mean)
	}
	return total * 9 / ((1 + 2*factor) * (1 + 2*factor))
}

// TestSparseTrainingMinimisesTheStatedLoss writes the loss out plainly, and nudges every weight.
func TestSparseTrainingMinimisesTheStatedLoss(t *testing.T) {
	blocks, p := sparseProblem(1), Penalties{Ridge: 100, Digit: 2, Phase: 2000, Opposite: 200}
	s := newSparse(tableOver(nil, []int{0, 1}, []int{2, 3}))
	if err := s.Train(t.Context(), blocks, p, 60); err != nil {
		t.Fatal(err)
	}
	w, c := s.Tables[0].Weights, s.Counts[0].Weights
	loss := func() (total float64) {
		add := func(penalty, x float32) { total += float64(penalty) * float64(x) * float64(x) }
		for phase, b := range blocks {
			for i, value := range b.Values {
				d := func(k int) uint8 { return b.Digits.columns[k/4][i] >> (k % 4 * 2) & 3 }
				n := b.Counts[0][i]
				add(1, w[phase][d(0)+3*d(1)]+w[phase][d(2)+3*d(3)]+c[phase][0]*float32(n*n)+c[phase][1]*float32(n%2)+s.Offsets[phase]-value)
			}
			for part := range 2 {
				add(p.Ridge, c[phase][part])
				add(p.Phase/2, c[0][part]-c[1][part])
			}
			var opposed, moved [9]float32
			for e, x := range w[phase] {
				opposed[e], moved[e] = x+w[phase][(3-e%3)%3+(9-e/3*3)%9], w[0][e]-w[1][e]
			}
			total += float64(p.Ridge*byEffects(w[phase], p.Digit) + p.Phase/2*byEffects(moved[:], p.Digit) + p.Opposite/2*byEffects(opposed[:], p.Digit))
		}
		return total
	}
	least := loss()
	for _, weights := range [][]float32{w[0], w[1], c[0], c[1], s.Offsets} {
		for i, old := range weights {
			for _, nudge := range []float32{-0.005, 0.005} {
				if weights[i] = old + nudge; loss() <= least {
					t.Errorf("moving weight %d of %v lowers the loss", i, weights)
				}
			}
			weights[i] = old
		}
	}
}

func TestTiedTablesFitExactlyAndPassOnTheirWeights(t *testing.T) {
	blocks := sparseProblem(0)
	s := newSparse(tableOver([][]int{{1, 0}}, []int{0, 1}, []int{2, 3}))
	if err := s.Train(t.Context(), blocks, Penalties{Ridge: 1e-3, Digit: 1}, 40); err != nil {
		t.Fatal(err)
	}
	larger := tableOver(nil, []int{5, 3, 2}, []int{4, 1, 0})
	larger.Inherit(s.Tables[0])
	for _, table := range []*Table{s.Tables[0], larger} {
		s.Tables[0] = table
		if r := s.Residuals(blocks[1]); math.Max(float64(slices.Max(r)), -float64(slices.Min(r))) > 0.01 {
			t.Errorf("the table over %v leaves errors from %v to %v", table.Copies, slices.Min(r), slices.Max(r))
		}
	}
}

func TestResidualTestFindsTheDigitsThatMatter(t *testing.T) {
	blocks := sparseProblem(1)
	s := newSparse()
	if err := s.Train(t.Context(), blocks, Penalties{Ridge: 1, Digit: 1}, 10); err != nil {
		t.Fatal(err)
	}
	right := tableOver(nil, []int{0, 1}, []int{2, 3})
	gains := s.ResidualTest(blocks, 1e6).Gains([]*Table{right, tableOver(nil, []int{0, 2}, []int{1, 3}), tableOver(nil, []int{4, 5})})
	// The variance of d0·d1 + d2·d3 is 32/9, of which single digits explain 24/9. Blurring gives up
	// a little of the rest.
	for i, want := range []float64{32.0 / 9, 24.0 / 9, 0} {
		if math.Abs(gains[i]-want) > 0.15 {
			t.Errorf("table %d gains %v, want %v", i, gains[i], want)
		}
	}
	padded := tableOver(nil, []int{0, 4, 1}, []int{2, 5, 3})
	s.Tables = []*Table{padded, right}
	if err := s.Train(t.Context(), blocks, Penalties{Ridge: 1, Digit: 1}, 30); err != nil {
		t.Fatal(err)
	}
	a := s.ResidualTest(blocks, 1e6)
	if position, _ := a.WeakestDigit(padded, len(padded.Copies[0])); position != 1 {
		t.Errorf("the weakest digit is at %d", position)
	}
	if benefit := a.Benefit(right, s.Tables); benefit > gains[0]/100 {
		t.Errorf("a table inside another has a benefit of %v", benefit)
	}
}

func TestAcceptingATableLeavesWhatAnotherWouldAdd(t *testing.T) {
	blocks, s := sparseProblem(10), newSparse()
	if err := s.Train(t.Context(), blocks, Penalties{Ridge: 1, Digit: 1}, 10); err != nil {
		t.Fatal(err)
	}
	a, second := s.ResidualTest(blocks, 1e6), []*Table{tableOver(nil, []int{2, 3, 4, 5})}
	before := a.Gains(second)[0]
	a.Accept(tableOver(nil, []int{0, 1, 4, 5}))
	if after := a.Gains(second)[0]; before < 0.5 || after < 0.8*before {
		t.Errorf("the second table gained %v, and gains %v once the first is in", before, after)
	}
}

func TestIndexesAreTheDigitsReadAsOneNumber(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for radix := 2; radix <= MaxRadix; radix++ {
		const digits, examples, first = 20, 300, 37
		b, read := &Block{Digits: NewDigits(radix, digits, examples)}, rng.Perm(digits)[:MaxDigits(radix)]
		want := make([]uint16, examples)
		for i := range examples {
			for digit := range digits {
				value := rng.IntN(radix)
				if b.Digits.Set(digit, i, value); slices.Contains(read, digit) {
					want[i] += uint16(value * power(radix, slices.Index(read, digit)))
				}
			}
		}
		var got [stride]uint16
		if b.index(radix, read, first, examples-first, &got); !slices.Equal(got[:examples-first], want[first:]) {
			t.Errorf("radix %d: the indexes are %v, want %v", radix, got[:examples-first], want[first:])
		}
	}
}
