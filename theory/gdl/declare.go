package gdl

import (
	"cmp"
	"slices"
	"strings"

	"zenith/theory"
)

// declare adds state/1 and goal/1, and init/1 if the first state is empty.
func (s *sheet) declare() {
	player := theory.Var("Player")
	if len(s.roles) > 1 {
		s.rules = append(s.rules, rule{head: theory.Make(theory.State.Name, turnOf(player)), body: []theory.Term{theory.Make(role.Name, player)}})
	}
	for _, p := range s.fluents {
		s.declareFact(p)
	}
	if byHead(s.rules)[initial] == nil {
		s.rules = append(s.rules, noFirstFact)
	}
	best := slices.MaxFunc(s.domains.at(goal, 1), func(a, b theory.Term) int { return cmp.Compare(a.Int, b.Int) })
	s.rules = append(s.rules, rule{theory.Make(theory.Goal.Name, player), []theory.Term{theory.Make(theory.Payoff.Name, player, best)}, s.placeOf(theory.Payoff)})
}

// mostCombinations is how many facts of one kind are declared as every combination of their arguments'
// values. Past it the arguments are left open, and the compiler works out which facts play can reach.
const mostCombinations = 1 << 12

func (s *sheet) declareFact(p theory.Predicate) {
	fact := s.anyFact(p)
	r, facts := rule{head: theory.Make(theory.State.Name, fact), place: s.placeOf(p)}, 1
	values := make([][]theory.Term, p.Arity)
	for i := range values {
		var listed bool
		values[i], listed = s.domains.ground(s.domains.at(p, i), mostCombinations, 0)
		if facts *= len(values[i]); !listed || facts > mostCombinations {
			s.rules = append(s.rules, r)
			return
		}
	}
	for i, variable := range fact.Args {
		switch low, high, isRange := rangeOf(values[i]); {
		case s.holdsSquares(p, i):
			r.body = append(r.body, theory.Make(squareName, variable))
		case isRange:
			r.body = append(r.body, theory.Make("between", theory.Int(low), theory.Int(high), variable))
		case len(values[i]) == len(s.roles) && s.areRoles(values[i]):
			r.body = append(r.body, theory.Make(role.Name, variable))
		default:
			name := s.names.fresh(strings.TrimSuffix(p.Name, factSuffix) + "_value")
			for _, value := range values[i] {
				s.rules = append(s.rules, rule{theory.Make(name, value), nil, r.place})
			}
			r.body = append(r.body, theory.Make(name, variable))
		}
	}
	s.rules = append(s.rules, r)
}

func (s *sheet) holdsSquares(p theory.Predicate, argument int) bool {
	values := s.domains.at(p, argument)
	return len(values) > 0 && !slices.ContainsFunc(values, func(v theory.Term) bool {
		return !s.domains.has[position{theory.Predicate{Name: squareName, Arity: 1}, 0}][v.FunctorHash()]
	})
}

// anyFact returns a fact with a variable for each argument.
func (s *sheet) anyFact(p theory.Predicate) theory.Term {
	var args []theory.Term
	for i := range p.Arity {
		stem := "Value"
		if s.holdsSquares(p, i) {
			stem = "Square"
		}
		args = append(args, rule{}.freshVariable(stem, args...))
	}
	return theory.Make(p.Name, args...)
}

// linksPerSquare is the most tuples that a relation may have, for each square, and still say which are near.
const linksPerSquare = 16

// declareOperational marks what can be seen at a glance: the small static relations that the rules of
// play call, and the predicates that look at one square.
func (s *sheet) declareOperational(sizes map[theory.Predicate]int) {
	most := 4 * linksPerSquare * linksPerSquare
	if s.board != nil {
		most = linksPerSquare * len(s.board.squares)
	}
	var marked []theory.Predicate
	dynamic := s.dynamic()
	for _, r := range s.rules {
		p := r.head.Predicate()
		size, isCalled := sizes[p]
		if !slices.Contains(marked, p) && p != role && p.Name != atName && (isCalled && size <= most || dynamic[p] && s.looksAtOneSquare(p, 0)) {
			marked = append(marked, p)
		}
	}
	for _, p := range marked {
		s.rules = append(s.rules, rule{head: theory.Make(theory.Operational.Name, indicator(p))})
	}
}

func (s *sheet) looksAtOneSquare(p theory.Predicate, depth int) bool {
	if p.Arity != 1 || depth > 2 || !s.holdsSquares(p, 0) {
		return false
	}
	return !slices.ContainsFunc(s.rules, func(r rule) bool {
		further := false
		if r.head.Calls(p) {
			theory.EachCall(r.body, func(call theory.Term, _ bool) {
				plain := call.Name == squareName || slices.Contains(s.fluents, call.Predicate()) || s.looksAtOneSquare(call.Predicate(), depth+1)
				further = further || !plain || !slices.ContainsFunc(call.Args, r.head.Args[0].Equal)
			})
		}
		return further
	})
}
