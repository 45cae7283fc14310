package gdl

import (
	"fmt"
	"slices"

	"zenith/theory"
)

// dynamic returns the predicates that depend on the state or on the move.
func (s *sheet) dynamic() map[theory.Predicate]bool {
	set := map[theory.Predicate]bool{theory.Turn: true, theory.Next: true, legal: true, {Name: chosenName, Arity: 1}: true}
	for _, p := range s.fluents {
		set[p] = true
	}
	return dependents(s.rules, set)
}

// parted is a rule with its static conditions set apart, in groups that private variables join.
type parted struct {
	rule
	groups [][]theory.Term
}

func part(r rule, dynamic map[theory.Predicate]bool) parted {
	isStatic := func(c theory.Term) bool {
		return !r.withBody([]theory.Term{c}).calls(func(p theory.Predicate) bool { return dynamic[p] })
	}
	var bound []string
	for _, c := range r.positives() {
		if isStatic(c) && !c.Calls(theory.Equals) {
			bound = theory.AddVarNames(bound, c)
		}
	}
	p := parted{rule: r.withBody(nil)}
	var statics []theory.Term
	for _, c := range r.body {
		if isStatic(c) && theory.IsBound(c, bound) {
			statics = append(statics, c)
		} else {
			p.body = append(p.body, c)
		}
	}
	visible := theory.VarNames(p.body...)
	for _, c := range statics {
		group := []theory.Term{c}
		p.groups = slices.DeleteFunc(p.groups, func(other []theory.Term) bool {
			joined := slices.ContainsFunc(theory.VarNames(other...), func(name string) bool {
				isTest := c.Kind == theory.Not || slices.ContainsFunc(other, func(t theory.Term) bool { return t.Kind == theory.Not && t.Contains(theory.Var(name).Equal) })
				return c.Contains(theory.Var(name).Equal) && (isTest || !slices.Contains(visible, name))
			})
			if joined {
				group = slices.Concat(other, group)
			}
			return joined
		})
		p.groups = append(p.groups, group)
	}
	return p
}

// shared lists the variables of some static conditions that the rest of the rule uses.
func (p parted) shared(group []theory.Term) []theory.Term {
	inside := theory.VarNames(group...)
	return theory.Vars(slices.DeleteFunc(theory.VarNames(p.terms()...), func(name string) bool { return !slices.Contains(inside, name) }))
}

// generalise makes a variable of each role that a rule names, and moves all its static conditions into
// one group. It reports false if those are about unrelated things.
func (s *sheet) generalise(p parted) (parted, bool) {
	var group []theory.Term
	related := 0
	for _, g := range p.groups {
		if group = append(group, g...); !g[0].Calls(role) && !g[0].Calls(otherRole) {
			related++
		}
	}
	for _, name := range s.roles {
		variable, named := p.freshVariable("Role", group...), false
		p.rule = p.rewrite(func(t theory.Term) theory.Term {
			if !t.Equal(name) {
				return t
			}
			named = true
			return variable
		})
		if named {
			group = append(group, equal(variable, name))
		}
	}
	return parted{p.rule, [][]theory.Term{group}}, related <= 1 && len(group) > 0
}

// outline is the same for rules that differ only in their static conditions and their variables' names.
func (p parted) outline() uint64 {
	numbers := theory.Bindings{}
	for i, name := range theory.VarNames(p.terms()...) {
		numbers[name] = theory.Var(fmt.Sprint(i))
	}
	return numbers.Replace(theory.ListOf(theory.AllOf(p.terms()...), theory.ListOf(p.shared(p.groups[0])...))).Hash()
}

// foldStatics gives a name to each group of static conditions, and makes one rule of those that differ
// in nothing else. Arithmetic on coordinates then stays out of the features.
func (s *sheet) foldStatics() {
	dynamic := s.dynamic()
	parts, alike := make([]parted, len(s.rules)), map[uint64][]parted{}
	for i, r := range s.rules {
		parts[i] = part(r, dynamic)
		if general, ok := s.generalise(parts[i]); ok && dynamic[r.head.Predicate()] {
			alike[general.outline()] = append(alike[general.outline()], general)
		}
	}
	var rules, helpers []rule
	define := func(variants []parted, group int) theory.Term {
		name := s.names.fresh(variants[0].head.Name + helperSuffix)
		for _, v := range variants {
			helpers = append(helpers, s.dropImplied(solved(rule{theory.Make(name, v.shared(v.groups[group])...), v.groups[group], v.place})))
		}
		return theory.Make(name, variants[0].shared(variants[0].groups[group])...)
	}
	merged := map[uint64]bool{}
	for i, p := range parts {
		general, ok := s.generalise(p)
		switch key := general.outline(); {
		case !dynamic[p.head.Predicate()]:
			rules = append(rules, s.rules[i])
		case ok && len(alike[key]) > 1:
			if !merged[key] {
				merged[key] = true
				rules = append(rules, general.withBody(slices.Concat([]theory.Term{define(alike[key], 0)}, general.body)))
			}
		default:
			var calls []theory.Term
			for k, group := range p.groups {
				if len(group) > 1 || group[0].Name == atName {
					group = []theory.Term{define([]parted{p}, k)}
				}
				calls = append(calls, group...)
			}
			rules = append(rules, p.withBody(slices.Concat(calls, p.body)))
		}
	}
	s.rules = append(rules, helpers...)
}

// solved carries out a rule's equations, which must have a solution.
func solved(r rule) rule {
	if i := slices.IndexFunc(r.body, func(c theory.Term) bool { return c.Calls(theory.Equals) }); i >= 0 {
		if simpler, ok := r.splice(i).unify(r.body[i].Args[0], r.body[i].Args[1]); ok {
			return solved(simpler)
		}
	}
	return r
}
