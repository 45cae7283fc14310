package model

import (
	"math"

	"gonum.org/v1/gonum/blas/gonum"

	"zenith/bridge"
)

// The widths of a network's two layers.
const (
	wide   = 64
	narrow = 16
)

var blas gonum.Implementation

// addScaled adds scale × x to y.
func addScaled(y []float32, scale float32, x []float32) { blas.Saxpy(len(y), scale, x, 1, y, 1) }

// network weighs the attributes. It maps a card to a few traits, and those to a merit, so that
// the cards that were played have the most. Cards are compared by their traits and merits.
//
// It is one list of numbers: a wide row for each value of each attribute, a wide row for each
// trait, the traits' offsets, and the traits' worths.
type network []float32

func networkSize() int { return (rows+narrow)*wide + 2*narrow }

func (n network) row(i int) []float32   { return n[i*wide:][:wide] }
func (n network) trait(i int) []float32 { return n.row(rows + i) }
func (n network) offsets() []float32    { return n[(rows+narrow)*wide:][:narrow] }
func (n network) worths() []float32     { return n[(rows+narrow)*wide+narrow:] }

// activity is a network's state for one card.
type activity struct {
	hidden [wide]float32
	traits [narrow]float32
	merit  float32
}

// addRows adds the rows of one level's values to sum, and returns the values that follow.
func (n network) addRows(sum []float32, l *level, values []uint8) []uint8 {
	for i, start := range l.starts {
		addScaled(sum, 1, n.row(start+int(values[i])))
	}
	return values[len(l.starts):]
}

// weigh runs the network on each card of a choice. Each hidden unit is multiplied by its gain.
func (n network) weigh(c *choice, gains *[wide]float32, into *[bridge.Tricks]activity) []activity {
	var table, suit [wide]float32
	values := n.addRows(table[:], &tableLevel, c.values)
	for i := range c.cards {
		if c.opensSuit(i) {
			suit = table
			values = n.addRows(suit[:], &suitLevel, values)
		}
		a := &into[i]
		a.hidden, a.merit = suit, 0
		values = n.addRows(a.hidden[:], &cardLevel, values)
		for j, sum := range a.hidden {
			a.hidden[j] = rectify(sum) * gains[j]
		}
		for j, worth := range n.worths() {
			a.traits[j] = rectify(n.offsets()[j] + blas.Sdot(wide, a.hidden[:], 1, n.trait(j), 1))
			a.merit += worth * a.traits[j]
		}
	}
	return into[:len(c.cards)]
}

// rectify is max(x, 0) without a branch.
func rectify(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

var unitGains = func() (gains [wide]float32) {
	for i := range gains {
		gains[i] = 1
	}
	return gains
}()

// addGradient adds to slopes the gradient of the surprise, under a softmax of the merits, at the card played.
func (n network) addGradient(slopes network, e *example, gains *[wide]float32, work *[bridge.Tricks]activity) {
	cards := n.weigh(&e.choice, gains, work)
	var chances [bridge.Tricks]float64
	var total float64
	for i := range cards {
		chances[i] = math.Exp(min(float64(cards[i].merit-cards[e.played].merit), 50))
		total += chances[i]
	}
	var table, suit [wide]float32
	values := e.values
	for i := len(cards) - 1; i >= 0; i-- {
		a, slope := &cards[i], float32(chances[i]/total)-float32(bit(i == int(e.played)))
		var hidden [wide]float32
		for j, trait := range a.traits {
			if trait > 0 {
				slopes.worths()[j] += slope * trait
				inner := slope * n.worths()[j]
				slopes.offsets()[j] += inner
				addScaled(slopes.trait(j), inner, a.hidden[:])
				addScaled(hidden[:], inner, n.trait(j))
			}
		}
		for j := range hidden {
			hidden[j] *= gains[j] * float32(bit(a.hidden[j] > 0))
		}
		values = slopes.addToRows(hidden[:], &cardLevel, values)
		if addScaled(suit[:], 1, hidden[:]); e.opensSuit(i) {
			values = slopes.addToRows(suit[:], &suitLevel, values)
			addScaled(table[:], 1, suit[:])
			clear(suit[:])
		}
	}
	slopes.addToRows(table[:], &tableLevel, values)
}

// addToRows adds x to the rows of the last values, which are one level's, and returns those before them.
func (n network) addToRows(x []float32, l *level, values []uint8) []uint8 {
	before := len(values) - len(l.starts)
	for i, start := range l.starts {
		addScaled(n.row(start+int(values[before+i])), 1, x)
	}
	return values[:before]
}
