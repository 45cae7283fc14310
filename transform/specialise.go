package transform

import (
	"maps"
	"slices"

	"zenith/features"
	"zenith/theory"
)

// maxSpecialisations is the most ways in which the variables of one clause are fixed together.
const maxSpecialisations = 64

// Specialise fixes a counted variable to each of its values, up to symmetry. Where a clause is a
// plain conjunction of operational calls it also fixes all the variables at once, and counts the
// symmetric copies of the result that hold. Where the roles differ, it first fixes Player's.
var Specialise = Transformation{"specialise", func(k *Knowledge, from Source) []features.Clause {
	if from.Shape.Kind != features.Plain {
		return nil
	}
	if !k.Sided || from.HasExample() {
		return k.specialise(from.Clause)
	}
	var made []features.Clause
	for _, c := range k.pinSide(from.Clause) {
		made = slices.Concat(made, []features.Clause{c}, k.specialise(c))
	}
	return made
}}

func (k *Knowledge) specialise(from features.Clause) []features.Clause {
	var made []features.Clause
	pinned, _ := from.Pins()
	for _, name := range from.Vars {
		if !slices.Contains(pinned, name) {
			made = append(made, k.pinEachWay(from, name)...)
		}
	}
	if !slices.ContainsFunc(from.Conditions, func(c theory.Term) bool { return c.Kind != theory.Compound || k.definition(c) != nil }) {
		made = append(made, k.pinAll(from)...)
	}
	return made
}

// pinEachWay pins a variable to one value from each class that the symmetries cannot tell apart.
func (k *Knowledge) pinEachWay(c features.Clause, name string) []features.Clause {
	pinned, examples := c.Pins()
	rest, given := c.Conditions, theory.Bindings{}
	for i, v := range pinned {
		rest, given[v] = c.Conditions[1:], examples[i]
	}
	if role := k.rules.Role(given[features.Player]); role >= 0 {
		maps.Copy(given, k.sides(role))
	} else if role := k.rules.Role(given[features.Opponent]); role >= 0 {
		maps.Copy(given, k.sides(1-role))
	}
	values, _ := k.valuesOf(name, rest, given)
	// A relation that the symmetries do not keep has chosen the example, and would only rule out its images.
	rest = slices.DeleteFunc(slices.Clone(rest), func(call theory.Term) bool {
		r := k.relationOf(call)
		return r != nil && r.static && !r.invariant && slices.Equal(theory.VarNames(given.Replace(call)), []string{name})
	})
	var made []features.Clause
	seen := map[uint64]bool{}
	for _, value := range values {
		tuple := append(slices.Clip(examples), value)
		if seen[theory.ListOf(tuple...).Hash()] || k.holdsCell(value) {
			continue
		}
		for n := range k.rules.Symmetries.Len() {
			seen[theory.ListOf(k.rules.Symmetries.Apply(n, tuple)...).Hash()] = true
		}
		made = append(made, with(c, slices.Concat([]theory.Term{pinCondition(append(slices.Clip(pinned), name), tuple)}, rest)))
	}
	return made
}

// holdsCell reports whether a constant, such as a move, has a cell inside it, where no symmetry reaches.
func (k *Knowledge) holdsCell(constant theory.Term) bool {
	return theory.AllOf(constant.Args...).Contains(func(t theory.Term) bool { return k.rules.Board.Index(t) >= 0 })
}

// pinAll returns the patterns that are instances of a clause, or none if there are too many.
func (k *Knowledge) pinAll(c features.Clause) []features.Clause {
	var patterns []features.Clause
	seen := map[features.Key]bool{}
	for open := []features.Clause{c}; len(open) > 0; {
		c, open = open[len(open)-1], open[:len(open)-1]
		pinned, _ := c.Pins()
		free := slices.DeleteFunc(outerVars(c), func(name string) bool { return slices.Contains(pinned, name) })
		if len(free) > 0 {
			open = append(open, k.simplifyAll(k.pinEachWay(c, free[0]))...)
			continue
		}
		c = countCopies(c)
		if key := c.Key(k.rules.Symmetries); !seen[key] {
			seen[key], patterns = true, append(patterns, c)
		}
		if len(patterns) > maxSpecialisations {
			return nil
		}
	}
	return patterns
}

// countCopies makes a pattern count the symmetric copies of it that hold.
func countCopies(pattern features.Clause) features.Clause {
	pinned, _ := pattern.Pins()
	if pinned == nil {
		return pattern
	}
	used := theory.VarNames(pattern.Conditions[1:]...)
	pattern.Vars = slices.DeleteFunc(pinned, func(name string) bool { return !slices.Contains(used, name) || features.IsSide(name) })
	return pattern
}
