package discover

import (
	"context"
	"slices"

	"zenith/features"
	"zenith/theory/compile"
)

// Learner takes the LTU's place in judging features. The models of such a run have weights of zero,
// so it needs an Engine that plays by what the learner has learned, and it cannot be resumed.
type Learner func(e Evidence) (Verdict, error)

// Evidence is one cycle's examples, and the features that may be active.
type Evidence struct {
	Rules    *compile.Rules // with the predicates that the run has named
	Features []*features.Feature
	Fresh    []bool    // whether each has yet to be judged
	Values   []float64 // of each example for its mover, in points
	Progress []uint16
	// Count returns what a feature counts in the examples. The next call overwrites it.
	Count func(feature int) (*compile.Counts, error)
}

// Verdict is what a Learner made of some Evidence.
type Verdict struct {
	Benefits map[int]float64 // of the features that it judged
	Active   []int
	Made     []features.Derivation // new clauses of its own
}

// consult is compete for a Learner. It measures no accuracy.
func (w *weigher) consult(ctx context.Context, learn Learner, phases int) (float64, error) {
	list := w.filter(func(c *candidate) bool { return w.method.FactsAlone || w.isReadable(c) && !isTable(c) })
	e, worker := Evidence{Rules: w.rules, Values: w.values, Progress: w.sample.progressOf(w.states)}, w.workers[0]
	for _, c := range list {
		e.Features, e.Fresh = append(e.Features, &c.Feature), append(e.Fresh, !c.Screened)
	}
	e.Count = func(i int) (*compile.Counts, error) {
		err := worker.compile(list[i])
		if err == nil {
			list[i].circuit.Run(w.batch, &worker.counts)
		}
		return &worker.counts, err
	}
	v, err := learn(e)
	if err != nil {
		return 0, err
	}
	for i, c := range list {
		if benefit, judged := v.Benefits[i]; judged {
			c.Benefit, c.Screened = benefit, true
		}
		if c.Weights = nil; slices.Contains(v.Active, i) {
			c.Weights = make([]features.Weight, phases)
		}
	}
	proposals := make([]proposal, len(v.Made))
	for i, d := range v.Made {
		proposals[i] = w.propose(d.Transformation, d.Clause, 0, d.Parents...)
	}
	w.offsets = make([]int, phases)
	_, err = w.add(ctx, proposals)
	return 0, err
}
