package thesis

import (
	"context"
	"fmt"
	"slices"

	"zenith/bridge"
	"zenith/bridge/measure"
	"zenith/bridge/sibl"
)

// Experiment is the thesis's chapter 4, and its decision trees.
type Experiment struct {
	Protocol
	Playouts int // the most deals to play out for the trick and deal ratios
	Samples  int // the teacher's, in those
}

// The sections of the results.
const (
	learners   = "Learners (Table 4-16)"
	combined   = "Lesion study: metrics removed one by one (Table 4-11)"
	individual = "Lesion study: each metric alone (Table 4-12)"
	variants   = "Alternatives to SIBL-SSM (sections 4.3 and 5.4)"
	sameSuit   = "Earlier states from the same suit (Tables 3-6 and 4-7)"
)

// The entries that other results refer to.
const (
	ib4First     = "IB4-1"
	ib4Last      = "IB4-5"
	voteName     = "SIBL-Vote"
	ssmName      = "SIBL-SSM"
	lowestName   = "always the lowest"
	randomName   = "random candidate"
	distanceName = "distance"
	longName     = "long representation"
	tenthsName   = "precision 0.1"
	oneStateName = "context of 1"
	sameSuitName = "IB4-5 by suit"
	forwardName  = "forward matching"
)

// widestWindow is the longest context that the thesis tries.
const widestWindow = 7

// entry is one line of the results, with the thesis's play ratio if it gives one.
type entry struct {
	section, name string
	thesis        float64
	choose        method
}

func ssm(window, precision int) method { return selecting(window, sibl.FullSSM(precision).Select) }

// sharedEntries lists the methods that all choose from the same memories.
func sharedEntries() []entry {
	const window, precision = sibl.DefaultWindow, sibl.DefaultPrecision
	only := func(metrics ...sibl.Basis) method {
		return selecting(window, sibl.SSM{Metrics: metrics, Precision: precision}.Select)
	}
	entries := []entry{{learners, lowestName, 0.53, lowest}}
	for i, figure := range []float64{0.64, 0.67, 0.72, 0.75, 0.79} {
		entries = append(entries, entry{learners, fmt.Sprint("IB4-", i+1), figure, selecting(window, sibl.Fixed(i+1))})
	}
	return append(entries, []entry{
		{learners, voteName, 0.81, selecting(window, sibl.Vote)},
		{learners, ssmName, 0.83, ssm(window, precision)},
		{combined, "without recency", 0.83, only(sibl.Distance, sibl.Convergence, sibl.Consistency)},
		{combined, "nor consistency", 0.83, only(sibl.Distance, sibl.Convergence)},
		{combined, "nor convergence", 0.82, only(sibl.Distance)},
		{combined, randomName, 0.65, only()},
		{individual, distanceName, 0.82, only(sibl.Distance)},
		{individual, "convergence", 0.81, only(sibl.Convergence)},
		{individual, "consistency", 0.80, only(sibl.Consistency)},
		{individual, "recency", 0.80, only(sibl.Recency)},
		{variants, tenthsName, 0.80, ssm(window, 1)},
		{variants, "precision 0.001", 0.83, ssm(window, 3)},
		{variants, oneStateName, 0.78, ssm(1, precision)},
		{variants, "context of 3", 0.81, ssm(3, precision)},
		{variants, "context of 7", 0.83, ssm(widestWindow, precision)},
		{variants, forwardName, 0.65, forward(window, precision)},
	}...)
}

// outcome is an entry with its runs, and its place among their scores.
type outcome struct {
	entry
	runs   []run
	method int
}

type outcomes []outcome

func (o outcomes) named(name string) outcome {
	return o[slices.IndexFunc(o, func(each outcome) bool { return each.name == name })]
}

func (e Experiment) try(ctx context.Context, d *dataset, window int, train trainer, entries ...entry) (tried outcomes, err error) {
	var methods []method
	for _, entry := range entries {
		methods = append(methods, entry.choose)
	}
	task := entries[0].name
	if len(entries) > 1 {
		task = entries[0].section
	}
	runs, err := e.crossValidate(ctx, task, d, window, train, methods)
	for i, entry := range entries {
		tried = append(tried, outcome{entry, runs, i})
	}
	return tried, err
}

// Run runs every experiment on declarer's play in some records.
func (e Experiment) Run(ctx context.Context, records []bridge.Record) (*Results, error) {
	const window, precision = sibl.DefaultWindow, sibl.DefaultPrecision
	records = measure.Played(records)
	folds, err := measure.FoldsByDeal(records, e.Seed, e.Folds)
	if err != nil {
		return nil, err
	}
	short, err := newDataset(records, folds, widestWindow, Reading{})
	if err != nil {
		return nil, err
	}
	long, err := newDataset(records, folds, window, Reading{Long: true})
	if err != nil {
		return nil, err
	}
	bySuit, err := newDataset(records, folds, window, Reading{SameSuit: true})
	if err != nil {
		return nil, err
	}
	unordered := e // the order makes no difference to a tree
	unordered.Orders = 1
	var all outcomes
	for _, pass := range []struct {
		Experiment
		data    *dataset
		window  int
		train   trainer
		entries []entry
	}{
		{e, short, widestWindow, memories(widestWindow), sharedEntries()},
		{e, long, window, memories(window), []entry{{variants, longName, 0.43, ssm(window, precision)}}},
		{e, short, window, oneStore(window, sibl.FullSSM(precision).Select), []entry{{variants, "one store (Table 3-2)", 0, ssm(window, precision)}}},
		{unordered, short, window, trees(window), []entry{{variants, "decision trees", 0, byTrees}}},
		{e, bySuit, window, memories(window), []entry{
			{sameSuit, sameSuitName, 0.79, selecting(window, sibl.Fixed(window))},
			{sameSuit, voteName + " by suit", 0.81, selecting(window, sibl.Vote)},
			{sameSuit, ssmName + " by suit", 0.83, ssm(window, precision)},
		}},
	} {
		tried, err := pass.try(ctx, pass.data, pass.window, pass.train, pass.entries...)
		if err != nil {
			return nil, err
		}
		all = append(all, tried...)
	}

	results, best := summarise(short, all), all.named(ssmName)
	results.Tactics = short.tactics(best.runs, best.method, all.named(lowestName).method)
	if results.PlayedOut = min(e.Playouts, results.Deals); results.PlayedOut > 0 {
		var declarers []entry
		for _, name := range []string{lowestName, ib4First, ib4Last, voteName, ssmName} {
			declarers = append(declarers, all.named(name).entry)
		}
		results.Playouts, err = e.playOut(ctx, short, best.runs, declarers)
	}
	return results, err
}

// Select returns the played records of up to some number of deals in a contract, doubled or not.
// A contract of level 0 stands for any.
func Select(records []bridge.Record, contract bridge.Contract, deals int, seed uint64) []bridge.Record {
	records = slices.DeleteFunc(measure.Played(records), func(r bridge.Record) bool {
		return contract.Level > 0 && (r.Contract.Level != contract.Level || r.Contract.Strain != contract.Strain)
	})
	chosen := map[bridge.Deal]bool{}
	for _, i := range measure.SampleDeals(records, deals, seed) {
		chosen[records[i].Deal.Canonical()] = true
	}
	return slices.DeleteFunc(records, func(r bridge.Record) bool { return !chosen[r.Deal.Canonical()] })
}
