package ltu

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Condensed returns a selection of the same inputs, which must all be chosen, in which each is one column:
// its effect under the present weights. Trying a further input beside those is many times quicker.
func (s *Selection) Condensed() *Selection {
	inputs := make([]Input, len(s.inputs))
	inParallel(s.data.Threads, len(inputs), func(i int) {
		effect, penalty := make([]float32, len(s.data.margins.rows)), 0.0
		s.addEffect(effect, i, 1)
		for stage := range s.stages {
			weights := s.weights(stage, i)
			for c, weight := range weights {
				penalty += weight * floats.Dot(s.inputs[i].Penalty[c], weights)
			}
		}
		inputs[i] = s.inputs[i]
		inputs[i].Columns, inputs[i].Total = []Column{{rows: effect}}, nil
		inputs[i].Penalty = [][]float64{{leastPenalty + penalty/float64(len(s.equations))}}
	})
	condensed := NewSelection(s.data, inputs, len(inputs), len(s.stages), s.chance)
	condensed.freedom, condensed.chance = s.freedom, s.chance
	return condensed
}

// leastPenalty keeps the equations sound where an input has no effect.
const leastPenalty = 1e-6

// Try measures a further input beside the chosen ones, which must be all. It also returns the most
// that the input would gain, as a share of the error, in the place of one of them or of all that it makes idle. Goroutines may
// call it at once.
func (s *Selection) Try(in Input) (merit Merit, swapped float64) {
	var gain, freedom float64
	swaps := make([]float64, len(s.inputs))
	for stage, swept := range s.equations {
		own := gram(in.Columns, s.stages[stage])
		left := own.sub(upTo(len(own)))
		freedom += in.freedom(own)
		in.penalise(left, 0)
		rows := s.newRows(stage, in, left)
		gain += gainOf(swept, rows, 0, 0)
		for out := range swaps {
			swaps[out] += gainOf(swept, rows, s.starts[out], s.starts[out+1])
		}
	}
	if merit = s.merit(gain, freedom, in.Price); len(swaps) == 0 {
		return merit, merit.Net
	}
	saved := 0.0
	for out := range swaps {
		swaps[out] += s.charge(out)
		saved += max(0, swaps[out]-gain)
	}
	if saved == 0 {
		saved = slices.Max(swaps) - gain
	}
	return merit, s.merit(gain+saved, freedom, in.Price).Net
}

// newRows returns the rows that an input's columns would have in a stage's swept equations: their
// entries for the chosen columns, for the margins, and for each other.
func (s *Selection) newRows(stage int, in Input, own triangle) [][]float64 {
	swept, n, k := s.equations[stage], len(s.columns)-1, len(in.Columns)
	byOld := slices.Collect(slices.Chunk(make([]float64, (n+1)*k), k))
	for _, rows := range s.stages[stage] {
		addProducts(byOld, s.columns, in.Columns, rows)
	}
	products, rows := make([][]float64, k), make([][]float64, k)
	for a := range k {
		products[a], rows[a] = make([]float64, n), make([]float64, n, n+2+a)
		for i := range n {
			products[a][i] = byOld[i][a]
		}
		for i, row := range swept[:n] {
			rows[a][i] = -floats.Dot(row, products[a][:i+1])
			floats.AddScaled(rows[a][:i], -products[a][i], row[:i])
		}
		rows[a] = append(rows[a], byOld[n][a]-floats.Dot(swept[n][:n], products[a]))
		for b := range a + 1 {
			rows[a] = append(rows[a], own[a][b]-floats.Dot(rows[a][:n], products[b]))
		}
	}
	return rows
}

// gainOf returns the error that some new rows would remove, if the columns from first to end left.
func gainOf(swept triangle, rows [][]float64, first, end int) float64 {
	n, leaving := len(swept)-1, end-first
	t := newTriangle(leaving + len(rows) + 1)
	last := t[len(t)-1]
	for i := range leaving {
		copy(t[i], swept[first+i][first:])
	}
	copy(last, swept[n][first:end])
	for a, row := range rows {
		copy(t[leaving+a], row[first:end])
		copy(t[leaving+a][leaving:], row[n+1:])
		last[leaving+a] = row[n]
	}
	t.eliminate(len(t) - 1)
	return -last[len(t)-1]
}
