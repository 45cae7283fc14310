package gdl

import (
	"slices"

	"zenith/theory"
)

// maxProofSteps bounds the search for the moves of a role that is not in control.
const maxProofSteps = 20_000

// findControl looks for a fact that names the role to move, and proves that any other role has just one
// move while it holds. That it names exactly one role in every state is checked as play goes.
func (s *sheet) findControl() (turns, bool) {
	first := s.firstFacts()
	for _, p := range s.fluents {
		named := s.domains.at(p, 0)
		if p.Arity != 1 || len(first[p]) != 1 || len(named) != len(s.roles) || !s.areRoles(named) {
			continue
		}
		if idle, ok := s.idleMoves(p); ok {
			return turns{control: p, idle: idle}, true
		}
	}
	return turns{}, false
}

// idleMoves returns the one move that each role can have while another is in control.
func (s *sheet) idleMoves(control theory.Predicate) ([]theory.Term, bool) {
	proof := idleProof{control: control, expanded: map[theory.Predicate][]rule{}}
	depends, cycles := dependents(s.rules, map[theory.Predicate]bool{control: true}), cyclesOf(s.rules)
	for p, rules := range byHead(s.rules) {
		if cycles[p] == 0 && (depends[p] || s.tabulatesRoles(p, rules)) {
			proof.expanded[p] = rules
		}
	}
	var moves []theory.Term
	for _, waiting := range s.roles {
		move := theory.Var("Move")
		proof.idle = nil
		for _, proof.mover = range s.roles {
			if !proof.mover.Equal(waiting) && !proof.onlyIdle(rule{head: move, body: []theory.Term{theory.Make(legal.Name, waiting, move)}}) {
				return nil, false
			}
		}
		if proof.idle == nil {
			return nil, false
		}
		moves = append(moves, *proof.idle)
	}
	return moves, true
}

// tabulatesRoles reports whether a predicate is a list of facts about the roles, as opponent/2 is.
func (s *sheet) tabulatesRoles(p theory.Predicate, rules []rule) bool {
	return len(rules) <= len(s.roles)*len(s.roles) && !slices.ContainsFunc(rules, func(r rule) bool {
		return len(r.body) > 0 || !slices.ContainsFunc(r.head.Args, s.isRole)
	}) || p == legal
}

// idleProof unfolds the rules, given who is in control, and supposes that any other condition may hold.
type idleProof struct {
	control  theory.Predicate
	mover    theory.Term
	expanded map[theory.Predicate][]rule
	idle     *theory.Term // the only move found so far
	steps    int
}

// onlyIdle reports whether the head of a rule can be no other move than the idle one.
func (p *idleProof) onlyIdle(r rule) bool {
	if p.steps++; p.steps > maxProofSteps {
		return false
	}
	if p.idle != nil && r.head.Equal(*p.idle) || slices.ContainsFunc(r.body, p.fails) {
		return true
	}
	i := slices.IndexFunc(r.body, func(c theory.Term) bool { return c.Calls(p.control) })
	definition := []rule{{head: theory.Make(p.control.Name, p.mover)}}
	if i < 0 {
		i = slices.IndexFunc(r.body, func(c theory.Term) bool { return c.Kind == theory.Compound && p.expanded[c.Predicate()] != nil })
		if i < 0 {
			isFirst := p.idle == nil && r.head.IsGround()
			p.idle = &r.head
			return isFirst
		}
		definition = p.expanded[r.body[i].Predicate()]
	}
	return !slices.ContainsFunc(r.unfold(i, definition), func(way rule) bool { return !p.onlyIdle(way) })
}

// fails reports whether a condition denies what is known to hold.
func (p *idleProof) fails(c theory.Term) bool {
	if c.Kind != theory.Not || len(c.Args) != 1 {
		return false
	}
	denied := c.Args[0]
	return denied.Calls(p.control) && denied.Args[0].Equal(p.mover) || denied.Calls(theory.Equals) && denied.Args[0].Equal(denied.Args[1])
}
