// Package ltu trains a linear threshold unit on preference pairs, and measures what each of its
// inputs is worth. It knows only numbers.
//
// The unit prefers one example to another when the weighted sum of their differences is positive.
// It is trained by least squares: each pair's sum should come close to the pair's margin.
package ltu

import (
	"iter"
	"math"
)

// Pair says that one example is better than another by a margin. Weight is how much it counts.
type Pair struct {
	Better, Worse  int
	Margin, Weight float64
}

// Pairs is a set of preferences among the examples numbered from 0 to Examples()-1.
// List, Ranking, Rankings and LinkedRankings are its forms.
type Pairs interface {
	Examples() int
	All() iter.Seq[Pair]

	// contrast turns a value for each example, whose total is given, into some rows. The dot product of
	// two such columns is the weighted sum, over the pairs, of the products of their differences.
	contrast(values []float32, total float64, rows []float32)
	// margins returns the rows that stand for the pairs' margins in the same way.
	margins() []float32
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

func (l List) contrast(values []float32, _ float64, rows []float32) {
	for i, p := range l.Pairs {
		rows[i] = float32(math.Sqrt(p.Weight)) * (values[p.Better] - values[p.Worse])
	}
}

func (l List) margins() []float32 {
	rows := make([]float32, len(l.Pairs))
	for i, p := range l.Pairs {
		rows[i] = float32(math.Sqrt(p.Weight) * p.Margin)
	}
	return rows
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

func (r Ranking) contrast(values []float32, total float64, rows []float32) {
	mean := float32(total / float64(len(r)))
	for i, v := range values[:len(rows[:len(r)])] {
		rows[i] = v - mean
	}
}

func (r Ranking) margins() []float32 {
	rows := make([]float32, len(r))
	for i, v := range r {
		rows[i] = float32(v)
	}
	r.contrast(rows, total(rows), rows)
	return rows
}
