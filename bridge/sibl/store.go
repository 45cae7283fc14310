package sibl

import (
	"math"
	"slices"
)

// store keeps prototypes column by column, and finds the near ones. It adds up the weighted
// squared differences from the weightiest column on, and gives up on a prototype once it is too far.
type store struct {
	prototypes []prototype
	classes    []Class
	floors     []float32 // the accuracy that each prototype is sure to have
	columns    [][]code

	squaredWeights []float32
	ranked         []int // the columns, weightiest first
	weighted       int   // how many of them have any weight
}

func newStore(width int) store {
	s := store{columns: make([][]code, width), squaredWeights: slices.Repeat([]float32{1}, width), weighted: width}
	for i := range width {
		s.ranked = append(s.ranked, i)
	}
	return s
}

func (s *store) add(instance int, class Class, codes []code) {
	s.prototypes, s.classes, s.floors = append(s.prototypes, prototype{instance: instance}), append(s.classes, class), append(s.floors, 0)
	for i := range s.columns {
		s.columns[i] = append(s.columns[i], codes[i])
	}
}

// drop removes a prototype and moves the last one to its place.
func (s *store) drop(place int32) {
	s.prototypes, s.classes, s.floors = fillGap(s.prototypes, place), fillGap(s.classes, place), fillGap(s.floors, place)
	for i := range s.columns {
		s.columns[i] = fillGap(s.columns[i], place)
	}
}

func fillGap[T any](list []T, place int32) []T {
	list[place] = list[len(list)-1]
	return list[:len(list)-1]
}

// rankColumns sorts by insertion, since the weights move little from one instance to the next.
func (s *store) rankColumns() {
	s.weighted = 0
	for i, col := range s.ranked {
		s.weighted += bit(s.squaredWeights[col] > 0)
		for ; i > 0 && s.squaredWeights[s.ranked[i-1]] < s.squaredWeights[col]; i-- {
			s.ranked[i] = s.ranked[i-1]
		}
		s.ranked[i] = col
	}
}

// scratch is the space that one search works in.
type scratch struct {
	trusted, others []int32
	sums            []float32
}

func (w *scratch) places(n int) (trusted, others []int32) {
	if len(w.trusted) <= n {
		w.trusted, w.others, w.sums = make([]int32, 2*n+1), make([]int32, 2*n+1), make([]float32, 2*n+1)
	}
	return w.trusted[:n+1], w.others[:n+1]
}

// within keeps, in place, the prototypes whose squared distance is at most a limit.
// It leaves their distances at the start of work.sums.
func (s *store) within(q Query, places []int32, limit float32, work *scratch) []int32 {
	sums := work.sums[:len(places)]
	clear(sums)
	for at := 0; at < s.weighted && len(places) > 0; at += len(terms{}) {
		var next terms
		for i := range next {
			col := s.ranked[min(at+i, s.weighted-1)]
			next[i] = term{s.columns[col], q[col], s.squaredWeights[col] * float32(bit(at+i < s.weighted))}
		}
		places = places[:next.sift(places, sums, limit)]
	}
	return places
}

// term is one column's part in a distance.
type term struct {
	codes   []code
	squares *row
	weight  float32
}

// terms is as many columns as pay to add up between two tests of the limit.
type terms [4]term

// sift adds the terms to the sums, and moves those still within the limit to the front.
func (t *terms) sift(places []int32, sums []float32, limit float32) (kept int) {
	sums = sums[:len(places)]
	addPair(&t[0], &t[1], places, sums)
	addPair(&t[2], &t[3], places, sums)
	for i, place := range places {
		sum := sums[i]
		places[kept], sums[kept] = place, sum
		kept += bit(sum <= limit)
	}
	return kept
}

// addPair is not inlined, so that its loop has the registers to itself.
//
//go:noinline
func addPair(a, b *term, places []int32, sums []float32) {
	if a.weight == 0 {
		return
	}
	aCodes, aSquares, aWeight := a.codes, a.squares[:], a.weight
	bCodes, bSquares, bWeight := b.codes[:len(aCodes)], b.squares[:], b.weight
	sums = sums[:len(places)]
	for i, place := range places { // the conversions forbid fused multiply-adds, which differ between machines
		sums[i] += float32(aWeight*aSquares[aCodes[place]%maxValues]) + float32(bWeight*bSquares[bCodes[place]%maxValues])
	}
}

// nearest returns the nearest of some prototypes, the first of equals, and its squared distance.
// It spoils the list.
func (s *store) nearest(q Query, places []int32, work *scratch) (place int32, distance float32) {
	distance = math.MaxFloat32
	for batch := 8; len(places) > 0; batch *= 4 { // each batch tightens the limit for the next
		n := min(batch, len(places))
		for i, near := range s.within(q, places[:n], distance, work) {
			if work.sums[i] < distance {
				place, distance = near, work.sums[i]
			}
		}
		places = places[n:]
	}
	return place, distance
}
