package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// Group sorts the things that one condition holds for by the connected groups that they form, such
// as regions and chains. It counts those that are alone, those in a group of two or of three, and
// those whose group holds a legal move.
var Group = Definer{"group", func(k *Knowledge, from features.Clause) (additions []theory.Addition, made []features.Clause) {
	if len(from.Vars) != 1 || len(from.Conditions) != 1 || from.Conditions[0].Kind != theory.Compound {
		return nil, nil
	}
	links := slices.DeleteFunc(k.linksOf(from), func(l link) bool { return !l.mutual })
	if def := k.rules.Theory.Definition(from.Conditions[0].Predicate()); len(links) == 0 || def == nil || !def.IsState && !def.Operational {
		return nil, nil
	}
	g := grouping{Knowledge: k, set: from, link: links[0], names: newNamer(from)}
	all := []theory.Addition{g.ofSize(1, "lone"), g.ofSize(2, "pair_of"), g.ofSize(3, "trio_of"), g.withMove()}
	for _, a := range all {
		if len(a.Rules) > 0 {
			additions, made = append(additions, a), append(made, setOf(a.Head))
		}
	}
	return additions, made
}}

type grouping struct {
	*Knowledge
	set   features.Clause
	link  link
	names *namer
}

// member returns the condition that a thing is in the set.
func (g grouping) member(thing string) theory.Term {
	names := g.names.apart(features.Sides(), g.set.Conditions...)
	names[g.set.Vars[0]] = theory.Var(thing)
	return names.Replace(g.set.Conditions[0])
}

// joins returns the conditions that a thing is a further member, linked to one of a group.
func (g grouping) joins(thing string, group []string) []theory.Term {
	var linked, others []theory.Term
	for _, old := range group {
		linked = append(linked, theory.AllOf(g.link.call(g.names, old, thing)))
		others = append(others, theory.NotAll(equation(theory.Var(thing), theory.Var(old))))
	}
	if len(group) == 1 {
		return []theory.Term{linked[0].Args[0], g.member(thing)}
	}
	return append([]theory.Term{theory.AnyOf(linked...), g.member(thing)}, others...)
}

func (g grouping) ofSize(size int, word string) theory.Addition {
	group, body := slices.Clone(g.set.Vars), slices.Clone(g.set.Conditions)
	for len(group) < size {
		next := g.names.fresh("Next").Name
		body, group = append(body, g.joins(next, group)...), append(group, next)
	}
	body = append(body, theory.NotAll(g.joins(g.names.fresh("Other").Name, group)...))
	a := theory.Addition{Head: headOf(g.newName(word, body[0].Name), body, theory.Var(group[0])), Meaning: theory.Make("group", theory.Int(size), body[0])}
	if rule, ok := g.rule(a.Head, body...); ok {
		a.Rules = []theory.Rule{rule}
	}
	return a
}

func (g grouping) withMove() theory.Addition {
	thing, next, member := g.set.Vars[0], g.names.fresh("Next"), g.set.Conditions[0]
	move := theory.Make(theory.Legal.Name, theory.Var(features.Player), theory.Var(thing))
	name := g.newName(member.Name, "joined_to_move")
	a := theory.Addition{Head: headOf(name, []theory.Term{move}, theory.Var(thing)), Meaning: theory.Make("connected", member, move)}
	base, ok := g.rule(a.Head, member, move)
	onward, fine := g.rule(a.Head, headOf(name, []theory.Term{move}, next), g.link.call(g.names, next.Name, thing), member)
	if ok && fine {
		a.Rules = []theory.Rule{base, onward}
	}
	return a
}
