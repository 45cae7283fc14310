package sibl

import (
	"cmp"
	"math"
	"slices"
)

// Precedents is SIBL for a choice among options, where there is no short list of classes to predict.
// Each option that somebody had is an instance, whose class says whether they took it. Another
// learner has already given each a chance of being taken, and the instances near a new option say
// how far that learner errs there. Once they are all added, goroutines may share it.
type Precedents struct {
	attributes []Attribute
	stores     []store   // one for each state of a context, from the current one back
	expected   []float32 // by instance
}

// Context is the numeric attributes of an option's state, and of some states before it, latest first.
type Context [][]float32

// taken is the class of an option that was taken. One that was passed over has class 0.
const taken Class = 1

const (
	// reach is the squared distance past which an instance has no say: its closeness is then 3%.
	reach = 3.5
	// doubt is the variance that near instances must have between them before half of their verdict is believed.
	doubt = 0.5
)

// NewPrecedents makes an empty memory for contexts of some numeric attributes. A squared difference
// counts by its attribute's weight, times its state's; there are as many states as those have weights.
func NewPrecedents(attributes []Attribute, weights, stateWeights []float64) *Precedents {
	p := &Precedents{attributes: attributes}
	for _, stateWeight := range stateWeights {
		s := newStore(len(attributes))
		for i, weight := range weights {
			s.squaredWeights[i] = float32(weight * stateWeight)
		}
		s.rankColumns()
		p.stores = append(p.stores, s)
	}
	return p
}

// A number's code is the nearest of some evenly spaced levels, so that all attributes share one table.
const (
	levelsInSpan = 32
	levels       = 1024
)

// levelSquares holds the squared difference of two levels, at their difference plus levels.
var levelSquares = func() []float32 {
	squares := make([]float32, levels+maxValues)
	for i := range squares {
		difference := Attribute{Span: levelsInSpan}.Difference(Value{Number: float64(i)}, Value{Number: levels})
		squares[i] = float32(difference * difference)
	}
	return squares
}()

// codes returns the levels of one state of a context. A state from before the first is all zeros.
func (p *Precedents) codes(c Context, age int, into []code) []code {
	for i, a := range p.attributes {
		level := 0.0
		if age < len(c) {
			level = math.Round(float64(c[age][i]) / a.Span * levelsInSpan)
		}
		into = append(into, code(max(0, min(level+levels/2, levels-1))))
	}
	return into
}

// Add stores an option, with the chance that it was given. Instances are numbered as they are added.
func (p *Precedents) Add(c Context, wasTaken bool, expected float64) {
	var buffer [64]code
	for age := range p.stores {
		p.stores[age].add(len(p.expected), Class(bit(wasTaken)), p.codes(c, age, buffer[:0]))
	}
	p.expected = append(p.expected, float32(expected))
}

// Match is an instance near an option.
type Match struct {
	Instance  int
	Taken     bool
	Closeness float64 // over the whole context: 1 for a twin, and less with distance
}

// Recollection is what the instances near an option say of it.
type Recollection struct {
	// Verdicts holds, for each length of context from one state on, what to add to the log of the
	// option's odds. It is positive if options like it were taken more often than expected.
	Verdicts []float64
	Matches  []Match // in the order stored
}

// Recall asks the instances near an option, for each length of context in turn.
func (p *Precedents) Recall(c Context) Recollection {
	work := scratches.Get().(*scratch)
	defer scratches.Put(work)
	places, _ := work.places(len(p.expected))
	places = places[:len(p.expected)]
	for i := range places {
		places[i] = int32(i)
	}
	var r Recollection
	for age := range p.stores {
		q := make(Query, len(p.attributes))
		for i, level := range p.codes(c, age, nil) {
			q[i] = (*row)(levelSquares[levels-level:])
		}
		if age == 0 { // the earlier states only add to the distance
			places = p.stores[0].within(q, places, reach, work)
			r.Matches = make([]Match, len(places))
			for i, place := range places {
				r.Matches[i] = Match{int(place), p.stores[0].classes[place] == taken, 1}
			}
		} else {
			p.stores[age].within(q, places, math.MaxFloat32, work)
		}
		for i, squared := range work.sums[:len(places)] {
			r.Matches[i].Closeness *= math.Exp(-float64(squared))
		}
		r.Verdicts = append(r.Verdicts, p.verdict(r.Matches))
	}
	return r
}

// verdict is one step of Newton's method on the likelihood of what became of some instances.
func (p *Precedents) verdict(matches []Match) float64 {
	var surprise, variance float64
	for _, m := range matches {
		expected := float64(p.expected[m.Instance])
		surprise += float64(m.Closeness * (float64(bit(m.Taken)) - expected))
		variance += float64(m.Closeness * expected * (1 - expected))
	}
	return surprise / (variance + doubt)
}

// Vote is SIBL-Vote over the lengths of context up to some number of states: their mean verdict.
func (r Recollection) Vote(states int) float64 {
	var sum float64
	for _, verdict := range r.Verdicts[:states] {
		sum += verdict / float64(states)
	}
	return sum
}

// Nearest lists the instances that were taken and have at least some closeness, the closest first.
func (r Recollection) Nearest(closeness float64) []Match {
	near := slices.DeleteFunc(slices.Clone(r.Matches), func(m Match) bool { return !m.Taken || m.Closeness < closeness })
	slices.SortStableFunc(near, func(a, b Match) int { return cmp.Compare(b.Closeness, a.Closeness) })
	return near
}
