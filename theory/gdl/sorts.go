package gdl

import (
	"slices"

	"zenith/theory"
)

// Some sheets use one relation for files and for ranks alike, so that any argument seems able to hold
// either. This file tells them apart. It runs the rules with each constant replaced by its sort, which is
// the axes that it lies on in the first state, and so finds the sorts that play can ask about.

// narrowAxes shrinks the domains, if the first state fills a smaller grid than they allow.
func (s *sheet) narrowAxes(first map[theory.Predicate][][]theory.Term) {
	for _, p := range s.fluents {
		for i := range max(0, p.Arity-1) {
			xs, ys := valuesAt(first[p], i), valuesAt(first[p], i+1)
			isSmaller := len(xs) < len(s.domains.at(p, i)) || len(ys) < len(s.domains.at(p, i+1))
			if s.isAxis(xs) && s.isAxis(ys) && len(first[p]) >= len(xs)*len(ys) && isSmaller {
				s.narrow(func(constant theory.Term) theory.Term {
					on := func(axis []theory.Term) theory.Term {
						return theory.Int(min(1, 1+slices.IndexFunc(axis, constant.Equal)))
					}
					return theory.ListOf(on(xs), on(ys))
				})
				return
			}
		}
	}
}

func valuesAt(tuples [][]theory.Term, i int) []theory.Term {
	var values []theory.Term
	for _, tuple := range tuples {
		if !slices.ContainsFunc(values, tuple[i].Equal) {
			values = append(values, tuple[i])
		}
	}
	return values
}

// narrow keeps in each domain only the constants of the sorts that can matter there.
func (s *sheet) narrow(sortOf func(constant theory.Term) theory.Term) {
	st := newStart(s.file, s.relaxedBySort(sortOf))
	calls, ok := st.answers(matters(theory.Var("Call")))
	if !ok {
		return
	}
	sorts := map[position]map[uint64]bool{}
	theory.ListOf(slices.Concat(calls...)...).Walk(func(t theory.Term) {
		for i, arg := range t.Args {
			at := position{t.Predicate(), i}
			if sorts[at] == nil {
				sorts[at] = map[uint64]bool{}
			}
			sorts[at][arg.Hash()] = true
		}
	})
	for at, symbols := range s.domains.symbols {
		s.domains.symbols[at] = slices.DeleteFunc(slices.Clone(symbols), func(symbol theory.Term) bool {
			return len(symbol.Args) == 0 && sorts[at] != nil && !sorts[at][sortOf(symbol).Hash()]
		})
	}
}

func matters(call theory.Term) theory.Term { return theory.Make("Matters", call) }

// relaxedBySort writes the rules over sorts and without their negations, so that whatever can ever hold
// does. It adds matters/1, for each call on which the game can depend.
func (s *sheet) relaxedBySort(sortOf func(constant theory.Term) theory.Term) []rule {
	var bySort func(t theory.Term) theory.Term
	bySort = func(t theory.Term) theory.Term {
		args := slices.Clone(t.Args)
		for i, arg := range args {
			if len(arg.Args) > 0 {
				args[i] = bySort(arg)
			} else if arg.Kind != theory.Variable {
				args[i] = sortOf(arg)
			}
		}
		return t.With(args)
	}
	rules := []rule{{head: does.Goal(), body: []theory.Term{legal.Goal()}}}
	for _, r := range s.rules {
		head := r.head
		r = r.mapCalls(bySort)
		if r.head = bySort(head); holdsFluent(head) {
			r.head = bySort(head.Args[0])
		}
		holds := r.withBody(r.positives())
		rules = append(rules, holds)
		if holdsFluent(head) || head.Calls(legal) || head.Calls(terminal) || head.Calls(goal) {
			rules = append(rules, rule{head: matters(r.head), body: []theory.Term{r.head}})
		}
		theory.EachCall(r.body, func(call theory.Term, _ bool) {
			if !call.Calls(theory.Equals) {
				rules = append(rules, rule{head: matters(call), body: append([]theory.Term{matters(r.head)}, holds.body...)})
			}
		})
	}
	return rules
}
