package compile

import (
	"maps"
	"slices"

	"zenith/theory"
)

// maxColouringWork bounds a search for permutations.
const maxColouringWork = 20_000_000

// hypergraph is some labelled tuples of nodes. Its permutations are found by colour refinement: nodes
// that the tuples cannot tell apart share a colour, and are then told apart one at a time.
type hypergraph struct {
	tuples [][]int
	labels []uint64
	work   int
}

func (s *hypergraph) relate(label uint64, nodes ...int) {
	s.tuples, s.labels = append(s.tuples, nodes), append(s.labels, label)
}

// keeps reports whether a permutation takes the tuples to themselves.
func (s *hypergraph) keeps(permutation []int) bool {
	var before, after uint64
	for t, tuple := range s.tuples {
		plain, moved := s.labels[t], s.labels[t]
		for _, i := range tuple {
			plain, moved = theory.Mix(plain, uint64(i)), theory.Mix(moved, uint64(permutation[i]))
		}
		before, after = before+plain, after+moved
	}
	return before == after
}

// refine recolours nodes by the tuples that they are in, until that tells no more apart.
func (s *hypergraph) refine(colours []uint64) []uint64 {
	for classes := 0; ; {
		next := slices.Clone(colours)
		for t, tuple := range s.tuples {
			h := s.labels[t]
			for _, i := range tuple {
				h = theory.Mix(h, colours[i])
			}
			for position, i := range tuple {
				next[i] += theory.Mix(h, uint64(position))
			}
		}
		s.work += len(s.tuples) + len(colours)
		colours = next
		n := len(slices.Compact(slices.Sorted(slices.Values(colours))))
		if n == classes || s.work >= maxColouringWork {
			return colours
		}
		classes = n
	}
}

// single gives one node a colour of its own.
func (s *hypergraph) single(colours []uint64, i int) []uint64 {
	colours = slices.Clone(colours)
	colours[i] = theory.Mix(colours[i], 1)
	return s.refine(colours)
}

// ambiguous returns the first node that shares its colour, or -1.
func ambiguous(colours []uint64) int {
	sizes := classSizes(colours)
	return slices.IndexFunc(colours, func(colour uint64) bool { return sizes[colour] > 1 })
}

func classSizes(colours []uint64) map[uint64]int {
	sizes := map[uint64]int{}
	for _, colour := range colours {
		sizes[colour]++
	}
	return sizes
}

// extend adds to group each permutation that keeps the tuples, and takes every node of a colour in from
// to one of that colour in to. It stops, and returns false, at the limit on work or when group has more than most.
func (s *hypergraph) extend(from, to []uint64, group *[][]int, most int) bool {
	if !maps.Equal(classSizes(from), classSizes(to)) {
		return true
	}
	i := ambiguous(from)
	if i < 0 {
		places, permutation := map[uint64]int{}, make([]int, len(from))
		for k, colour := range to {
			places[colour] = k
		}
		for k, colour := range from {
			permutation[k] = places[colour]
		}
		if s.keeps(permutation) {
			*group = append(*group, permutation)
		}
		return len(*group) <= most
	}
	singled := s.single(from, i)
	for j, colour := range to {
		if colour == from[i] && (s.work >= maxColouringWork || !s.extend(singled, s.single(to, j), group, most)) {
			return false
		}
	}
	return s.work < maxColouringWork
}
