package ltu

import (
	"errors"
	"fmt"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Unit is a linear threshold unit with its data summed up, so that training again is cheap.
type Unit struct {
	data    *Data
	inputs  []Input
	columns []Column
	starts  []int // of each input's columns, and then their end
	moments []moments
}

// moments holds the normal equations of some pairs: gram · weights = target.
type moments struct {
	gram   []float64 // the lower triangle of a square, by rows
	target []float64
}

// New sums up the data for some inputs.
func New(data *Data, inputs []Input) *Unit {
	u := &Unit{data: data, inputs: inputs, moments: make([]moments, len(data.groups))}
	u.columns, u.starts = columnsOf(inputs)
	n := len(u.columns)
	inParallel(len(data.groups), func(g int) {
		rows, m := data.contrasted(u.columns, g), moments{make([]float64, n*n), make([]float64, n)}
		for c, column := range u.columns {
			s := data.segment(column, g)
			s.addProduct(m.gram[c*n:][:c+1], rows, n)
			m.target[c] = s.dot(data.pulls[g])
		}
		u.moments[g] = m
	})
	return u
}

// Subset returns the unit with only the inputs at some rising indexes.
func (u *Unit) Subset(keep []int) *Unit {
	v := &Unit{data: u.data}
	var from []int
	for _, i := range keep {
		v.inputs = append(v.inputs, u.inputs[i])
		for c := u.starts[i]; c < u.starts[i+1]; c++ {
			from = append(from, c)
		}
	}
	v.columns, v.starts = columnsOf(v.inputs)
	for _, old := range u.moments {
		m := moments{make([]float64, len(from)*len(from)), make([]float64, len(from))}
		for a, row := range from {
			for b, column := range from[:a+1] {
				m.gram[a*len(from)+b] = old.gram[row*len(u.columns)+column]
			}
			m.target[a] = old.target[row]
		}
		v.moments = append(v.moments, m)
	}
	return v
}

// sum adds up the groups' normal equations, each at the weight that share gives it.
func (u *Unit) sum(share func(group int) float64) (*mat.SymDense, []float64) {
	n := len(u.columns)
	gram, target := make([]float64, n*n), make([]float64, n)
	for g, m := range u.moments {
		if weight := share(g); weight > 0 {
			floats.AddScaled(gram, weight, m.gram)
			floats.AddScaled(target, weight, m.target)
		}
	}
	for a := range n {
		for b := range a {
			gram[b*n+a] = gram[a*n+b]
		}
	}
	return mat.NewSymDense(n, gram), target
}

// factor returns the normal equations of a phase, with the ridge added and the matrix factored.
func (u *Unit) factor(phase int, folds Folds) (*mat.Cholesky, []float64, error) {
	gram, target := u.sum(func(g int) float64 { return u.data.share(g, phase, folds) })
	for c, column := range u.columns {
		gram.SetSym(c, c, gram.At(c, c)+column.Ridge)
	}
	var factored mat.Cholesky
	if !factored.Factorize(gram) {
		return nil, nil, fmt.Errorf("the weights of phase %d are not determined: a ridge is too small for its column", phase)
	}
	return &factored, target, nil
}

// Weights holds, for each phase, a weight for each column of each input in turn.
type Weights [][]float64

// Train returns the weights that best fit the pairs of some folds.
func (u *Unit) Train(folds Folds) (Weights, error) {
	weights, errs := make(Weights, u.data.phases), make([]error, u.data.phases)
	if len(u.columns) == 0 {
		return weights, nil
	}
	inParallel(u.data.phases, func(phase int) {
		factored, target, err := u.factor(phase, folds)
		if errs[phase] = err; err == nil {
			weights[phase] = make([]float64, len(target))
			errs[phase] = factored.SolveVecTo(mat.NewVecDense(len(target), weights[phase]), mat.NewVecDense(len(target), target))
		}
	})
	return weights, errors.Join(errs...)
}

// Sums returns the weighted sum of each example.
func (u *Unit) Sums(weights Weights) []float64 {
	sums := make([]float64, u.data.Examples())
	for g, group := range u.data.groups {
		for c, column := range u.columns {
			s, weight := u.data.segment(column, g), weights[group.Phase][c]
			for i, example := range s.examples {
				sums[example] += weight * float64(s.values[i])
			}
		}
	}
	return sums
}

// Accuracy returns the share of the pairs in TestFold that some sums put in the right order.
// A pair with no margin is left out, and one whose sums tie counts a half.
func (d *Data) Accuracy(sums []float64) float64 {
	var right, all float64
	for g, group := range d.groups {
		if group.Fold != TestFold {
			continue
		}
		sums := sums[d.starts[g]:]
		for p := range group.Pairs.All() {
			if p.Margin == 0 {
				continue
			}
			all++
			if sums[p.Better] > sums[p.Worse] {
				right++
			} else if sums[p.Better] == sums[p.Worse] {
				right += 0.5
			}
		}
	}
	return right / max(1, all)
}
