package ltu

import "iter"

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
