package sibl

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// The thesis's own settings.
const (
	DefaultWindow    = 5
	DefaultPrecision = 2
)

// SSM chooses among candidates by sequential similarity metrics. Each metric passes the
// candidates that it cannot tell apart to the next, and chance settles what is left.
type SSM struct {
	Metrics   []Basis // some of Distance, Convergence, Consistency and Recency
	Precision int     // the decimal places to which values are compared
}

// FullSSM uses all four metrics, from the simplest on.
func FullSSM(precision int) SSM {
	return SSM{[]Basis{Distance, Convergence, Consistency, Recency}, precision}
}

// Select is a Selector.
func (s SSM) Select(candidates []Candidate, rng *rand.Rand) Choice {
	if agree(candidates) {
		return Choice{candidates[0].Class, Unanimous}
	}
	for _, metric := range s.Metrics {
		if candidates = s.narrow(metric, candidates); len(candidates) == 1 {
			return Choice{candidates[0].Class, metric}
		}
	}
	return Choice{candidates[rng.IntN(len(candidates))].Class, Chance}
}

func agree(candidates []Candidate) bool {
	return !slices.ContainsFunc(candidates, func(c Candidate) bool { return c.Class != candidates[0].Class })
}

// narrow returns the candidates that a metric finds best.
func (s SSM) narrow(metric Basis, candidates []Candidate) []Candidate {
	switch metric {
	case Distance:
		return incrementally(candidates, func(c Candidate, states int) float64 { return -s.round(c.distance(states)) })
	case Convergence:
		// One state converges on nothing, and all tie there at 0, so the comparison starts at two.
		if len(candidates) > 1 && len(candidates[0].Differences) == 1 {
			candidates = candidates[1:]
		}
		return incrementally(candidates, func(c Candidate, states int) float64 { return s.round(c.convergence(states)) })
	case Consistency:
		return greatest(candidates, func(c Candidate) float64 { return float64(s.consistency(c)) })
	}
	return greatest(candidates, func(c Candidate) float64 { return float64(s.recency(c)) })
}

// incrementally compares the candidates over as many states as the shortest has. If the shortest
// is among the best it returns the best; otherwise it drops the shortest and looks further back.
func incrementally(candidates []Candidate, merit func(c Candidate, states int) float64) []Candidate {
	for ; ; candidates = candidates[1:] {
		states := len(candidates[0].Differences)
		best := greatest(candidates, func(c Candidate) float64 { return merit(c, states) })
		if len(best[0].Differences) == states {
			return best
		}
	}
}

func greatest[T any](items []T, merit func(T) float64) []T {
	var best []T
	most := math.Inf(-1)
	for _, item := range items {
		if m := merit(item); m > most {
			best, most = append(best[:0], item), m
		} else if m == most {
			best = append(best, item)
		}
	}
	return best
}

func (s SSM) round(value float64) float64 { return math.Round(value * math.Pow10(s.Precision)) }

// distance is the Euclidean distance over the most recent states.
func (c Candidate) distance(states int) float64 {
	return math.Sqrt(floats.Sum(c.Differences[:states]))
}

// convergence is how much the distance shrinks from that over some states to that of the current one.
func (c Candidate) convergence(states int) float64 { return c.distance(states) - c.distance(1) }

// reduces reports whether the step in convergence into the state of some age is greater than
// the step out of it, towards the present. The current state has age 0.
func (s SSM) reduces(c Candidate, age int) bool {
	return s.round(c.distance(age+2)-c.distance(age+1)) > s.round(c.distance(age+1)-c.distance(age))
}

// consistency is the longest run of reductions.
func (s SSM) consistency(c Candidate) (longest int) {
	for age, run := 1, 0; age < len(c.Differences)-1; age++ {
		run = (run + 1) * bit(s.reduces(c, age))
		longest = max(longest, run)
	}
	return longest
}

// noReduction is the recency of a candidate that has no reduction: older than any state.
const noReduction = -64

// recency is minus the age of the latest state with a reduction.
func (s SSM) recency(c Candidate) int {
	for age := 1; age < len(c.Differences)-1; age++ {
		if s.reduces(c, age) {
			return -age
		}
	}
	return noReduction
}
