package sibl

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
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

// Train shows instances, in the order given, to a memory for each length of context up to window.
// Each memory stores its own mistakes. If shared is not nil, all of them store the instances on
// which it chooses wrongly instead, as in the thesis's Table 3-2.
func Train(corpus *Corpus, instances []int, window int, shared Selector, rng *rand.Rand) *Learner {
	l := &Learner{corpus: corpus}
	rngs := make([]*rand.Rand, window) // one each, so that a memory is the same in any window
	seed := rng.Uint64()
	for i := range window {
		l.memories = append(l.memories, newMemory(corpus, i+1))
		rngs[i] = rand.New(rand.NewPCG(seed, uint64(i)))
	}
	var work scratch
	q := make(Query, len(corpus.columns))
	for _, instance := range instances {
		corpus.fillQuery(q, instance)
		class := corpus.classes[instance]
		var candidates []Candidate
		for i, m := range l.memories {
			nearest := m.study(q, instance, rngs[i], &work)
			if shared == nil && (nearest < 0 || corpus.classes[nearest] != class) {
				m.keep(instance)
			} else if shared != nil && nearest >= 0 {
				candidates = append(candidates, l.candidate(q, nearest, i+1))
			}
		}
		if shared != nil && (candidates == nil || shared(candidates, rng).Class != class) {
			for _, m := range l.memories {
				m.keep(instance)
			}
		}
	}
	return l
}

func (l *Learner) candidate(q Query, instance, states int) Candidate {
	return Candidate{instance, l.corpus.classes[instance], l.corpus.stateDifferences(q, instance, states)}
}

// Stored counts the instances in the memory for one length of context.
func (l *Learner) Stored(states int) int { return len(l.memories[states-1].prototypes) }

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
