package measure

import (
	"context"
	"errors"
	"slices"

	"zenith/bridge"
	"zenith/bridge/model"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

// Estimate is a mean with its confidence interval.
type Estimate = harness.Estimate

// Options says how to evaluate. The result does not depend on the number of threads.
type Options struct {
	Seed     uint64
	Folds    int
	Playouts int          // the most deals to play out
	Size     int          // as in model.Options
	Start    *model.Model // as in model.Options
	Threads  int
	Progress *bridge.Progress
}

// Report is how a learner does on deals that it has not seen.
type Report struct {
	Learner   string    `json:"learner"`
	Deals     int       `json:"deals"`
	Plays     int       `json:"plays"` // by declarer and dummy
	PlayRatio float64   `json:"play_ratio"`
	Baselines Baselines `json:"baselines"`
	// AnyClass is the play ratio of a thesis's learner that may name a class which the hand lacks.
	AnyClass  float64    `json:"play_ratio_any_class,omitempty"`
	WholeCard *Agreement `json:"whole_card,omitempty"`
	Parts     *Parts     `json:"parts,omitempty"`
	GivenAway *Losses    `json:"tricks_given_away,omitempty"`
}

// NewReport starts a report on some records.
func NewReport(learner string, records []bridge.Record) Report {
	report := Report{Learner: learner, Deals: len(ByDeal(records)), Baselines: BaselinesOf(records)}
	for i := range records {
		for view := range records[i].Turns() {
			if view.Declaring() {
				report.Plays++
			}
		}
	}
	return report
}

// Losses is the double-dummy tricks given away as declarer, a deal.
type Losses struct {
	Deals  int      `json:"deals"`
	Model  Estimate `json:"model"`
	Random Estimate `json:"random_card"`
	Lowest Estimate `json:"lowest_card"`
	Ratio  float64  `json:"ratio"` // the model's to random play's
}

// DefaultLearner is the name of package model's learner.
const DefaultLearner = "default"

// CrossValidate learns from all folds but one and tests on that, for each fold in turn.
func CrossValidate(ctx context.Context, records []bridge.Record, options Options) (Report, error) {
	records = Played(records)
	folds, err := FoldsByDeal(records, options.Seed, options.Folds)
	if err != nil {
		return Report{}, err
	}
	if options.Start != nil { // one that knows any of these deals would make the test too easy
		known := options.Start.Deals()
		if slices.ContainsFunc(records, func(r bridge.Record) bool { return known[r.Deal.Canonical()] }) {
			options.Progress.Linef("The starting model has seen some of these deals, so each fold is learned afresh.")
			options.Start = nil
		}
	}
	models := make([]*model.Model, len(records)) // for each record, one that has not seen its deal
	for i, fold := range folds {
		options.Progress.Statusf("learning fold %d of %d", i+1, len(folds))
		var training []bridge.Record
		for _, record := range fold.Train {
			training = append(training, records[record])
		}
		m, err := model.Learn(ctx, training, model.Options{Seed: options.Seed, Size: options.Size, Threads: options.Threads, Start: options.Start})
		if err != nil {
			return Report{}, err
		}
		for _, record := range fold.Test {
			models[record] = m
		}
	}
	return evaluate(ctx, records, models, options)
}

// Test tests a model on those of the records whose deals it has not learned from.
func Test(ctx context.Context, m *model.Model, records []bridge.Record, options Options) (Report, error) {
	records, err := Unseen(records, m.Deals())
	if err != nil {
		return Report{}, err
	}
	return evaluate(ctx, records, slices.Repeat([]*model.Model{m}, len(records)), options)
}

// ErrAllSeen refuses to test a model on the deals that it learned from.
var ErrAllSeen = errors.New("no deal with play is new to the model, so none can test it")

// Unseen returns the played records whose deals are not among some, given as Deal.Canonical gives them.
func Unseen(records []bridge.Record, learned map[bridge.Deal]bool) ([]bridge.Record, error) {
	records = slices.DeleteFunc(Played(records), func(r bridge.Record) bool { return learned[r.Deal.Canonical()] })
	if len(records) == 0 {
		return nil, ErrAllSeen
	}
	return records, nil
}

func evaluate(ctx context.Context, records []bridge.Record, models []*model.Model, options Options) (Report, error) {
	each, err := harness.Map(ctx, len(records), options.Threads, func(i int) (tallies, error) {
		options.Progress.Statusf("testing on record %d of %d", i+1, len(records))
		return agreement(models[i], &records[i])
	})
	if err != nil {
		return Report{}, err
	}
	report := NewReport(DefaultLearner, records)
	report.addAgreement(each, ByDeal(records))
	if options.Playouts > 0 {
		report.GivenAway, err = losses(ctx, records, models, options)
	}
	return report, err
}

// SampleDeals picks up to n deals at random, and returns the first record of each, in order.
func SampleDeals(records []bridge.Record, n int, seed uint64) []int {
	deals := ByDeal(records)
	var chosen []int
	for _, deal := range harness.Rand(seed, "sample of deals", 0).Perm(len(deals))[:min(n, len(deals))] {
		chosen = append(chosen, deals[deal][0])
	}
	slices.Sort(chosen)
	return chosen
}

func losses(ctx context.Context, records []bridge.Record, models []*model.Model, options Options) (*Losses, error) {
	chosen := SampleDeals(records, options.Playouts, options.Seed)
	var lost [3][]float64 // by player
	for i := range lost {
		lost[i] = make([]float64, len(chosen))
	}
	_, err := harness.MapWith(ctx, len(chosen), harness.Workers(options.Threads, solver.New), func(s *solver.Solver, i int) (struct{}, error) {
		options.Progress.Statusf("playing out deal %d of %d", i+1, len(chosen))
		random := bridge.RandomPlayer(harness.Rand(options.Seed, "random declarer", i))
		for j, player := range [...]bridge.Player{models[chosen[i]].Choose, random, bridge.LowestPlayer} {
			tricks, err := GivenAway(s, &records[chosen[i]], player)
			if err != nil {
				return struct{}{}, err
			}
			lost[j][i] = float64(tricks)
		}
		return struct{}{}, nil
	})
	l := &Losses{Deals: len(chosen), Model: harness.Mean(lost[0]), Random: harness.Mean(lost[1]), Lowest: harness.Mean(lost[2])}
	if l.Random.Mean > 0 {
		l.Ratio = l.Model.Mean / l.Random.Mean
	}
	return l, err
}
