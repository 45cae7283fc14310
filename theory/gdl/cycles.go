package gdl

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"zenith/theory"
)

// cyclesOf gives the same number to predicates that call each other, and 0 to one that is not recursive.
func cyclesOf(rules []rule) map[theory.Predicate]int {
	var predicates []theory.Predicate
	calls, nodes, callsItself := simple.NewDirectedGraph(), map[theory.Predicate]simple.Node{}, map[simple.Node]bool{}
	for _, r := range rules {
		if _, seen := nodes[r.head.Predicate()]; !seen {
			nodes[r.head.Predicate()] = simple.Node(len(predicates))
			calls.AddNode(simple.Node(len(predicates)))
			predicates = append(predicates, r.head.Predicate())
		}
	}
	for _, r := range rules {
		from := nodes[r.head.Predicate()]
		theory.EachCall(r.body, func(call theory.Term, _ bool) {
			if to, defined := nodes[call.Predicate()]; defined && to == from {
				callsItself[from] = true
			} else if defined {
				calls.SetEdge(simple.Edge{F: from, T: to})
			}
		})
	}
	cycles := map[theory.Predicate]int{}
	for i, component := range topo.TarjanSCC(calls) {
		for _, node := range component {
			if len(component) > 1 || callsItself[simple.Node(node.ID())] {
				cycles[predicates[node.ID()]] = i + 1
			}
		}
	}
	return cycles
}

// stratify unties a relation that denies other tuples of itself, as in "the goal is 100 if it is not 0".
// Each call within such a cycle that has constants gets a relation of its own, with just the rules that fit them.
func (s *sheet) stratify() error {
	cycles, definitions, tied := cyclesOf(s.rules), byHead(s.rules), map[int]bool{}
	for _, r := range s.rules {
		theory.EachCall(r.body, func(call theory.Term, denied bool) {
			if cycle := cycles[call.Predicate()]; denied && cycle != 0 && cycle == cycles[r.head.Predicate()] {
				tied[cycle] = true
			}
		})
	}
	names := map[uint64]string{}
	for i := 0; i < len(s.rules); i++ {
		r := s.rules[i]
		cycle := cycles[r.head.Predicate()]
		if !tied[cycle] {
			continue
		}
		changed := r.mapCalls(func(call theory.Term) theory.Term {
			if cycles[call.Predicate()] != cycle || !slices.ContainsFunc(call.Args, theory.Term.IsGround) {
				return call
			}
			pattern, words := call.Predicate().Goal(), []string{call.Name}
			var open []theory.Term
			for k, arg := range call.Args {
				if arg.IsGround() {
					pattern.Args[k], words = arg, append(words, arg.String())
				} else {
					open = append(open, arg)
				}
			}
			if names[pattern.Hash()] == "" {
				names[pattern.Hash()] = s.names.predicate(strings.Join(words, "_"), "_of")
				special := rule{theory.Make(names[pattern.Hash()], theory.Vars(theory.VarNames(pattern))...), []theory.Term{pattern}, r.place}
				cycles[special.head.Predicate()] = cycle
				s.rules = append(s.rules, special.unfold(0, definitions[call.Predicate()])...)
			}
			return theory.Make(names[pattern.Hash()], open...)
		})
		if s.rules[i] = changed; len(s.rules) > maxRules {
			return r.place.Errorf("%w", errTooManyRules)
		}
	}
	return nil
}
