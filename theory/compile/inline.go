package compile

import (
	"fmt"
	"slices"

	"zenith/theory"
)

// inlinedWork is the rows that an inlined call may visit, since its table would have had a budget of its own.
const inlinedWork = 50_000

// inline replaces a call with its rule's body where a query has no use for one of its arguments. The
// joins can then drop that argument early, where the predicate's table would have a gate for each value.
func (c *Compiler) inline(q Query) []theory.Term {
	uses, calls := theory.Occurrences(slices.Concat(q.Conditions, theory.Vars(q.Vars), theory.Vars([]string{Player, Opponent}))...), 0
	unused := func(arg theory.Term) bool { return arg.Kind == theory.Variable && uses[arg.Name] == 1 }
	var rewrite func(conditions []theory.Term) []theory.Term
	rewrite = func(conditions []theory.Term) (result []theory.Term) {
		for _, call := range conditions {
			switch {
			case call.Kind != theory.Compound:
				result = append(result, call.With(rewrite(call.Args)))
			case slices.ContainsFunc(call.Args, unused) && c.canInline(c.rules.Theory.Definition(call.Predicate())):
				rule, names := c.rules.Theory.Definition(call.Predicate()).Rules[0], theory.Bindings{}
				calls, c.work = calls+1, c.work+inlinedWork
				for _, name := range theory.VarNames(rule.Body...) {
					names[name] = theory.Var(fmt.Sprint(name, " ", calls))
				}
				for i, parameter := range rule.Head.Args {
					names[parameter.Name] = call.Args[i]
				}
				result = append(result, names.ReplaceAll(rule.Body)...)
			default:
				result = append(result, call)
			}
		}
		return result
	}
	return rewrite(q.Conditions)
}

// canInline accepts one rule that only joins tables, unless the legal moves need its table anyway.
func (c *Compiler) canInline(def *theory.Definition) bool {
	if def == nil || !def.Dynamic || !def.Enumerable || len(def.Rules) != 1 || len(def.Cycle) > 0 {
		return false
	}
	_, shared := c.rules.grounded.tables[def]
	head := def.Rules[0].Head
	return !shared && head.Equal(head.With(theory.Vars(theory.VarNames(head)))) && !slices.ContainsFunc(def.Rules[0].Body, func(call theory.Term) bool {
		callee := c.rules.Theory.Definition(call.Predicate())
		return call.Kind != theory.Compound || callee == nil || !callee.IsState && !callee.Enumerable || callee.Modal
	})
}
