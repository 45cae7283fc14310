package ltu

import (
	"context"
	"slices"

	"zenith/internal/harness"
)

// Count is an input that takes its value from a small whole number.
type Count struct {
	Values  []float32 // for each number
	Weights []float32 // by phase
}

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

func (s *Sparse) inParallel(n int, do func(i int)) {
	// No context is given, and nothing here fails.
	_, _ = harness.Map(context.Background(), n, s.Threads, func(i int) (struct{}, error) {
		do(i)
		return struct{}{}, nil
	})
}

// Squash maps a sum to a value between -bound and bound, and leaves a small sum almost as it is.
// It is a fraction close to the hyperbolic tangent, and gives the same result on every processor.
func Squash(sum, bound float32) float32 {
	x := max(-3, min(3, sum/bound))
	square := float32(x * x)
	return bound * x * (27 + square) / (27 + float32(9*square))
}

func (s *Sparse) predict(sum float32) float32 {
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
		for i, n := range b.Counts[c][:len(sums)] {
			sums[i] += count.Weights[b.Phase] * count.Values[n]
		}
	}
	for i, value := range b.Values {
		sums[i] = value - s.predict(sums[i])
	}
	return sums
}

// vector has a number for each weight: by phase, the tables' entries, the counts, and the offset.
type vector [][]float32

// system is the normal equations of a Sparse unit, never written out.
type system struct {
	*Sparse
	Penalties
	blocks   [][]*Block // by phase
	starts   []int      // of each table in a vector's phase, then of the counts
	size     int
	tied     [][][]uint16
	opposite [][]uint16
	centred  [][][]float32 // by phase and count, its values less their mean
	means    [][]float32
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
	sys.inParallel(len(a), func(phase int) {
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
	sys.inParallel(len(a), func(phase int) {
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
	sys.size = sys.starts[len(s.Tables)] + len(s.Counts) + 1
	// Counts are centred, or else they and the offset would be slow to tell apart.
	sys.centred, sys.means = make([][][]float32, phases), make([][]float32, phases)
	sys.inParallel(phases, func(phase int) {
		for c, count := range s.Counts {
			var sum, n float64
			for _, b := range sys.blocks[phase] {
				for _, number := range b.Counts[c] {
					sum, n = sum+float64(count.Values[number]), n+1
				}
			}
			mean, centred := float32(sum/max(1, n)), slices.Clone(count.Values)
			for i := range centred {
				centred[i] -= mean
			}
			sys.centred[phase], sys.means[phase] = append(sys.centred[phase], centred), append(sys.means[phase], mean)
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

// table returns one table's part of a vector's phase, and counts the part that follows the tables.
func (sys *system) table(v []float32, t int) []float32 { return v[sys.starts[t]:sys.starts[t+1]] }

func (sys *system) counts(v []float32) []float32 { return v[sys.starts[len(sys.Tables)]:] }

func (sys *system) load() vector {
	v := sys.newVector()
	for phase, all := range v {
		for t, table := range sys.Tables {
			if table.Weights != nil {
				copy(sys.table(all, t), table.Weights[phase])
			}
		}
		all[sys.size-1] = sys.Offsets[phase]
		for c, count := range sys.Counts {
			sys.counts(all)[c] = count.Weights[phase]
			all[sys.size-1] += count.Weights[phase] * sys.means[phase][c]
		}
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
		sys.Offsets[phase] = all[sys.size-1]
		for c, count := range sys.Counts {
			count.Weights[phase] = sys.counts(all)[c]
			sys.Offsets[phase] -= count.Weights[phase] * sys.means[phase][c]
		}
	}
}

// apply multiplies v by the matrix of the equations. With gradient set it also takes away their
// right side, which leaves half the gradient of the loss at v.
func (sys *system) apply(v, out vector, gradient bool) {
	sys.inParallel(len(v), func(phase int) {
		clear(out[phase])
		indexes := make([][]uint16, 0, 64)
		for _, t := range sys.Tables {
			for range t.Copies {
				indexes = append(indexes, make([]uint16, stride))
			}
		}
		for _, b := range sys.blocks[phase] {
			for first := 0; first < len(b.Values); first += stride {
				sys.applyExamples(b, first, min(stride, len(b.Values)-first), v[phase], out[phase], indexes, gradient)
			}
		}
		sys.applyPenalties(v, out[phase], phase)
	})
}

func (sys *system) applyExamples(b *Block, first, n int, v, out []float32, indexes [][]uint16, gradient bool) {
	var room [stride]float32
	sums := room[:n]
	for i := range sums {
		sums[i] = v[sys.size-1]
	}
	next := indexes
	for t, table := range sys.Tables {
		for _, digits := range table.Copies {
			b.index(table.Radix, digits, first, next[0][:n])
			gather(sums, sys.table(v, t), next[0][:n])
			next = next[1:]
		}
	}
	for c, values := range sys.centred[b.Phase] {
		weight := sys.counts(v)[c]
		for i, number := range b.Counts[c][first:][:n] {
			sums[i] += float32(weight * values[number])
		}
	}
	sys.weigh(b, first, sums, gradient)
	for t, table := range sys.Tables {
		for range table.Copies {
			scatter(sys.table(out, t), sums, indexes[0][:n])
			indexes = indexes[1:]
		}
	}
	for c, values := range sys.centred[b.Phase] {
		var total float32
		for i, number := range b.Counts[c][first:][:n] {
			total += float32(sums[i] * values[number])
		}
		sys.counts(out)[c] += total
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
			predicted := sys.predict(sum)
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
