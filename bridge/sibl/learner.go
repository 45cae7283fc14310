package sibl

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

// Candidate is the stored instance that one length of context recalls.
type Candidate struct {
	Instance int
	Class    Class
	// Differences is sdiff from the query for each of its states, from the current one back.
	Differences []float64
}

// Selector chooses a class from candidates, which come in order of length.
type Selector func(candidates []Candidate, rng *rand.Rand) Choice

// Basis is what settled a choice.
type Basis int

// The bases. The four metrics of SSM are among them.
const (
	Unanimous Basis = iota
	Majority
	Distance
	Convergence
	Consistency
	Recency
	Lookahead
	Chance
	Bases // how many there are
)

func (b Basis) String() string {
	return [...]string{"unanimous", "majority", "distance", "convergence", "consistency", "recency", "lookahead", "random"}[b]
}

// Choice is a class and what settled it.
type Choice struct {
	Class Class
	Basis Basis
}

// Learner is an IB4 memory for each length of context. Once it is trained, goroutines may share it.
type Learner struct {
	corpus   *Corpus
	memories []*memory // by length, from 1
}

func newLearner(corpus *Corpus, window int) *Learner {
	l := &Learner{corpus: corpus}
	for i := range window {
		l.memories = append(l.memories, newMemory(corpus, i+1))
	}
	return l
}

// Train shows instances, in the order given, to a memory for each length of context up to window.
// Each memory stores its own mistakes, so a smaller window has the same memories as far as it goes.
func Train(corpus *Corpus, instances []int, window int, rng *rand.Rand) *Learner {
	l, q := newLearner(corpus, window), make(Query, len(corpus.columns))
	var work scratch
	for _, m := range l.memories {
		start := time.Now()
		for _, instance := range instances {
			nearest := m.study(corpus.fillQuery(q, instance), instance, rng, &work)
			if nearest < 0 || corpus.classes[nearest] != corpus.classes[instance] {
				m.keep(instance)
			}
		}
		m.took = time.Since(start)
	}
	return l
}

// TrainTogether is Train as the thesis's Table 3-2 has it: all the memories store an instance
// when the choice among their candidates is wrong.
func TrainTogether(corpus *Corpus, instances []int, window int, choose Selector, rng *rand.Rand) *Learner {
	l, q := newLearner(corpus, window), make(Query, len(corpus.columns))
	var work scratch
	for _, instance := range instances {
		corpus.fillQuery(q, instance)
		var candidates []Candidate
		for i, m := range l.memories {
			if nearest := m.study(q, instance, rng, &work); nearest >= 0 {
				candidates = append(candidates, l.candidate(q, nearest, i+1))
			}
		}
		if candidates == nil || choose(candidates, rng).Class != corpus.classes[instance] {
			for _, m := range l.memories {
				m.keep(instance)
			}
		}
	}
	return l
}

// Within returns the learner without its contexts longer than window.
func (l *Learner) Within(window int) *Learner { return &Learner{l.corpus, l.memories[:window]} }

func (l *Learner) candidate(q Query, instance, states int) Candidate {
	return Candidate{instance, l.corpus.classes[instance], l.corpus.stateDifferences(q, instance, states)}
}

// Cost is what one memory holds, and what it took to Train.
type Cost struct {
	Stored  int // instances
	Trusted int // those of them that IB4 accepts
	Weighed int // attributes with any weight
	Time    time.Duration
}

// Cost returns the cost of the memory for one length of context.
func (l *Learner) Cost(states int) Cost {
	m := l.memories[states-1]
	trusted, _ := m.acceptable(AnyClass, new(scratch))
	return Cost{len(m.prototypes), len(trusted), m.weighted, m.took}
}

// Candidates returns what each memory recalls among the allowed classes, shortest context first.
// A memory that holds none of them offers the first allowed class, as far away as can be.
func (l *Learner) Candidates(q Query, allowed ClassSet) []Candidate {
	work := scratches.Get().(*scratch)
	defer scratches.Put(work)
	candidates := make([]Candidate, len(l.memories))
	for i, m := range l.memories {
		if instance := m.recall(q, allowed, work); instance >= 0 {
			candidates[i] = l.candidate(q, instance, i+1)
		} else {
			candidates[i] = Candidate{-1, Class(bits.TrailingZeros64(uint64(allowed))), slices.Repeat([]float64{float64(len(q))}, i+1)}
		}
	}
	return candidates
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Fixed is IB4-n: it takes the candidate with a given number of states.
func Fixed(states int) Selector {
	return func(candidates []Candidate, _ *rand.Rand) Choice {
		return Choice{candidates[states-1].Class, Unanimous}
	}
}

// Vote is SIBL-Vote: it takes the commonest class, and one of them at random if several tie.
func Vote(candidates []Candidate, rng *rand.Rand) Choice {
	var votes [64]int
	for _, c := range candidates {
		votes[c.Class]++
	}
	most := slices.Max(votes[:])
	var leaders []Class
	for class, count := range votes {
		if count == most {
			leaders = append(leaders, Class(class))
		}
	}
	switch {
	case most == len(candidates):
		return Choice{leaders[0], Unanimous}
	case len(leaders) == 1:
		return Choice{leaders[0], Majority}
	}
	return Choice{leaders[rng.IntN(len(leaders))], Chance}
}
