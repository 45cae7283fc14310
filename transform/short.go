package transform

import (
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"zenith/features"
	"zenith/theory"
)

// ShortOf takes a rule that asks for several facts of one kind, such as four in a line. It counts
// the facts that would complete the rule, those that are one of two that it lacks, and the
// instances of the rule that are still open. A fact counts as lacking only if it can still come about.
var ShortOf = Definer{"short_of", func(k *Knowledge, from features.Clause) (additions []theory.Addition, made []features.Clause) {
	if len(from.Conditions) != 1 {
		return nil, nil
	}
	r := newRelaxation(k)
	for _, def := range k.reach(from.Conditions) {
		for _, a := range r.shortOf(def) {
			additions, made = append(additions, a), append(made, setOf(a.Head))
		}
	}
	return slices.Concat(r.additions, additions), made
}}

// The facts of one kind that a rule must ask for.
const fewestAlike, mostAlike = 3, 6

// pattern is a rule whose facts differ only in one argument.
type pattern struct {
	head     theory.Term
	facts    []theory.Term
	position int // of that argument
	rest     []theory.Term
}

// patternOf reports false for a rule that is no such pattern, or does not speak of one side.
func (k *Knowledge) patternOf(rule theory.Rule) (p pattern, ok bool) {
	side := slices.IndexFunc(rule.Head.Args, func(arg theory.Term) bool { return arg.Kind == theory.Variable && k.isRole(arg, rule.Head) })
	if side < 0 {
		return p, false
	}
	names := (&namer{features.Sides()}).apart(nil, rule.Head, theory.AllOf(rule.Body...))
	names[rule.Head.Args[side].Name] = theory.Var(features.Player)
	p.head = names.Replace(rule.Head)
	for _, c := range names.ReplaceAll(rule.Body) {
		if def := k.rules.Theory.Definition(c.Predicate()); c.Kind == theory.Compound && def != nil && def.IsState && (p.facts == nil || c.SameFunctor(p.facts[0])) {
			p.facts = append(p.facts, c)
		} else {
			p.rest = append(p.rest, c)
		}
	}
	if len(p.facts) < fewestAlike || len(p.facts) > mostAlike {
		return p, false
	}
	for p.position = range p.facts[0].Args {
		others := func(fact theory.Term) theory.Term { return fact.With(splice(fact.Args, p.position)) }
		if !slices.ContainsFunc(p.facts, func(f theory.Term) bool {
			return f.Args[p.position].Kind != theory.Variable || !others(f).Equal(others(p.facts[0]))
		}) {
			return p, true
		}
	}
	return p, false
}

func (r *relaxation) shortOf(def *theory.Definition) []theory.Addition {
	var patterns []pattern
	for _, rule := range def.Rules {
		if p, ok := r.patternOf(rule); ok {
			patterns = append(patterns, p)
		}
	}
	if len(patterns) == 0 {
		return nil
	}
	player, first := theory.Var(features.Player), patterns[0]
	var all []theory.Addition
	for i, word := range []string{"one", "two"} {
		name := r.newName(word, "short_of", def.Predicate.Name)
		a := theory.Addition{Head: theory.Make(name, player, first.facts[0].Args[first.position]), Meaning: theory.Make("short_of", theory.Int(i+1), first.head, first.facts[0])}
		for _, p := range patterns {
			for _, lacking := range combin.Combinations(len(p.facts), i+1) {
				for _, counted := range lacking {
					r.addRule(&a, theory.Make(name, player, p.facts[counted].Args[p.position]), r.lacking(p, lacking))
				}
			}
		}
		all = append(all, a)
	}
	open := theory.Addition{Head: theory.Make(r.newName("open", def.Predicate.Name), player), Meaning: theory.Make("can_ever", first.head)}
	body := slices.Clone(first.rest)
	for _, fact := range first.facts {
		open.Head.Args, body = append(open.Head.Args, fact.Args[first.position]), append(body, r.canEver(fact, r.rounds))
	}
	r.addRule(&open, open.Head, body)
	return slices.DeleteFunc(append(all, open), func(a theory.Addition) bool { return len(a.Rules) == 0 })
}

// lacking returns the conditions under which just some of a pattern's facts have yet to come about.
func (r *relaxation) lacking(p pattern, which []int) []theory.Term {
	body := slices.Clone(p.rest)
	for i, fact := range p.facts {
		if slices.Contains(which, i) {
			body = append(body, r.canEver(fact, r.rounds), theory.NotAll(fact))
		} else {
			body = append(body, fact)
		}
	}
	return body
}
