package ltu

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestRankingsActAsTheListOfTheirPairs(t *testing.T) {
	rankings := Rankings{{3, 1, 4}, {1}, {5, 9, 2, 6}}
	list := List{Size: rankings.Examples(), Pairs: slices.Collect(rankings.All())}
	if len(list.Pairs) != 3+6 {
		t.Errorf("there are %d pairs", len(list.Pairs))
	}
	wantSameProducts(t, rankings, list)

	const link = 0.3
	for i := range list.Pairs {
		list.Pairs[i].Weight *= 1 - link
	}
	for p := range slices.Concat(rankings...).All() {
		p.Weight *= link
		list.Pairs = append(list.Pairs, p)
	}
	wantSameProducts(t, LinkedRankings{rankings, link}, list)
}

func wantSameProducts(t *testing.T, quick Pairs, list List) {
	t.Helper()
	var sums [2]triangle
	for i, pairs := range []Pairs{quick, list} {
		d, columns := NewData([]Group{{Pairs: pairs}}, 1, 0), make([]Column, 2)
		d.Fill(&columns[0], []float32{2, 7, 1, 8, 2, 8, 1, 8})
		d.Fill(&columns[1], []float32{2, 8, 4, 5, 9, 0, 4, 5})
		sums[i] = gram(append(columns, d.margins), d.rows)
	}
	if got, want := slices.Concat(sums[0]...), slices.Concat(sums[1]...); !floats.EqualApprox(got, want, 1e-5) {
		t.Errorf("%d pairs give the products %v, want %v", len(list.Pairs), got, want)
	}
}
