package gdl

import (
	"cmp"
	"slices"

	"zenith/theory"
)

// extension is the tuples of a static relation.
type extension struct {
	size int
	hash uint64 // whatever their order
}

func extensionOf(tuples [][]theory.Term) extension {
	e := extension{size: len(tuples)}
	for _, tuple := range tuples {
		e.hash += theory.ListOf(tuple...).Hash()
	}
	return e
}

// inequality is the relation between any two different squares.
func inequality(squares []theory.Term) extension {
	var e extension
	for i, a := range squares {
		for k, b := range squares {
			if i != k {
				e.size, e.hash = e.size+1, e.hash+theory.ListOf(a, b).Hash()
			}
		}
	}
	return e
}

// largestHelper is the most tuples that a helper may have. A larger one is written out where it is called.
const largestHelper = 1 << 16

// calledStatics lists the static relations that the rules of play call. The sheet's own come before the translation's.
func (s *sheet) calledStatics(dynamic map[theory.Predicate]bool) []theory.Predicate {
	var own, helpers []theory.Predicate
	definitions, seen := byHead(s.rules), map[theory.Predicate]bool{otherRole: true}
	note := func(p theory.Predicate) {
		switch _, isHelper := s.helpers[p]; {
		case dynamic[p] || seen[p] || definitions[p] == nil:
		case isHelper:
			helpers = append(helpers, p)
		default:
			own = append(own, p)
		}
		seen[p] = true
	}
	note(role)
	note(theory.Predicate{Name: squareName, Arity: 1})
	for _, r := range s.needed() {
		if dynamic[r.head.Predicate()] {
			theory.EachCall(r.body, func(call theory.Term, _ bool) { note(call.Predicate()) })
		}
	}
	if len(s.roles) > 1 {
		own = append(own, otherRole)
	}
	return append(own, helpers...)
}

// lookUpStatics simplifies the rules by what their static relations turn out to hold, and names the
// helpers. It returns the size of each relation that can be listed.
func (s *sheet) lookUpStatics() map[theory.Predicate]int {
	dynamic := s.dynamic()
	called := s.calledStatics(dynamic)
	st := s.atStart(called...)
	sizes, names, first := map[theory.Predicate]int{}, map[theory.Predicate]string{}, map[extension]string{}
	unequal := extension{size: -1}
	if s.board != nil {
		unequal = inequality(s.board.squares)
	}
	tellsApart := map[theory.Predicate]bool{}
	for _, p := range called {
		tuples, listed := st.answers(p.Goal())
		h, isHelper := s.helpers[p]
		if isHelper && (!listed || len(tuples) > largestHelper || len(h.rules) == 1 && len(h.rules[0].body) == 1 && p.Arity == 1+len(s.board.axes)) {
			s.writeOut(p, h.rules)
			continue
		}
		if !listed {
			continue
		}
		e, name := extensionOf(tuples), p.Name
		switch {
		case first[e] != "" && (isHelper || p == otherRole || first[e] == role.Name || first[e] == squareName):
			name = first[e]
		case isHelper && e == unequal:
			name = s.names.fresh("different_squares")
		case isHelper && len(tuples) > 0:
			name = s.nameHelper(h, tuples)
		}
		if first[e] == "" {
			first[e] = name
			for _, r := range h.rules {
				s.rules = append(s.rules, rule{theory.Make(name, r.head.Args...), r.body, r.place})
			}
		}
		names[p], tellsApart[p] = name, e == unequal
		sizes[p], sizes[theory.Predicate{Name: name, Arity: p.Arity}] = e.size, e.size
	}
	s.mapDynamicCalls(dynamic, func(_ rule, call theory.Term) theory.Term {
		if size, listed := sizes[call.Predicate()]; listed && (size == 0 || len(theory.VarNames(call)) < len(call.Args)) {
			if tuples, ok := st.answers(call); ok && len(tuples) == 0 {
				return theory.Make(neverName)
			}
		}
		return call
	})
	s.rules = without(s.rules, func(p theory.Predicate) bool { return p.Name == neverName })
	s.mapDynamicCalls(dynamic, func(r rule, call theory.Term) theory.Term {
		if tellsApart[call.Predicate()] && isOnlyTest(r, call) {
			return differ(call.Args[0], call.Args[1])
		}
		call.Name = cmp.Or(names[call.Predicate()], call.Name)
		return call
	})
	for i, r := range s.rules {
		if dynamic[r.head.Predicate()] {
			s.rules[i] = s.dropImplied(r)
		}
	}
	return sizes
}

func (s *sheet) mapDynamicCalls(dynamic map[theory.Predicate]bool, change func(rule, theory.Term) theory.Term) {
	for i, r := range s.rules {
		if dynamic[r.head.Predicate()] {
			s.rules[i] = r.mapCalls(func(call theory.Term) theory.Term { return change(r, call) })
		}
	}
}

// writeOut puts a helper's conditions back in the rules that call it.
func (s *sheet) writeOut(p theory.Predicate, definition []rule) {
	var rules []rule
	for _, r := range s.rules {
		if i := slices.IndexFunc(r.body, func(c theory.Term) bool { return c.Calls(p) }); i >= 0 {
			rules = append(rules, r.unfold(i, definition)...)
		} else {
			rules = append(rules, r)
		}
	}
	s.rules = rules
}

// isOnlyTest reports whether a call in a rule for next/3 gets all its values from the move and the other conditions.
func isOnlyTest(r rule, call theory.Term) bool {
	if !r.head.Calls(theory.Next) {
		return false
	}
	others := slices.DeleteFunc(r.positives(), func(c theory.Term) bool { return c.Name == call.Name })
	return theory.IsBound(call, theory.VarNames(append(others, r.head.Args[1])...))
}

// dropImplied removes a test for a role or a square that another condition makes sure of.
func (s *sheet) dropImplied(r rule) rule {
	for i, test := range slices.Backward(r.body) {
		if !test.Calls(role) && test.Name != squareName {
			continue
		}
		rest := r.splice(i)
		values, _ := s.domains.valuesIn(rest.withBody(slices.DeleteFunc(rest.positives(), func(c theory.Term) bool { return !s.domains.possible[c.Predicate()] })))
		allowed, given := s.domains.has[position{test.Predicate(), 0}], values[test.Args[0].Name]
		if test.IsGround() {
			given = test.Args
		}
		isMover := r.head.Calls(theory.Next) && test.Calls(role) && test.Args[0].Equal(r.head.Args[0])
		if isMover || len(given) > 0 && !slices.ContainsFunc(given, func(v theory.Term) bool { return !allowed[v.FunctorHash()] }) {
			r = rest
		}
	}
	return r
}
