package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// generalCall returns the call of a predicate that has Player for its first role, and a variable
// with its usual name for every other argument.
func (k *Knowledge) generalCall(p theory.Predicate) theory.Term {
	call, names, sided := p.Goal(), &namer{features.Sides()}, false
	args := make([]theory.Term, p.Arity)
	for i, arg := range call.Args {
		if stem := k.usualName[argument{p, i}]; !sided && k.isRole(arg, call) {
			args[i], sided = theory.Var(features.Player), true
		} else if stem == "" || features.IsSide(stem) {
			args[i] = names.fresh("Any")
		} else {
			args[i] = names.fresh(stem)
		}
	}
	return call.With(args)
}

// movers lists whoever can make a move.
func (k *Knowledge) movers() []theory.Term {
	movers := theory.Vars(features.Sides()[:k.rules.Players()])
	if k.rules.HasChance {
		movers = append(movers, k.rules.RoleName(compile.Chance))
	}
	return movers
}

// change is a predicate of the state being made true, or else false.
type change struct {
	predicate theory.Predicate
	makes     bool
}

// changes returns the general fact of a predicate of the state, and conditions of which one holds
// whenever a move makes that fact true; or, if not makes, false.
func (k *Knowledge) changes(p theory.Predicate, makes bool) (fact theory.Term, ways [][]theory.Term) {
	fact = k.generalCall(p)
	if known, ok := k.changed[change{p, makes}]; ok {
		return fact, known
	}
	defer func() { k.changed[change{p, makes}] = ways }()
	counted := setOf(fact)
	for _, mover := range k.movers() {
		names := newNamer(counted)
		move, rules := names.fresh("Move"), k.rules.Theory.Definition(theory.Next).Rules
		next := theory.Make(theory.Next.Name, mover, move, fact)
		effects := [][]theory.Term{{fact, theory.NotAll(names.unfold(next, rules))}}
		if makes {
			effects = nil
			for _, rule := range rules {
				effects = append(effects, []theory.Term{theory.NotAll(fact), names.unfold(next, []theory.Rule{rule})})
			}
		}
		for _, effect := range effects {
			legal := theory.Make(theory.Legal.Name, mover, move)
			if way, possible := k.simplifyAround(append([]theory.Term{legal}, effect...), counted.Vars); possible {
				way = slices.DeleteFunc(way, func(c theory.Term) bool { return !makes && c.Equal(fact) || c.Equal(theory.NotAll(fact)) })
				ways = append(ways, k.weakenLegal(way, names))
			}
		}
	}
	return fact, ways
}

// simplifyAround simplifies some conditions, and keeps the names of some variables.
func (k *Knowledge) simplifyAround(conditions []theory.Term, kept []string) ([]theory.Term, bool) {
	visible := slices.Concat(features.Sides(), kept)
	s := simplifier{Knowledge: k, pins: theory.Bindings{}}
	return s.conjunction(newNamer(features.Clause{Conditions: conditions}).separate(conditions, visible), scope{visible: visible})
}

// weakenLegal replaces the test that a move is legal, which would be dear to relax, by what is
// plainly needed for it. It needs nothing if an effect already depends on the move and on the state.
func (k *Knowledge) weakenLegal(way []theory.Term, names *namer) []theory.Term {
	at := slices.IndexFunc(way, func(c theory.Term) bool { return c.Calls(theory.Legal) })
	if at < 0 {
		return way
	}
	names.taken = theory.AddVarNames(names.taken, way...)
	move := way[at].Args[1]
	if slices.ContainsFunc(splice(way, at), func(c theory.Term) bool { return k.definition(c) != nil && slices.ContainsFunc(c.Args, move.Equal) }) {
		return splice(way, at)
	}
	return splice(way, at, k.needs(way[at], theory.VarNames(way[at]), names))
}

// mostUnfoldedVars is how many variables may have been named before needs unfolds no further call.
const mostUnfoldedVars = 400

// needs returns what a call implies about just some of its variables, as far as unfolding shows.
func (k *Knowledge) needs(call theory.Term, known []string, names *namer) theory.Term {
	var branches []theory.Term
	for _, rule := range k.rules.Theory.Definition(call.Predicate()).Rules {
		apart := names.apart(nil, rule.Head, theory.AllOf(rule.Body...))
		var kept []theory.Term
		var inside []string
		for i, arg := range apart.ReplaceAll(rule.Head.Args) {
			if theory.IsBound(call.Args[i], known) {
				kept, inside = append(kept, equation(arg, call.Args[i])), theory.AddVarNames(inside, arg)
			}
		}
		for _, c := range apart.ReplaceAll(rule.Body) {
			if def := k.definition(c); def != nil && !def.IsState && len(def.Cycle) == 0 && len(names.taken) < mostUnfoldedVars {
				kept = append(kept, k.needs(c, inside, names))
			} else if theory.IsBound(c, inside) && (c.Kind == theory.Compound && def == nil || len(k.reach([]theory.Term{c})) == 0) {
				kept = append(kept, c)
			}
		}
		branches = append(branches, theory.AllOf(kept...))
	}
	return theory.AnyOf(branches...)
}

// neverReturns reports whether it is proved that no move makes a predicate true where it is false.
func (k *Knowledge) neverReturns(p theory.Predicate) bool {
	if proved, tried := k.oneWay[p]; tried {
		return proved
	}
	counted := setOf(k.generalCall(p))
	k.oneWay[p] = !slices.ContainsFunc(k.movers(), func(mover theory.Term) bool {
		names := newNamer(counted)
		move := names.fresh("Move")
		after, ok := k.preImage(names, counted.Conditions, mover, move)
		if !ok {
			return true
		}
		returns := slices.Concat([]theory.Term{theory.Make(theory.Legal.Name, mover, move)}, after, []theory.Term{theory.NotAll(counted.Conditions...)})
		return !k.ProveEqual(with(counted, returns), with(counted, append(slices.Clip(returns), counted.Conditions...)))
	})
	return k.oneWay[p]
}
