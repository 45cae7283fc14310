package discover

import (
	"cmp"
	"context"
	"slices"

	"zenith/features"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Beside its tables, a long run's model keeps a few features that see what no table can, such as legal moves.

// mostCodes keeps the worths of one ltu.Count within the processor's cache.
const mostCodes = 8192

// codedCount is a feature that is not a table, with its numbers packed into codes.
type codedCount struct {
	weighing
	division
	places []codePlace // of each column: the mover's parts, and then the other side's
	inputs []*ltu.Count
}

// codePlace says where a column's number lies: in which code, and what it is multiplied by there.
type codePlace struct {
	code, scale int
	shared      bool // an earlier column has the same number
}

// newCodedCount starts from the weights that the feature was last trained to, if any.
func (t *tabulator) newCodedCount(of weighing) (*codedCount, error) {
	if err := t.Pool.workers[0].compile(of.candidate); err != nil {
		return nil, err
	}
	c := &codedCount{weighing: of, division: (&weigher{pool: t.Pool}).divisionOf(of)}
	var sizes []int // of the codes
	for column := range c.parts * t.Pool.rules.Players() {
		part, last := column%c.parts, len(sizes)-1
		if c.belongs == nil && part > 0 {
			c.places = append(c.places, codePlace{last, c.places[column-1].scale, true})
			continue
		}
		if last < 0 || sizes[last]*(c.most(part)+1) > mostCodes {
			sizes, last = append(sizes, 1), last+1
		}
		c.places = append(c.places, codePlace{code: last, scale: sizes[last]})
		sizes[last] *= c.most(part) + 1
	}
	for range sizes {
		c.inputs = append(c.inputs, &ltu.Count{Weights: make([][]float32, len(t.Phases))})
	}
	trained := t.Pool.candidateFor(of).ColumnWeights
	for column, place := range c.places {
		in, part, values := c.inputs[place.code], column%c.parts, make([]float32, sizes[place.code])
		numbers := c.most(part) + 1
		for code := range values {
			values[code] = float32(c.worth(part, code/place.scale%numbers))
		}
		in.Parts = append(in.Parts, values)
		for phase := range in.Weights {
			if in.Weights[phase] = append(in.Weights[phase], 0); trained != nil {
				in.Weights[phase][len(in.Parts)-1] = float32(trained[phase][column])
			}
		}
	}
	return c, nil
}

// codes returns a column of codes for each of the inputs.
func (c *codedCount) codes(w *worker, batch *compile.Batch) [][]uint16 {
	codes, parts := make([][]uint16, len(c.inputs)), c.count(w, batch)
	for i := range codes {
		codes[i] = make([]uint16, batch.Len())
	}
	for column, place := range c.places {
		if place.shared {
			continue
		}
		counts, to := parts[column%c.parts], codes[place.code]
		for i, n := range [][]uint16{counts.Own, counts.Other}[column/c.parts][:len(to)] {
			to[i] += n * uint16(place.scale)
		}
	}
	return codes
}

// store makes the feature active with the weights that its inputs have.
func (c *codedCount) store(p *pool) error {
	weights := make([][]float64, len(c.inputs[0].Weights))
	for _, in := range c.inputs {
		for phase, parts := range in.Weights {
			for _, weight := range parts {
				weights[phase] = append(weights[phase], float64(weight))
			}
		}
	}
	f, err := (&weigher{pool: p}).weighed(c.weighing, weights)
	if err == nil {
		active := p.candidateFor(c.weighing)
		active.Weights, active.Entries, active.ColumnWeights = f.Weights, f.Entries, weights
	}
	return err
}

// setCounts makes some weighings the unit's counts. One that it has already keeps its weights.
func (t *tabulator) setCounts(list []weighing) error {
	old := t.counts
	t.counts, t.unit.Counts = nil, nil
	for _, of := range list {
		if at := slices.IndexFunc(old, func(c *codedCount) bool { return c.weighing == of }); at >= 0 {
			t.counts, old = append(t.counts, old[at]), slices.Delete(old, at, at+1)
		} else if c, err := t.newCodedCount(of); err != nil {
			return err
		} else {
			t.counts = append(t.counts, c)
		}
		t.unit.Counts = append(t.unit.Counts, t.counts[len(t.counts)-1].inputs...)
	}
	for _, c := range old {
		left := t.Pool.candidateFor(c.weighing)
		left.Retire()
		left.ColumnWeights = nil
	}
	return nil
}

// How counts are chosen.
const (
	mostCounts       = 16
	gamesToJudge     = 4000 // at most
	examplesPerTrial = 12   // of the fresh ones, for each that a candidate is first tried on
	mostTrialCount   = 60_000
)

// besideTables returns the method by which counts are chosen there. Nobody reads them, so they pay only for their time.
func (m Method) besideTables(freshExamples int) Method {
	m.LinePrice, m.EffortPrice, m.OperationPrice, m.ColumnPrice = 0.0005, 0, 0.00004, 0.00006
	m.TrialExamples = min(mostTrialCount, max(trialExamples, freshExamples/examplesPerTrial))
	return m
}

// chooseCounts has the candidates compete to explain what a model's tables leave of some games' values.
func (t *tabulator) chooseCounts(ctx context.Context, judged *features.Model, episodes []Episode, positions int) error {
	lessons, err := t.lessons(ctx, episodes)
	if err != nil {
		return err
	}
	if err := t.takeAwayTables(judged, lessons); err != nil {
		return err
	}
	defer func(usual Method) { t.Pool.method = usual }(t.Pool.method)
	t.Pool.method = t.method.besideTables(positions)
	model := &features.Model{Phases: t.Pool.sample.phases(t.method.Phases)}
	w := &weigher{pool: t.Pool, examples: newExamples(t.Pool.sample, model, lessons, foldOf), everyForm: true}
	var chosen []weighing
	for _, c := range t.counts {
		chosen = append(chosen, c.weighing)
	}
	proven := t.Pool.filter(func(c *candidate) bool { return c.Proven && t.Pool.isReadable(c) })
	candidates := slices.DeleteFunc(slices.Concat(proven, w.contenders(chosen)), isTable)
	slices.SortFunc(candidates, func(a, b *candidate) int { return cmp.Compare(t.Pool.byName[a.Name], t.Pool.byName[b.Name]) })
	c, err := w.chooseAmong(ctx, chosen, slices.Compact(candidates), mostCounts)
	if err != nil {
		return err
	}
	w.credit(c)
	return t.setCounts(c.chosen())
}

// takeAwayTables replaces each value by the model's error, plus what its counts add.
func (t *tabulator) takeAwayTables(whole *features.Model, lessons []lesson) error {
	counts := *whole
	counts.Features = slices.DeleteFunc(slices.Clone(whole.Features), func(f *features.Feature) bool { return f.Table != nil })
	newWhole, err := whole.Evaluators()
	if err != nil {
		return err
	}
	newCounts, err := counts.Evaluators()
	if err != nil {
		return err
	}
	predicted, counted := newWhole(), newCounts()
	for _, l := range lessons {
		for i, s := range l.states {
			prediction := t.unit.Predict(float32(predicted.Score(s)) / game.Unit)
			l.values[i] += float64(counted.Score(s))/game.Unit - float64(prediction)
		}
	}
	return nil
}
