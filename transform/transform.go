// Package transform makes new features from old ones, by the rewrites of Fawcett (1991, §3.2.1).
//
// For example, from "count the squares where Player may move", Expand unfolds the rule for a legal
// move, Base cuts its recursive run down to one cell, Drop removes the condition that closes the
// run, and Recount counts another variable of what is left.
//
// Each transformation is a file. It proposes clauses, and Apply simplifies them and discards those
// that are false or cannot be run. To add one, write its function and list it in All, or from
// another module append it to the Transformations of a discover.Method.
package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// Transformation proposes clauses made from one feature.
type Transformation struct {
	Name    string
	Propose func(k *Knowledge, from Source) []features.Clause
}

// Source is the clause to transform, and what is known of its values.
type Source struct {
	features.Clause
	Min, Max int // the range of its count on a sample
}

// Combination proposes clauses made from two features.
type Combination struct {
	Name    string
	Propose func(k *Knowledge, a, b features.Clause) []features.Clause
}

// Paper lists the transformations of the 1991 system, besides Goal and the combinations.
func Paper() []Transformation { return []Transformation{Expand, Case, Base, Regress, Drop, Recount} }

// All lists the transformations of the default method, besides Goal and the combinations.
func All() []Transformation { return append(Paper(), Specialise, Reshape, Sum) }

// SetCombinations lists the ways to make a set from two others.
func SetCombinations() []Combination { return []Combination{And, Without, Beside} }

// Apply returns the simplified clauses that the transformation makes.
func (t Transformation) Apply(k *Knowledge, from Source) []features.Clause {
	if from.Shape.Kind == features.Listed {
		return nil // the count that it weighs is transformed in its place
	}
	if set, number, isSum := from.AsSum(); isSum {
		return k.simplifyAll(t.proposeForSum(k, Source{set, from.Min, from.Max}, number))
	}
	return k.simplifyAll(t.Propose(k, from))
}

// Apply returns the simplified clauses that the combination makes.
func (c Combination) Apply(k *Knowledge, a, b features.Clause) []features.Clause {
	if a.Shape.Kind != features.Plain || b.Shape.Kind != features.Plain {
		return nil
	}
	return k.simplifyAll(c.Propose(k, a, b))
}

func (k *Knowledge) simplifyAll(proposed []features.Clause) []features.Clause {
	var made []features.Clause
	for _, c := range proposed {
		if c, ok := k.Simplify(c); ok && k.rules.Theory.IsDynamic(theory.AllOf(c.Conditions...)) {
			made = append(made, c)
		}
	}
	return made
}

// rewrites returns each conjunction that results from replacing one condition, at any depth, with
// one of the alternatives that edit offers for it.
func rewrites(conditions []theory.Term, edit func(condition theory.Term) [][]theory.Term) [][]theory.Term {
	var results [][]theory.Term
	for i, c := range conditions {
		alternatives := edit(c)
		switch c.Kind {
		case theory.Not:
			for _, inner := range rewrites(c.Args, edit) {
				alternatives = append(alternatives, []theory.Term{c.With(inner)})
			}
		case theory.Or:
			for b, branch := range c.Args {
				for _, inner := range rewrites(branch.Args, edit) {
					alternatives = append(alternatives, []theory.Term{c.With(splice(c.Args, b, theory.AllOf(inner...)))})
				}
			}
		}
		for _, replacement := range alternatives {
			results = append(results, splice(conditions, i, replacement...))
		}
	}
	return results
}

// mapCalls replaces every call, at any depth, with what change makes of it.
func mapCalls(conditions []theory.Term, change func(call theory.Term) theory.Term) []theory.Term {
	changed := make([]theory.Term, len(conditions))
	for i, c := range conditions {
		if c.Kind == theory.Compound {
			changed[i] = change(c)
		} else {
			changed[i] = c.With(mapCalls(c.Args, change))
		}
	}
	return changed
}

// splice returns a copy of terms with the i-th replaced by some others.
func splice(terms []theory.Term, i int, with ...theory.Term) []theory.Term {
	return slices.Concat(terms[:i], with, terms[i+1:])
}

// with returns a clause with other conditions.
func with(c features.Clause, conditions []theory.Term) features.Clause {
	c.Conditions = conditions
	return c
}

func equation(a, b theory.Term) theory.Term { return theory.Make(theory.Equals.Name, a, b) }

// namer invents variable names.
type namer struct{ taken []string }

func newNamer(c features.Clause) *namer {
	return &namer{theory.AddVarNames(features.Sides(), c.Conditions...)}
}

// mostVariables bounds an unfolding. A clause with so many could never be simplified to a readable size.
const mostVariables = 200

func (n *namer) exhausted() bool { return len(n.taken) > mostVariables }

func (n *namer) fresh(like string) theory.Term {
	name := features.FreshName(like, n.taken)
	n.taken = append(n.taken, name)
	return theory.Var(name)
}

// apart returns fresh names for the variables of some terms, except those to keep.
func (n *namer) apart(keep []string, terms ...theory.Term) theory.Bindings {
	names := theory.Bindings{}
	for _, name := range theory.VarNames(terms...) {
		if !slices.Contains(keep, name) {
			names[name] = n.fresh(name)
		}
	}
	return names
}

// unfold returns the disjunction of some rules' bodies, each with its head equated to a call.
func (n *namer) unfold(call theory.Term, rules []theory.Rule) theory.Term {
	branches := make([]theory.Term, len(rules))
	for i, rule := range rules {
		names := n.apart(nil, rule.Head, theory.AllOf(rule.Body...))
		branches[i] = theory.AllOf(append([]theory.Term{equation(names.Replace(rule.Head), call)}, names.ReplaceAll(rule.Body)...)...)
	}
	return theory.AnyOf(branches...)
}

// outerVars lists the variables that a clause could count.
func outerVars(c features.Clause) []string {
	var names []string
	for i, condition := range c.Conditions {
		switch {
		case condition.Kind == theory.Or:
			names = theory.AddVarNames(names, theory.Vars(theory.Shared(c.Conditions, i, c.Vars))...)
		case condition.Calls(theory.Count), condition.Calls(theory.Aggregate):
			names = theory.AddVarNames(names, condition.Args[len(condition.Args)-1])
		case condition.Kind == theory.Compound:
			names = theory.AddVarNames(names, condition)
		}
	}
	return slices.DeleteFunc(names, features.IsSide)
}
