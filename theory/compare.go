package theory

import (
	"cmp"
	"slices"
)

// Compare puts terms in SWI-Prolog's standard order: variables, numbers by value, the empty list,
// atoms by their spelling, and compounds by their arity, their name and their arguments.
func Compare(a, b Term) int {
	if order := cmp.Compare(a.rank(), b.rank()); order != 0 {
		return order
	}
	switch {
	case a.rank() == numberRank: // of equal values, a float is first, and -0.0 is before 0.0
		return cmp.Or(compareNumbers(a, b), cmp.Compare(b.Kind, a.Kind), cmp.Compare(a.Int, b.Int))
	case a.Kind == List && b.Kind == List:
		return slices.CompareFunc(a.Args, b.Args, Compare)
	}
	a, b = a.asCompound(), b.asCompound()
	if order := cmp.Or(cmp.Compare(len(a.Args), len(b.Args)), cmp.Compare(a.Name, b.Name)); order != 0 {
		return order
	}
	return slices.CompareFunc(a.Args, b.Args, Compare)
}

const (
	variableRank = iota
	numberRank
	emptyListRank
	compoundRank
)

func (t Term) rank() int {
	switch {
	case t.Kind == Variable:
		return variableRank
	case t.Kind == Integer || t.Kind == Float:
		return numberRank
	case t.Kind == List && len(t.Args) == 0:
		return emptyListRank
	}
	return compoundRank
}

// asCompound returns a list that is not empty as its first cell, under SWI-Prolog's name for that.
func (t Term) asCompound() Term {
	const cell = "[|]"
	switch {
	case t.Kind == List:
		return Make(cell, t.Args[0], ListOf(t.Args[1:]...))
	case t.Calls(cons):
		return Make(cell, t.Args...)
	}
	return t
}
