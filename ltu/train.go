package ltu

import (
	"errors"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Unit is a linear threshold unit with its data summed up, so that training again is cheap.
type Unit struct {
	data    *Data
	inputs  []Input
	columns []Column
	starts  []int      // of each input's columns, and then their end
	moments []triangle // by group: the products of the columns, with the margins last
}

// New sums up the data for some inputs.
func New(data *Data, inputs []Input) *Unit {
	u := &Unit{data: data, inputs: inputs, moments: make([]triangle, len(data.groups))}
	u.columns, u.starts = data.columnsOf(inputs)
	u.data.inParallel(len(data.groups), func(g int) { u.moments[g] = gram(u.columns, data.rows[g:g+1]) })
	return u
}

// Weights holds, for each phase, a weight for each column of each input in turn.
type Weights [][]float64

var errUndetermined = errors.New("the weights are not determined: a penalty is too small for its column")

// Train returns the weights that best fit the pairs of some folds.
func (u *Unit) Train(folds Folds) (Weights, error) {
	weights := make(Weights, u.data.phases)
	u.data.inParallel(len(weights), func(phase int) {
		equations := newTriangle(len(u.columns))
		for g, group := range u.data.groups {
			if share := u.data.share(group, phase); folds(group.Fold) && share > leastShare {
				for i, row := range u.moments[g] {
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
	d, tested := u.data, 0
	sums := make([]float64, d.Examples())
	for g, group := range d.groups {
		if group.Fold != TestFold {
			continue
		}
		own := sums[d.starts[g]:d.starts[g+1]]
		for c, weight := range weights[group.Phase] {
			for i, value := range u.columns[c].tested[tested:][:len(own)] {
				own[i] += weight * float64(value)
			}
		}
		tested += len(own)
	}
	return d.Accuracy(sums)
}

// MeanSums returns the mean weighted sum of each phase's examples.
func (u *Unit) MeanSums(weights Weights) []float64 {
	means, sizes := make([]float64, len(weights)), make([]float64, len(weights))
	for g, group := range u.data.groups {
		sizes[group.Phase] += float64(group.Pairs.Examples())
		for c, weight := range weights[group.Phase] {
			means[group.Phase] += weight * u.columns[c].totals[g]
		}
	}
	for phase, size := range sizes {
		means[phase] /= max(1, size)
	}
	return means
}
