package ltu

import "slices"

// ResidualTest tries new tables on what a Sparse unit gets wrong.
type ResidualTest struct {
	unit      *Sparse
	blocks    []*Block
	residuals [][]float32
	examples  float64
}

// ResidualTest prepares to try tables on some examples, which the unit should not have trained on.
// It uses the same share of each block, and no more than most examples in all.
func (s *Sparse) ResidualTest(blocks []*Block, most int) *ResidualTest {
	total := 0
	for _, b := range blocks {
		total += len(b.Values)
	}
	blocks = slices.Clone(blocks)
	for i, b := range blocks {
		part := *b
		part.Values = b.Values[:len(b.Values)*min(most, total)/max(1, total)]
		blocks[i] = &part
	}
	a := &ResidualTest{unit: s, blocks: blocks, residuals: make([][]float32, len(blocks)), examples: 1}
	inParallel(a.unit.Threads, len(blocks), func(i int) { a.residuals[i] = centre(s.Residuals(blocks[i])) })
	for _, b := range blocks {
		a.examples += float64(len(b.Values))
	}
	return a
}

func centre(values []float32) []float32 {
	var sum float64
	for _, v := range values {
		sum += float64(v)
	}
	mean := float32(sum / float64(max(1, len(values))))
	for i := range values {
		values[i] -= mean
	}
	return values
}

// A configuration that is seldom seen has its weight shrunk, and borrows from those like it.
const (
	trialRidge = 30
	trialBlur  = 0.7
)

// half returns the bounds of one half of a block. Examples of one game lie together, so the two
// halves are all but independent.
func (b *Block) half(n int) (first, end int) {
	bounds := [3]int{0, len(b.Values) / 2 &^ 7, len(b.Values)}
	return bounds[n], bounds[n+1]
}

// totals returns, for each configuration, the sum of the residuals in one half of the examples and
// the number of them.
func (a *ResidualTest) totals(t *Table, half int) (sums, seen []float32) {
	sums, seen = make([]float32, t.Entries()), make([]float32, t.Entries())
	for n, b := range a.blocks {
		first, end := b.half(half)
		b.eachCopy(t, first, end, func(first int, indexes []uint16) {
			for i, r := range a.residuals[n][first:][:len(indexes)] {
				sums[indexes[i]] += r
				seen[indexes[i]]++
			}
		})
	}
	return sums, seen
}

// fit returns a table's weights, the same for all phases, as each half of the examples would have them.
func (a *ResidualTest) fit(t *Table) (byHalf [2][]float32) {
	tied, scratch := t.tied(), make([]float32, t.Entries())
	for half := range byHalf {
		weights, seen := a.totals(t, half)
		for _, totals := range [][]float32{weights, seen} {
			share(totals, scratch, tied)
			t.sharpen(totals, scratch, trialBlur)
		}
		for i := range weights {
			weights[i] /= seen[i] + trialRidge/float32(1+len(tied))
		}
		byHalf[half] = weights
	}
	return byHalf
}

// predict visits a table's centred sums for each half of each block, with that half's residuals.
func (a *ResidualTest) predict(t *Table, byHalf [2][]float32, visit func(predictions, residuals []float32)) {
	var room []float32
	for n, b := range a.blocks {
		for half, weights := range byHalf {
			first, end := b.half(half)
			room = append(room[:0], make([]float32, end-first)...)
			b.eachCopy(t, first, end, func(at int, indexes []uint16) { gather(room[at-first:], weights, indexes) })
			visit(centre(room), a.residuals[n][first:end])
		}
	}
}

// test tries each half's weights on the other half. It returns their best scale, and the mean squared
// error that they then remove.
func (a *ResidualTest) test(t *Table, byHalf [2][]float32) (scale float32, gain float64) {
	var agreement, squares float64
	a.predict(t, [2][]float32{byHalf[1], byHalf[0]}, func(predictions, residuals []float32) {
		for i, p := range predictions {
			agreement, squares = agreement+float64(p*residuals[i]), squares+float64(p*p)
		}
	})
	if agreement <= 0 {
		return 0, 0
	}
	return float32(agreement / squares), agreement * agreement / squares / a.examples
}

// Gains returns the held-out mean squared error that each of some tables would remove.
func (a *ResidualTest) Gains(tables []*Table) []float64 {
	gains := make([]float64, len(tables))
	inParallel(a.unit.Threads, len(tables), func(i int) { _, gains[i] = a.test(tables[i], a.fit(tables[i])) })
	return gains
}

// Accept takes out of the residuals what a table explains, so that later tables must add to it.
// Each half loses its own fit. The other's would bring along that half's noise, with the sign reversed.
func (a *ResidualTest) Accept(t *Table) {
	byHalf := a.fit(t)
	scale, _ := a.test(t, byHalf)
	a.predict(t, byHalf, func(predictions, residuals []float32) {
		for i, p := range predictions {
			residuals[i] -= float32(scale * p)
		}
	})
}

// Benefit returns the gain that one of the unit's tables would have if it were new: on the errors
// that removing it would leave, once each of the others had made up what it could.
func (a *ResidualTest) Benefit(t *Table, others []*Table) float64 {
	lost := &ResidualTest{unit: a.unit, blocks: a.blocks, residuals: make([][]float32, len(a.blocks)), examples: a.examples}
	for n, b := range a.blocks {
		sums := make([]float32, len(b.Values))
		b.eachCopy(t, 0, len(sums), func(first int, indexes []uint16) { gather(sums[first:], t.Weights[b.Phase], indexes) })
		lost.residuals[n] = centre(sums)
	}
	for _, other := range slices.SortedStableFunc(slices.Values(others), func(x, y *Table) int { return t.overlap(y) - t.overlap(x) }) {
		if other != t && t.overlap(other) > 1 {
			lost.Accept(other)
		}
	}
	for n, block := range a.residuals {
		for i, r := range block {
			lost.residuals[n][i] += r
		}
	}
	_, gain := lost.test(t, lost.fit(t))
	return gain
}

// WeakestDigit returns which of the first positions in a trained table matters least, and the mean squared
// change in a sum that averaging it out would make.
func (a *ResidualTest) WeakestDigit(t *Table, among int) (position int, loss float64) {
	losses := make([]float64, among)
	seen := make([][]float32, len(t.Weights))
	for _, b := range a.blocks {
		if seen[b.Phase] == nil {
			seen[b.Phase] = make([]float32, t.Entries())
		}
		b.eachCopy(t, 0, len(b.Values), func(_ int, indexes []uint16) {
			for _, index := range indexes {
				seen[b.Phase][index]++
			}
		})
	}
	inParallel(a.unit.Threads, len(losses), func(position int) {
		step := power(t.Radix, position)
		for phase, seen := range seen {
			for base := 0; base < len(seen); base += step * t.Radix {
				for i := base; i < base+step; i++ {
					var n, sum, squares float64
					for at := i; at < base+step*t.Radix; at += step {
						k, w := float64(seen[at]), float64(t.Weights[phase][at])
						n, sum, squares = n+k, sum+k*w, squares+k*w*w
					}
					losses[position] += squares - sum*sum/max(1, n)
				}
			}
		}
	})
	loss = slices.Min(losses)
	return slices.Index(losses, loss), loss / a.examples
}
