package experiment

import (
	"cmp"
	"slices"

	"zenith/cmd/internal/id3"
	"zenith/features"
	"zenith/features/discover"
	"zenith/theory"
	"zenith/transform"
)

// constructor chooses, from the tests on the way to a positive leaf, the pairs to conjoin.
type constructor func(path []id3.Test) [][2]id3.Test

// fringe takes the last two, as Pagallo's FRINGE does.
func fringe(path []id3.Test) [][2]id3.Test {
	if len(path) < 2 {
		return nil
	}
	return [][2]id3.Test{[2]id3.Test(path[len(path)-2:])}
}

// citre takes every pair, as Matheus's CITRE does.
func citre(path []id3.Test) (pairs [][2]id3.Test) {
	for i, second := range path {
		for _, first := range path[:i] {
			pairs = append(pairs, [2]id3.Test{first, second})
		}
	}
	return pairs
}

// conjoinName is the transformation named in the derivation of a constructed feature.
const conjoinName = "conjoin"

// from makes the clauses. The features of the tree must each be true or false.
func (choose constructor) from(tree *id3.Node, attributes []attribute) (made []features.Derivation) {
	seen := map[[2]id3.Test]bool{}
	tree.Walk(func(n *id3.Node, path []id3.Test) {
		if n.Below != nil || !n.Positive {
			return
		}
		for _, pair := range choose(slices.DeleteFunc(slices.Clone(path), func(t id3.Test) bool { return attributes[t.Attribute].feature == nil })) {
			if seen[pair] {
				continue
			}
			seen[pair] = true
			d := features.Derivation{Transformation: conjoinName}
			for _, test := range pair {
				a := attributes[test.Attribute]
				d.Parents = append(d.Parents, features.Parent{Name: a.feature.Name})
				d.Clause.Conditions = append(d.Clause.Conditions, a.conditions(test.Above)...)
			}
			made = append(made, d)
		}
	})
	return made
}

// conditions says that an attribute is true, or that it is false.
func (a attribute) conditions(holds bool) []theory.Term {
	clause := a.feature.Clause
	if a.other != 0 {
		clause = clause.Mirror()
	}
	if holds {
		return clause.Conditions
	}
	return []theory.Term{theory.NotAll(clause.Conditions...)}
}

func isPrimitive(f *features.Feature) bool {
	return f.Derivations[0].Transformation == transform.FactName
}

// all offers every feature, since FRINGE discards none.
func all(e discover.Evidence) []int { return bestFirst(e, func(int) bool { return true }) }

// mostUseful offers the primitive features and, in CITRE's proportion, twice as many others: those
// that gain the most information by themselves.
func mostUseful(e discover.Evidence) []int {
	primitives := bestFirst(e, func(i int) bool { return isPrimitive(e.Features[i]) })
	rivals := bestFirst(e, func(i int) bool { return !isPrimitive(e.Features[i]) })
	utility := make([]float64, len(e.Features))
	for _, i := range rivals {
		if counts, err := e.Count(i); err == nil { // one that cannot be counted has no utility
			utility[i] = slices.Max(id3.Gains(id3.Data{Values: e.Values, Columns: [][]int16{narrow(counts.Own), narrow(counts.Other)}}))
		}
	}
	slices.SortStableFunc(rivals, func(a, b int) int { return cmp.Compare(utility[b], utility[a]) })
	return append(primitives, rivals[:min(len(rivals), 2*len(primitives))]...)
}

func narrow(counts []uint16) []int16 {
	column := make([]int16, len(counts))
	for i, n := range counts {
		column[i] = int16(n)
	}
	return column
}
