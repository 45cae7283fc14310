package discover

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory/game"
)

// A feature gives the unit two columns: the difference of its values for the two sides, and their
// sum. What helps one side mostly hurts the other, so the sum's weight is held closer to zero.
// With one player there is only the first.
const (
	differenceRidge = 30
	sumRidge        = 300
)

// How candidates reach the unit in each cycle.
const (
	rescreened   = 800 // old candidates whose promise is measured again
	shortlisted  = 300 // candidates that are tried beside the active features
	admitted     = 30
	usualNovelty = 0.2 // assumed of a candidate that has not been tried
)

// weigher trains the unit on one cycle's examples, and moves features in and out of it.
type weigher struct {
	*pool
	*examples
	method  Method
	offsets []int // as last trained
}

// scale is what a candidate's values are multiplied by on their way to the unit.
func (w *weigher) scale(c *candidate) float32 {
	if w.method.Turnover && c.Max > c.Min {
		return float32(2 / (c.Max - c.Min)) // pairs cancel the shift to [-1, 1]
	}
	return 1
}

// input makes a candidate's columns, reusing the storage of an earlier input.
func (w *weigher) input(worker *worker, c *candidate, reuse ltu.Input) (ltu.Input, error) {
	if err := worker.compile(c); err != nil {
		return reuse, err
	}
	c.circuit.Run(w.batch, &worker.counts)
	values := shapedValues(c.Clause.Shape, c.circuit.Most())
	for n := range values {
		values[n] *= w.scale(c)
	}
	if reuse.Columns == nil {
		reuse.Columns = []ltu.Column{{Ridge: differenceRidge}, {Ridge: sumRidge}}[:w.rules.Players()]
	}
	own, other := worker.counts.Own, worker.counts.Other
	for k, sign := range []float32{-1, 1}[:len(reuse.Columns)] {
		column := &reuse.Columns[k]
		at, found := slices.Grow(column.Examples[:0], len(own)+1)[:len(own)+1], slices.Grow(column.Values[:0], len(own)+1)[:len(own)+1]
		n := 0
		for i, count := range own {
			v := values[count] + sign*values[other[i]]
			at[n], found[n] = int32(i), v
			n += int((uint64(math.Float32bits(v)<<1) + math.MaxUint32) >> 32) // one unless v is zero, with no branch
		}
		column.Examples, column.Values = at[:n], found[:n]
	}
	reuse.Cost = float64(max(1, c.Cost))
	if w.wide != nil {
		reuse.Cost, reuse.Columns[0].Ridge = reuse.Cost+sharedCost, siblingRidge
	}
	return reuse, nil
}

func (w *weigher) inputs(ctx context.Context, list []*candidate) ([]ltu.Input, error) {
	return harness.MapWith(ctx, len(list), w.workers, func(worker *worker, i int) (ltu.Input, error) {
		var err error
		worker.input, err = w.input(worker, list[i], worker.input)
		in := ltu.Input{Columns: slices.Clone(worker.input.Columns), Cost: worker.input.Cost}
		for k, c := range in.Columns {
			in.Columns[k].Examples, in.Columns[k].Values = slices.Clone(c.Examples), slices.Clone(c.Values)
		}
		return in, err
	})
}

// screen gives some candidates an estimate of their benefit, and returns the best.
func (w *weigher) screen(ctx context.Context, residual *ltu.Residual, list []*candidate) ([]*candidate, error) {
	_, err := harness.MapWith(ctx, len(list), w.workers, func(worker *worker, i int) (struct{}, error) {
		var err error
		if worker.input, err = w.input(worker, list[i], worker.input); err == nil {
			list[i].Benefit, list[i].Screened = residual.Promise(worker.input, max(list[i].Novelty, leastNovelty)), true
		}
		return struct{}{}, err
	})
	return byWorth(list)[:min(len(list), shortlisted)], err
}

const leastNovelty = 0.01

// admit returns some features followed by up to n candidates that best explain what they miss, and
// the inputs of them all.
func (w *weigher) admit(ctx context.Context, active, candidates []*candidate, n int) ([]*candidate, []ltu.Input, error) {
	inputs, err := w.inputs(ctx, active)
	if err != nil {
		return nil, nil, err
	}
	unit := ltu.New(w.Data, inputs)
	residual, err := unit.Residual()
	if err != nil {
		return nil, nil, err
	}
	shortlist, err := w.screen(ctx, residual, candidates)
	if err != nil {
		return nil, nil, err
	}
	offered, err := w.inputs(ctx, shortlist)
	if err != nil {
		return nil, nil, err
	}
	trials, err := unit.Admit(residual, offered, n)
	active = slices.Clip(active)
	for i, trial := range trials {
		shortlist[i].Benefit, shortlist[i].Novelty = trial.Benefit, trial.Novelty
		if trial.Admitted {
			active, inputs = append(active, shortlist[i]), append(inputs, offered[i])
		}
	}
	return active, inputs, err
}

// compete offers the unit the new candidates and the best of the old, and then retires the features
// of least worth. It returns the unit's held-out accuracy.
func (w *weigher) compete(ctx context.Context) (float64, error) {
	fresh := w.filter(func(c *candidate) bool { return !c.Screened && c.isReadable() })
	fresh = append(fresh, w.filter(func(c *candidate) bool { return c.Screened && !c.Active() && c.isUsers() })...) // so that their worth is never stale
	old := byWorth(w.filter(func(c *candidate) bool { return c.Screened && !c.Active() && !c.isUsers() }))
	active, inputs, err := w.admit(ctx, w.filter((*candidate).Active), append(fresh, old[:min(len(old), rescreened)]...), admitted)
	if err != nil {
		return 0, err
	}
	unit := ltu.New(w.Data, inputs)
	keep, benefits, err := unit.Prune(w.method.MaxActive, float64(w.method.MaxCost))
	if err == nil && w.wide != nil {
		keep, err = w.afford(unit, active, keep)
	}
	if err != nil {
		return 0, err
	}
	for i, c := range active {
		c.Benefit, c.Weights = benefits[i], nil
	}
	return w.train(unit.Subset(keep), pick(active, keep))
}

func pick[T any](list []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = list[index]
	}
	return picked
}

// turnOver is the paper's competition: every new feature enters, and as many old ones leave as it
// takes to make room.
func (w *weigher) turnOver(ctx context.Context) (float64, error) {
	old := byWorth(w.filter((*candidate).Active))
	fresh := w.filter(func(c *candidate) bool { return !c.Screened })
	fresh = fresh[:min(len(fresh), w.method.Develop)]
	stay := min(len(old), w.method.MaxActive-len(fresh))
	for _, c := range old[stay:] {
		c.Weights = nil
	}
	active := slices.Concat(old[:stay], fresh)
	accuracy, err := w.fit(ctx, active)
	for _, c := range active {
		c.Screened = true
	}
	return accuracy, err
}

func (w *weigher) fitAll(ctx context.Context) (float64, error) {
	for _, c := range w.Candidates {
		c.Screened = true
	}
	return w.fit(ctx, w.Candidates)
}

// fit gives weights and benefits to just the features listed.
func (w *weigher) fit(ctx context.Context, list []*candidate) (float64, error) {
	inputs, err := w.inputs(ctx, list)
	if err != nil {
		return 0, err
	}
	unit := ltu.New(w.Data, inputs)
	accuracy, err := w.train(unit, list)
	if err != nil {
		return 0, err
	}
	if w.method.Turnover {
		for _, c := range list {
			c.Benefit = (math.Abs(float64(c.Weights[0].Own)) + math.Abs(float64(c.Weights[0].Other))) / float64(2*game.Unit*w.scale(c))
		}
		return accuracy, nil
	}
	benefits, err := unit.Benefits()
	for i, benefit := range benefits {
		list[i].Benefit = benefit
	}
	return accuracy, err
}

// train measures the unit on the games that it has not seen, and then gives the features the
// weights that all the games call for.
func (w *weigher) train(unit *ltu.Unit, list []*candidate) (float64, error) {
	weights, err := unit.Train(ltu.TrainingFolds)
	if err != nil {
		return 0, err
	}
	accuracy := w.Accuracy(unit.Sums(weights))
	if weights, err = unit.Train(ltu.AllFolds); err != nil {
		return 0, err
	}
	for i, c := range list {
		c.Weights = make([]features.Weight, len(weights))
		for phase, all := range weights {
			scale := float64(w.scale(c))
			if w.rules.Solo {
				c.Weights[phase].Own = score(scale * all[i])
				continue
			}
			difference, sum := all[2*i], all[2*i+1]
			c.Weights[phase] = features.Weight{Own: score(scale * (sum + difference)), Other: score(scale * (sum - difference))}
		}
	}
	// Pairs leave each phase's offset free. It is set so that scores are in points.
	errors, sizes := make([]float64, len(weights)), make([]float64, len(weights))
	sums := unit.Sums(weights)
	for i, phase := range w.phases {
		errors[phase] -= sums[i]
		sizes[phase]++
		if len(w.values) > 0 {
			errors[phase] += w.values[i]
		}
	}
	w.offsets = make([]int, len(weights))
	for phase := range weights {
		w.offsets[phase] = score(errors[phase] / cmp.Or(sizes[phase], 1))
	}
	return accuracy, nil
}

func score(points float64) int {
	return int(math.Round(game.Unit * max(-features.MaxWeight, min(features.MaxWeight, points))))
}
