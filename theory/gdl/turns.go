package gdl

import (
	"slices"

	"zenith/theory"
)

// turns is a way to make GDL's joint moves into the single moves of a theory.
type turns struct {
	// control is the fact that says who moves. Without one, the turn goes round, and a role that
	// has nothing to do while another has hands it on.
	control theory.Predicate
	first   theory.Term // the role that starts, if there is no control
	// idle is what each role plays while another moves. Without it, that is the role's only legal move.
	idle []theory.Term
}

// simultaneous refuses a state in which two roles choose.
const simultaneous = "the game has simultaneous moves, and Zenith takes only games in which one player chooses at a time"

// idleNames are what sheets call the move of a role that waits, the likeliest first.
var idleNames = []string{"noop", "no_op", "no-op", "nop", "wait", "idle", "nil", "nothing", "none", "pass"}

func (s *sheet) findTurns() (turns, error) {
	if len(s.roles) == 1 {
		return turns{}, nil
	}
	if t, ok := s.findControl(); ok {
		return t, nil
	}
	idle, named := theory.Make(idleNames[0]), false
	for _, name := range slices.Backward(idleNames) {
		if slices.ContainsFunc(s.domains.at(legal, 1), theory.Make(name).Equal) {
			idle, named = theory.Make(name), true
		}
	}
	acting, choosing := s.firstMovers(idle)
	if s.hasChance() && (!named || len(acting) > 1) {
		s.delayChance(idle)
		acting, choosing = s.firstMovers(idle)
		named = true
	}
	switch {
	case len(choosing) > 1:
		return turns{}, s.placeOf(legal).Errorf("%s; %s and %s both choose at the start", simultaneous, choosing[0], choosing[1])
	case !named || len(acting) > 1:
		return turns{first: append(choosing, s.roles[0])[0]}, nil
	}
	return turns{first: append(acting, s.roles[0])[0], idle: slices.Repeat([]theory.Term{idle}, len(s.roles))}, nil
}

// firstMovers lists the roles that have a move other than an idle one at the start, and those that have several moves.
func (s *sheet) firstMovers(idle theory.Term) (acting, choosing []theory.Term) {
	st := s.atStart(legal)
	for _, name := range s.roles {
		moves, _ := st.answers(theory.Make(legal.Name, name, theory.Var("Move")))
		if len(moves) > 1 {
			choosing = append(choosing, name)
		}
		if len(moves) > 1 || len(moves) == 1 && !moves[0][1].Equal(idle) {
			acting = append(acting, name)
		}
	}
	return acting, choosing
}

func turnOf(player theory.Term) theory.Term { return theory.Make(theory.Turn.Name, player) }

// takeTurns writes Zenith's legal/2, next/3 and payoff/2. GDL's own "legal" is allowed/2.
func (s *sheet) takeTurns(t turns) {
	goesRound, place := len(s.roles) > 1 && t.control == theory.Predicate{}, s.placeOf(legal)
	s.fluents = slices.DeleteFunc(s.fluents, func(p theory.Predicate) bool { return p == t.control })
	s.renameAll(t.control, theory.Turn.Name)
	moving, cycles := dependents(s.rules, map[theory.Predicate]bool{does: true, next: true}), cyclesOf(s.rules)
	rename := func(call theory.Term) theory.Term {
		switch call.Predicate() {
		case legal:
			call.Name = allowedName
		case goal:
			call.Name = theory.Payoff.Name
		}
		return call
	}
	var rules []rule
	for _, r := range s.rules {
		r = r.mapCalls(rename)
		switch p := r.head.Predicate(); {
		case p == legal && !goesRound:
			rules = append(rules, asMover(r)...)
		case p == goal && r.head.Args[0].Equal(chanceRole) && len(s.roles) > 1:
			continue
		case moving[p]:
			rules = append(rules, s.withMove(r, t, moving, cycles)...)
			continue
		}
		r.head = rename(r.head)
		rules = append(rules, r)
	}
	for _, a := range s.roles {
		for _, b := range s.roles {
			if !a.Equal(b) {
				rules = append(rules, rule{head: theory.Make(otherName, a, b)})
			}
		}
	}
	if s.rules = rules; goesRound {
		s.goRound(t, place)
	}
}

// goRound passes the turn from role to role. A role makes the sheet's next step if no other has anything
// to do, and waits if only others have. Where two have, it has no move, and stuck/1 says why.
func (s *sheet) goRound(t turns, place theory.Place) {
	wait, acts := theory.Make("wait"), s.names.fresh("acts")
	for slices.ContainsFunc(s.domains.at(legal, 1), wait.Equal) {
		wait.Name += "_turn"
	}
	for i, r := range s.rules {
		if r.head.Calls(theory.Next) && r.head.Args[1].Kind == theory.Variable {
			s.rules[i].body = append(slices.Clip(r.body), differ(r.head.Args[1], wait))
		}
	}
	add := func(head theory.Term, body ...theory.Term) { s.rules = append(s.rules, rule{head, body, place}) }
	player, other, move, n := theory.Var("Player"), theory.Var("Other"), theory.Var("Move"), theory.Var("N")
	allowed := theory.Make(allowedName, player, move)
	if t.idle != nil {
		add(theory.Make(acts, player), allowed, differ(move, t.idle[0]))
	} else {
		add(theory.Make(acts, player), theory.Make(role.Name, player),
			theory.Make(theory.Count.Name, theory.ListOf(move), theory.AllOf(allowed), n), theory.Make(">", n, theory.Int(1)))
	}
	anotherActs := []theory.Term{theory.Make(otherName, player, other), theory.Make(acts, other)}
	add(theory.Make(legal.Name, player, move), theory.Make(role.Name, player), theory.NotAll(anotherActs...), allowed)
	add(theory.Make(legal.Name, player, wait), append(anotherActs, theory.NotAll(theory.Make(acts, player)))...)
	add(theory.Make(theory.Stuck.Name, theory.Make(simultaneous)), append(anotherActs, theory.Make(acts, player))...)
	add(theory.Make(initial.Name, turnOf(t.first)))
	for i, name := range s.roles {
		add(theory.Make(theory.Next.Name, name, move, turnOf(s.roles[(i+1)%len(s.roles)])))
	}
	for _, p := range s.fluents {
		add(theory.Make(theory.Next.Name, player, wait, s.anyFact(p)), s.anyFact(p))
	}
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
func (s *sheet) withMove(r rule, t turns, moving map[theory.Predicate]bool, cycles map[theory.Predicate]int) []rule {
	player, move := r.freshVariable("Player"), r.freshVariable("Move")
	extend := func(call theory.Term) theory.Term {
		if moving[call.Predicate()] && !call.Calls(does) {
			return call.With(slices.Concat([]theory.Term{player, move}, call.Args))
		}
		return call
	}
	// A recursion that is not told the move must be able to list its answers.
	cycle := cycles[r.head.Predicate()]
	if cycle != 0 && !r.withBody(r.positives()).calls(func(q theory.Predicate) bool { return cycles[q] == cycle }) {
		r.body = append(slices.Clip(r.body), theory.Make(legal.Name, player, move))
	}
	r = r.mapCalls(extend)
	r.head = extend(r.head)
	var made []rule
	for _, r := range s.replaceDoes(r, t) {
		made = append(made, asMover(r.withBody(slices.DeleteFunc(slices.Clone(r.body), deniesTheImpossible)))...)
	}
	return made
}

// deniesTheImpossible reports whether a condition is the negation of an equation that nothing solves.
func deniesTheImpossible(c theory.Term) bool {
	return c.Kind == theory.Not && slices.ContainsFunc(c.Args, func(denied theory.Term) bool {
		if !denied.Calls(theory.Equals) {
			return false
		}
		_, solvable := rule{}.unify(denied.Args[0], denied.Args[1])
		return !solvable
	})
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
	switch {
	case len(s.roles) == 1:
	case t.idle == nil:
		ways = append(ways, []theory.Term{equal(who, who), theory.Make(otherName, player, who), theory.Make(allowedName, who, what)})
	case !slices.ContainsFunc(t.idle, func(idle theory.Term) bool { return !idle.Equal(t.idle[0]) }):
		ways = append(ways, []theory.Term{equal(what, t.idle[0]), theory.Make(otherName, player, who)})
	default:
		for i, name := range s.roles {
			ways = append(ways, []theory.Term{equal(theory.ListOf(who, what), theory.ListOf(name, t.idle[i])), theory.Make(otherName, player, name)})
		}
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
