package gdl

import (
	"slices"

	"zenith/theory"
)

// chanceRole is the role that picks among its legal moves evenly.
var chanceRole = theory.Make("random")

func (s *sheet) hasChance() bool { return s.isRole(chanceRole) }

// delayChance splits each step of a game in which chance moves along with the players. First the players'
// moves are only noted. Then chance moves, and all the moves take effect.
func (s *sheet) delayChance(idle theory.Term) {
	offered, done, drawing, chosen := s.names.fresh("offered"), s.names.fresh("done"), theory.Make(s.names.fresh("drawing")), s.names.fresh("chosen")
	place := s.placeOf(legal)
	rename := func(call theory.Term) theory.Term {
		switch call.Predicate() {
		case legal:
			call.Name = offered
		case does:
			call.Name = done
		}
		return call
	}
	for i, r := range s.rules {
		r = r.mapCalls(rename)
		if r.head = rename(r.head); r.head.Calls(next) {
			r.body = append(slices.Clip(r.body), drawing)
		}
		s.rules[i] = r
	}
	add := func(head theory.Term, body ...theory.Term) { s.rules = append(s.rules, rule{head, body, place}) }
	player, move, choosing := theory.Var("Player"), theory.Var("Move"), theory.NotAll(drawing)
	isPlayer := differ(player, chanceRole)
	add(theory.Make(legal.Name, player, move), choosing, theory.Make(offered, player, move), isPlayer)
	add(theory.Make(legal.Name, player, idle), drawing, theory.Make(role.Name, player), isPlayer)
	add(theory.Make(legal.Name, chanceRole, move), drawing, theory.Make(offered, chanceRole, move))
	add(theory.Make(legal.Name, chanceRole, idle), choosing)
	add(theory.Make(done, player, move), theory.Make(chosen, player, move))
	add(theory.Make(done, chanceRole, move), theory.Make(does.Name, chanceRole, move))
	add(theory.Make(next.Name, drawing), choosing)
	add(theory.Make(next.Name, theory.Make(chosen, player, move)), choosing, theory.Make(does.Name, player, move), isPlayer)
	for _, p := range s.fluents {
		add(theory.Make(next.Name, s.anyFact(p)), choosing, s.anyFact(p))
	}
	s.fluents = append(s.fluents, drawing.Predicate(), theory.Predicate{Name: chosen, Arity: 2})
	s.domains = findDomains(s.rules)
}

// showsEveryMove reports whether a rule for "sees" tells every role what each other role does.
func showsEveryMove(r rule) bool {
	i := slices.IndexFunc(r.body, func(c theory.Term) bool { return c.Calls(does) })
	if i < 0 {
		return false
	}
	seer, seen, who, what := r.head.Args[0], r.head.Args[1], r.body[i].Args[0], r.body[i].Args[1]
	three := []theory.Term{seer, who, what}
	if !theory.ListOf(three...).Equal(theory.ListOf(theory.Vars(theory.VarNames(three...))...)) || !seen.Contains(who.Equal) || !seen.Contains(what.Equal) {
		return false
	}
	harmless := []theory.Term{r.body[i], theory.Make(role.Name, seer), theory.Make(role.Name, who), differ(seer, who), differ(who, seer)}
	return !slices.ContainsFunc(r.body, func(c theory.Term) bool { return !slices.ContainsFunc(harmless, c.Equal) })
}
