package gdl

import (
	"slices"
	"strconv"

	"zenith/theory"
)

// rule is a clause whose conditions are calls, and negations of calls or of equations.
type rule struct {
	head  theory.Term
	body  []theory.Term
	place theory.Place
}

func (r rule) terms() []theory.Term { return append([]theory.Term{r.head}, r.body...) }

func (r rule) replace(b theory.Bindings) rule {
	return rule{b.Replace(r.head), b.ReplaceAll(r.body), r.place}
}

// rewrite changes every compound of a rule, innermost first.
func (r rule) rewrite(change func(theory.Term) theory.Term) rule {
	terms := rewriteAll(r.terms(), change)
	return rule{terms[0], terms[1:], r.place}
}

func rewriteAll(terms []theory.Term, change func(theory.Term) theory.Term) []theory.Term {
	var changed []theory.Term
	for _, t := range terms {
		if t = t.With(rewriteAll(t.Args, change)); t.Kind == theory.Compound {
			t = change(t)
		}
		changed = append(changed, t)
	}
	return changed
}

// mapCalls changes each call in a rule's body.
func (r rule) mapCalls(change func(theory.Term) theory.Term) rule {
	var visit func(conditions []theory.Term) []theory.Term
	visit = func(conditions []theory.Term) []theory.Term {
		changed := slices.Clone(conditions)
		for i, c := range conditions {
			if c.Kind == theory.Not {
				changed[i] = c.With(visit(c.Args))
			} else {
				changed[i] = change(c)
			}
		}
		return changed
	}
	return r.withBody(visit(r.body))
}

func (r rule) withBody(body []theory.Term) rule { return rule{r.head, body, r.place} }

// splice replaces the i-th condition with some others.
func (r rule) splice(i int, with ...theory.Term) rule {
	return r.withBody(slices.Concat(r.body[:i], with, r.body[i+1:]))
}

// positives lists the conditions that give variables their values.
func (r rule) positives() []theory.Term {
	return slices.DeleteFunc(slices.Clone(r.body), func(c theory.Term) bool { return c.Kind == theory.Not })
}

// unify makes two terms of a rule the same, if they can be. Of two variables, b's name stays.
func (r rule) unify(a, b theory.Term) (rule, bool) {
	for pairs := []theory.Term{a, b}; len(pairs) > 0; {
		a, b, pairs = pairs[0], pairs[1], pairs[2:]
		if a.Kind != theory.Variable {
			a, b = b, a
		}
		switch {
		case a.Equal(b):
		case a.Kind == theory.Variable && !b.Contains(a.Equal):
			r, pairs = r.replace(theory.Bindings{a.Name: b}), theory.Bindings{a.Name: b}.ReplaceAll(pairs)
		case a.Kind != theory.Variable && a.SameFunctor(b):
			for i := range a.Args {
				pairs = append(pairs, b.Args[i], a.Args[i])
			}
		default:
			return r, false
		}
	}
	return r, true
}

// unfold replaces the i-th condition with the body of each rule that fits it. Each takes that rule's place.
func (r rule) unfold(i int, definition []rule) []rule {
	var ways []rule
	for _, d := range definition {
		apart, taken := theory.Bindings{}, []theory.Term(nil)
		for _, name := range theory.VarNames(d.terms()...) {
			apart[name] = r.freshVariable(name, taken...)
			taken = append(taken, apart[name])
		}
		d = d.replace(apart)
		if way, ok := r.splice(i, d.body...).unify(r.body[i], d.head); ok {
			way.place = d.place
			ways = append(ways, way)
		}
	}
	return ways
}

// canonical is the same for rules that differ only in their variables' names.
func canonical(terms ...theory.Term) uint64 {
	numbers := theory.Bindings{}
	for i, name := range theory.VarNames(terms...) {
		numbers[name] = theory.Var(strconv.Itoa(i))
	}
	return numbers.Replace(theory.ListOf(terms...)).Hash()
}

func byHead(rules []rule) map[theory.Predicate][]rule {
	definitions := map[theory.Predicate][]rule{}
	for _, r := range rules {
		definitions[r.head.Predicate()] = append(definitions[r.head.Predicate()], r)
	}
	return definitions
}

func equal(a, b theory.Term) theory.Term { return theory.Make(theory.Equals.Name, a, b) }

func differ(a, b theory.Term) theory.Term { return theory.NotAll(equal(a, b)) }

// calls reports whether a rule's body calls a predicate that match accepts.
func (r rule) calls(match func(theory.Predicate) bool) bool {
	found := false
	theory.EachCall(r.body, func(call theory.Term, _ bool) { found = found || match(call.Predicate()) })
	return found
}

// dependents adds to a set every predicate whose rules lead to one in it.
func dependents(rules []rule, set map[theory.Predicate]bool) map[theory.Predicate]bool {
	for size := -1; size != len(set); {
		size = len(set)
		for _, r := range rules {
			if r.calls(func(p theory.Predicate) bool { return set[p] }) {
				set[r.head.Predicate()] = true
			}
		}
	}
	return set
}

// needed keeps the rules that some predicates lead to.
func needed(rules []rule, roots ...theory.Predicate) []rule {
	definitions, reached := byHead(rules), map[theory.Predicate]bool{}
	for ; len(roots) > 0; roots = roots[1:] {
		if !reached[roots[0]] {
			reached[roots[0]] = true
			for _, r := range definitions[roots[0]] {
				theory.EachCall(r.body, func(call theory.Term, _ bool) { roots = append(roots, call.Predicate()) })
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return !reached[r.head.Predicate()] })
}

// without simplifies some rules, given that some predicates never hold.
func without(rules []rule, never func(theory.Predicate) bool) []rule {
	for size := -1; size != len(rules); {
		size = len(rules)
		var kept []rule
		defined := map[theory.Predicate]bool{}
		for _, r := range rules {
			if !r.withBody(r.positives()).calls(never) {
				defined[r.head.Predicate()] = true
				kept = append(kept, r.withBody(slices.DeleteFunc(slices.Clone(r.body), func(c theory.Term) bool {
					return c.Kind == theory.Not && r.withBody(c.Args).calls(never)
				})))
			}
		}
		lost := map[theory.Predicate]bool{}
		for _, r := range rules {
			lost[r.head.Predicate()] = !defined[r.head.Predicate()]
		}
		rules, never = kept, func(p theory.Predicate) bool { return lost[p] }
	}
	return rules
}
