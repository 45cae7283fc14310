package advice

import (
	"math"

	"zenith/bridge"
)

// aim is what each of declarer's totals is worth to the side that plays the card. A unit is about a trick.
type aim struct {
	worth     [bridge.Tricks + 1]float64
	target    int
	declaring bool
}

const (
	impsPerUnit = 3
	// contractAtMatchpoints is the worth of a plus score, beyond the trick that earns it.
	contractAtMatchpoints = 0.25
)

func newAim(view *bridge.View, scoring bridge.Scoring, vulnerability bridge.Vulnerability) aim {
	contract := view.Contract
	a := aim{target: contract.Target(), declaring: view.Declaring()}
	for tricks := 1; tricks <= bridge.Tricks; tricks++ {
		// Each trick is worth what it would gain against a table that took one fewer.
		gain := 1.0
		if scoring == bridge.IMPs {
			gain = float64(bridge.ToIMPs(contract.Score(tricks, vulnerability)-contract.Score(tricks-1, vulnerability))) / impsPerUnit
		} else if tricks == a.target {
			gain += contractAtMatchpoints
		}
		if !a.declaring {
			gain = -gain
		}
		a.worth[tricks] = a.worth[tricks-1] + gain
	}
	return a
}

// credit adds some share of an outcome to an option's figures.
func (a *aim) credit(o *Option, tricks int, share float64) {
	o.Tricks += share * float64(tricks)
	o.Worth += share * a.worth[tricks]
	if (tricks >= a.target) == a.declaring {
		o.Chance += share
	}
}

// result is one layout's weight, and declarer's tricks in it after each run.
type result struct {
	weight float64
	tricks []int
}

type results []result

func (r results) weight() (sum float64) {
	for _, layout := range r {
		sum += layout.weight
	}
	return sum
}

// advantage returns how much more one run is worth than another on average, and the standard error of that.
func (r results) advantage(a *aim, run, other int) (mean, stdErr float64) {
	difference := func(layout result) float64 { return a.worth[layout.tricks[run]] - a.worth[layout.tricks[other]] }
	for _, layout := range r {
		mean += layout.weight * difference(layout)
	}
	mean /= r.weight()
	var squares float64
	for _, layout := range r {
		deviation := layout.weight * (difference(layout) - mean)
		squares += deviation * deviation
	}
	return mean, math.Sqrt(squares) / r.weight()
}

// leader returns the run of the greatest worth, and of several the most usual.
func (s *search) leader() (best int) {
	for run := range s.runs {
		if lead, _ := s.solved.advantage(&s.aim, run, best); lead > 1e-9 || lead > -1e-9 && s.runs[run].custom > s.runs[best].custom {
			best = run
		}
	}
	return best
}

// How far custom may outweigh the search, for a card that is e times as usual as another.
const (
	customInStdErrs = 0.35
	// A defender's usual card also informs partner, who double dummy needs no help.
	customForDefence, customForDeclarer = 0.015, 0.003
)

// edge returns how much better a run is than another once custom is counted, and the standard error of that.
func (s *search) edge(run, other int) (edge, stdErr float64) {
	advantage, stdErr := s.solved.advantage(&s.aim, run, other)
	worth := customForDefence
	if s.aim.declaring {
		worth = customForDeclarer
	}
	return advantage + (worth+customInStdErrs*stdErr)*math.Log(s.runs[run].custom/s.runs[other].custom), stdErr
}

// choose returns the best run, and whether custom decided it.
func (s *search) choose() (chosen int, byCustom bool) {
	leader, most := s.leader(), 0.0
	chosen = leader
	for run := range s.runs {
		if edge, _ := s.edge(run, leader); edge > most {
			chosen, most = run, edge
		}
	}
	for run := range s.runs {
		if advantage, _ := s.solved.advantage(&s.aim, run, chosen); run != chosen && advantage > -1e-9 {
			byCustom = true
		}
	}
	return chosen, byCustom
}

// settled reports whether more layouts are unlikely to change the choice.
func (s *search) settled() bool {
	chosen, _ := s.choose()
	for run := range s.runs {
		edge, stdErr := s.edge(chosen, run)
		// Two runs that have never differed may yet do so on a rare layout.
		if run != chosen && (edge < 2.5*stdErr || stdErr == 0 && edge < 0.1 && len(s.solved) < s.scaled(2*fewLayouts)) {
			return false
		}
	}
	return true
}
