package theory

import (
	"slices"
	"strings"
)

// Warnings lists what is allowed but is probably a slip: a variable that stands once in its clause,
// a predicate that nothing calls and that is not offered to features as operational, and a fact that state/1 does not declare.
func (t *Theory) Warnings() Faults {
	var warnings Faults
	used := slices.Clone(contract)
	called := map[Predicate]bool{}
	for _, def := range t.inOrder {
		t.eachCallee(def, func(_ Rule, callee *Definition, _ bool) {
			if callee != def && !called[callee.Predicate] {
				called[callee.Predicate], used = true, append(used, callee.Predicate)
			}
		})
	}
	for _, def := range t.inOrder {
		p := def.Predicate
		if !def.Operational && !called[p] && !slices.Contains(contract, p) && !warnings.full() {
			warnings.add(def.Rules[0].Place, "nothing calls %s%s", p, didYouMean(p, used))
		}
		for _, rule := range def.Rules {
			rule.warnOfSingletons(&warnings)
		}
	}
	state := t.predicates(func(def *Definition) bool { return def.IsState })
	for _, rule := range t.effects() {
		if fact := rule.Head.Args[len(rule.Head.Args)-1]; fact.Kind == Compound && !warnings.full() && !slices.Contains(state, fact.Predicate()) {
			warnings.add(rule.Place, "state/1 does not declare %s%s", fact.Predicate(), didYouMean(fact.Predicate(), state))
		}
	}
	return warnings.byLine()
}

// effects lists the rules whose last argument is a fact of the state.
func (t *Theory) effects() []Rule { return slices.Concat(t.rulesOf(Init), t.rulesOf(Next)) }

func (r Rule) warnOfSingletons(warnings *Faults) {
	names, occurrences := VarNames(r.Head, r.written), Occurrences(r.Head, r.written)
	for _, name := range names {
		if occurrences[name] > 1 || strings.HasPrefix(name, "_") || warnings.full() {
			continue
		}
		advice := "write _ if any value will do"
		if i := slices.IndexFunc(names, func(other string) bool {
			_, near := misspelling(name, other)
			return near && other != name
		}); i >= 0 {
			advice = "is it the same as " + names[i] + "?"
		}
		warnings.add(r.placeOf(name), "%s stands only once in its clause; %s", name, advice)
	}
}
