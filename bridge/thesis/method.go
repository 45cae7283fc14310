package thesis

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"zenith/bridge/sibl"
)

// decision is one turn, as a method sees it.
type decision struct {
	*trained
	states     []sibl.State // the deal's so far
	allowed    sibl.ClassSet
	candidates []sibl.Candidate
	rng        *rand.Rand
}

// trained is what one run learned: memories or trees.
type trained struct {
	corpus  *sibl.Corpus
	learner *sibl.Learner
	trees   *sibl.Trees
}

func (t *trained) decision(states []sibl.State, allowed sibl.ClassSet, rng *rand.Rand) decision {
	d := decision{trained: t, states: states, allowed: allowed, rng: rng}
	if t.learner != nil {
		d.candidates = t.learner.Candidates(t.corpus.QueryOf(states), allowed)
	}
	return d
}

// method is a way of choosing from what was learned.
type method func(d decision) sibl.Choice

func selecting(window int, selector sibl.Selector) method {
	return func(d decision) sibl.Choice { return selector(d.candidates[:window], d.rng) }
}

// forwardDepth is how many states forward matching looks ahead, as in the thesis's Figure 4-19.
const forwardDepth = 3

func forward(window, precision int) method {
	matcher := sibl.Forward{Next: guessNext, Depth: forwardDepth, Precision: precision}
	return func(d decision) sibl.Choice {
		return matcher.Select(d.learner.Within(window), d.states, d.candidates[:window], d.rng)
	}
}

func byTrees(d decision) sibl.Choice { return sibl.Choice{Class: d.trees.Choose(d.states, d.allowed)} }

// lowest is "x" if any class is allowed, and else the lowest card.
func lowest(d decision) sibl.Choice {
	return sibl.Choice{Class: sibl.Class(bits.TrailingZeros64(uint64(d.allowed)))}
}

// Learners names the thesis's learners.
var Learners = []string{"ib4-1", "ib4-2", "ib4-3", "ib4-4", "ib4-5", "vote", "ssm", "forward", "tree"}

// MaxWindow and MaxPrecision bound a learner's settings.
const (
	MaxWindow    = 26
	MaxPrecision = 6
)

// Settings chooses one of the thesis's learners.
type Settings struct {
	Learner   string `json:"learner"`
	Window    int    `json:"window"`    // the most states in a context; an IB4 learner has its own
	Precision int    `json:"precision"` // decimal places
	Reading
}

// Check says what is wrong with the settings, if anything.
func (s Settings) Check() error {
	switch {
	case !slices.Contains(Learners, s.Learner):
		return fmt.Errorf("no learner is called %q; the thesis's are %s", s.Learner, strings.Join(Learners, ", "))
	case s.Window < 1 || s.Window > MaxWindow:
		return fmt.Errorf("the window must be 1 to %d states", MaxWindow)
	case s.Precision < 0 || s.Precision > MaxPrecision:
		return fmt.Errorf("the precision must be 0 to %d decimal places", MaxPrecision)
	case s.Long && s.Learner == "forward":
		return errors.New("forward matching needs the short representation")
	}
	return nil
}

// plan returns the window, the trainer and the method of checked settings.
func (s Settings) plan() (window int, train trainer, choose method) {
	switch s.Learner {
	case "vote":
		return s.Window, memories(s.Window), selecting(s.Window, sibl.Vote)
	case "ssm":
		return s.Window, memories(s.Window), selecting(s.Window, sibl.FullSSM(s.Precision).Select)
	case "forward":
		return s.Window, memories(s.Window), forward(s.Window, s.Precision)
	case "tree":
		return s.Window, trees(s.Window), byTrees
	}
	states := 1 + slices.Index(Learners, s.Learner)
	return states, memories(states), selecting(states, sibl.Fixed(states))
}

// trainer learns from instances in the order given.
type trainer func(corpus *sibl.Corpus, instances []int, rng *rand.Rand) trained

func memories(window int) trainer {
	return func(corpus *sibl.Corpus, instances []int, rng *rand.Rand) trained {
		return trained{corpus: corpus, learner: sibl.Train(corpus, instances, window, rng)}
	}
}

func oneStore(window int, selector sibl.Selector) trainer {
	return func(corpus *sibl.Corpus, instances []int, rng *rand.Rand) trained {
		return trained{corpus: corpus, learner: sibl.TrainTogether(corpus, instances, window, selector, rng)}
	}
}

func trees(window int) trainer {
	return func(corpus *sibl.Corpus, instances []int, _ *rand.Rand) trained {
		return trained{corpus: corpus, trees: sibl.TrainTrees(corpus, instances, window)}
	}
}
