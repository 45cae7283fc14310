package thesis

import (
	"fmt"

	"zenith/bridge/measure"
	"zenith/bridge/sibl"
	"zenith/internal/harness"
)

// ResultsFile is the name of an experiment's Results in a run folder.
const ResultsFile = "experiment.json"

// Results is what an Experiment measured, each figure beside the thesis's. A figure of the
// thesis is 0 where it gives none.
type Results struct {
	Deals     int               `json:"deals"`
	Plays     int               `json:"plays"`
	Runs      int               `json:"runs"`
	Baselines measure.Baselines `json:"baselines"`
	Ratios    []Ratio           `json:"play_ratios"`
	Decisions []Decisions       `json:"decisions"`
	Costs     []Cost            `json:"costs"`
	Tactics   []Tactic          `json:"tactics"`
	PlayedOut int               `json:"played_out"`
	Playouts  []Playout         `json:"playouts"`
	Claims    []Claim           `json:"claims"`
}

// Ratio is a learner's play ratio when it may name any class, and only one that the hand can play.
type Ratio struct {
	Section  string  `json:"section"`
	Name     string  `json:"name"`
	AnyClass float64 `json:"any_class"`
	Playable float64 `json:"playable"`
	Thesis   float64 `json:"thesis,omitempty"`
}

// Decisions is the share of a learner's choices that one basis settled, and their play ratio.
type Decisions struct {
	Learner     string  `json:"learner"`
	Basis       string  `json:"basis"`
	Share       float64 `json:"share"`
	Ratio       float64 `json:"ratio"`
	ThesisShare float64 `json:"thesis_share"`
	ThesisRatio float64 `json:"thesis_ratio"`
}

// Cost is what a learner takes in an average run.
type Cost struct {
	Name          string  `json:"name"`
	Stored        float64 `json:"stored"`
	Trusted       float64 `json:"trusted"`            // stored instances that IB4 accepts
	Weighed       float64 `json:"weighed_attributes"` // attributes to which it gives any weight
	Seconds       float64 `json:"seconds"`            // to train
	ThesisStored  float64 `json:"thesis_stored"`
	ThesisSeconds float64 `json:"thesis_seconds"`
}

// Claim is a finding that one learner beats another, put to the sign test.
type Claim struct {
	Better string `json:"better"`
	Worse  string `json:"worse"`
	// Thesis is by how much the thesis has it ahead.
	Thesis   float64  `json:"thesis,omitempty"`
	AnyClass SignTest `json:"any_class"`
	Playable SignTest `json:"playable"`
	// Reproduces is set if the claim holds with any class allowed, which is the thesis's rule.
	Reproduces bool `json:"reproduces"`
}

// SignTest compares two learners run by run, as the thesis does. Runs of one fold share their
// test deals, so the verdict rests on the same test fold by fold.
type SignTest struct {
	Gain    float64 `json:"gain"`
	Wins    int     `json:"wins"`
	Losses  int     `json:"losses"`
	P       float64 `json:"p"`
	FoldP   float64 `json:"p_by_fold"`
	Verdict string  `json:"verdict"`
}

const (
	significance = 0.05
	holds        = "holds"
)

func signTest(better, worse outcome, way, folds int) SignTest {
	test := SignTest{Gain: ratio(better.runs, better.method, way) - ratio(worse.runs, worse.method, way), Verdict: "not shown"}
	byRun, byFold := make([]int, len(better.runs)), make([]int, folds)
	for i, r := range better.runs {
		byRun[i] = r.scores[better.method].tallies[way].Hits - worse.runs[i].scores[worse.method].tallies[way].Hits
		byFold[r.fold] += byRun[i]
	}
	test.Wins, test.Losses = signs(byRun)
	wins, losses := signs(byFold)
	test.P, test.FoldP = harness.SignTest(test.Wins, test.Losses), harness.SignTest(wins, losses)
	if test.FoldP < significance && wins > losses {
		test.Verdict = holds
	} else if test.FoldP < significance {
		test.Verdict = "reversed"
	}
	return test
}

func signs(differences []int) (positive, negative int) {
	for _, difference := range differences {
		if difference > 0 {
			positive++
		} else if difference < 0 {
			negative++
		}
	}
	return positive, negative
}

func summarise(d *dataset, all outcomes) *Results {
	runs := all.named(ssmName).runs
	r := &Results{Deals: len(measure.ByDeal(d.records)), Plays: len(d.turns), Runs: len(runs), Baselines: measure.BaselinesOf(d.records)}
	for _, o := range all {
		r.Ratios = append(r.Ratios, Ratio{o.section, o.name, ratio(o.runs, o.method, anyClass), ratio(o.runs, o.method, playableClass), o.thesis})
	}
	for _, pair := range [][2]string{
		{ib4Last, ib4First}, {voteName, ib4Last}, {ssmName, voteName}, {ssmName, ib4First}, {distanceName, randomName},
		{ssmName, longName}, {ssmName, tenthsName}, {ssmName, oneStateName}, {ssmName, forwardName}, {ssmName, lowestName},
		{sameSuitName, ib4First},
	} {
		better, worse := all.named(pair[0]), all.named(pair[1])
		test := signTest(better, worse, anyClass, len(d.folds))
		r.Claims = append(r.Claims, Claim{
			better.name, worse.name, better.thesis - worse.thesis, test, signTest(better, worse, playableClass, len(d.folds)), test.Verdict == holds,
		})
	}
	r.Decisions, r.Costs = decisions(all), costs(runs)
	return r
}

// decisions is the thesis's Figures 4-7 and 4-9.
func decisions(all outcomes) (list []Decisions) {
	for _, line := range []struct {
		learner      string
		basis        sibl.Basis
		share, ratio float64
	}{
		{voteName, sibl.Unanimous, 0.40, 0.89}, {voteName, sibl.Majority, 0.50, 0.75}, {voteName, sibl.Chance, 0.10, 0.74},
		{ssmName, sibl.Unanimous, 0.40, 0.89}, {ssmName, sibl.Distance, 0.46, 0.78}, {ssmName, sibl.Convergence, 0.11, 0.83},
		{ssmName, sibl.Consistency, 0.01, 0.86}, {ssmName, sibl.Recency, 0.01, 0.67}, {ssmName, sibl.Chance, 0.01, 0.67},
	} {
		var settled, made measure.Tally
		o := all.named(line.learner)
		for _, r := range o.runs {
			settled.Add(r.scores[o.method].bases[line.basis])
			made.Add(r.scores[o.method].tallies[anyClass])
		}
		list = append(list, Decisions{line.learner, line.basis.String(), float64(settled.Tries) / float64(made.Tries), settled.Ratio(), line.share, line.ratio})
	}
	return list
}

// costs is the thesis's Table 4-16. SIBL-Vote and SIBL-SSM use all five memories.
func costs(runs []run) (list []Cost) {
	const minute = 60
	total, share := Cost{Name: voteName + " and " + ssmName, ThesisStored: 14304, ThesisSeconds: 22 * minute}, 1/float64(len(runs))
	for i, stored := range []float64{2976, 2895, 2832, 2808, 2802} {
		cost := Cost{Name: fmt.Sprint("IB4-", i+1), ThesisStored: stored, ThesisSeconds: 2 * minute}
		for _, r := range runs {
			for _, sum := range []*Cost{&cost, &total} {
				sum.Stored += share * float64(r.costs[i].Stored)
				sum.Trusted += share * float64(r.costs[i].Trusted)
				sum.Weighed += share * float64(r.costs[i].Weighed)
				sum.Seconds += share * r.costs[i].Time.Seconds()
			}
		}
		list = append(list, cost)
	}
	return append(list, total)
}
