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

var P = map[string]float64{"ep": 30, "rate": 0.003, "decay": 0.003, "drop": 0.3, "init": 0.02, "k": 24, "lead": 16, "trait": 8, "plain": 1, "batch": 32}

// scheduleFor passes over few examples often and holds the weights back, and over many seldom.
func scheduleFor(examples int) schedule {
	plenty := max(1, math.Sqrt(float64(examples)/1500))
	return schedule{
		epochs: max(6, int(P["ep"]/math.Sqrt(plenty))), batch: int(P["batch"] * min(plenty, 6)),
		rate: P["rate"], decay: P["decay"] / plenty, dropout: P["drop"] / plenty,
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

// fit fits a network by Adam. What it adjusts for an ordered attribute is the step from each
// value's row to the next, so that neighbouring values learn from each other.
func fit(ctx context.Context, examples []example, rng *rand.Rand) (network, error) {
	size, plan := networkSize(), scheduleFor(len(examples))
	steps, n, slopes := make(network, size), make(network, size), make(network, size)
	for i := range steps {
		spread := P["init"]
		if i >= rows*wide {
			spread = 0.15
		}
		steps[i] = float32(spread * rng.NormFloat64())
	}
	assemble := func() {
		copy(n, steps)
		eachOrdered(func(first, last int) {
			for i := first; i < last; i++ {
				addScaled(n.row(i+1), 1, n.row(i))
			}
		})
	}
	optimiser := adam{means: make([]float32, size), squares: make([]float32, size)}
	var work [bridge.Tricks]activity
	for epoch := range plan.epochs {
		order := rng.Perm(len(examples))
		for start := 0; start < len(order); start += plan.batch {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			assemble()
			clear(slopes)
			for _, i := range order[start:min(start+plan.batch, len(order))] {
				n.addGradient(slopes, &examples[i], dropoutGains(plan.dropout, rng), &work)
			}
			eachOrdered(func(first, last int) {
				for i := last; i > first; i-- {
					addScaled(slopes.row(i-1), 1, slopes.row(i))
				}
				clear(slopes.row(first)) // the lowest value is the origin
			})
			left := 1 - (float64(epoch)+float64(start)/float64(len(order)))/float64(plan.epochs)
			optimiser.step(steps, slopes, plan.rate*left, plan.decay*left)
		}
	}
	assemble()
	return n, nil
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
