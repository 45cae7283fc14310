package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// longestList is the most kinds that a person would read through.
const longestList = 12

// Lists returns, for each predicate of the state that has several kinds of thing, the list that weighs
// each kind on its own. In chess it is "my pieces, by kind".
func (k *Knowledge) Lists() (made []features.Clause) {
	for _, def := range k.rules.Theory.Definitions() {
		if !def.IsState || def.Predicate == theory.Turn {
			continue
		}
		set := setOf(k.generalCall(def.Predicate))
		for i, name := range set.Vars {
			list := features.Clause{Vars: slices.Concat([]string{name}, set.Vars[:i], set.Vars[i+1:]), Conditions: set.Conditions, Shape: features.Shape{Kind: features.Listed}}
			if len(set.Vars) > 1 && k.hasKinds(list) {
				made = append(made, list)
			}
		}
	}
	return made
}

// hasKinds reports whether the values of a list's first variable are a few words that name no cell,
// no role, and nothing that a symmetry changes.
func (k *Knowledge) hasKinds(list features.Clause) bool {
	kinds, _ := k.valuesOf(list.Vars[0], list.Conditions, nil)
	if len(kinds) < 2 || len(kinds) > longestList || slices.ContainsFunc(kinds, func(kind theory.Term) bool {
		return !kind.IsAtom() || k.rules.Board.Index(kind) >= 0 || k.rules.Role(kind) >= 0
	}) {
		return false
	}
	for n := range k.rules.Symmetries.Len() {
		if !slices.EqualFunc(kinds, k.rules.Symmetries.Apply(n, kinds), theory.Term.Equal) {
			return false
		}
	}
	return true
}
