package gdl

import (
	"maps"
	"slices"

	"zenith/theory"
)

// turns is a way to make GDL's joint moves into the single moves of a theory.
type turns struct {
	// control is the fact that says who moves, while the other role plays idle.
	control theory.Predicate
	idle    theory.Term
	// serial has the first role choose and then the second, in a game with no such fact.
	serial bool
}

// likelyTurns lists the ways in which a sheet might have its roles take turns, the plainest first.
func (s *sheet) likelyTurns() []turns {
	if len(s.roles) == 1 {
		return []turns{{}}
	}
	var ways []turns
	for _, p := range s.fluents {
		if p.Arity != 1 || len(s.domains.at(p, 0)) != len(s.roles) || slices.ContainsFunc(s.domains.at(p, 0), func(t theory.Term) bool { return !s.isRole(t) }) {
			continue
		}
		for _, r := range s.rules {
			if r.head.Calls(legal) && r.head.Args[1].IsAtom() && !slices.ContainsFunc(ways, func(t turns) bool { return t.control == p && t.idle.Equal(r.head.Args[1]) }) {
				ways = append(ways, turns{control: p, idle: r.head.Args[1]})
			}
		}
	}
	const mostGuesses = 8
	return append(ways[:min(len(ways), mostGuesses)], turns{serial: true})
}

func (s *sheet) isRole(t theory.Term) bool { return slices.ContainsFunc(s.roles, t.Equal) }

func turnOf(player theory.Term) theory.Term { return theory.Make(theory.Turn.Name, player) }

// taking returns the sheet with Zenith's legal/2, next/3 and payoff/2. GDL's own "legal" is allowed/2.
func (s *sheet) taking(t turns) *sheet {
	out := *s
	out.names = namer{maps.Clone(s.names.taken)}
	out.rules, out.fluents = nil, slices.DeleteFunc(slices.Clone(s.fluents), func(p theory.Predicate) bool { return p == t.control })
	moving := dependents(s.rules, map[theory.Predicate]bool{does: true, next: true})
	rename := func(call theory.Term) theory.Term {
		switch call.Predicate() {
		case legal:
			call.Name = allowedName
		case goal:
			call.Name = theory.Payoff.Name
		}
		return call
	}
	for _, r := range s.rules {
		r = r.mapCalls(rename).rewrite(func(u theory.Term) theory.Term {
			if u.Calls(t.control) {
				u.Name = theory.Turn.Name
			}
			return u
		})
		switch p := r.head.Predicate(); {
		case p == legal:
			out.rules = append(out.rules, asMover(r)...)
		case moving[p]:
			out.rules = append(out.rules, s.withMove(r, t, moving)...)
			continue
		}
		r.head = rename(r.head)
		out.rules = append(out.rules, r)
	}
	if len(s.roles) > 1 {
		out.rules = append(out.rules, rule{head: theory.Make(otherName, s.roles[0], s.roles[1])}, rule{head: theory.Make(otherName, s.roles[1], s.roles[0])})
	}
	if t.serial {
		out.rules = append(out.rules, s.serialRules()...)
	}
	return &out
}

// asMover simplifies a rule whose first argument is the role to move.
func asMover(r rule) []rule {
	for i, c := range slices.Backward(r.body) {
		if c.Kind == theory.Not && c.Args[0].Calls(theory.Turn) {
			if r = r.splice(i, differ(c.Args[0].Args[0], r.head.Args[0])); c.Args[0].Args[0].Equal(r.head.Args[0]) {
				return nil
			}
		}
	}
	i := slices.IndexFunc(r.body, func(c theory.Term) bool { return c.Calls(theory.Turn) })
	if i < 0 {
		return []rule{r}
	}
	mover := r.body[i].Args[0]
	if r, ok := r.splice(i, theory.Make(role.Name, mover)).unify(r.head.Args[0], mover); ok {
		return asMover(r)
	}
	return nil
}

// withMove gives the mover and its move, as arguments, to a rule that depends on what is done.
func (s *sheet) withMove(r rule, t turns, moving map[theory.Predicate]bool) []rule {
	player, move := r.freshVariable("Player"), r.freshVariable("Move")
	extend := func(call theory.Term) theory.Term {
		if moving[call.Predicate()] && !call.Calls(does) {
			return call.With(slices.Concat([]theory.Term{player, move}, call.Args))
		}
		return call
	}
	// A recursion that is not told the move must be able to list its answers.
	p := r.head.Predicate()
	if slices.ContainsFunc(needed(s.rules, p), func(callee rule) bool { return callee.calls(func(q theory.Predicate) bool { return q == p }) }) &&
		!r.withBody(r.positives()).calls(func(q theory.Predicate) bool { return q == p }) {
		r.body = append(slices.Clip(r.body), theory.Make(legal.Name, player, move))
	}
	r = r.mapCalls(extend)
	if r.head = extend(r.head); t.serial {
		r = r.replace(theory.Bindings{player.Name: s.roles[1]})
	}
	var made []rule
	for _, r := range s.replaceDoes(r, t) {
		made = append(made, asMover(r)...)
	}
	return made
}

// replaceDoes writes a rule once for each way in which its roles can have done what it asks.
func (s *sheet) replaceDoes(r rule, t turns) []rule {
	i := slices.IndexFunc(r.body, func(c theory.Term) bool { return c.Contains(func(u theory.Term) bool { return u.Calls(does) }) })
	if i < 0 {
		return []rule{r}
	}
	call, negated := r.body[i], r.body[i].Kind == theory.Not
	if negated {
		call = call.Args[len(call.Args)-1]
	}
	player, move, who, what := r.head.Args[0], r.head.Args[1], call.Args[0], call.Args[1]
	ways := [][]theory.Term{{equal(theory.ListOf(player, move), theory.ListOf(who, what))}}
	if t.serial {
		ways = append(ways, []theory.Term{equal(who, s.roles[0]), theory.Make(chosenName, what)})
	} else if len(s.roles) > 1 {
		ways = append(ways, []theory.Term{equal(what, t.idle), theory.Make(otherName, player, who)})
	}
	if negated {
		var denials []theory.Term
		for _, way := range ways {
			denials = append(denials, theory.NotAll(slices.Concat(r.body[i].Args[:len(r.body[i].Args)-1], way)...))
		}
		return s.replaceDoes(r.splice(i, denials...), t)
	}
	var made []rule
	for _, way := range ways {
		if r, ok := r.splice(i, way[1:]...).unify(way[0].Args[0], way[0].Args[1]); ok {
			made = append(made, s.replaceDoes(r, t)...)
		}
	}
	return made
}

// serialRules has the first role's move only be noted, and the second role's carry out both.
func (s *sheet) serialRules() []rule {
	first, second, move := s.roles[0], s.roles[1], theory.Var("Move")
	after := func(player, fact theory.Term) theory.Term { return theory.Make(theory.Next.Name, player, move, fact) }
	rules := []rule{
		{head: theory.Make(initial.Name, turnOf(first))},
		{head: after(first, turnOf(second))},
		{head: after(second, turnOf(first))},
		{head: after(first, theory.Make(chosenName, move))},
	}
	for _, p := range s.fluents {
		rules = append(rules, rule{head: after(first, p.Goal()), body: []theory.Term{p.Goal()}})
	}
	return rules
}
