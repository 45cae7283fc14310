package ltu

// applyPenalties adds the penalties' part of the product for one phase, and keeps tied weights alike.
// An offset has no penalty.
func (sys *system) applyPenalties(v vector, out []float32, phase int) {
	own := v[phase][:sys.size-1]
	for i, w := range own {
		out[i] += float32(sys.Ridge * w)
	}
	for _, other := range []int{phase - 1, phase + 1} {
		if other >= 0 && other < len(v) {
			for i, w := range v[other][:len(own)] {
				out[i] += float32(sys.Phase * (own[i] - w))
			}
		}
	}
	scratch := make([]float32, MaxEntries)
	for t, table := range sys.Tables {
		weights, to := sys.table(own, t), sys.table(out, t)
		for i, opposite := range sys.opposite[t] {
			to[i] += float32(sys.Opposite * (weights[i] + weights[opposite]))
		}
		for step := 1; step < len(weights); step *= table.Radix {
			smooth(to, weights, step, table.Radix, sys.Digit)
		}
		share(to, scratch, sys.tied[t])
	}
}

// smooth adds to out a multiple of each weight's distance from the mean over one digit, whose
// place value is step.
func smooth(out, weights []float32, step, radix int, penalty float32) {
	share := 1 / float32(radix)
	for base := 0; base < len(weights); base += step * radix {
		for i := base; i < base+step; i++ {
			var mean float32
			for at := i; at < base+step*radix; at += step {
				mean += weights[at]
			}
			mean *= share
			for at := i; at < base+step*radix; at += step {
				out[at] += float32(penalty * (weights[at] - mean))
			}
		}
	}
}

// diagonal returns the diagonal of the equations' matrix, without the penalty between phases.
func (sys *system) diagonal() vector {
	diagonal := sys.newVector()
	inParallel(len(diagonal), func(phase int) {
		all, scratch := diagonal[phase], make([]float32, MaxEntries)
		for t, table := range sys.Tables {
			seen := sys.table(all, t)
			for _, b := range sys.blocks[phase] {
				b.eachCopy(table, 0, len(b.Values), func(_ int, indexes []uint16) {
					for _, index := range indexes {
						seen[index]++
					}
				})
			}
			share(seen, scratch, sys.tied[t])
			penalty := sys.Ridge + sys.Opposite + sys.Digit*float32(len(table.Copies[0]))*(1-1/float32(table.Radix))
			for i := range seen {
				seen[i] += penalty
			}
		}
		for c, values := range sys.centred[phase] {
			squares := float64(sys.Ridge)
			for _, b := range sys.blocks[phase] {
				for _, number := range b.Counts[c] {
					squares += float64(values[number] * values[number])
				}
			}
			sys.counts(all)[c] = float32(squares)
		}
		all[sys.size-1] = 1
		for _, b := range sys.blocks[phase] {
			all[sys.size-1] += float32(len(b.Values))
		}
	})
	return diagonal
}

// preconditioner returns a rough solver of the equations. It treats each input apart from the
// others, and solves its chain of phases exactly.
func (sys *system) preconditioner() func(residual, out vector) {
	inverse, last := sys.diagonal(), len(sys.Offsets)-1
	for phase, pivots := range inverse {
		links := sys.Phase * float32(min(phase, 1)+min(last-phase, 1))
		for i := range pivots[:sys.size-1] {
			if pivots[i] += links; phase > 0 {
				pivots[i] -= float32(sys.Phase * sys.Phase * inverse[phase-1][i])
			}
			pivots[i] = 1 / pivots[i]
		}
		pivots[sys.size-1] = 1 / pivots[sys.size-1]
	}
	const piece = 4096
	return func(residual, out vector) {
		inParallel((sys.size-2+piece)/piece, func(n int) {
			from, to := n*piece, min((n+1)*piece, sys.size-1)
			for phase := range out {
				for i := from; i < to; i++ {
					x := residual[phase][i]
					if phase > 0 {
						x += float32(sys.Phase * out[phase-1][i])
					}
					out[phase][i] = x * inverse[phase][i]
				}
			}
			for phase := last - 1; phase >= 0; phase-- {
				for i := from; i < to; i++ {
					out[phase][i] += float32(sys.Phase * inverse[phase][i] * out[phase+1][i])
				}
			}
		})
		for phase := range out {
			out[phase][sys.size-1] = residual[phase][sys.size-1] * inverse[phase][sys.size-1]
		}
	}
}
