package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// And counts what two features both count. Two patterns are joined instead, in each position in
// which they overlap or a static operational relation links them. The second feature is taken for
// each side.
var And = Combination{"and", func(k *Knowledge, a, b features.Clause) []features.Clause {
	var made []features.Clause
	for _, b := range []features.Clause{b, b.Mirror()} {
		if a.IsPattern() && b.IsPattern() {
			made = append(made, k.joinPatterns(a, b)...)
		} else if conditions, ok := k.align(a, b); ok {
			made = append(made, with(a, slices.Concat(a.Conditions, conditions)))
		}
	}
	return made
}}

// Or counts what either of two features counts.
var Or = Combination{"or", func(k *Knowledge, a, b features.Clause) []features.Clause {
	conditions, ok := k.align(a, b)
	if !ok {
		return nil
	}
	return []features.Clause{with(a, []theory.Term{theory.AnyOf(theory.AllOf(a.Conditions...), theory.AllOf(conditions...))})}
}}

// align rewrites b's conditions to count a's variables, if the two count things of the same kinds.
func (k *Knowledge) align(a, b features.Clause) ([]theory.Term, bool) {
	if len(a.Vars) != len(b.Vars) {
		return nil, false
	}
	names := newNamer(a).apart(features.Sides(), b.Conditions...)
	for i, name := range b.Vars {
		first, _ := k.typeOf(a.Vars[i], a.Conditions)
		second, _ := k.typeOf(name, b.Conditions)
		if first.Name != second.Name {
			return nil, false
		}
		names[name] = theory.Var(a.Vars[i])
	}
	return names.ReplaceAll(b.Conditions), true
}

func (k *Knowledge) joinPatterns(a, b features.Clause) []features.Clause {
	b = b.Rename(newNamer(a).apart(features.Sides(), b.Conditions...))
	aVars, aExamples := a.Pins()
	bVars, bExamples := b.Pins()
	var made []features.Clause
	seen := map[uint64]bool{}
	for n := range k.rules.Symmetries.Len() {
		images := k.rules.Symmetries.Apply(n, bExamples)
		if h := theory.ListOf(images...).Hash(); !seen[h] && k.touch(aExamples, images) {
			seen[h] = true
			pins := pinCondition(slices.Concat(aVars, bVars), slices.Concat(aExamples, images))
			made = append(made, countCopies(with(a, slices.Concat([]theory.Term{pins}, a.Conditions[1:], b.Conditions[1:]))))
		}
	}
	return made
}

func (k *Knowledge) touch(these, those []theory.Term) bool {
	for _, a := range these {
		for _, b := range those {
			isSide := k.Sided && (k.rules.Role(a) >= 0 || k.rules.Role(b) >= 0)
			if !isSide && (a.Equal(b) || k.linked()[[2]uint64{a.Hash(), b.Hash()}]) {
				return true
			}
		}
	}
	return false
}
