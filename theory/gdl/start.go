package gdl

import (
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
)

// start answers questions about a sheet's first state, and about its static relations.
type start struct {
	compiler *compile.Compiler // nil if the rules are at fault, which the whole theory will report
	defined  map[theory.Predicate]bool
}

// emptyGame makes a theory of any static rules, whose names must begin with startPrefix.
const (
	emptyGame = `role(a). state(b). init(b). legal(a, c). next(a, c, b). terminal :- b. goal(a). payoff(a, 0).`

	startPrefix = "first_"
)

// atStart prepares for questions about some predicates.
func (s *sheet) atStart(asked ...theory.Predicate) start {
	rules := slices.Clip(s.rules)
	for _, p := range s.fluents {
		rules = append(rules, rule{head: p.Goal(), body: []theory.Term{theory.Make(initial.Name, p.Goal())}})
	}
	return newStart(s.file, needed(append(rules, noFirstFact), asked...))
}

// newStart prepares for questions about any rules that do not depend on a state.
func newStart(file string, rules []rule) start {
	st := start{defined: map[theory.Predicate]bool{}}
	for _, r := range rules {
		st.defined[r.head.Predicate()] = true
	}
	var out listing
	out.write(emptyGame+"\n", theory.Place{})
	for _, r := range rules {
		r.head = st.prefixed(r.head)
		out.write(r.mapCalls(st.prefixed).String()+"\n", r.place)
	}
	if t, err := theory.New(file, out.text.String()); err == nil {
		if loaded, err := compile.LoadWith(t, theory.Symmetries{}); err == nil {
			st.compiler = loaded.NewCompiler()
		}
	}
	return st
}

// noFirstFact defines init/1 for a game whose first state is empty.
var noFirstFact = rule{head: theory.Make(initial.Name, theory.Var("Fact")), body: []theory.Term{theory.Make("member", theory.Var("Fact"), theory.ListOf())}}

func (st start) prefixed(call theory.Term) theory.Term {
	if st.defined[call.Predicate()] {
		call.Name = startPrefix + call.Name
	}
	return call
}

// answers lists the arguments with which a call holds. It reports false if they cannot be listed.
func (st start) answers(call theory.Term) ([][]theory.Term, bool) {
	if st.compiler == nil {
		return nil, false
	}
	found, err := st.compiler.Answers(st.prefixed(call))
	tuples := make([][]theory.Term, len(found))
	for i, answer := range found {
		tuples[i] = answer.Args
	}
	return tuples, err == nil
}

// firstFacts lists the arguments of the first state's facts, by their kind.
func (s *sheet) firstFacts() map[theory.Predicate][][]theory.Term {
	byKind := map[theory.Predicate][][]theory.Term{}
	facts, _ := s.atStart(initial).answers(initial.Goal())
	for _, fact := range facts {
		byKind[fact[0].Predicate()] = append(byKind[fact[0].Predicate()], fact[0].Args)
	}
	return byKind
}
