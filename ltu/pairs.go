// Package ltu trains a linear threshold unit on preference pairs, and measures what each of its
// inputs is worth. It knows only numbers.
//
// The unit prefers one example to another when the weighted sum of their differences is positive.
// It is trained by least squares: each pair's sum should come close to the pair's margin.
package ltu

import (
	"iter"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Pair says that one example is better than another by a margin. Weight is how much it counts.
type Pair struct {
	Better, Worse  int
	Margin, Weight float64
}

// Pairs is a set of preferences among the examples numbered from 0 to Examples()-1.
// List and Ranking are its two forms.
type Pairs interface {
	Examples() int
	All() iter.Seq[Pair]

	// contrast takes a row of numbers for each example. It returns, for each example, the weighted
	// sum over its pairs of its own row less the other's. It may reuse rows.
	contrast(rows []float64, width int) []float64
	// pull returns, for each example, the weighted sum of its margins, negative where it is worse.
	pull() []float64
	// spread returns the weighted sum of the squared differences in a column.
	spread(c segment) float64
}

// List is pairs that are given one by one.
type List struct {
	Size  int
	Pairs []Pair
}

// Examples returns the number of examples.
func (l List) Examples() int { return l.Size }

// All yields the pairs.
func (l List) All() iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		for _, p := range l.Pairs {
			if !yield(p) {
				return
			}
		}
	}
}

func (l List) contrast(rows []float64, width int) []float64 {
	out, difference := make([]float64, len(rows)), make([]float64, width)
	for _, p := range l.Pairs {
		floats.SubTo(difference, rows[p.Better*width:][:width], rows[p.Worse*width:][:width])
		floats.AddScaled(out[p.Better*width:][:width], p.Weight, difference)
		floats.AddScaled(out[p.Worse*width:][:width], -p.Weight, difference)
	}
	return out
}

func (l List) pull() []float64 {
	out := make([]float64, l.Size)
	for _, p := range l.Pairs {
		out[p.Better] += p.Weight * p.Margin
		out[p.Worse] -= p.Weight * p.Margin
	}
	return out
}

func (l List) spread(c segment) float64 {
	dense := make([]float64, l.Size)
	c.scatter(dense, 1)
	return c.dot(l.contrast(dense, 1))
}

// Ranking gives each example a value. It stands for every pair of examples, with the difference of
// their values as its margin and 1/n as its weight, and trains in time proportional to n, not n².
type Ranking []float64

// Examples returns the number of examples.
func (r Ranking) Examples() int { return len(r) }

// All yields every pair.
func (r Ranking) All() iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		weight := 1 / float64(len(r))
		for i := range r {
			for j := range i {
				p := Pair{i, j, r[i] - r[j], weight}
				if p.Margin < 0 {
					p = Pair{j, i, -p.Margin, weight}
				}
				if !yield(p) {
					return
				}
			}
		}
	}
}

func (r Ranking) contrast(rows []float64, width int) []float64 {
	mean := make([]float64, width)
	for i := range r {
		floats.Add(mean, rows[i*width:][:width])
	}
	for i := range r {
		floats.AddScaled(rows[i*width:][:width], -1/float64(len(r)), mean)
	}
	return rows
}

func (r Ranking) pull() []float64 {
	out := append([]float64(nil), r...)
	floats.AddConst(-stat.Mean(r, nil), out)
	return out
}

func (r Ranking) spread(c segment) float64 {
	var sum, squares float64
	for _, v := range c.values {
		sum += float64(v)
		squares += float64(v) * float64(v)
	}
	return squares - sum*sum/float64(max(1, len(r)))
}
