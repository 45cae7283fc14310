package transform

import (
	"fmt"
	"slices"

	"zenith/features"
	"zenith/theory"
)

// Within is ShortOf for a recursive rule that takes in one fact at each step, as a chain of stones
// does. It counts the things that the recursion would reach with one, two or three more facts, from
// one of its origins or from all of them. The facts must be of a kind that no move undoes.
var Within = Definer{"within", func(k *Knowledge, from features.Clause) (additions []theory.Addition, made []features.Clause) {
	if len(from.Conditions) != 1 {
		return nil, nil
	}
	r := newRelaxation(k)
	for _, def := range k.reach(from.Conditions) {
		c, ok := k.chainOf(def)
		if !ok {
			continue
		}
		for _, a := range r.within(c) {
			additions, made = append(additions, a), append(made, setOf(a.Head))
		}
	}
	return slices.Concat(r.additions, additions), made
}}

// Each further fact costs a search as much as the recursion itself, and each origin is a condition.
const mostLacking, mostOrigins = 3, 3

// chain is a recursive predicate about one side, whose every rule asks for one lasting fact.
type chain struct {
	head  theory.Term
	thing int // the one argument that the recursion changes
	links []chainRule
}

type chainRule struct {
	head, fact theory.Term
	previous   []theory.Term // the recursive call, unless this is a base case
	rest       []theory.Term
}

func (k *Knowledge) chainOf(def *theory.Definition) (c chain, ok bool) {
	c.head, c.thing = k.generalCall(def.Predicate), -1
	side := slices.IndexFunc(c.head.Args, theory.Var(features.Player).Equal)
	if len(def.Cycle) != 1 || side < 0 {
		return c, false
	}
	for _, rule := range def.Rules {
		link, ok := k.chainRuleOf(rule, side)
		if !ok {
			return c, false
		}
		for _, call := range link.previous {
			for i, arg := range call.Args {
				if changes := !arg.Equal(link.head.Args[i]); changes && (i == side || c.thing >= 0 && c.thing != i) {
					return c, false
				} else if changes {
					c.thing = i
				}
			}
		}
		c.links = append(c.links, link)
	}
	return c, c.thing >= 0
}

func (k *Knowledge) chainRuleOf(rule theory.Rule, side int) (link chainRule, ok bool) {
	if rule.Head.Args[side].Kind != theory.Variable {
		return link, false
	}
	names := (&namer{features.Sides()}).apart(nil, rule.Head, theory.AllOf(rule.Body...))
	names[rule.Head.Args[side].Name] = theory.Var(features.Player)
	link.head = names.Replace(rule.Head)
	var facts []theory.Term
	for _, c := range names.ReplaceAll(rule.Body) {
		switch def := k.rules.Theory.Definition(c.Predicate()); {
		case c.Calls(rule.Head.Predicate()):
			link.previous = append(link.previous, c)
		case c.Kind == theory.Compound && def != nil && def.IsState:
			facts = append(facts, c)
		case k.rules.Theory.IsDynamic(c):
			return link, false
		default:
			link.rest = append(link.rest, c)
		}
	}
	if len(facts) != 1 || len(link.previous) > 1 {
		return link, false
	}
	link.fact = facts[0]
	_, breakers := k.changes(link.fact.Predicate(), false)
	return link, len(breakers) == 0
}

func (r *relaxation) within(c chain) (all []theory.Addition) {
	fewer := c.head.Name
	for lacking := 1; lacking <= mostLacking; lacking++ {
		name := r.newName(c.head.Name, "within", fmt.Sprint(lacking))
		a := theory.Addition{Head: theory.Make(name, c.head.Args...), Meaning: theory.Make("within", theory.Int(lacking), c.head)}
		for _, link := range c.links {
			head := theory.Make(name, link.head.Args...)
			ok := r.addRule(&a, head, slices.Concat(renamed(link.previous, fewer), link.rest, []theory.Term{r.canEver(link.fact, r.rounds)}))
			if link.previous != nil {
				ok = ok && r.addRule(&a, head, slices.Concat(renamed(link.previous, name), link.rest, []theory.Term{link.fact}))
			}
			if !ok {
				return all
			}
		}
		all, fewer = append(append(all, a), r.fromEveryOrigin(c, a)...), name
	}
	return all
}

func renamed(calls []theory.Term, name string) (result []theory.Term) {
	for _, call := range calls {
		result = append(result, theory.Make(name, call.Args...))
	}
	return result
}

// fromEveryOrigin returns the set of things that are near all of a chain's origins, if it has a few.
func (r *relaxation) fromEveryOrigin(c chain, near theory.Addition) []theory.Addition {
	thing := c.head.Args[c.thing]
	others := slices.DeleteFunc(setOf(c.head).Vars, func(name string) bool { return name == thing.Name })
	if len(others) != 1 {
		return nil
	}
	origins, _ := r.valuesOf(others[0], []theory.Term{c.head}, nil)
	if len(origins) < 2 || len(origins) > mostOrigins {
		return nil
	}
	var body []theory.Term
	for _, origin := range origins {
		body = append(body, theory.Bindings{others[0]: origin}.Replace(near.Head))
	}
	head := theory.Make(r.newName(near.Head.Name, "of_all"), theory.Var(features.Player), thing)
	a := theory.Addition{Head: head, Meaning: theory.Make("within_all", near.Meaning.Args[0], theory.Make(c.head.Name, head.Args...))}
	if !r.addRule(&a, head, body) {
		return nil
	}
	return []theory.Addition{a}
}
