package sibl

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// The normal deviates of IB4's two tests: 90% to accept an instance, and 75% to drop one.
const (
	acceptDeviate = 1.645
	dropDeviate   = 1.150
)

// interval returns Wilson's confidence interval for a proportion.
func interval(hits, tries int, z float64) (low, high float64) {
	if tries == 0 {
		return 0, 1
	}
	p, n := float64(hits)/float64(tries), float64(tries)
	centre, reach := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return (centre - reach) / (1 + z*z/n), (centre + reach) / (1 + z*z/n)
}

// prototype is a stored instance with its record of predictions.
type prototype struct {
	instance    int
	hits, tries int
}

// memory is IB4 over contexts of one length: it stores the instances that it gets wrong, trusts
// only those that have proved themselves, drops the misleading, and learns a weight for each column.
type memory struct {
	corpus *Corpus
	store

	counts [64]int // instances seen, by class
	seen   int
	// trusted is, by class, the accuracy that a prototype must be sure to have.
	trusted [64]float32

	evidence []float64 // by column
	exposure float64

	took time.Duration
}

func newMemory(corpus *Corpus, states int) *memory {
	width := corpus.widths[states]
	return &memory{corpus: corpus, store: newStore(width), evidence: make([]float64, width)}
}

// acceptable lists the places of the trusted prototypes of some classes, and of the others.
func (m *memory) acceptable(allowed ClassSet, into *scratch) (trusted, others []int32) {
	n := len(m.prototypes)
	trusted, others = into.places(n)
	var t, o int
	classes, floors := m.classes[:n], m.floors[:n]
	if allowed == AnyClass { // as in all of training, where this loop is a large part of the time
		for i, class := range classes {
			trusted[t], others[i-t] = int32(i), int32(i)
			t += bit(floors[i] > m.trusted[class&63])
		}
		return trusted[:t], others[:n-t]
	}
	for i, class := range classes {
		trusted[t], others[o] = int32(i), int32(i)
		wanted := int(allowed >> (class & 63) & 1)
		pass := wanted & bit(floors[i] > m.trusted[class&63])
		t, o = t+pass, o+wanted-pass
	}
	return trusted[:t], others[:o]
}

// recall returns the nearest trusted prototype of an allowed class or, if there is none,
// the nearest of an allowed class. It returns -1 if there is none of those either.
func (m *memory) recall(q Query, allowed ClassSet, work *scratch) int {
	trusted, others := m.acceptable(allowed, work)
	if len(trusted) == 0 {
		trusted = others
	}
	if len(trusted) == 0 {
		return -1
	}
	place, _ := m.nearest(q, trusted, work)
	return m.prototypes[place].instance
}

// study shows the memory an instance without storing it. It returns the instance that IB4
// would have predicted from, or -1 while the memory is empty.
func (m *memory) study(q Query, instance int, rng *rand.Rand, work *scratch) int {
	class := m.corpus.classes[instance]
	m.counts[class]++
	m.seen++
	for c, count := range m.counts {
		if count > 0 {
			_, high := interval(count, m.seen, acceptDeviate)
			m.trusted[c] = float32(high)
		}
	}
	if len(m.prototypes) == 0 {
		return -1
	}
	trusted, others := m.acceptable(AnyClass, work)
	if len(trusted) == 0 { // a random one stands in
		at := rng.IntN(len(others))
		trusted = append(trusted, others[at])
		others = slices.Delete(others, at, at+1)
	}
	place, distance := m.nearest(q, trusted, work)
	nearest := m.prototypes[place].instance
	tested := append(m.within(q, others, distance, work), place)
	slices.Sort(tested)
	for _, place := range slices.Backward(tested) { // so that dropping one moves none still to come
		m.judge(place, class)
	}
	m.reweigh(q, class, nearest)
	return nearest
}

// judge records whether a prototype would have been right, and drops it if it is sure to do
// worse than guessing its class.
func (m *memory) judge(place int32, class Class) {
	p, own := &m.prototypes[place], m.classes[place]
	p.tries++
	p.hits += bit(own == class)
	low, _ := interval(p.hits, p.tries, acceptDeviate)
	m.floors[place] = float32(low)
	if own != class {
		_, best := interval(p.hits, p.tries, dropDeviate)
		if frequency, _ := interval(m.counts[own], m.seen, dropDeviate); best < frequency {
			m.drop(place)
		}
	}
}

// reweigh credits the columns in which the nearest instance was alike if it was right, and unlike if it was wrong.
func (m *memory) reweigh(q Query, class Class, nearest int) {
	other := m.corpus.classes[nearest]
	share := 1 - float64(max(m.counts[class], m.counts[other]))/float64(m.seen)
	if m.exposure += share; m.exposure == 0 {
		return
	}
	for i, code := range m.corpus.codesOf(nearest)[:len(m.evidence)] {
		credit := math.Sqrt(float64(q[i][code]))
		if class == other {
			credit = 1 - credit
		}
		m.evidence[i] += share * credit
		weight := max(m.evidence[i]/m.exposure-0.5, 0)
		m.squaredWeights[i] = float32(weight * weight)
	}
	m.rankColumns()
}

func (m *memory) keep(instance int) {
	m.add(instance, m.corpus.classes[instance], m.corpus.codesOf(instance))
}

func bit(fact bool) int {
	if fact {
		return 1
	}
	return 0
}
