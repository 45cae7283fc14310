package ltu

import (
	"iter"
	"math"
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

func (rs Rankings) contrast(values []float32, _ float64, rows []float32) {
	for first, r := range rs.each() {
		own := values[first:][:len(r)]
		r.contrast(own, total(own), rows[first:])
	}
}

func (rs Rankings) margins() (rows []float32) {
	for _, r := range rs {
		rows = append(rows, r.margins()...)
	}
	return rows
}

// LinkedRankings is Rankings whose means are ranked too, at a share of the weight. Without that link
// nothing would hold the level of one ranking's sums to the next. All yields only the pairs inside a ranking.
type LinkedRankings struct {
	Rankings
	Link float64 // from 0, as in Rankings, to 1, as in one Ranking of all the examples
}

func (l LinkedRankings) contrast(values []float32, sum float64, rows []float32) {
	mean, pull := sum/float64(len(values)), math.Sqrt(l.Link)
	for first, r := range l.each() {
		own := values[first:][:len(r)]
		r.contrast(own, (1-pull)*total(own)+pull*mean*float64(len(r)), rows[first:])
	}
}

func (l LinkedRankings) margins() []float32 {
	rows := make([]float32, 0, l.Examples())
	for _, r := range l.Rankings {
		for _, v := range r {
			rows = append(rows, float32(v))
		}
	}
	l.contrast(rows, total(rows), rows)
	return rows
}
