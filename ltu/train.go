package ltu

import (
	"errors"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Unit is a linear threshold unit with its data summed up, so that training again is cheap. It keeps no column.
type Unit struct {
	data   *Data // the first that was added
	inputs []Input
	starts []int // of each input's columns, and then their end
	groups []summedGroup
}

// summedGroup is all that a unit keeps of a group.
type summedGroup struct {
	Group
	products triangle    // of the columns, with the margins last
	totals   []float64   // of each column
	tested   [][]float32 // each column's values, in TestFold
}

// New sums up the data for some inputs.
func New(data *Data, inputs []Input) *Unit {
	u := &Unit{data: data, inputs: inputs}
	u.Add(data, inputs)
	return u
}

// Add sums up more data, of the same phases, for the same inputs. Data that comes in parts takes less memory.
func (u *Unit) Add(data *Data, inputs []Input) {
	columns, starts := data.columnsOf(inputs)
	groups, tested := make([]summedGroup, len(data.groups)), 0
	inParallel(data.Threads, len(groups), func(g int) { groups[g].products = gram(columns, data.rows[g:g+1]) })
	for g, group := range data.groups {
		groups[g].Group = group
		for _, c := range columns[:len(columns)-1] {
			if groups[g].totals = append(groups[g].totals, c.totals[g]); group.Fold == TestFold {
				groups[g].tested = append(groups[g].tested, slices.Clone(c.tested[tested:][:group.Pairs.Examples()]))
			}
		}
		if group.Fold == TestFold {
			tested += group.Pairs.Examples()
		}
	}
	u.starts, u.groups = starts, append(u.groups, groups...)
}

// Only returns the unit that some of the inputs would have made, in the order given. It cannot be added to.
func (u *Unit) Only(inputs []int) *Unit {
	only, columns := &Unit{data: u.data, starts: []int{0}}, []int(nil)
	for _, i := range inputs {
		for c := u.starts[i]; c < u.starts[i+1]; c++ {
			columns = append(columns, c)
		}
		only.inputs, only.starts = append(only.inputs, u.inputs[i]), append(only.starts, len(columns))
	}
	for _, whole := range u.groups {
		group := summedGroup{Group: whole.Group, products: whole.products.sub(append(slices.Clip(columns), len(whole.products)-1))}
		for _, c := range columns {
			if group.totals = append(group.totals, whole.totals[c]); group.Fold == TestFold {
				group.tested = append(group.tested, whole.tested[c])
			}
		}
		only.groups = append(only.groups, group)
	}
	return only
}

// Width returns how many columns an input has.
func (u *Unit) Width(input int) int { return u.starts[input+1] - u.starts[input] }

// Weights holds, for each phase, a weight for each column of each input in turn.
type Weights [][]float64

var errUndetermined = errors.New("the weights are not determined: a penalty is too small for its column")

// Train returns the weights that best fit the pairs of some folds.
func (u *Unit) Train(folds Folds) (Weights, error) {
	weights := make(Weights, u.data.phases)
	inParallel(u.data.Threads, len(weights), func(phase int) {
		equations := newTriangle(u.starts[len(u.inputs)] + 1)
		for _, group := range u.groups {
			if share := u.data.share(group.Group, phase); folds(group.Fold) && share > leastShare {
				for i, row := range group.products {
					floats.AddScaled(equations[i], share, row)
				}
			}
		}
		for i, in := range u.inputs {
			in.penalise(equations, u.starts[i])
		}
		weights[phase] = equations.solve()
	})
	if slices.ContainsFunc(weights, floats.HasNaN) {
		return nil, errUndetermined
	}
	return weights, nil
}

// leastShare is where a far phase stops counting.
const leastShare = 1e-3

// Accuracy returns the share of the pairs in TestFold that some weights put in the right order.
func (u *Unit) Accuracy(weights Weights) float64 {
	var score agreement
	for _, group := range u.groups {
		if group.Fold != TestFold {
			continue
		}
		sums := make([]float64, group.Pairs.Examples())
		for c, weight := range weights[group.Phase] {
			for i, value := range group.tested[c] {
				sums[i] += weight * float64(value)
			}
		}
		score.add(group.Pairs, sums)
	}
	return score.share()
}

// MeanSums returns the mean weighted sum of each phase's examples.
func (u *Unit) MeanSums(weights Weights) []float64 {
	means, sizes := make([]float64, len(weights)), make([]float64, len(weights))
	for _, group := range u.groups {
		sizes[group.Phase] += float64(group.Pairs.Examples())
		for c, weight := range weights[group.Phase] {
			means[group.Phase] += weight * group.totals[c]
		}
	}
	for phase, size := range sizes {
		means[phase] /= max(1, size)
	}
	return means
}
