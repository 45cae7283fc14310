package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// mostConstants is the most values of an argument for which Qualify tries each in turn.
const mostConstants = 4

// Qualify adds one condition from the predicates that the theory declares operational, and so undoes
// Drop. A condition about the counted thing narrows the count: "my cards" becomes "my cards that are
// trumps". A condition about nothing, or its negation, says when the count applies.
//
// It suits a theory whose goal is shallow and whose words are many. It is not among All.
var Qualify = Transformation{"qualify", func(k *Knowledge, from Source) []features.Clause {
	var made []features.Clause
	add := func(condition theory.Term) {
		made = append(made, with(from.Clause, append(slices.Clip(from.Conditions), condition)))
	}
	for _, def := range k.rules.Theory.Definitions() {
		r := k.relationOf(def.Predicate.Goal())
		if !def.Operational || def.IsState || r == nil {
			continue
		}
		for _, args := range r.patterns(-1, theory.Term{}) {
			test := theory.Make(def.Predicate.Name, args...)
			add(test)
			add(theory.NotAll(test))
		}
		for _, name := range outerVars(from.Clause) {
			values, _ := k.valuesOf(name, from.Conditions, nil)
			for position, column := range r.columns {
				if !slices.ContainsFunc(values, func(v theory.Term) bool { return column[v.Hash()] != nil }) {
					continue
				}
				for _, args := range r.patterns(position, theory.Var(name)) {
					add(theory.Make(def.Predicate.Name, args...))
				}
			}
		}
	}
	return made
}}

// patterns lists the distinct tuples of a relation, with a variable at one position or, given -1, at
// none. It lists nothing if another position has many values.
func (r *relation) patterns(position int, variable theory.Term) [][]theory.Term {
	for i, column := range r.columns {
		if i != position && len(column) > mostConstants {
			return nil
		}
	}
	var list [][]theory.Term
	for _, tuple := range r.tuples {
		if position >= 0 {
			tuple = splice(tuple, position, variable)
		}
		if !slices.ContainsFunc(list, func(other []theory.Term) bool { return slices.EqualFunc(other, tuple, theory.Term.Equal) }) {
			list = append(list, tuple)
		}
	}
	return list
}
