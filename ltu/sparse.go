package ltu

import (
	"context"
	"slices"
)

// Sparse is a unit with too many inputs for normal equations: the entries of tables, and some counts.
type Sparse struct {
	Tables  []*Table
	Counts  []*Count  // Block.Counts has a column for each
	Offsets []float32 // by phase; pairs do not see them

	// Bound, unless it is zero, makes the unit logistic: it predicts Squash(sum, Bound). That suits a
	// game which is only won or lost, where a position can be more than good enough.
	Bound float32

	Threads int // that train and try it; zero means every core
}

// Squash maps a sum to a value between -bound and bound, and leaves a small sum almost as it is.
// It is a fraction close to the hyperbolic tangent, and gives the same result on every processor.
func Squash(sum, bound float32) float32 {
	x := max(-3, min(3, sum/bound))
	square := float32(x * x)
	return bound * x * (27 + square) / (27 + float32(9*square))
}

// Predict returns the value that a sum stands for.
func (s *Sparse) Predict(sum float32) float32 {
	if s.Bound == 0 {
		return sum
	}
	return Squash(sum, s.Bound)
}

// Penalties holds weights together where examples are few. Each is what a squared difference costs,
// beside the squared error of one example.
type Penalties struct {
	Ridge    float32 // from zero
	Phase    float32 // from the next phase
	Opposite float32 // from minus the opposite configuration

	// Digit multiplies them all for each further digit that an effect depends on, so that a rare
	// configuration leans on the shorter conjunctions inside it. One treats all effects alike.
	Digit float32
}

// Residuals returns each example's value less the unit's prediction.
func (s *Sparse) Residuals(b *Block) []float32 {
	sums := slices.Repeat([]float32{s.Offsets[b.Phase]}, len(b.Values))
	for _, t := range s.Tables {
		b.eachCopy(t, 0, len(sums), func(first int, indexes []uint16) { gather(sums[first:], t.Weights[b.Phase], indexes) })
	}
	for c, count := range s.Counts {
		gather(sums, count.worths(count.Weights[b.Phase]), b.Counts[c][:len(sums)])
	}
	for i, value := range b.Values {
		sums[i] = value - s.Predict(sums[i])
	}
	return sums
}

// vector has a number for each weight: by phase, the tables' entries, the counts' parts, and the offset.
type vector [][]float32

// system is the normal equations of a Sparse unit, never written out.
type system struct {
	*Sparse
	Penalties
	blocks   [][]*Block // by phase
	starts   []int      // of each table in a vector's phase, then of each count, then of the offset
	size     int
	tied     [][][]uint16
	opposite [][]uint16
	centred  [][]*Count           // by phase, with the parts less their means
	means    [][]float32          // by phase, of all the parts in turn
	squares  [][]float32          // likewise
	slopes   map[*Block][]float32 // of a logistic unit's prediction, in each example
}

// Train improves the weights by some steps of conjugate gradients, towards those that minimise the
// squared error over all pairs of examples of a phase, plus the penalties. With a free offset for
// each phase, that is the same as fitting the values. For a logistic unit, that is one step of
// Newton's method on the cross-entropy.
func (s *Sparse) Train(ctx context.Context, blocks []*Block, penalties Penalties, steps int) error {
	sys := newSystem(s, blocks, penalties)
	weights, residual, direction, product := sys.load(), sys.newVector(), sys.newVector(), sys.newVector()
	sys.apply(weights, residual, true)
	solve := sys.preconditioner()
	var alignment float64
	for range steps {
		if err := ctx.Err(); err != nil {
			return err
		}
		solve(residual, product)
		previous := alignment
		if alignment = sys.dot(residual, product); alignment <= 0 {
			break
		}
		if previous == 0 {
			sys.combine(direction, 0, 1, product)
		} else {
			sys.combine(direction, float32(alignment/previous), 1, product)
		}
		sys.apply(direction, product, false)
		length := float32(alignment / sys.dot(direction, product))
		sys.combine(weights, 1, -length, direction)
		sys.combine(residual, 1, -length, product)
	}
	sys.store(weights)
	return nil
}

func (sys *system) dot(a, b vector) float64 {
	parts := make([]float64, len(a))
	inParallel(sys.Threads, len(a), func(phase int) {
		var sum float64
		for i, x := range a[phase] {
			sum += float64(x * b[phase][i])
		}
		parts[phase] = sum
	})
	var sum float64
	for _, part := range parts {
		sum += part
	}
	return sum
}

// combine sets a to p·a + q·b.
func (sys *system) combine(a vector, p, q float32, b vector) {
	inParallel(sys.Threads, len(a), func(phase int) {
		to := a[phase]
		for i, x := range b[phase][:len(to)] {
			to[i] = float32(p*to[i]) + float32(q*x)
		}
	})
}

func newSystem(s *Sparse, blocks []*Block, penalties Penalties) *system {
	phases := len(s.Offsets)
	sys := &system{Sparse: s, Penalties: penalties, blocks: make([][]*Block, phases), starts: []int{0}, slopes: map[*Block][]float32{}}
	for _, b := range blocks {
		sys.blocks[b.Phase] = append(sys.blocks[b.Phase], b)
		if s.Bound != 0 {
			sys.slopes[b] = make([]float32, len(b.Values))
		}
	}
	for i, t := range s.Tables {
		sys.starts, sys.tied = append(sys.starts, sys.starts[i]+t.Entries()), append(sys.tied, t.tied())
		sys.opposite = append(sys.opposite, t.opposites())
	}
	for _, count := range s.Counts {
		sys.starts = append(sys.starts, sys.starts[len(sys.starts)-1]+len(count.Parts))
	}
	sys.size = sys.starts[len(sys.starts)-1] + 1
	// Counts are centred, or else they and the offset would be slow to tell apart.
	sys.centred, sys.means, sys.squares = make([][]*Count, phases), make([][]float32, phases), make([][]float32, phases)
	inParallel(sys.Threads, phases, func(phase int) {
		for c, count := range s.Counts {
			seen := make([]float64, count.codes())
			for _, b := range sys.blocks[phase] {
				for _, code := range b.Counts[c] {
					seen[code]++
				}
			}
			centred, means, squares := count.centred(seen)
			sys.centred[phase] = append(sys.centred[phase], centred)
			sys.means[phase], sys.squares[phase] = append(sys.means[phase], means...), append(sys.squares[phase], squares...)
		}
	})
	return sys
}

func (sys *system) newVector() vector {
	v := make(vector, len(sys.Offsets))
	for phase := range v {
		v[phase] = make([]float32, sys.size)
	}
	return v
}

// table returns one table's part of a vector's phase, count one count's, and counts that of them all.
func (sys *system) table(v []float32, t int) []float32 { return v[sys.starts[t]:sys.starts[t+1]] }

func (sys *system) count(v []float32, c int) []float32 { return sys.table(v, len(sys.Tables)+c) }

func (sys *system) counts(v []float32) []float32 { return v[sys.starts[len(sys.Tables)] : sys.size-1] }

// meanOfCounts returns what the counts add to a sum on average, which centring moves into the offset.
func (sys *system) meanOfCounts(v vector, phase int) (mean float32) {
	for i, weight := range sys.counts(v[phase]) {
		mean += float32(weight * sys.means[phase][i])
	}
	return mean
}

func (sys *system) load() vector {
	v := sys.newVector()
	for phase, all := range v {
		for t, table := range sys.Tables {
			if table.Weights != nil {
				copy(sys.table(all, t), table.Weights[phase])
			}
		}
		for c, count := range sys.Counts {
			copy(sys.count(all, c), count.Weights[phase])
		}
		all[sys.size-1] = sys.Offsets[phase] + sys.meanOfCounts(v, phase)
	}
	return v
}

func (sys *system) store(v vector) {
	for t, table := range sys.Tables {
		table.Weights = make([][]float32, len(v))
		for phase, all := range v {
			table.Weights[phase] = sys.table(all, t)
		}
	}
	for phase, all := range v {
		sys.Offsets[phase] = all[sys.size-1] - sys.meanOfCounts(v, phase)
		for c, count := range sys.Counts {
			copy(count.Weights[phase], sys.count(all, c))
		}
	}
}

// apply multiplies v by the matrix of the equations. With gradient set it also takes away their
// right side, which leaves half the gradient of the loss at v.
func (sys *system) apply(v, out vector, gradient bool) {
	inParallel(sys.Threads, len(v), func(phase int) {
		clear(out[phase])
		room := &passRoom{}
		for _, t := range sys.Tables {
			for range t.Copies {
				room.indexes = append(room.indexes, new([stride]uint16))
			}
		}
		for c, count := range sys.centred[phase] {
			room.worths, room.totals = append(room.worths, count.worths(sys.count(v[phase], c))), append(room.totals, make([]float32, count.codes()))
		}
		for _, b := range sys.blocks[phase] {
			for first := 0; first < len(b.Values); first += stride {
				sys.applyExamples(b, first, min(stride, len(b.Values)-first), v[phase], out[phase], room, gradient)
			}
		}
		for c, count := range sys.centred[phase] {
			count.spread(room.totals[c], sys.count(out[phase], c))
		}
		sys.applyPenalties(v, out[phase], phase)
	})
}

// passRoom is the working space of one pass over the examples of a phase.
type passRoom struct {
	indexes        []*[stride]uint16 // by copy
	worths, totals [][]float32       // by count and code
	sums           [stride]float32
}

func (sys *system) applyExamples(b *Block, first, n int, v, out []float32, room *passRoom, gradient bool) {
	sums := room.sums[:n]
	for i := range sums {
		sums[i] = v[sys.size-1]
	}
	indexes := room.indexes
	for t, table := range sys.Tables {
		for _, digits := range table.Copies {
			b.index(table.Radix, digits, first, n, indexes[0])
			gather(sums, sys.table(v, t), indexes[0][:n])
			indexes = indexes[1:]
		}
	}
	for c, worths := range room.worths {
		gather(sums, worths, b.Counts[c][first:][:n])
	}
	sys.weigh(b, first, sums, gradient)
	indexes = room.indexes
	for t, table := range sys.Tables {
		for range table.Copies {
			scatter(sys.table(out, t), sums, indexes[0][:n])
			indexes = indexes[1:]
		}
	}
	for c, totals := range room.totals {
		scatter(totals, sums, b.Counts[c][first:][:n])
	}
	var total float32
	for _, sum := range sums {
		total += sum
	}
	out[sys.size-1] += total
}

// leastSlope keeps a step of Newton's method short where the examples seem to be decided.
const leastSlope = 0.1

// weigh turns the sums of some examples into their errors, if gradient is set, and otherwise into
// the changes that they would make in the predictions.
func (sys *system) weigh(b *Block, first int, sums []float32, gradient bool) {
	slopes := sys.slopes[b]
	switch {
	case gradient:
		for i, sum := range sums {
			predicted := sys.Predict(sum)
			if sums[i] = predicted - b.Values[first+i]; slopes != nil {
				share := predicted / sys.Bound
				slopes[first+i] = max(leastSlope, 1-float32(share*share))
			}
		}
	case slopes != nil:
		for i, slope := range slopes[first:][:len(sums)] {
			sums[i] *= slope
		}
	}
}
