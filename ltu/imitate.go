package ltu

import (
	"math"
	"slices"
)

// Choices is some decisions of one phase. The options of each are consecutive examples of the
// block, the one that was chosen first. An example's value is 1 if the chooser wants its sum high,
// and -1 if low.
type Choices struct {
	Block
	Ends []int // of each decision's options
}

// MaxOptions is the most examples that Choices may hold.
const MaxOptions = stride

// Imitation says how far a unit bends towards the choices that it is shown.
type Imitation struct {
	Temperature float32 // the lead by which one option is e times as likely as another
	Rate        float32 // the step of a table's entry
	CountRate   float32 // the step of a count's weight
	Anchor      float32 // what it costs to move an option's sum, which was fitted to its value
}

// Imitator changes one phase of a unit, by stochastic gradient descent on the log-likelihood of
// the chosen options under a softmax. Each chosen option is so preferred to all its siblings at once.
type Imitator struct {
	unit    *Sparse
	phase   int
	least   [][]uint16        // by table: the least configuration that each is tied to
	changes [][]float32       // by table, at those least configurations
	counts  [][]float32       // the changes of the counts' weights
	indexes []*[stride]uint16 // by copy
}

// NewImitator starts from the unit's weights. Imitators of different phases may work at once.
func (s *Sparse) NewImitator(phase int) *Imitator {
	im := &Imitator{unit: s, phase: phase}
	for _, count := range s.Counts {
		im.counts = append(im.counts, make([]float32, len(count.Parts)))
	}
	for _, t := range s.Tables {
		least := make([]uint16, t.Entries())
		for i := range least {
			least[i] = uint16(i)
		}
		for _, tie := range t.tied() {
			for i, other := range tie {
				least[i] = min(least[i], other)
			}
		}
		im.least, im.changes = append(im.least, least), append(im.changes, make([]float32, len(least)))
		for range t.Copies {
			im.indexes = append(im.indexes, new([stride]uint16))
		}
	}
	return im
}

// Learn takes a step for each decision.
func (im *Imitator) Learn(c *Choices, how Imitation) {
	before := im.unit.Residuals(&c.Block)
	var changesOf [][]float32 // by copy
	for t, table := range im.unit.Tables {
		for _, digits := range table.Copies {
			indexes := im.indexes[len(changesOf)][:len(before)]
			c.index(table.Radix, digits, 0, len(before), im.indexes[len(changesOf)])
			for i := 0; len(table.Ties) > 0 && i < len(indexes); i++ {
				indexes[i] = im.least[t][indexes[i]]
			}
			changesOf = append(changesOf, im.changes[t])
		}
	}
	moved, steps, first := make([]float32, len(before)), make([]float32, len(before)), 0
	for _, end := range c.Ends {
		moved, steps, signs := moved[first:end], steps[first:end], c.Values[first:end]
		for k, changes := range changesOf {
			gather(moved, changes, im.indexes[k][first:end])
		}
		for k, count := range im.unit.Counts {
			for part, values := range count.Parts {
				for i, code := range c.Counts[k][first:end] {
					moved[i] += float32(im.counts[k][part] * values[code])
				}
			}
		}
		for i, sign := range signs {
			steps[i] = sign * (sign - before[first+i] + moved[i]) / how.Temperature // before holds residuals
		}
		softmax(steps)
		steps[0]--
		var mean float32
		for i, sign := range signs {
			steps[i] = -how.Rate * (float32(sign*steps[i]) + float32(how.Anchor*moved[i])/float32(len(signs)))
			mean += steps[i] / float32(len(signs))
		}
		for k, changes := range changesOf {
			scatter(changes, steps, im.indexes[k][first:end])
		}
		for k, count := range im.unit.Counts {
			for part, values := range count.Parts {
				for i, code := range c.Counts[k][first:end] {
					im.counts[k][part] += float32(how.CountRate * (steps[i] - mean) * values[code])
				}
			}
		}
		first = end
	}
}

func softmax(x []float32) {
	most, sum := slices.Max(x), float32(0)
	for i := range x {
		x[i] = float32(math.Exp(float64(x[i] - most)))
		sum += x[i]
	}
	for i := range x {
		x[i] /= sum
	}
}

// Finish adds what was learned to the unit's weights.
func (im *Imitator) Finish() {
	for t, table := range im.unit.Tables {
		for i, least := range im.least[t] {
			table.Weights[im.phase][i] += im.changes[t][least]
		}
	}
	for k, count := range im.unit.Counts {
		for part, change := range im.counts[k] {
			count.Weights[im.phase][part] += change
		}
	}
}
