package ltu

import (
	"context"
	"math"
	"slices"

	"zenith/internal/harness"
)

// Group is a run of examples with the pairs among them. Pairs never cross groups.
type Group struct {
	Phase int // each phase has weights of its own
	Fold  int // TestFold never helps to choose inputs
	Pairs Pairs

	// Sources, if Pairs is a kind of ranking, may give the number of the game that each example comes from.
	Sources []int
}

// TestFold is the fold that measures accuracy.
const TestFold = 0

// Data is what a unit learns from. Examples are numbered through the groups in order.
type Data struct {
	Threads int // that work on it; zero means one for each core

	groups  []Group
	starts  []int  // of each group's examples, and then their end
	rows    []span // of each group in a Column
	margins Column
	phases  int
	borrow  float64
	sources int // more than any in a Group
}

// NewData gathers some groups. A phase also learns from the pairs of a phase k steps away, at
// borrow to the power k of their weight.
func NewData(groups []Group, phases int, borrow float64) *Data {
	d := &Data{groups: groups, starts: []int{0}, phases: phases, borrow: borrow}
	for _, g := range groups {
		first, margins := len(d.margins.rows), g.Pairs.margins()
		d.margins.rows = append(append(d.margins.rows, margins...), make([]float32, -len(margins)&(lanes-1))...)
		d.starts, d.rows = append(d.starts, d.starts[len(d.starts)-1]+g.Pairs.Examples()), append(d.rows, span{first, len(d.margins.rows)})
		if len(g.Sources) > 0 {
			d.sources = max(d.sources, slices.Max(g.Sources)+1)
		}
	}
	return d
}

// Examples returns the number of examples.
func (d *Data) Examples() int { return d.starts[len(d.groups)] }

// Folds says which folds to use.
type Folds func(fold int) bool

// AllFolds uses all the data.
func AllFolds(int) bool { return true }

// TrainingFolds leaves out TestFold.
func TrainingFolds(fold int) bool { return fold != TestFold }

// share returns how much a group counts towards the weights of a phase.
func (d *Data) share(g Group, phase int) float64 {
	return math.Pow(d.borrow, math.Abs(float64(phase-g.Phase)))
}

// Column is one number for each example, in the form that training needs.
type Column struct {
	rows   []float32 // see Pairs.contrast
	totals []float64 // of its values, in each group
	tested []float32 // its values in TestFold
}

// Fill gives a column a value for each example, and reuses its storage.
func (d *Data) Fill(c *Column, values []float32) {
	size := len(d.margins.rows)
	c.rows, c.totals, c.tested = slices.Grow(c.rows[:0], size)[:size], c.totals[:0], c.tested[:0]
	for g, group := range d.groups {
		own, rows := values[d.starts[g]:d.starts[g+1]], c.rows[d.rows[g].first:d.rows[g].end]
		clear(rows[max(0, len(rows)-lanes):])
		c.totals = append(c.totals, total(own))
		if group.Pairs.contrast(own, c.totals[g], rows); group.Fold == TestFold {
			c.tested = append(c.tested, own...)
		}
	}
}

func total(values []float32) float64 {
	var a, b, c, d float32 // four sums at once are four times as fast
	for ; len(values) >= 4; values = values[4:] {
		a, b, c, d = a+values[0], b+values[1], c+values[2], d+values[3]
	}
	for _, v := range values {
		a += v
	}
	return float64(a) + float64(b) + float64(c) + float64(d)
}

// Input is the columns that enter and leave the unit together.
type Input struct {
	Columns []Column

	// Penalty is a positive definite matrix P, by rows. Weights w add wᵀPw to the squared error.
	Penalty [][]float64

	// Caution adds that share of the input's own squared effect to the error. It costs a lone input
	// little, and two large effects that cancel each other a great deal.
	Caution float64

	// Price is the share of the error, as it is when a selection begins, that the input must remove to earn its place.
	Price float64

	// Total, if given, is the weights by which the columns add up to the quantity that they describe.
	// Two inputs whose totals nearly repeat each other are never chosen together.
	Total []float64
}

// penalise adds an input's penalties to the equations in which its columns begin at first.
func (in Input) penalise(t triangle, first int) {
	for a := range in.Columns {
		for b, penalty := range in.Penalty[a][:a+1] {
			t[first+a][first+b] += penalty + in.Caution*t[first+a][first+b]
		}
	}
}

// columnsOf lists the columns of some inputs, and last the margins. It also returns where each
// input's begin, and then where the margins are.
func (d *Data) columnsOf(inputs []Input) (columns []Column, starts []int) {
	for _, in := range inputs {
		starts = append(starts, len(columns))
		columns = append(columns, in.Columns...)
	}
	return append(columns, d.margins), append(starts, len(columns))
}

// Accuracy returns the share of the pairs in TestFold that some sums put in the right order.
// A pair with no margin is left out, and one whose sums tie counts a half.
func (d *Data) Accuracy(sums []float64) float64 {
	var score agreement
	for g, group := range d.groups {
		if group.Fold == TestFold {
			score.add(group.Pairs, sums[d.starts[g]:])
		}
	}
	return score.share()
}

// agreement counts the pairs that some sums put in the right order.
type agreement struct{ right, all float64 }

func (a *agreement) add(pairs Pairs, sums []float64) {
	for p := range pairs.All() {
		if p.Margin == 0 {
			continue
		}
		if a.all++; sums[p.Better] > sums[p.Worse] {
			a.right++
		} else if sums[p.Better] == sums[p.Worse] {
			a.right += 0.5
		}
	}
}

func (a agreement) share() float64 { return a.right / max(1, a.all) }

// inParallel calls do for each index below n. No result may depend on the order of the calls.
func inParallel(threads, n int, do func(i int)) {
	// There is no context, and nothing fails.
	_, _ = harness.Map(context.Background(), n, threads, func(i int) (struct{}, error) {
		do(i)
		return struct{}{}, nil
	})
}
