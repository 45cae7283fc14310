package ltu

import (
	"cmp"
	"errors"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// crossFit is one phase's weights trained without one fold, with what it takes to see how that
// fold's error would change if a column left and the others were trained again.
type crossFit struct {
	weights []float64
	inverse *mat.Dense // of the training equations
	reach   *mat.Dense // inverse times the held-out gram matrix
	target  []float64  // of the held-out equations
}

func (u *Unit) crossFit(phase, fold int) (*crossFit, error) {
	factored, target, err := u.factor(phase, func(f int) bool { return TrainingFolds(f) && f != fold })
	if err != nil {
		return nil, err
	}
	var inverse mat.SymDense
	if err := factored.InverseTo(&inverse); err != nil {
		return nil, err
	}
	n := len(target)
	fit := &crossFit{weights: make([]float64, n), inverse: mat.DenseCopyOf(&inverse), reach: &mat.Dense{}}
	mat.NewVecDense(n, fit.weights).MulVec(fit.inverse, mat.NewVecDense(n, target))
	var held *mat.SymDense
	held, fit.target = u.sum(func(g int) float64 {
		if group := u.data.groups[g]; group.Phase == phase && group.Fold == fold {
			return 1
		}
		return 0
	})
	fit.reach.Mul(fit.inverse, mat.DenseCopyOf(held))
	return fit, nil
}

// lossWithout returns the held-out error that removing the columns from first to end would add.
func (f *crossFit) lossWithout(first, end int) float64 {
	// The weights move by -Σ shift[a] · inverse[first+a], which brings those columns' own to zero.
	shift := slices.Clone(f.weights[first:end])
	block := mat.DenseCopyOf(f.inverse.Slice(first, end, first, end))
	for a := range shift { // Gauss-Jordan; the block is tiny and positive definite
		for b := range shift {
			if ratio := block.At(b, a) / block.At(a, a); b != a {
				floats.AddScaled(block.RawRowView(b), -ratio, block.RawRowView(a))
				shift[b] -= ratio * shift[a]
			}
		}
	}
	for a := range shift {
		shift[a] /= block.At(a, a)
	}
	var loss float64
	for a, x := range shift {
		reach := f.reach.RawRowView(first + a)
		loss -= 2 * x * (floats.Dot(reach, f.weights) - floats.Dot(f.inverse.RawRowView(first+a), f.target))
		for b, y := range shift {
			loss += x * y * floats.Dot(reach, f.inverse.RawRowView(first+b))
		}
	}
	return loss
}

// remove takes a column out, and trains the rest again.
func (f *crossFit) remove(column int) {
	pivot, reach := slices.Clone(f.inverse.RawRowView(column)), slices.Clone(f.reach.RawRowView(column))
	floats.AddScaled(f.weights, -f.weights[column]/pivot[column], pivot)
	for row, x := range pivot {
		floats.AddScaled(f.inverse.RawRowView(row), -x/pivot[column], pivot)
		floats.AddScaled(f.reach.RawRowView(row), -x/pivot[column], reach)
	}
}

// crossFits holds each training fold out in turn, in each phase.
func (u *Unit) crossFits() ([]*crossFit, error) {
	if len(u.inputs) == 0 {
		return nil, nil
	}
	d := u.data
	fits, errs := make([]*crossFit, d.phases*(d.folds-1)), make([]error, d.phases*(d.folds-1))
	inParallel(len(fits), func(i int) { fits[i], errs[i] = u.crossFit(i%d.phases, 1+i/d.phases) })
	return fits, errors.Join(errs...)
}

func (u *Unit) benefit(fits []*crossFit, input int) float64 {
	var loss float64
	for _, fit := range fits {
		loss += fit.lossWithout(u.starts[input], u.starts[input+1])
	}
	return loss / u.data.trainingExamples
}

// Benefits returns, for each input, the mean squared error that its removal would add to pairs that
// the weights were not trained on, with each training fold held out in turn.
func (u *Unit) Benefits() ([]float64, error) {
	fits, err := u.crossFits()
	if err != nil {
		return nil, err
	}
	benefits := make([]float64, len(u.inputs))
	inParallel(len(benefits), func(i int) { benefits[i] = u.benefit(fits, i) })
	return benefits, nil
}

// Prune removes the input of least worth, again and again, until at most n are left, their costs
// are within a budget, and each has a benefit. It returns the indexes of those, and each input's
// benefit when last measured.
func (u *Unit) Prune(n int, budget float64) (keep []int, benefits []float64, err error) {
	fits, err := u.crossFits()
	if err != nil {
		return nil, nil, err
	}
	benefits = make([]float64, len(u.inputs))
	for i := range u.inputs {
		keep = append(keep, i)
	}
	for len(keep) > 0 {
		inParallel(len(keep), func(k int) { benefits[keep[k]] = u.benefit(fits, keep[k]) })
		worst := slices.MinFunc(keep, func(a, b int) int {
			return cmp.Compare(Worth(benefits[a], u.inputs[a].Cost), Worth(benefits[b], u.inputs[b].Cost))
		})
		var cost float64
		for _, i := range keep {
			cost += u.inputs[i].Cost
		}
		if len(keep) <= n && cost <= budget && benefits[worst] > 0 {
			break
		}
		keep = slices.DeleteFunc(keep, func(i int) bool { return i == worst })
		inParallel(len(fits), func(i int) {
			for c := u.starts[worst]; c < u.starts[worst+1]; c++ {
				fits[i].remove(c)
			}
		})
	}
	return keep, benefits, nil
}
