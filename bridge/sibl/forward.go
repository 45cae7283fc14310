package sibl

import (
	"math/rand/v2"
	"slices"
)

// Forward chooses by looking ahead. It takes each class that the candidates propose, recalls
// candidates for the state that would follow, and prefers the class whose future is nearest to
// something stored. Futures that it cannot tell apart are extended in turn.
type Forward struct {
	// Next guesses the state after an action. It returns false if there is none.
	Next      func(state State, action Class) (State, bool)
	Depth     int // the most states to look ahead
	Precision int
}

// future is a path through the tree of guessed states.
type future struct {
	first      Class
	states     []State
	candidates []Candidate
}

// Select chooses for the last of an episode's states so far, given the learner's candidates for it.
func (f Forward) Select(l *Learner, states []State, candidates []Candidate, rng *rand.Rand) Choice {
	if agree(candidates) {
		return Choice{candidates[0].Class, Unanimous}
	}
	futures := []future{{states: states, candidates: candidates}}
	for depth := range f.Depth {
		var extended []future
		for _, from := range futures {
			extended = append(extended, f.extend(l, from, depth == 0)...)
		}
		if len(extended) == 0 {
			break
		}
		futures = greatest(extended, f.similarity)
		if !slices.ContainsFunc(futures, func(other future) bool { return other.first != futures[0].first }) {
			return Choice{futures[0].first, Lookahead}
		}
	}
	if len(futures[0].states) == len(states) { // nothing follows
		return Choice{candidates[rng.IntN(len(candidates))].Class, Chance}
	}
	return Choice{futures[rng.IntN(len(futures))].first, Chance}
}

func (f Forward) extend(l *Learner, from future, atRoot bool) (extended []future) {
	var tried ClassSet
	for _, c := range from.candidates {
		if tried.Has(c.Class) {
			continue
		}
		tried |= 1 << c.Class
		next, follows := f.Next(from.states[len(from.states)-1], c.Class)
		if !follows {
			continue
		}
		to := future{first: from.first, states: append(slices.Clip(from.states), next)}
		if atRoot {
			to.first = c.Class
		}
		to.candidates = l.Candidates(l.corpus.QueryOf(to.states), AnyClass)
		extended = append(extended, to)
	}
	return extended
}

// similarity is minus the distance, in a future's last state, of the candidate that the distance metric prefers.
func (f Forward) similarity(to future) float64 {
	metrics := SSM{Precision: f.Precision}
	return -metrics.round(metrics.narrow(Distance, to.candidates)[0].distance(1))
}
