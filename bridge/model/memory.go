package model

import (
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"zenith/bridge"
	"zenith/bridge/sibl"
	"zenith/internal/harness"
)

// kind sorts turns into those that share precedents: by side, and by the hand's place in the trick.
type kind int

const kinds kind = 8

func kindOf(view *bridge.View) kind {
	if view.Declaring() {
		return kind(len(view.Trick()))
	}
	return kind(4 + len(view.Trick()))
}

func (k kind) String() string {
	return [...]string{"declarer", "defence"}[k/4] + ", " + [...]string{"on lead", "second hand", "third hand", "fourth hand"}[k%4]
}

// mostTurns bounds the precedents of one kind, and so the time and the memory that a choice takes.
const mostTurns = 10_000

// eachPrecedent visits the choices of one kind, with the number of their game and the card played.
// Past mostTurns it takes games at random, but the same ones every time.
func (a *archive) eachPrecedent(k kind, visit func(game int, view *bridge.View, played bridge.Card)) {
	turns := 0
	for _, number := range harness.Rand(0, "precedents", 0).Perm(len(a.Games)) {
		if turns >= mostTurns {
			return
		}
		for view, card := range a.Games[number].turns {
			if kindOf(view) == k && isChoice(view, card) {
				visit(number, view, card)
				turns++
			}
		}
	}
}

// memory is the instances of one kind of turn.
type memory struct {
	*sibl.Precedents
	sources []source // by instance
}

// source is the turn of a record at which an instance was an option.
type source struct {
	game int32
	ply  uint8
}

func (m *Model) prepareMemories() {
	for k := range kinds {
		m.memories[k] = sync.OnceValues(func() (*memory, error) { return m.newMemory(k) })
	}
}

// stateWeights is how much each state of a context counts in a distance, from the card's own back.
var stateWeights = [Window]float64{1, 0.25, 0.125}

func (m *Model) newMemory(k kind) (*memory, error) {
	var turns []*turn
	var played []bridge.Card
	var sources []source
	m.eachPrecedent(k, func(game int, view *bridge.View, card bridge.Card) {
		t := m.encoder.newTurn(view)
		turns, played = append(turns, t), append(played, view.Equals(card).Lowest())
		sources = append(sources, slices.Repeat([]source{{int32(game), uint8(len(view.Plays()))}}, len(t.cards))...)
	})
	for batch := range slices.Chunk(turns, turnsInBatch) {
		if err := m.read(batch...); err != nil {
			return nil, err
		}
		for _, t := range batch {
			t.states, t.readings = nil, nil
		}
	}
	attributes, weights := m.attributes(turns)
	precedents := sibl.NewPrecedents(attributes, weights, stateWeights[:])
	for i, t := range turns {
		for card, chance := range chances(t.scores()) {
			precedents.Add(t.context(card), t.cards[card] == played[i], chance)
		}
	}
	return &memory{precedents, sources}, nil
}

// turnsInBatch is about as many turns as fill a few of the blocks in which features are read.
const turnsInBatch = 500

// With these, two cards that differ by a third of a standard deviation in every feature have a closeness of a half.
const (
	spanInDeviations = 6
	totalWeight      = 225
	leastBenefit     = 1e-6
)

// attributes makes an attribute of each feature, with a span that suits its values in some turns. Its
// weight is its worth, which is all benefit where no search pays for it.
func (m *Model) attributes(turns []*turn) (attributes []sibl.Attribute, weights []float64) {
	var values []float64
	for i, f := range m.active {
		values = values[:0]
		for _, t := range turns {
			for card := range t.cards {
				values = append(values, float64(t.terms[card][i]))
			}
		}
		deviation := stat.PopStdDev(values, nil)
		if len(values) == 0 || deviation == 0 {
			deviation = 1
		}
		attributes = append(attributes, sibl.Attribute{Name: f.Name, Span: spanInDeviations * deviation})
		weights = append(weights, max(f.Benefit, leastBenefit))
	}
	if len(weights) > 0 {
		floats.Scale(totalWeight/floats.Sum(weights), weights)
	}
	return attributes, weights
}
