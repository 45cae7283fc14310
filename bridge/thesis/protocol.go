package thesis

import (
	"context"
	"fmt"
	"math/rand/v2"

	"zenith/bridge"
	"zenith/bridge/measure"
	"zenith/bridge/sibl"
	"zenith/internal/harness"
)

// maxPlays bounds the plays that the thesis's learners take, since their time grows with its square.
const maxPlays = 100_000

// Protocol is how learners are tested: each fold of the deals is held out in turn, and the
// others are learned in several orders. The result does not depend on the number of threads.
type Protocol struct {
	Seed     uint64
	Folds    int
	Orders   int
	Threads  int
	Progress *bridge.Progress
}

// turn is one play of declarer or dummy in a record.
type turn struct {
	states   []sibl.State // those of its context, up to this one
	right    sibl.ClassSet
	playable sibl.ClassSet
}

// dataset is records as the learners take them. A record is an episode, and a turn an instance.
type dataset struct {
	records []bridge.Record
	corpus  *sibl.Corpus
	turns   []turn
	folds   []measure.Fold
}

func newDataset(records []bridge.Record, folds []measure.Fold, window int, reading Reading) (*dataset, error) {
	d := &dataset{records: records, folds: folds}
	episodes := make([][]sibl.Step, len(records))
	for i := range records {
		var threads [len(bridge.Suits)][]sibl.State
		for view, card := range records[i].Turns() {
			if !view.Declaring() {
				continue
			}
			step := sibl.Step{State: stateOf(view.Visible(), card.Suit(), reading.Long), Class: measure.ClassOf(view, card)}
			if reading.SameSuit {
				step.Thread = int(suitOfTrick(view, card.Suit()))
			}
			episodes[i], threads[step.Thread] = append(episodes[i], step), append(threads[step.Thread], step.State)
			d.turns = append(d.turns, turn{threads[step.Thread], measure.Right(view, card), measure.Classes(view, view.Legal().In(card.Suit()))})
		}
		if len(d.turns) > maxPlays {
			return nil, fmt.Errorf("the thesis's learners take at most %d plays; give fewer records, or use the default learner", maxPlays)
		}
	}
	var err error
	d.corpus, err = sibl.NewCorpus(attributes(reading.Long), window, episodes)
	return d, err
}

// The two ways of asking a learner.
const (
	anyClass      = iota // as the thesis does: it may name a class that the hand lacks
	playableClass        // it recalls only instances of the classes that the hand can play
	ways
)

// score is one method's record in one run.
type score struct {
	tallies [ways]measure.Tally
	bases   [sibl.Bases]measure.Tally // with any class allowed
	hits    []bool                    // by test instance, with only playable classes
}

// run is one fold in one order.
type run struct {
	fold    int
	trained *trained // kept for the first order only
	costs   []sibl.Cost
	leaves  int
	scores  []score // by method
}

// crossValidate returns the runs, order by order and within each fold by fold.
func (p Protocol) crossValidate(ctx context.Context, task string, d *dataset, window int, train trainer, methods []method) ([]run, error) {
	count := p.Orders * len(d.folds)
	return harness.Map(ctx, count, p.Threads, func(i int) (run, error) {
		p.Progress.Statusf("%s: run %d of %d", task, i+1, count)
		r := run{fold: i % len(d.folds)}
		instances, rng := d.corpus.Instances(d.folds[r.fold].Train), harness.Rand(p.Seed, "sibl order", i)
		rng.Shuffle(len(instances), func(a, b int) { instances[a], instances[b] = instances[b], instances[a] })
		t := train(d.corpus, instances, rng)
		if i < len(d.folds) {
			r.trained = &t
		}
		if t.trees != nil {
			r.leaves = t.trees.Leaves()
		}
		for states := 1; t.learner != nil && states <= window; states++ {
			r.costs = append(r.costs, t.learner.Cost(states))
		}
		r.scores = d.test(&t, d.folds[r.fold].Test, methods, p.Seed, i)
		return r, nil
	})
}

func (d *dataset) test(t *trained, records []int, methods []method, seed uint64, run int) []score {
	scores := make([]score, len(methods))
	rngs := make([]*rand.Rand, len(methods)) // one each, so that a method scores the same in any company
	for i := range rngs {
		rngs[i] = harness.Rand(seed, "sibl ties", run)
	}
	for _, instance := range d.corpus.Instances(records) {
		turn := d.turns[instance]
		for way, allowed := range [ways]sibl.ClassSet{sibl.AnyClass, turn.playable} {
			asked := t.decision(turn.states, allowed, nil)
			for i, choose := range methods {
				asked.rng = rngs[i]
				choice, s := choose(asked), &scores[i]
				hit := turn.right.Has(choice.Class)
				s.tallies[way].Count(hit)
				if way == anyClass {
					s.bases[choice.Basis].Count(hit)
				} else {
					s.hits = append(s.hits, hit)
				}
			}
		}
	}
	return scores
}

// ratio is a method's play ratio over all the runs.
func ratio(runs []run, method, way int) float64 {
	var all measure.Tally
	for _, r := range runs {
		all.Add(r.scores[method].tallies[way])
	}
	return all.Ratio()
}

// Evaluate cross-validates one of the thesis's learners.
func (p Protocol) Evaluate(ctx context.Context, records []bridge.Record, settings Settings) (measure.Report, error) {
	records = measure.Played(records)
	folds, err := measure.FoldsByDeal(records, p.Seed, p.Folds)
	if err != nil {
		return measure.Report{}, err
	}
	report := measure.NewReport(settings.Learner, records)
	_, err = p.evaluate(ctx, records, folds, settings, &report)
	return report, err
}

// evaluate puts a learner's ratios into a report, and returns its runs.
func (p Protocol) evaluate(ctx context.Context, records []bridge.Record, folds []measure.Fold, settings Settings, report *measure.Report) ([]run, error) {
	if err := settings.Check(); err != nil {
		return nil, err
	}
	window, train, choose := settings.plan()
	d, err := newDataset(records, folds, window, settings.Reading)
	if err != nil {
		return nil, err
	}
	if settings.Learner == "tree" { // the order makes no difference to a tree
		p.Orders = 1
	}
	runs, err := p.crossValidate(ctx, settings.Learner, d, window, train, []method{choose})
	if err != nil {
		return nil, err
	}
	report.PlayRatio, report.AnyClass = ratio(runs, 0, playableClass), ratio(runs, 0, anyClass)
	return runs, nil
}
