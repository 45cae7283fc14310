package theory

import (
	"fmt"
	"strings"
)

// aliases gives a predicate of its own to each way of calling a rule with one variable twice. What gives
// the variable a value in one place then gives it in the other, which may call for another order.
type aliases struct {
	theory  *Theory
	names   map[uint64]string // by the pattern of the call
	waiting []aliasRules
}

type aliasRules struct {
	of    *Definition
	rules []Rule
}

// redirect replaces each such call among some ordered conditions.
func (a *aliases) redirect(t Term) Term {
	callee := a.theory.definitions[t.Predicate()]
	if t.Kind != Compound || callee == nil {
		args := make([]Term, len(t.Args))
		for i, arg := range t.Args {
			if args[i] = arg; t.Kind != Compound && t.Kind != List || isConditionAt(t, i) {
				args[i] = a.redirect(arg)
			}
		}
		return t.With(args)
	}
	pattern, parts := opened(t, nil)
	places := 0
	pattern.Walk(func(part Term) {
		if part.Kind == Variable {
			places++
		}
	})
	if callee.Enumerable || callee.Procedural || places == len(parts) {
		return t
	}
	name, known := a.names[pattern.Hash()]
	if !known {
		name = fmt.Sprintf("%s (%d)", t.Name, len(a.names)+1)
		rules := callee.rulesFor(pattern, len(parts))
		for i := range rules {
			rules[i] = renamed(rules[i], name)
		}
		if a.names[pattern.Hash()] = name; len(rules) == 0 {
			a.names[pattern.Hash()], name = "", ""
		}
		a.waiting = append(a.waiting, aliasRules{callee, rules})
	}
	if name == "" {
		return Make("fail")
	}
	return Make(name, parts...)
}

// isConditionAt reports whether an argument of a count or an aggregate holds its conditions.
func isConditionAt(t Term, i int) bool {
	return (t.Calls(Count) || t.Calls(Aggregate)) && i == len(t.Args)-2
}

// renamed gives a rule another name, and names its anonymous variables, since they may now stand twice.
func renamed(rule Rule, name string) Rule {
	names, all := Bindings{}, []Term{rule.Head, AllOf(rule.Body...)}
	for _, old := range VarNames(all...) {
		if strings.HasPrefix(old, anonymousPrefix) {
			names[old] = freshVar("_Part", all...)
			all = append(all, names[old])
		}
	}
	rule.Head, rule.Body = Make(name, names.ReplaceAll(rule.Head.Args)...), names.ReplaceAll(rule.Body)
	return rule
}
