package phrase

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// The conditions that stand for what a run has added to a theory, where its comments have no words for that.
const (
	alwaysName  = "always"   // (Fact)
	canEverName = "can_ever" // (Call)
)

const additionWords = `
%% '$open'(Player, Thing): Thing is still open to Player
%% '$open'(Player, Thing): Thing is open
%% \+ '$open'(Player, Thing): Thing is closed to Player
%% '$short'(1, Player, Square): Square would win for Player
%% '$short'(1, Player, Square): Square is Player's winning square
%% '$short'(Number, Player, Square): Square is one of Number that would win for Player
%% '$short'(Number, Player, Square): Square is Number from Player's win
%% '$within'(1, Player, Thing): Thing is at most one move from Player's chains
%% '$within'(Number, Player, Thing): Thing is at most Number moves from Player's chains
%% '$between'(1, Player, Thing): Thing is at most one move from each end of Player's chains
%% '$between'(Number, Player, Thing): Thing is at most Number moves from each end of Player's chains
%% '$group'(1, Thing): Thing is lone
%% '$group'(2, Thing): Thing is in a group of two
%% '$group'(3, Thing): Thing is in a group of three
%% '$group'(Number, Thing): Thing is in a group of Number
%% '$joined'(Thing1, Thing2): Thing1 is connected to Thing2
`

// deepestAddition bounds the unfolding of additions, which only an edited file makes endless.
const deepestAddition = 8

// unfold replaces each call of a predicate that a run has added with what it means.
func (p *preparer) unfold(conditions []theory.Term, depth int) []theory.Term {
	var unfolded []theory.Term
	for _, c := range conditions {
		addition, added := p.rules.Theory.Addition(c)
		switch {
		case c.Kind == theory.Or || c.Kind == theory.Not || c.Kind == theory.And:
			unfolded = append(unfolded, p.unfoldInside(c, depth))
		case added && depth < deepestAddition && !p.lexicon.has(c):
			unfolded = append(unfolded, p.meaning(addition, c, depth+1)...)
		default:
			unfolded = append(unfolded, c)
		}
	}
	return unfolded
}

func (p *preparer) unfoldInside(c theory.Term, depth int) theory.Term {
	return c.With(p.unfold(c.Args, depth))
}

// instance returns some terms of an addition with a call's arguments for the variables of a head,
// and new names for their other variables.
func (p *preparer) instance(head, call theory.Term, terms ...theory.Term) []theory.Term {
	names, equations := theory.Bindings{}, []theory.Term(nil)
	for i, arg := range head.Args {
		if _, seen := names[arg.Name]; arg.Kind == theory.Variable && !seen {
			names[arg.Name] = call.Args[i]
		} else {
			equations = append(equations, theory.Make(theory.Equals.Name, arg, call.Args[i]))
		}
	}
	for _, name := range theory.AddVarNames(theory.VarNames(head), terms...) {
		if _, seen := names[name]; !seen {
			names[name] = p.newVariable(name)
		}
	}
	for i := range equations {
		equations[i].Args[0] = names.Replace(equations[i].Args[0])
	}
	return append(names.ReplaceAll(terms), equations...)
}

func (p *preparer) meaning(a theory.Addition, call theory.Term, depth int) []theory.Term {
	body := func(rule theory.Rule) []theory.Term { return p.instance(rule.Head, call, rule.Body...) }
	m := p.instance(a.Head, call, a.Meaning)[0]
	is := func(name string, arity int) bool { return m.Calls(theory.Predicate{Name: name, Arity: arity}) }
	switch {
	case isSet(a):
		return p.unfold(body(a.Rules[0]), depth)
	case is(canEverName, 1) && len(call.Args) > len(theory.VarNames(m)):
		return p.stillOpen(call, m.Args[0], body(a.Rules[0]))
	case p.lexicon.has(m), is(alwaysName, 1), is(canEverName, 1):
		return []theory.Term{m}
	case is("short_of", 3):
		return []theory.Term{theory.Make("$short", m.Args[0], sideIn(m.Args[1]), thingIn(m.Args[2]))}
	case is("within", 2):
		return []theory.Term{theory.Make("$within", m.Args[0], sideIn(call), thingIn(call))}
	case is("within_all", 2):
		return []theory.Term{theory.Make("$between", m.Args[0], sideIn(call), thingIn(call))}
	case is("group", 2):
		return append(p.unfold(conjunction(m.Args[1]), depth), theory.Make("$group", m.Args[0], thingIn(m.Args[1])))
	case is("connected", 2):
		member := thingIn(m.Args[0])
		source := theory.Bindings{thingIn(m.Args[1]).Name: p.newVariable("Source")}.Replace(m.Args[1])
		return p.unfold(slices.Concat(conjunction(m.Args[0]), []theory.Term{theory.Make("$joined", member, thingIn(source))}, conjunction(source)), depth)
	}
	return []theory.Term{call}
}

// WithSetsUnfolded puts, for each named set that a clause calls, the conditions that the name stands for.
func (n *Narrator) WithSetsUnfolded(c features.Clause) features.Clause {
	p, conditions := &preparer{Narrator: n}, slices.Clone(c.Conditions)
	for i := len(conditions) - 1; i >= 0; i-- {
		if a, added := n.rules.Theory.Addition(conditions[i]); added && isSet(a) {
			conditions = slices.Replace(conditions, i, i+1, p.instance(a.Rules[0].Head, conditions[i], a.Rules[0].Body...)...)
		}
	}
	c.Conditions = conditions
	return c
}

func isSet(a theory.Addition) bool { return a.Meaning.Equal(theory.Make("set")) && len(a.Rules) == 1 }

// stillOpen says that the fixed part of a goal's rule, such as a line, can still bring the goal about.
func (p *preparer) stillOpen(call, goal theory.Term, body []theory.Term) []theory.Term {
	thing := thingIn(call)
	fixed := slices.DeleteFunc(body, func(c theory.Term) bool { return p.rules.Theory.IsDynamic(c) })
	for _, c := range fixed {
		if _, parts := p.whole(c); parts != nil {
			thing = wholeOf(parts)
		}
	}
	return append(fixed, theory.Make("$open", sideIn(goal), thing))
}

// conjunction reads a term of a meaning as conditions.
func conjunction(t theory.Term) []theory.Term {
	if conditions, err := theory.Conditions(t); err == nil {
		return conditions
	}
	return []theory.Term{t}
}

// sideIn returns the player that a goal is about.
func sideIn(goal theory.Term) theory.Term {
	if len(goal.Args) == 0 {
		return theory.Var(features.Player)
	}
	return goal.Args[0]
}

// thingIn returns the last variable of a call that is no side, or else its last argument.
func thingIn(call theory.Term) theory.Term {
	if names := slices.DeleteFunc(theory.VarNames(call), features.IsSide); len(names) > 0 {
		return theory.Var(names[len(names)-1])
	}
	if len(call.Args) == 0 {
		return call
	}
	return call.Args[len(call.Args)-1]
}
