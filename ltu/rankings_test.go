package ltu

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/floats/scalar"
)

func TestRankingsActAsTheListOfTheirPairs(t *testing.T) {
	rankings := Rankings{{3, 1, 4}, {1}, {5, 9, 2, 6}}
	list := List{Size: rankings.Examples(), Pairs: slices.Collect(rankings.All())}
	if len(list.Pairs) != 3+6 || !floats.EqualApprox(rankings.pull(), list.pull(), 1e-9) {
		t.Errorf("%d pairs pull %v, want %v", len(list.Pairs), rankings.pull(), list.pull())
	}
	rows := []float64{2, 7, 1, 8, 2, 8, 1, 8, 2, 8, 4, 5, 9, 0, 4, 5}
	if want, got := list.contrast(rows, 2), rankings.contrast(slices.Clone(rows), 2); !floats.EqualApprox(got, want, 1e-9) {
		t.Errorf("the contrast is %v, want %v", got, want)
	}
	column := segment{examples: []int32{10, 12, 13, 14, 17}, values: []float32{1, 4, 2, 3, 5}, first: 10}
	if got, want := rankings.spread(column), list.spread(column); !scalar.EqualWithinAbs(got, want, 1e-9) {
		t.Errorf("the spread is %v, want %v", got, want)
	}
}
