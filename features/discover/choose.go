package discover

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/ltu"
)

// Candidates reach the unit in two steps. Each is first tried beside the chosen features on a few
// examples. The best of them then compete with those features on many.
const (
	trialExamples, trialStages         = 8000, 2
	selectionExamples, selectionStages = 30_000, 4
	finalistColumns                    = 400    // of the candidates that compete
	hopelessGain                       = -0.002 // as a share of the error; a simpler clause that did so badly in its trial is no finalist
	mostFinalists                      = 60
)

// contest is some weighings, of which the selection has chosen a few.
type contest struct {
	*ltu.Selection
	list []weighing
}

func (c contest) chosen() []weighing { return pick(c.list, c.Chosen) }

func pick[T any](list []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = list[index]
	}
	return picked
}

// trial is a weighing with what it would gain by joining the chosen features, or by replacing one.
type trial struct {
	weighing
	ltu.Merit
	gain    float64
	columns int
}

// try measures each form of some candidates beside the chosen features, and returns the best first.
func (w *weigher) try(ctx context.Context, chosen []weighing, candidates []*candidate, size int) ([]trial, error) {
	e := w.thinned(w.sample, cmp.Or(w.method.TrialExamples, trialExamples))
	inputs, err := w.inputs(ctx, e, chosen)
	if err != nil {
		return nil, err
	}
	selection := ltu.NewSelection(e.Data, inputs, len(inputs), cmp.Or(w.method.TrialStages, trialStages), w.method.Chance/2)
	if !w.polishing { // a clause that is nearly a chosen one needs a closer look
		selection = selection.Condensed()
	}
	trials, err := harness.MapWith(ctx, len(candidates), w.workers, func(worker *worker, i int) (trials []trial, err error) {
		if err := worker.compile(candidates[i]); err != nil {
			return nil, err
		}
		for _, form := range w.weighings(candidates[i], isAmong(candidates[i], chosen) || w.polishing || w.everyForm && candidates[i].Proven) {
			if slices.Contains(chosen, form) {
				continue
			}
			in, err := w.input(worker, e, form, worker.store.reclaimed())
			if err != nil {
				return nil, err
			}
			t := trial{weighing: form, columns: len(in.Columns)}
			if t.Merit, t.gain = selection.Try(in); len(chosen) < size {
				t.gain = max(t.gain, t.Net)
			}
			trials = append(trials, t)
		}
		return trials, nil
	})
	if err != nil {
		return nil, err
	}
	for i, c := range candidates {
		if c.Screened = true; len(trials[i]) > 0 {
			best := slices.MaxFunc(trials[i], func(a, b trial) int { return cmp.Compare(a.gain, b.gain) })
			c.Benefit, c.Promise = best.Benefit, best.gain
		}
	}
	return slices.SortedStableFunc(slices.Values(slices.Concat(trials...)), func(a, b trial) int { return cmp.Compare(b.gain, a.gain) }), nil
}

// choose has the best of the pool compete with some features, and leaves at most size chosen.
func (w *weigher) choose(ctx context.Context, chosen []weighing, size int) (contest, error) {
	return w.chooseAmong(ctx, chosen, w.contenders(chosen), size)
}

func (w *weigher) chooseAmong(ctx context.Context, chosen []weighing, candidates []*candidate, size int) (contest, error) {
	trials, err := w.try(ctx, chosen, candidates, size)
	if err != nil {
		return contest{}, err
	}
	c, columns := contest{list: slices.Clip(chosen)}, 0
	for _, t := range trials[:min(len(trials), mostFinalists+size)] {
		if columns+t.columns <= finalistColumns && (!w.polishing || t.gain > hopelessGain) {
			c.list, columns = append(c.list, t.weighing), columns+t.columns
		}
	}
	if w.polishing && columns == 0 {
		return w.last, nil
	}
	e := w.thinned(w.sample, max(2*w.method.TrialExamples, selectionExamples))
	inputs, err := w.inputs(ctx, e, c.list)
	if err != nil {
		return c, err
	}
	c.Selection = ltu.NewSelection(e.Data, inputs, len(chosen), selectionStages, w.method.Chance)
	c.Improve(size)
	if w.last = c; w.batchRun != nil {
		err = w.afford(c)
	}
	return c, err
}

// contenders lists the new candidates, a person's own, the lists, the chosen ones, and of the old ones both those
// of most promise and the simplest of those that have waited longest. Few examples say little of a
// candidate, so the more there are, the more old ones are tried again.
func (w *weigher) contenders(chosen []weighing) []*candidate {
	var first, old []*candidate
	for _, c := range w.filter(w.isReadable) {
		if !c.Screened || c.isUsers() || c.Clause.Shape.Kind == features.Listed || isAmong(c, chosen) {
			first = append(first, c)
		} else {
			old = append(old, c)
		}
	}
	promising := min(len(old), w.method.Retried*min(mostRetrials, 1+len(w.states)/selectionExamples))
	overdue := func(c *candidate) float64 { return float64(w.Contests-c.LastContest) / math.Pow(w.effortOf(c), 2) }
	slices.SortStableFunc(byPromise(old)[promising:], func(a, b *candidate) int { return cmp.Compare(overdue(b), overdue(a)) })
	all := append(first, old[:min(len(old), 3*promising)]...)
	w.Contests++
	for _, c := range all {
		c.LastContest = w.Contests
	}
	return all
}

const mostRetrials = 3

func isAmong(c *candidate, chosen []weighing) bool {
	return slices.ContainsFunc(chosen, func(form weighing) bool { return form.candidate == c })
}

func (p *pool) activeWeighings() (list []weighing) {
	for _, c := range p.filter((*candidate).Active) {
		list = append(list, p.weighingOf(c))
	}
	return list
}

// compete chooses the active features and trains them. It returns their held-out accuracy.
func (w *weigher) compete(ctx context.Context) (float64, error) {
	active := slices.DeleteFunc(w.activeWeighings(), func(form weighing) bool { return !w.isReadable(form.candidate) })
	c, err := w.choose(ctx, active, w.method.workingSize())
	if err != nil {
		return 0, err
	}
	w.credit(c)
	return w.activate(ctx, w.thinned(w.sample, 2*selectionExamples), c.chosen())
}

// credit gives the chosen features their benefits.
func (w *weigher) credit(c contest) { w.creditWith(c.chosen(), pick(c.Merits(), c.Chosen)) }

func (w *weigher) creditWith(chosen []weighing, merits []ltu.Merit) {
	for i, form := range chosen {
		w.candidateFor(form).Benefit, form.Promise = merits[i].Benefit, math.Max(0, merits[i].Net)
	}
}
