package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// Regress looks one move ahead. For each side it makes three features: what some move of that side
// would leave true, what some move would make true that is false now, and what is true now and
// would outlast every move. The pre-image of a fact is its next/3 clauses, unfolded.
// It also replaces each fact alone with a move that brings it about.
var Regress = Transformation{"regress", func(k *Knowledge, from Source) []features.Clause {
	if from.HasExample() {
		return nil // specialising the regressed feature gives the same
	}
	made := k.regressEachFact(from.Clause)
	for _, side := range features.Sides()[:k.rules.Players()] {
		names := newNamer(from.Clause)
		move := names.fresh("Move")
		legal := theory.Make(theory.Legal.Name, theory.Var(side), move)
		// A second copy of the conditions, which shares only the counted variables with the first.
		copied := names.apart(slices.Concat(features.Sides(), from.Vars), from.Conditions...).ReplaceAll(from.Conditions)
		after, ok := k.preImage(names, copied, theory.Var(side), move)
		if !ok {
			return made
		}
		possible := slices.Concat([]theory.Term{legal}, after)
		made = append(made,
			with(from.Clause, possible),
			with(from.Clause, slices.Concat(possible, []theory.Term{theory.NotAll(from.Conditions...)})),
			with(from.Clause, slices.Concat(from.Conditions, []theory.Term{theory.NotAll(legal, theory.NotAll(after...))})))
	}
	return made
}}

func (k *Knowledge) regressEachFact(c features.Clause) []features.Clause {
	var made []features.Clause
	for i, fact := range c.Conditions {
		makers := k.makers(fact)
		for _, side := range theory.Vars(features.Sides()[:k.rules.Players()]) {
			for _, rule := range makers {
				names := newNamer(c)
				move := names.fresh("Move")
				effect := names.unfold(theory.Make(theory.Next.Name, side, move, fact), []theory.Rule{rule})
				made = append(made, with(c, splice(c.Conditions, i, theory.Make(theory.Legal.Name, side, move), effect)))
			}
		}
	}
	return made
}

// makers returns the rules of next/3 that bring a fact about, and do not merely keep it. It returns
// none if one of them rests on recursion.
func (k *Knowledge) makers(fact theory.Term) []theory.Rule {
	if def := k.rules.Theory.Definition(fact.Predicate()); fact.Kind != theory.Compound || def == nil || !def.IsState || fact.Calls(theory.Turn) {
		return nil
	}
	makers := slices.DeleteFunc(slices.Clone(k.rules.Theory.Definition(theory.Next).Rules), func(rule theory.Rule) bool {
		effect := rule.Head.Args[2]
		return !effect.SameFunctor(fact) || slices.ContainsFunc(rule.Body, effect.Equal)
	})
	if slices.ContainsFunc(makers, func(rule theory.Rule) bool { return k.restsOnRecursion(rule.Body) }) {
		return nil
	}
	return makers
}

func (k *Knowledge) restsOnRecursion(conditions []theory.Term) bool {
	return slices.ContainsFunc(k.reach(conditions), func(def *theory.Definition) bool { return len(def.Cycle) > 0 })
}

// preImage returns the conditions under which some others hold after a move. It reports false if
// they rest on a recursive predicate or a count, which no unfolding brings down to facts, or on an
// added predicate, or if they unfold into too much.
func (k *Knowledge) preImage(names *namer, conditions []theory.Term, side, move theory.Term) ([]theory.Term, bool) {
	ok := true
	var regress func(call theory.Term) theory.Term
	regress = func(call theory.Term) theory.Term {
		def := k.rules.Theory.Definition(call.Predicate())
		switch {
		case !k.rules.Theory.IsDynamic(call):
			return call
		case !ok || def == nil || len(def.Cycle) > 0 || !def.IsState && !def.Operational && k.definition(call) == nil, names.exhausted():
			ok = false
			return call
		case def.IsState:
			return names.unfold(theory.Make(theory.Next.Name, side, move, call), k.rules.Theory.Definition(theory.Next).Rules)
		}
		return mapCalls([]theory.Term{names.unfold(call, def.Rules)}, regress)[0]
	}
	return mapCalls(conditions, regress), ok
}
