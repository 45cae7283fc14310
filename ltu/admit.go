package ltu

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Residual is what a trained unit still gets wrong in the training folds.
type Residual struct {
	data  *Data
	pulls [][]float64
	noise []float64 // in each phase, the error that one free weight removes by chance
}

// chanceGain is how many examples' worth of error a useless weight explains. It exceeds one because
// neighbouring examples err together.
const chanceGain = 1.5

// Residual trains the unit on the training folds and returns its errors.
func (u *Unit) Residual() (*Residual, error) {
	weights, err := u.Train(TrainingFolds)
	if err != nil {
		return nil, err
	}
	d, sums := u.data, u.Sums(weights)
	r := &Residual{data: d, pulls: make([][]float64, len(d.groups))}
	for g, group := range d.groups {
		if TrainingFolds(group.Fold) {
			r.pulls[g] = group.Pairs.contrast(sums[d.starts[g]:d.starts[g+1]], 1)
			floats.SubTo(r.pulls[g], d.pulls[g], r.pulls[g])
		}
	}
	r.noise = d.overPhases(func(g int) float64 { return chanceGain * floats.Dot(r.pulls[g], r.pulls[g]) })
	for phase, examples := range d.overPhases(func(g int) float64 { return float64(len(r.pulls[g])) }) {
		r.noise[phase] /= max(1, examples)
	}
	return r, nil
}

// overPhases takes a number from each training group and returns each phase's share of them.
func (d *Data) overPhases(of func(group int) float64) []float64 {
	own := make([]float64, d.phases)
	for g, group := range d.groups {
		if TrainingFolds(group.Fold) {
			own[group.Phase] += of(g)
		}
	}
	shared := make([]float64, d.phases)
	for phase := range shared {
		for other, x := range own {
			shared[phase] += d.kernel(phase, other) * x
		}
	}
	return shared
}

// prospect is a column that is not in the unit, as each phase sees it.
type prospect struct {
	Column
	segments    []segment   // by group
	spread      []float64   // its variation, less what the unit's columns share with it
	correlation []float64   // with the residual
	shared      [][]float64 // its coordinates on the unit's columns, made orthogonal
}

func (r *Residual) prospect(c Column) prospect {
	p := prospect{Column: c, segments: make([]segment, len(r.data.groups))}
	for g := range p.segments {
		p.segments[g] = r.data.segment(c, g)
	}
	p.spread = r.data.overPhases(func(g int) float64 { return r.data.groups[g].Pairs.spread(p.segments[g]) })
	p.correlation = r.data.overPhases(func(g int) float64 { return p.segments[g].dot(r.pulls[g]) })
	return p
}

// gain returns the mean squared error that a column would remove beyond chance, if only the given
// part of its spread were new to the unit.
func (r *Residual) gain(p prospect, novelty float64) float64 {
	var gain float64
	for phase, correlation := range p.correlation {
		spread := max(0, p.spread[phase]) * novelty
		gain += (correlation*correlation - r.noise[phase]*spread) / (spread + p.Ridge)
	}
	return gain / r.data.borrowedExamples
}

// Promise guesses the benefit of a new input from its correlation with the residual. Novelty is the
// part of the input's variation that the unit's own inputs are thought not to share.
func (r *Residual) Promise(in Input, novelty float64) float64 {
	var promise float64
	for _, c := range in.Columns {
		promise += r.gain(r.prospect(c), novelty)
	}
	return promise
}

// Trial is what Admit found of a candidate.
type Trial struct {
	Admitted bool
	Benefit  float64 // the error that it removes, given the unit and those admitted before it
	Novelty  float64
}

// Admit chooses up to n candidates, one at a time, each the one of greatest worth beside the
// unit's inputs and those chosen before it.
func (u *Unit) Admit(r *Residual, candidates []Input, n int) ([]Trial, error) {
	columns, starts := columnsOf(candidates)
	prospects, whole := make([]prospect, len(columns)), make([]float64, len(columns))
	inParallel(len(columns), func(c int) {
		prospects[c] = r.prospect(columns[c])
		whole[c] = floats.Sum(prospects[c].spread)
	})
	if err := u.orthogonalise(prospects); err != nil {
		return nil, err
	}
	trials := make([]Trial, len(candidates))
	running := make([]int, len(candidates))
	for i := range running {
		running[i] = i
	}
	for ; ; n-- {
		for _, i := range running {
			var benefit, left float64
			for _, p := range prospects[starts[i]:starts[i+1]] {
				benefit, left = benefit+r.gain(p, 1), left+floats.Sum(p.spread)
			}
			trials[i] = Trial{Benefit: benefit, Novelty: max(0, left) / max(1, floats.Sum(whole[starts[i]:starts[i+1]]))}
		}
		slices.SortStableFunc(running, func(a, b int) int {
			return cmp.Compare(Worth(trials[b].Benefit, candidates[b].Cost), Worth(trials[a].Benefit, candidates[a].Cost))
		})
		if n == 0 || len(running) == 0 || trials[running[0]].Benefit <= 0 {
			return trials, nil
		}
		best := running[0]
		trials[best].Admitted = true
		running = running[1:min(len(running), runnersPerPlace*(n+1))]
		var rest []*prospect
		for _, i := range append([]int{best}, running...) {
			for c := starts[i]; c < starts[i+1]; c++ {
				rest = append(rest, &prospects[c])
			}
		}
		for k := range candidates[best].Columns {
			u.data.absorb(rest[k], rest[k+1:])
		}
	}
}

// runnersPerPlace is how many candidates Admit keeps track of for each place that is still open.
const runnersPerPlace = 4

// Worth is benefit over cost.
func Worth(benefit, cost float64) float64 { return benefit / cost }

// orthogonalise takes from each prospect's spread the part that the unit's columns explain.
func (u *Unit) orthogonalise(prospects []prospect) error {
	d, n := u.data, len(u.columns)
	for c := range prospects {
		prospects[c].shared = make([][]float64, d.phases)
	}
	if n == 0 {
		return nil
	}
	products := make([][]float64, d.phases) // for each phase's own examples, a row for each prospect
	inParallel(d.phases, func(phase int) {
		products[phase] = make([]float64, len(prospects)*n)
		for g, group := range d.groups {
			if group.Phase == phase && TrainingFolds(group.Fold) {
				rows := d.contrasted(u.columns, g)
				for c, p := range prospects {
					p.segments[g].addProduct(products[phase][c*n:][:n], rows, n)
				}
			}
		}
	})
	errs := make([]error, d.phases)
	inParallel(d.phases, func(phase int) {
		factored, _, err := u.factor(phase, TrainingFolds)
		if errs[phase] = err; err != nil {
			return
		}
		var lower mat.TriDense
		factored.LTo(&lower)
		for c := range prospects {
			shared := make([]float64, n)
			for other := range products {
				floats.AddScaled(shared, d.kernel(phase, other), products[other][c*n:][:n])
			}
			blas64.Trsv(blas.NoTrans, lower.RawTriangular(), blas64.Vector{N: n, Data: shared, Inc: 1})
			prospects[c].shared[phase] = shared
			prospects[c].spread[phase] -= floats.Dot(shared, shared)
		}
	})
	return errors.Join(errs...)
}

// absorb updates some prospects as if another had joined the unit.
func (d *Data) absorb(joined *prospect, prospects []*prospect) {
	contrast := make([][]float64, len(d.groups))
	for g := range d.groups {
		contrast[g] = d.contrasted([]Column{joined.Column}, g)
	}
	inParallel(len(prospects), func(c int) {
		p := prospects[c]
		for phase, product := range d.overPhases(func(g int) float64 { return p.segments[g].dot(contrast[g]) }) {
			length := math.Sqrt(max(0, joined.spread[phase]) + joined.Ridge)
			along := (product - floats.Dot(p.shared[phase], joined.shared[phase])) / length
			p.shared[phase] = append(p.shared[phase], along)
			p.spread[phase] -= along * along
			p.correlation[phase] -= along * joined.correlation[phase] / length
		}
	})
}
