package gdl

import (
	"slices"
	"strings"

	"zenith/theory"
)

// dynamic returns the predicates that depend on the state or on the move.
func (s *sheet) dynamic() map[theory.Predicate]bool {
	set := map[theory.Predicate]bool{theory.Turn: true, theory.Next: true, legal: true}
	for _, p := range s.fluents {
		set[p] = true
	}
	return dependents(s.rules, set)
}

// replaceAtom writes one term for another wherever it is an argument, and reports whether it was one.
func (r rule) replaceAtom(atom, with theory.Term) (rule, bool) {
	found := false
	inArguments := func(call theory.Term) theory.Term {
		return call.With(rewriteAll(call.Args, func(t theory.Term) theory.Term {
			if !t.Equal(atom) {
				return t
			}
			found = true
			return with
		}))
	}
	r.head = inArguments(r.head)
	r = r.mapCalls(inArguments)
	return r, found
}

// mergeRoles makes one rule of two that differ only in that the players are exchanged.
func (s *sheet) mergeRoles() {
	if len(s.roles) != 2 || s.hasChance() {
		return
	}
	dynamic, present, merged := s.dynamic(), map[uint64]bool{}, map[uint64]bool{}
	for _, r := range s.rules {
		present[canonical(r.terms()...)] = true
	}
	var rules []rule
	for _, r := range s.rules {
		own := r.freshVariable("Player")
		other := r.freshVariable("Opponent", own)
		general, namesFirst := r.replaceAtom(s.roles[0], own)
		general, namesSecond := general.replaceAtom(s.roles[1], other)
		twin := canonical(general.replace(theory.Bindings{own.Name: s.roles[1], other.Name: s.roles[0]}).terms()...)
		switch {
		case !dynamic[r.head.Predicate()] || !namesFirst && !namesSecond || !present[twin]:
			rules = append(rules, r)
		case !merged[twin]:
			merged[canonical(r.terms()...)] = true
			test := theory.Make(otherName, own, other)
			if !namesFirst || !namesSecond {
				general, test = general.replace(theory.Bindings{other.Name: own}), theory.Make(role.Name, own)
			}
			rules = append(rules, general.withBody(slices.Concat([]theory.Term{test}, general.body)))
		}
	}
	s.rules = rules
}

// parted is a rule with its arithmetic on coordinates set apart, in groups that private variables join.
type parted struct {
	rule
	groups []group
}

type group struct {
	conditions []theory.Term
	before     int // the number of the rule's other conditions that come before it
}

func part(r rule, dynamic map[theory.Predicate]bool) parted {
	isStatic := func(c theory.Term) bool {
		return !r.withBody([]theory.Term{c}).calls(func(p theory.Predicate) bool { return dynamic[p] })
	}
	var bound, visible []string
	for _, c := range r.positives() {
		if isStatic(c) && !c.Calls(theory.Equals) {
			bound = theory.AddVarNames(bound, c)
		}
	}
	var statics []theory.Term
	for _, c := range r.body {
		if isStatic(c) && theory.IsBound(c, bound) {
			statics = append(statics, c)
		} else {
			visible = theory.AddVarNames(visible, c)
		}
	}
	groups := slices.DeleteFunc(joined(statics, visible), func(g []theory.Term) bool {
		return !slices.ContainsFunc(g, func(c theory.Term) bool { return c.Name == atName })
	})
	p := parted{rule: r.withBody(nil)}
	for _, g := range groups {
		p.groups = append(p.groups, group{g, len(r.body)})
	}
	for _, c := range r.body {
		k := slices.IndexFunc(groups, func(g []theory.Term) bool { return slices.ContainsFunc(g, c.Equal) })
		if k < 0 {
			p.body = append(p.body, c)
		}
		// A group stays where the sheet has it, or comes earlier, as soon as one of its variables has a value.
		for i, g := range groups {
			if i == k || k < 0 && c.Kind != theory.Not && len(theory.AddVarNames(theory.VarNames(g...), c)) < len(theory.VarNames(g...))+len(theory.VarNames(c)) {
				p.groups[i].before = min(p.groups[i].before, len(p.body))
			}
		}
	}
	return p
}

// joined groups the conditions that share a variable which is not visible, or which one of them only tests.
func joined(conditions []theory.Term, visible []string) [][]theory.Term {
	var groups [][]theory.Term
	for _, c := range conditions {
		group := []theory.Term{c}
		groups = slices.DeleteFunc(groups, func(other []theory.Term) bool {
			shares := slices.ContainsFunc(theory.VarNames(other...), func(name string) bool {
				isTest := c.Kind == theory.Not || slices.ContainsFunc(other, func(t theory.Term) bool { return t.Kind == theory.Not && t.Contains(theory.Var(name).Equal) })
				return c.Contains(theory.Var(name).Equal) && (isTest || !slices.Contains(visible, name))
			})
			if shares {
				group = slices.Concat(other, group)
			}
			return shares
		})
		groups = append(groups, group)
	}
	return groups
}

// shared lists the variables of a group that the rest of the rule uses, the squares first.
func (p parted) shared(k int) []theory.Term {
	inside, outside := theory.VarNames(p.groups[k].conditions...), theory.VarNames(p.terms()...)
	for i, g := range p.groups {
		if i != k {
			outside = theory.AddVarNames(outside, g.conditions...)
		}
	}
	var squares, others []theory.Term
	for _, v := range theory.Vars(outside) {
		if slices.ContainsFunc(p.groups[k].conditions, func(c theory.Term) bool { return c.Name == atName && c.Args[0].Equal(v) }) {
			squares = append(squares, v)
		} else if slices.Contains(inside, v.Name) {
			others = append(others, v)
		}
	}
	return append(squares, others...)
}

// generalise makes a variable of each role that a rule with one group names, and says in the group which it is.
func (s *sheet) generalise(p parted) parted {
	g := p.groups[0]
	for _, name := range s.roles {
		variable := p.freshVariable("Role", g.conditions...)
		if general, named := p.replaceAtom(name, variable); named {
			p.rule, g.conditions = general, append(slices.Clip(g.conditions), equal(variable, name))
		}
	}
	return parted{p.rule, []group{g}}
}

// outline is the same for rules of one group that differ only in that group and in their variables' names.
func (p parted) outline() uint64 {
	return canonical(theory.AllOf(p.terms()...), theory.ListOf(p.shared(0)...))
}

// purpose names what a rule is about: its move, its fact, or else its relation.
func (r rule) purpose() string {
	if last := len(r.head.Args) - 1; (r.head.Calls(theory.Next) || r.head.Calls(legal) || r.head.Name == allowedName) && r.head.Args[last].Kind == theory.Compound {
		return strings.TrimSuffix(snakeCase(r.head.Args[last].Name), factSuffix)
	}
	return strings.TrimSuffix(r.head.Name, "_of")
}

// foldStatics makes a helper of each group of conditions on coordinates, and one rule of those that differ
// in nothing else. Arithmetic on coordinates then stays out of the features.
func (s *sheet) foldStatics() {
	dynamic := s.dynamic()
	parts, alike := make([]parted, len(s.rules)), map[uint64][]parted{}
	for i, r := range s.rules {
		if parts[i] = (parted{rule: r}); dynamic[r.head.Predicate()] {
			parts[i] = part(r, dynamic)
		}
		if len(parts[i].groups) == 1 {
			general := s.generalise(parts[i])
			alike[general.outline()] = append(alike[general.outline()], general)
		}
	}
	var rules, helpers []rule
	s.helpers = map[theory.Predicate]helper{}
	for _, p := range parts {
		variants := []parted{p}
		if len(p.groups) == 1 {
			key := s.generalise(p).outline()
			if len(alike[key]) != 1 {
				variants, alike[key] = alike[key], nil
			}
		}
		if len(variants) == 0 {
			continue
		}
		first := variants[0]
		calls := make([][]theory.Term, len(first.body)+1)
		for k, g := range first.groups {
			call, h := theory.Make(s.names.fresh("helper"), first.shared(k)...), helper{purpose: p.purpose()}
			for _, v := range variants {
				h.rules = append(h.rules, s.dropImplied(solved(rule{call.With(v.shared(k)), v.groups[k].conditions, v.place})))
			}
			s.helpers[call.Predicate()], helpers, calls[g.before] = h, append(helpers, h.rules...), append(calls[g.before], call)
		}
		body := calls[0]
		for i, c := range first.body {
			body = append(append(body, c), calls[i+1]...)
		}
		rules = append(rules, first.withBody(body))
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
