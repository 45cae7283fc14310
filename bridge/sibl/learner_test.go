package sibl

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

// echoes makes episodes in which the right action is the signal of the state before.
// The current signal and a second attribute are noise.
func echoes(t *testing.T) (corpus *Corpus, episodes [][]Step, training []int) {
	rng := rand.New(rand.NewPCG(1, 1))
	episodes = make([][]Step, 200)
	for i := range episodes {
		for before := 0; len(episodes[i]) < 10; {
			signal := rng.IntN(3)
			episodes[i] = append(episodes[i], Step{State: State{{Text: strconv.Itoa(signal)}, {Number: float64(rng.IntN(10))}}, Class: Class(before)})
			before = signal
		}
		if i >= 30 {
			training = append(training, i)
		}
	}
	corpus, err := NewCorpus([]Attribute{{Kind: Discrete}, {Kind: Numeric, Span: 9, CurrentOnly: true}}, 3, episodes)
	if err != nil {
		t.Fatal(err)
	}
	return corpus, episodes[:30], corpus.Instances(training)
}

func accuracy(episodes [][]Step, choose func(states []State) Class) float64 {
	var hits, tries int
	for _, steps := range episodes {
		states := []State{steps[0].State}
		for _, step := range steps[1:] {
			states = append(states, step.State)
			hits, tries = hits+bit(choose(states) == step.Class), tries+1
		}
	}
	return float64(hits) / float64(tries)
}

func TestContextIsLearned(t *testing.T) {
	corpus, test, training := echoes(t)
	rng := rand.New(rand.NewPCG(2, 2))
	apart, together, trees := Train(corpus, training, 3, rng), TrainTogether(corpus, training, 3, Vote, rng), TrainTrees(corpus, training, 3)
	by := func(l *Learner, selector Selector) func([]State) Class {
		return func(states []State) Class { return selector(l.Candidates(corpus.QueryOf(states), AnyClass), rng).Class }
	}
	for name, c := range map[string]struct {
		choose      func([]State) Class
		least, most float64
	}{
		"IB4-1":     {by(apart, Fixed(1)), 0, 0.45},
		"IB4-2":     {by(apart, Fixed(2)), 0.95, 1},
		"vote":      {by(apart, Vote), 0.95, 1},
		"one store": {by(together, Vote), 0.9, 1},
		"trees":     {func(states []State) Class { return trees.Choose(states, AnyClass) }, 0.95, 1},
	} {
		if got := accuracy(test, c.choose); got < c.least || got > c.most {
			t.Errorf("%s scores %.2f, want %v to %v", name, got, c.least, c.most)
		}
	}
	if weights := apart.memories[1].squaredWeights; weights[2] <= max(weights[0], weights[1]) {
		t.Errorf("the earlier signal is not the weightiest: %v", weights)
	}
	if stored := apart.Cost(2).Stored; stored > len(training)/5 {
		t.Errorf("IB4-2 stores %d of %d instances", stored, len(training))
	}
}

func TestOnlyAllowedClassesAreChosen(t *testing.T) {
	corpus, test, training := echoes(t)
	l, trees := Train(corpus, training, 3, rand.New(rand.NewPCG(2, 2))), TrainTrees(corpus, training, 3)
	states := []State{test[0][0].State, {{Text: "never seen"}, {Number: 4.5}}}
	for _, allowed := range []ClassSet{0b1, 0b110, 0b10000} { // the last was never seen either
		for _, c := range append(l.Candidates(corpus.QueryOf(states), allowed), Candidate{Class: trees.Choose(states, allowed)}) {
			if !allowed.Has(c.Class) {
				t.Errorf("class %d is not among %b", c.Class, allowed)
			}
		}
	}
}

func TestSearchAgreesWithBruteForce(t *testing.T) {
	corpus, _, training := echoes(t)
	rng, s, work := rand.New(rand.NewPCG(3, 3)), newStore(len(corpus.columns)), new(scratch)
	for _, instance := range training[:300] {
		s.add(instance, 0, corpus.codesOf(instance))
	}
	for instance := range 200 {
		for i := range s.squaredWeights {
			s.squaredWeights[i] = max(rng.Float32()-0.2, 0)
		}
		s.rankColumns()
		q, want := corpus.fillQuery(make(Query, len(corpus.columns)), instance), math.Inf(1)
		places, _ := work.places(len(s.prototypes))
		for place, p := range s.prototypes {
			var sum float64
			for i, code := range corpus.codesOf(p.instance) {
				sum += float64(s.squaredWeights[i] * q[i][code])
			}
			places[place], want = int32(place), min(want, sum)
		}
		if _, got := s.nearest(q, places[:len(s.prototypes)], work); math.Abs(float64(got)-want) > 1e-6 {
			t.Fatalf("instance %d: nearest at %v, want %v", instance, got, want)
		}
	}
}

func TestIntervalIsWilsons(t *testing.T) {
	if low, high := interval(8, 10, 1.96); math.Abs(low-0.490) > 0.001 || math.Abs(high-0.943) > 0.001 {
		t.Errorf("8 of 10 gives %.3f to %.3f", low, high)
	}
}

func TestForwardPrefersTheFamiliarFuture(t *testing.T) {
	corpus, test, training := echoes(t)
	l := Train(corpus, training, 3, rand.New(rand.NewPCG(2, 2)))
	for familiar := range Class(2) {
		next := func(state State, action Class) (State, bool) {
			if action == familiar {
				return state, true
			}
			return State{{Text: "never seen"}, {Number: 100}}, true
		}
		got := Forward{next, 3, 2}.Select(l, []State{test[0][0].State}, []Candidate{{Class: 0}, {Class: 1}}, nil)
		if got != (Choice{familiar, Lookahead}) {
			t.Errorf("got %v, want class %d", got, familiar)
		}
	}
}
