package discover

import (
	"context"
	"math"
	"slices"

	"zenith/features"
	"zenith/ltu"
	"zenith/theory/game"
)

// weigher trains the unit on one cycle's examples, and moves features in and out of it.
type weigher struct {
	*pool
	*examples
	offsets   []int // as last trained
	store     columnStore
	polishing bool // few candidates are tried, so each is tried in every form
	everyForm bool // and so is each that has proved itself
	last      contest
}

// train returns the model of some weighings that all the examples call for, and the accuracy of
// their weights on games that they were not trained on.
func (w *weigher) train(ctx context.Context, e *examples, list []weighing) (snapshot, float64, error) {
	unit, err := w.unitOf(ctx, e, list)
	if err != nil {
		return snapshot{}, 0, err
	}
	return w.trainUnit(unit, e, list)
}

func (w *weigher) unitOf(ctx context.Context, e *examples, list []weighing) (unit *ltu.Unit, err error) {
	for part := range e.parts(w.sample, selectionExamples) {
		part = part.linked(w.sample)
		inputs, err := w.inputs(ctx, part, list)
		if err != nil {
			return nil, err
		}
		for i := range inputs {
			inputs[i].Caution = w.method.Caution
		}
		if unit == nil {
			unit = ltu.New(part.Data, inputs)
		} else {
			unit.Add(part.Data, inputs)
		}
	}
	return unit, nil
}

func (w *weigher) trainUnit(unit *ltu.Unit, e *examples, list []weighing) (snapshot, float64, error) {
	model := snapshot{Phases: w.phases}
	weights, err := unit.Train(ltu.TrainingFolds)
	if err != nil {
		return model, 0, err
	}
	accuracy := unit.Accuracy(weights)
	if weights, err = unit.Train(ltu.AllFolds); err != nil {
		return model, 0, err
	}
	// Pairs leave each phase's offset free. It is set so that scores are in points.
	for phase, sum := range unit.MeanSums(weights) {
		model.Offsets = append(model.Offsets, score(e.means[phase]-sum))
	}
	for i := range list {
		own := make([][]float64, len(weights))
		for phase := range weights {
			own[phase], weights[phase] = weights[phase][:unit.Width(i)], weights[phase][unit.Width(i):]
		}
		f, err := w.weighed(list[i], own)
		if err != nil {
			return model, 0, err
		}
		model.Features = append(model.Features, f)
	}
	return model, accuracy, nil
}

// activate trains some weighings, and makes them the only active features besides any large tables.
func (w *weigher) activate(ctx context.Context, e *examples, list []weighing) (float64, error) {
	model, accuracy, err := w.train(ctx, e, list)
	if err != nil {
		return 0, err
	}
	for _, c := range w.Candidates {
		if !isTable(c) || w.isPattern(c.Clause) {
			c.Retire()
		}
	}
	for _, f := range model.Features {
		c := w.Candidates[w.byName[f.Name]]
		if c.Weights, c.Entries, c.Table = f.Weights, f.Entries, f.Table; isTable(c) {
			c.Min, c.Max = f.Min, f.Max
		}
	}
	w.offsets = model.Offsets
	return accuracy, nil
}

// turnOver is the paper's competition: every new feature enters, and as many old ones leave as it
// takes to make room.
func (w *weigher) turnOver(ctx context.Context) (float64, error) {
	old := byWorth(w.filter((*candidate).Active))
	fresh := w.filter(func(c *candidate) bool { return !c.Screened })
	fresh = fresh[:min(len(fresh), w.method.Develop)]
	return w.fit(ctx, slices.Concat(old[:min(len(old), w.method.MaxActive-len(fresh))], fresh), 0)
}

func (w *weigher) fitAll(ctx context.Context) (float64, error) { return w.fit(ctx, w.Candidates, 0) }

// fit gives weights and benefits to just the features listed or, given a size, to the best so many of them.
func (w *weigher) fit(ctx context.Context, list []*candidate, size int) (float64, error) {
	c := contest{}
	for _, f := range list {
		f.Screened, c.list = true, append(c.list, weighing{f, f.Clause.Shape})
	}
	accuracy, err := w.activate(ctx, w.examples, c.list)
	if err != nil {
		return 0, err
	}
	if w.method.Turnover {
		for _, f := range list {
			f.Benefit = paperBenefit(f.Weights[0], w.scale(f))
		}
		return accuracy, nil
	}
	e := w.thinned(w.sample, selectionExamples)
	inputs, err := w.inputs(ctx, e, c.list)
	if err != nil {
		return 0, err
	}
	c.Selection = ltu.NewSelection(e.Data, inputs, len(inputs), selectionStages, w.method.Chance)
	w.credit(c)
	if size > 0 && size < len(list) {
		c.Improve(size)
		w.credit(c)
		return w.activate(ctx, w.examples, c.chosen())
	}
	return accuracy, nil
}

// paperBenefit is the size of a feature's weight, with its values scaled to [-1, 1].
func paperBenefit(w features.Weight, scale float64) float64 {
	return (math.Abs(float64(w.Own)) + math.Abs(float64(w.Other))) / (2 * game.Unit * scale)
}
