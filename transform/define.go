package transform

import (
	"slices"
	"strings"

	"zenith/features"
	"zenith/theory"
)

// Definer is a transformation whose clauses call predicates that it adds to the theory.
type Definer struct {
	Name   string
	Define func(k *Knowledge, from features.Clause) ([]theory.Addition, []features.Clause)
}

// Definers lists those of the default method.
func Definers() []Definer { return []Definer{ForEver, ShortOf, Within, Group, Name} }

// Apply adds the definer's predicates to the knowledge, and returns its simplified clauses.
// Nothing else may use the knowledge meanwhile.
func (d Definer) Apply(k *Knowledge, from features.Clause) []features.Clause {
	if from.Shape.Kind != features.Plain || from.HasExample() {
		return nil
	}
	additions, made := d.Define(k, from)
	if len(made) == 0 || k.Extend(append([]theory.Addition{k.sidesAddition()}, additions...)) != nil {
		return nil // a predicate that cannot be run is a proposal that failed
	}
	return k.simplifyAll(made)
}

// step is the meaning of an addition that only other additions call.
var step = theory.Make("step")

// newName joins some words into a name that the theory's own predicates do not have.
func (k *Knowledge) newName(words ...string) string {
	var taken []string
	for _, def := range k.rules.Theory.Definitions() {
		taken = append(taken, def.Predicate.Name)
	}
	return features.FreshName(strings.Join(words, "_"), taken)
}

// sidesAddition gives Player each role in turn, and Opponent the other.
func (k *Knowledge) sidesAddition() theory.Addition {
	a := theory.Addition{Head: theory.Make(k.newName("sides"), theory.Vars(features.Sides())...), Meaning: step}
	for role := range k.rules.Players() {
		a.Rules = append(a.Rules, theory.Rule{Head: k.sides(role).Replace(a.Head)})
	}
	return a
}

// rule returns a rule that may speak of Player and Opponent. Plain Prolog can run it from left to
// right. It reports false if some variable would have no value.
func (k *Knowledge) rule(head theory.Term, body ...theory.Term) (theory.Rule, bool) {
	n, names := &namer{theory.AddVarNames(features.Sides(), append(slices.Clip(body), head)...)}, theory.Bindings{}
	for _, name := range theory.AddVarNames(theory.VarNames(head), body...) {
		if strings.HasPrefix(name, "_") {
			names[name] = n.fresh("Any")
		}
	}
	head = names.Replace(head)
	body, err := k.rules.Theory.Order(names.ReplaceAll(body), features.Sides(), theory.VarNames(head), nil)
	if slices.ContainsFunc(theory.AddVarNames(theory.VarNames(head), body...), features.IsSide) {
		body = slices.Insert(slices.Clip(body), 0, k.sidesAddition().Head)
	}
	return theory.Rule{Head: head, Body: body}, err == nil
}

// headOf returns the head for a set of things: the things, after Player if some conditions depend on the side.
func headOf(name string, conditions []theory.Term, things ...theory.Term) theory.Term {
	if slices.ContainsFunc(theory.VarNames(conditions...), features.IsSide) {
		things = slices.Insert(slices.Clip(things), 0, theory.Var(features.Player))
	}
	return theory.Make(name, things...)
}

// setOf returns the clause that counts what a call holds for.
func setOf(call theory.Term) features.Clause {
	return features.Clause{Vars: slices.DeleteFunc(theory.VarNames(call), features.IsSide), Conditions: []theory.Term{call}}
}

// wordsOf lists the names of what some conditions call, with "no" for a negation.
func wordsOf(conditions []theory.Term) (words []string) {
	for _, c := range conditions {
		switch {
		case c.Kind == theory.Not:
			words = append(append(words, "no"), wordsOf(c.Args)...)
		case c.Kind != theory.Compound:
			words = append(words, wordsOf(c.Args)...)
		case theory.IsName(c.Name):
			words = append(words, c.Name)
		}
	}
	return words
}
