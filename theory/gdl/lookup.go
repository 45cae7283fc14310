package gdl

import (
	"slices"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
)

// extension is the tuples of a static relation.
type extension struct {
	size int
	hash uint64 // whatever their order
}

func extensionOf(answers []compile.Answer) extension {
	e := extension{size: len(answers)}
	for _, answer := range answers {
		e.hash += theory.ListOf(answer.Args...).Hash()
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

// lookUpStatics simplifies the rules by what their static relations turn out to hold. It returns the
// size of each.
func (s *sheet) lookUpStatics(rules *compile.Rules) (map[theory.Predicate]int, error) {
	compiler, dynamic := rules.NewCompiler(), s.dynamic()
	sizes, names, first := map[theory.Predicate]int{}, map[theory.Predicate]string{}, map[extension]string{}
	if s.board != nil {
		first[inequality(s.board.squares())] = distinct.Name
	}
	called := []theory.Predicate{role, {Name: squareName, Arity: 1}}
	for _, r := range s.rules {
		theory.EachCall(r.body, func(call theory.Term, _ bool) {
			if p := call.Predicate(); dynamic[r.head.Predicate()] && !dynamic[p] && !slices.Contains(called, p) {
				called = append(called, p)
			}
		})
	}
	called = append(called, otherRole)
	slices.SortStableFunc(called, func(a, b theory.Predicate) int {
		return strings.Count(a.Name, helperSuffix) - strings.Count(b.Name, helperSuffix)
	})
	for _, p := range called {
		if def := rules.Theory.Definition(p); def == nil || !def.Enumerable {
			continue
		}
		answers, err := compiler.Answers(p.Goal())
		if err != nil {
			return nil, err
		}
		e := extensionOf(answers)
		if first[e] == "" {
			first[e] = p.Name
		}
		sizes[p], names[p] = e.size, first[e]
	}
	for i, r := range s.rules {
		if dynamic[r.head.Predicate()] {
			s.rules[i] = r.mapCalls(func(call theory.Term) theory.Term {
				if size, listed := sizes[call.Predicate()]; listed && (size == 0 || len(theory.VarNames(call)) < len(call.Args)) {
					if answers, err := compiler.Answers(call); err == nil && len(answers) == 0 {
						return theory.Make(neverName)
					}
				}
				return call
			})
		}
	}
	s.rules = without(s.rules, func(p theory.Predicate) bool { return p.Name == neverName })
	for i, r := range s.rules {
		if dynamic[r.head.Predicate()] {
			s.rules[i] = s.dropImplied(r.mapCalls(func(call theory.Term) theory.Term { return plainer(r, call, names[call.Predicate()]) }))
		}
	}
	return sizes, nil
}

// plainer returns a call under the first name of its relation. In next/3, where the move is given, one
// that only tells squares apart becomes an inequality.
func plainer(r rule, call theory.Term, name string) theory.Term {
	switch {
	case name == distinct.Name && r.head.Calls(theory.Next):
		known := theory.VarNames(append(slices.DeleteFunc(r.positives(), func(c theory.Term) bool { return c.Name == call.Name }), r.head.Args[1])...)
		if theory.IsBound(call, known) {
			return differ(call.Args[0], call.Args[1])
		}
	case name != "" && name != distinct.Name:
		call.Name = name
	}
	return call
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
