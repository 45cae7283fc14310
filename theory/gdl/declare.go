package gdl

import (
	"cmp"
	"fmt"
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
)

// declare adds state/1 and goal/1.
func (s *sheet) declare(t turns) error {
	player := theory.Var("Player")
	if len(s.roles) > 1 {
		s.rules = append(s.rules, rule{head: theory.Make(theory.State.Name, turnOf(player)), body: []theory.Term{theory.Make(role.Name, player)}})
	}
	for _, p := range s.fluents {
		if err := s.declareFact(p, func(i int) []theory.Term { return s.domains.at(p, i) }); err != nil {
			return err
		}
	}
	if t.serial {
		if err := s.declareFact(theory.Predicate{Name: chosenName, Arity: 1}, func(int) []theory.Term { return s.domains.at(does, 1) }); err != nil {
			return err
		}
	}
	if scores := s.domains.at(goal, 1); len(scores) > 0 {
		best := slices.MaxFunc(scores, func(a, b theory.Term) int { return cmp.Compare(a.Int, b.Int) })
		s.rules = append(s.rules, rule{head: theory.Make(theory.Goal.Name, player), body: []theory.Term{theory.Make(theory.Payoff.Name, player, best)}})
	}
	return nil
}

func (s *sheet) declareFact(p theory.Predicate, symbols func(argument int) []theory.Term) error {
	r, facts := rule{head: theory.Make(theory.State.Name, s.anyFact(p))}, 1
	for i, variable := range s.anyFact(p).Args {
		values, ok := s.domains.ground(symbols(i), compile.MaxStateBits, 0)
		if facts *= len(values); !ok || facts > compile.MaxStateBits {
			return fmt.Errorf("%s: %s may take more values than the limit of %d facts", s.file, p.Name, compile.MaxStateBits)
		}
		name := squareName
		if !s.holdsSquares(p, i) {
			name = s.names.fresh(p.Name + "_takes")
			for _, value := range values {
				s.rules = append(s.rules, rule{head: theory.Make(name, value)})
			}
		}
		r.body = append(r.body, theory.Make(name, variable))
	}
	s.rules = append(s.rules, r)
	return nil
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
		most = linksPerSquare * len(s.board.squares())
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
		s.rules = append(s.rules, rule{head: theory.Make(theory.Operational.Name, theory.Make("/", theory.Make(p.Name), theory.Int(p.Arity)))})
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
