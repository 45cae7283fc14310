package ltu

import (
	"iter"
	"slices"
)

// Rankings is one Ranking after another. No pair joins two of them.
type Rankings []Ranking

// Examples returns the number of examples.
func (rs Rankings) Examples() int {
	n := 0
	for _, r := range rs {
		n += len(r)
	}
	return n
}

// each yields the rankings, each with the number of its first example.
func (rs Rankings) each() iter.Seq2[int, Ranking] {
	return func(yield func(int, Ranking) bool) {
		first := 0
		for _, r := range rs {
			if !yield(first, r) {
				return
			}
			first += len(r)
		}
	}
}

// All yields every pair.
func (rs Rankings) All() iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		for first, r := range rs.each() {
			for p := range r.All() {
				if !yield(Pair{first + p.Better, first + p.Worse, p.Margin, p.Weight}) {
					return
				}
			}
		}
	}
}

func (rs Rankings) contrast(rows []float64, width int) []float64 {
	for first, r := range rs.each() {
		r.contrast(rows[first*width:], width) // in place
	}
	return rows
}

func (rs Rankings) pull() []float64 {
	var out []float64
	for _, r := range rs {
		out = append(out, r.pull()...)
	}
	return out
}

func (rs Rankings) spread(c segment) float64 {
	var sum float64
	for first, r := range rs.each() {
		n, _ := slices.BinarySearch(c.examples[:min(len(r), len(c.examples))], c.first+int32(first+len(r)))
		sum += r.spread(segment{values: c.values[:n]})
		c.examples, c.values = c.examples[n:], c.values[n:]
	}
	return sum
}
