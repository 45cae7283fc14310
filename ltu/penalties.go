package ltu

// applyPenalties adds the penalties' part of the product for one phase, and keeps tied weights alike.
// An offset has no penalty.
func (sys *system) applyPenalties(v vector, out []float32, phase int) {
	own, before, after := v[phase], v[max(0, phase-1)], v[min(len(v)-1, phase+1)]
	pull := func(i int) float32 {
		return float32(sys.Ridge*own[i]) + float32(sys.Phase*((own[i]-before[i])+(own[i]-after[i])))
	}
	room := make([]float32, 2*MaxEntries)
	for t, table := range sys.Tables {
		start, weights, to := sys.starts[t], sys.table(own, t), sys.table(out, t)
		pulls, scratch := room[:len(weights)], room[MaxEntries:][:len(weights)]
		for i := range pulls {
			pulls[i] = pull(start + i)
		}
		for i, opposite := range sys.opposite[t] {
			pulls[i] += float32(sys.Opposite * (weights[i] + weights[opposite]))
		}
		table.sharpen(pulls, scratch, sys.Digit)
		for i, p := range pulls {
			to[i] += p
		}
		share(to, scratch, sys.tied[t])
	}
	for i := sys.starts[len(sys.Tables)]; i < sys.size-1; i++ {
		out[i] += pull(i)
	}
}

// sharpen multiplies the part of some weights that depends on k digits jointly by factor to the k, and
// scales the result so that each weight counts once in its own. A factor below one blurs.
func (t *Table) sharpen(weights, scratch []float32, factor float32) {
	from, to := weights, scratch
	for range t.Copies[0] {
		sharpenHighest(to, from, t.Radix, factor)
		from, to = to, from
	}
	copy(weights, from)
}

// sharpenHighest treats the highest digit, and makes it the lowest.
func sharpenHighest(out, in []float32, radix int, factor float32) {
	n, r := len(in)/radix, float32(radix)
	scale := 1 / (factor - (factor-1)/r)
	own, all := factor*scale, (factor-1)/r*scale
	if radix == 3 { // the usual cell: empty, or either side's
		a, b, c := in[:n], in[n:][:n], in[2*n:][:n]
		for i := range a {
			mean, to := float32(all*(a[i]+b[i]+c[i])), out[3*i:][:3]
			to[0], to[1], to[2] = float32(own*a[i])-mean, float32(own*b[i])-mean, float32(own*c[i])-mean
		}
		return
	}
	for i := range n {
		var sum float32
		for at := i; at < len(in); at += n {
			sum += in[at]
		}
		for digit := range radix {
			out[i*radix+digit] = float32(own*in[i+digit*n]) - float32(all*sum)
		}
	}
}

// diagonal returns the diagonal of the equations' matrix, without the penalty between phases.
func (sys *system) diagonal() vector {
	diagonal := sys.newVector()
	inParallel(sys.Threads, len(diagonal), func(phase int) {
		all, scratch := diagonal[phase], make([]float32, MaxEntries)
		for t, table := range sys.Tables {
			seen := sys.table(all, t)
			for _, b := range sys.blocks[phase] {
				b.eachCopy(table, 0, len(b.Values), func(first int, indexes []uint16) {
					if slopes := sys.slopes[b]; slopes != nil {
						scatter(seen, slopes[first:], indexes)
						return
					}
					for _, index := range indexes {
						seen[index]++
					}
				})
			}
			share(seen, scratch, sys.tied[t])
			for i := range seen {
				seen[i] += sys.Ridge + sys.Opposite
			}
		}
		for i, squares := range sys.squares[phase] {
			sys.counts(all)[i] = sys.Ridge + squares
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
		inParallel(sys.Threads, (sys.size-2+piece)/piece, func(n int) {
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
