package discover

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// A form splits a feature's value into parts, and each part has a column for each side. What helps
// one side mostly hurts the other, so the sum of the two weights is held closer to zero than their
// difference. These are the penalties for a plain count.
const (
	differenceRidge = 30
	sumRidge        = 300
)

// ownVariation is how much one part's weight is expected to vary, beside what all the parts share.
const ownVariation = 0.5

// sidedPenalty returns the penalty on the weights of some parts for the mover, and then for its
// opponent. alike says how far the weights of two parts are expected to go together.
func sidedPenalty(parts, players int, alike func(a, b int) float64) [][]float64 {
	return penaltyOf(parts*players, func(a, b int) float64 {
		switch {
		case players == 1:
			return alike(a, b) / differenceRidge
		case a/parts == b/parts:
			return alike(a%parts, b%parts) * (1.0/sumRidge + 1.0/differenceRidge)
		default:
			return alike(a%parts, b%parts) * (1.0/sumRidge - 1.0/differenceRidge)
		}
	})
}

// penaltyOf inverts the covariance that some weights are expected to have.
func penaltyOf(n int, covariance func(a, b int) float64) [][]float64 {
	prior := mat.NewSymDense(n, nil)
	for a := range n {
		for b := range a + 1 {
			prior.SetSym(a, b, covariance(a, b))
		}
	}
	var factored mat.Cholesky
	var inverse mat.SymDense
	factored.Factorize(prior)
	_ = factored.InverseTo(&inverse) // every covariance here is a sum of squares with a diagonal added
	return slices.Collect(slices.Chunk(mat.DenseCopyOf(&inverse).RawMatrix().Data, n))
}

func mostlyAlike(a, b int) float64 {
	if a == b {
		return 1
	}
	return 1 - ownVariation
}

// mapLayout says what a map learns. Among few kinds of cell each has a part. Among many, a part is
// a row or a column of the board, and a kind's weight is the sum of its row's and its column's.
type mapLayout struct {
	*features.CellKinds
	parts   [][]bool // whether each kind is in each
	penalty [][]float64
}

// mostKinds is the most kinds of cell that a few hundred games can weigh one by one.
const mostKinds = 16

func newMapLayout(rules *compile.Rules, shape features.Shape) *mapLayout {
	l := &mapLayout{CellKinds: features.NewCellKinds(rules, shape)}
	addPart := func(kinds ...int) {
		part := make([]bool, len(l.Examples))
		for _, kind := range kinds {
			if kind >= 0 {
				part[kind] = true
			}
		}
		if slices.Contains(part, true) && !slices.ContainsFunc(l.parts, func(old []bool) bool { return slices.Equal(old, part) }) {
			l.parts = append(l.parts, part)
		}
	}
	if len(l.Examples) <= mostKinds {
		for kind := range l.Examples {
			addPart(kind)
		}
	} else {
		for _, kinds := range l.Of {
			rows := slices.Collect(slices.Chunk(kinds, rules.Board.Width))
			for _, row := range rows {
				addPart(row...)
			}
			for x := range rules.Board.Width {
				var column []int
				for _, row := range rows {
					column = append(column, row[x])
				}
				addPart(column...)
			}
		}
	}
	if len(l.parts) > 0 {
		l.penalty = sidedPenalty(len(l.parts), rules.Players(), mostlyAlike)
	}
	return l
}

// entries turns the weights of the parts into those of the kinds.
func (l *mapLayout) entries(weigh func(share func(part int) float64) []features.Weight) []features.Entry {
	entries := make([]features.Entry, len(l.Examples))
	for kind, at := range l.Examples {
		entries[kind] = features.Entry{At: at, Weights: weigh(func(part int) float64 {
			if l.parts[part][kind] {
				return 1
			}
			return 0
		})}
	}
	return entries
}

// curveLayout holds the counts between which a curve is straight. Each part is one stretch, and its
// weight is the slope there. The stretches double in length, since the first few things matter most.
type curveLayout []int

func newCurveLayout(c *candidate) curveLayout {
	least, most := c.Counts[0], c.Counts[1]
	knots := curveLayout{least}
	for step := max(1, (most-least)/32); least+step < most; step *= 2 {
		knots = append(knots, least+step)
	}
	return append(knots, min(c.circuit.Most(), most+(most-least+1)/2)) // real games go further than random ones
}

func (l curveLayout) along(part, count int) float64 {
	return float64(max(0, min(count, l[part+1])-l[part]))
}

func (l curveLayout) penalty(players int) [][]float64 {
	return sidedPenalty(len(l)-1, players, func(a, b int) float64 { return math.Pow(1-ownVariation/2, math.Abs(float64(a-b))) })
}

func (l curveLayout) entries(weigh func(share func(part int) float64) []features.Weight) []features.Entry {
	entries := make([]features.Entry, l[len(l)-1]+1)
	for count := range entries {
		entries[count] = features.Entry{At: []theory.Term{theory.Int(count)}, Weights: weigh(func(part int) float64 { return l.along(part, count) })}
	}
	return entries
}
