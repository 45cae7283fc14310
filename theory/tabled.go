package theory

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Tabled writes the rules for a Prolog with tabling, so that they mean there what they mean to an
// Interpreter: conditions are in an order that can run, and enumerable predicates are remembered.
// Whoever changes the state must abolish the tables.
func (t *Theory) Tabled() string {
	var out strings.Builder
	listed, calls := t.seenByProcedures(), &aliases{theory: t, names: map[uint64]string{}}
	for _, def := range t.inOrder {
		indicator := Make("/", Make(def.Predicate.Name), Int(def.Predicate.Arity))
		rules := def.Rules
		if facts, ok := listed[def]; ok {
			rules = facts
		}
		clauses, derived := calls.clauses(def, rules)
		if library[def.Predicate] != nil {
			fmt.Fprintf(&out, ":- redefine_system_predicate(%s).\n", Make(def.Predicate.Name, slices.Repeat([]Term{Var("_")}, def.Predicate.Arity)...))
		}
		if len(rules) == 0 {
			fmt.Fprintf(&out, ":- dynamic(%s).\n", indicator)
		} else if def.Enumerable && derived {
			fmt.Fprintf(&out, ":- table(%s).\n", indicator)
		}
		out.WriteString(clauses + "\n")
	}
	for i := 0; i < len(calls.waiting); i++ {
		clauses, _ := calls.clauses(calls.waiting[i].of, calls.waiting[i].rules)
		out.WriteString(clauses + "\n")
	}
	return out.String()
}

// clauses writes some rules of a definition, and reports whether any has a body.
func (a *aliases) clauses(def *Definition, rules []Rule) (text string, derived bool) {
	var out strings.Builder
	for _, rule := range rules {
		head, body := a.standardClause(def, rule)
		out.WriteString(Anonymous(head).String())
		if len(body) > 0 {
			derived = true
			out.WriteString(" :-\n    " + Join(Anonymous(ForSWIProlog(AllOf(body...))).Args))
		}
		out.WriteString(".\n")
	}
	return out.String(), derived
}

// ForSWIProlog gives each max or min among some conditions new variables for its expression and its result.
// With anything else there, SWI-Prolog may leave the expression as it stands, or succeed with no answer.
func ForSWIProlog(conditions Term) Term {
	taken := []Term{conditions}
	var rewrite func(t Term) Term
	rewrite = func(t Term) Term {
		args := make([]Term, len(t.Args))
		for i, arg := range t.Args {
			args[i] = rewrite(arg)
		}
		if !t.Calls(Aggregate) && !t.Calls(aggregateOverAll) || args[0].Name != "max" && args[0].Name != "min" {
			return t.With(args)
		}
		value, best, last := freshVar("Value_", taken...), freshVar("Best_", taken...), len(args)-1
		taken = append(taken, value, best)
		result := Make(Equals.Name, best, args[last])
		args[0], args[last-1], args[last] = args[0].With([]Term{value}), AllOf(args[last-1], Make("is", value, args[0].Args[0])), best
		return AllOf(t.With(args), result)
	}
	return rewrite(conditions)
}

// seenByProcedures gives as facts each enumerable predicate that a procedure calls, since that can tell the order of the answers.
func (t *Theory) seenByProcedures() map[*Definition][]Rule {
	listed, seen := map[*Definition][]Rule{}, map[*Definition]bool{}
	in := NewInterpreter(t, Symmetries{})
	var visit func(def *Definition)
	visit = func(def *Definition) {
		if seen[def] {
			return
		}
		if seen[def] = true; !def.Enumerable {
			t.eachCallee(def, func(_ Rule, callee *Definition, _ bool) { visit(callee) })
		} else if facts, err := in.Solve(context.Background(), def.Predicate.Goal(), def.Predicate.Goal()); err == nil {
			listed[def] = make([]Rule, len(facts))
			for i, fact := range facts {
				listed[def][i].Head = fact
			}
		}
	}
	for _, def := range t.inOrder {
		if def.Procedural {
			visit(def)
		}
	}
	return listed
}

func (a *aliases) standardClause(def *Definition, rule Rule) (head Term, body []Term) {
	switch {
	case len(rule.Body) == 0:
		return rule.Head, nil
	case def.Procedural:
		return rule.Head, []Term{rule.written}
	case !def.Enumerable:
		return rule.Head, a.orderByMode(rule)
	}
	body, _ = a.theory.Order(rule.Body, nil, VarNames(rule.Head), nil) // it can, since it is enumerable
	if body = a.redirect(AllOf(body...)).Args; !def.Unguided {
		return rule.Head, body
	}
	head = rule.Head.With(nil)
	for _, arg := range rule.Head.Args {
		late := freshVar("Late_", head, rule.Head, AllOf(body...))
		head.Args, body = append(head.Args, late), append(body, Make(Equals.Name, late, arg))
	}
	return head, body
}

// orderByMode orders a rule that needs its arguments. Where the order depends on which of its variables
// are given, the result tests that first.
func (a *aliases) orderByMode(rule Rule) []Term {
	const mostTested = 10 // any others are taken as given
	type choice struct {
		given uint
		body  Term
	}
	head := VarNames(rule.Head)
	tested := among(VarNames(rule.Body...), head)
	tested = tested[:min(len(tested), mostTested)]
	namesIn := func(set uint) []string {
		return slices.DeleteFunc(slices.Clone(head), func(name string) bool {
			i := slices.Index(tested, name)
			return i >= 0 && set>>i&1 == 0
		})
	}
	sets := make([]uint, 1<<len(tested))
	for i := range sets {
		sets[i] = uint(i)
	}
	slices.SortStableFunc(sets, func(a, b uint) int { return cmp.Compare(bits.OnesCount(a), bits.OnesCount(b)) })
	var choices []choice // those that are given the most are first
	for _, set := range sets {
		ordered, err := a.theory.Order(rule.Body, namesIn(set), head, nil)
		ordered = a.redirect(AllOf(ordered...)).Args
		taken := slices.IndexFunc(choices, func(c choice) bool { return c.given&^set == 0 || c.given == choices[len(choices)-1].given })
		if err == nil && (taken < 0 || !choices[taken].body.Equal(AllOf(ordered...))) {
			choices = slices.Insert(choices, 0, choice{set, AllOf(ordered...)})
		}
	}
	body := choices[len(choices)-1].body // there is one, since it can run when it is given them all
	for _, c := range slices.Backward(choices[:len(choices)-1]) {
		given := among(namesIn(c.given), tested)
		body = AllOf(Make(semicolon.Name, Make(arrow.Name, Make("ground", ListOf(Vars(given)...)), c.body), body))
	}
	return body.Args
}
