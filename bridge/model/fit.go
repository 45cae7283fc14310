package model

import (
	"context"
	"math"
	"math/rand/v2"

	"zenith/bridge"
)

// example is a choice that somebody made.
type example struct {
	choice
	played uint8 // which of the cards
	ply    uint8 // how many cards of the game came before
	game   uint32
}

// schedule is how a network is fitted to some number of examples.
type schedule struct {
	epochs, batch int
	rate          float64
	decay         float64 // the share of each weight that a step of full rate takes away
	dropout       float64
}

// scheduleFor passes over few examples often and holds the weights back, and over many seldom.
// A network that has learned before is changed gently, unless there are many.
func scheduleFor(examples int, fresh bool) schedule {
	plenty := max(1, math.Sqrt(float64(examples)/1500))
	epochs, rate := 30.0, 0.003
	if !fresh {
		epochs, rate = 12, min(rate, 0.001*plenty)
	}
	return schedule{
		epochs: max(6, int(epochs/math.Sqrt(plenty))), batch: int(32 * min(plenty, 6)),
		rate: rate, decay: 0.003 / plenty, dropout: 0.3 / plenty,
	}
}

// eachOrdered visits the rows of each ordered attribute, from its first to its last.
func eachOrdered(visit func(first, last int)) {
	for _, l := range []*level{&tableLevel, &suitLevel, &cardLevel} {
		for i, a := range l.attributes {
			if a.ordered {
				visit(l.starts[i], l.starts[i]+a.values-1)
			}
		}
	}
}

// fit fits a network by Adam, as a change to a starting one, which may be nil. What it adjusts for an ordered attribute is the step from each
// value's row to the next, so that neighbouring values learn from each other.
func fit(ctx context.Context, examples []example, start network, rng *rand.Rand) (network, error) {
	size, plan := networkSize(), scheduleFor(len(examples), start == nil)
	steps, n, slopes := make(network, size), make(network, size), make(network, size)
	if start == nil {
		start = make(network, size)
		if len(examples) > 0 {
			scatter(steps, rng)
		}
	}
	assemble := func() {
		copy(n, steps)
		eachOrdered(func(first, last int) {
			for i := first; i < last; i++ {
				addScaled(n.row(i+1), 1, n.row(i))
			}
		})
		addScaled(n, 1, start)
	}
	optimiser := adam{means: make([]float32, size), squares: make([]float32, size)}
	var work [bridge.Tricks]activity
	for epoch := range plan.epochs {
		order := rng.Perm(len(examples))
		for at := 0; at < len(order); at += plan.batch {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			assemble()
			clear(slopes)
			for _, i := range order[at:min(at+plan.batch, len(order))] {
				n.addGradient(slopes, &examples[i], dropoutGains(plan.dropout, rng), &work)
			}
			eachOrdered(func(first, last int) {
				for i := last; i > first; i-- {
					addScaled(slopes.row(i-1), 1, slopes.row(i))
				}
				clear(slopes.row(first)) // the lowest value is the origin
			})
			left := 1 - (float64(epoch)+float64(at)/float64(len(order)))/float64(plan.epochs)
			optimiser.step(steps, slopes, plan.rate*left, plan.decay*left)
		}
	}
	assemble()
	return n, nil
}

// scatter gives a network small random weights, so that its units learn different things.
func scatter(n network, rng *rand.Rand) {
	for i := range n {
		spread := 0.02
		if i >= rows*wide {
			spread = 0.15
		}
		n[i] = float32(spread * rng.NormFloat64())
	}
}

func dropoutGains(share float64, rng *rand.Rand) *[wide]float32 {
	var gains [wide]float32
	for i := range gains {
		gains[i] = float32(bit(rng.Float64() >= share)) / float32(1-share)
	}
	return &gains
}

// adam is the state of the optimiser of that name.
type adam struct {
	means, squares []float32
	steps          float64
}

func (a *adam) step(weights, slopes []float32, rate, decay float64) {
	const (
		meanMemory, squareMemory = 0.9, 0.99
		floor                    = 1e-3  // slopes far below this move nothing
		trace                    = 1e-15 // keeps idle averages clear of subnormal numbers, which are slow
	)
	a.steps++
	stride := float32(rate * math.Sqrt(1-math.Pow(squareMemory, a.steps)) / (1 - math.Pow(meanMemory, a.steps)))
	keep := float32(1 - decay)
	means, squares, weights := a.means[:len(slopes)], a.squares[:len(slopes)], weights[:len(slopes)]
	for i, slope := range slopes {
		mean := meanMemory*means[i] + (1-meanMemory)*slope + trace
		square := squareMemory*squares[i] + (1-squareMemory)*slope*slope + trace
		means[i], squares[i] = mean, square
		weights[i] = keep*weights[i] - stride*mean/(float32(math.Sqrt(float64(square)))+floor)
	}
}
