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
	listed := t.seenByProcedures()
	for _, def := range t.inOrder {
		indicator := Make("/", Make(def.Predicate.Name), Int(def.Predicate.Arity))
		rules, derived := def.Rules, false
		if facts, ok := listed[def]; ok {
			rules = facts
		}
		var clauses strings.Builder
		for _, rule := range rules {
			head, body := t.standardClause(def, rule)
			clauses.WriteString(Anonymous(head).String())
			if len(body) > 0 {
				derived = true
				clauses.WriteString(" :-\n    " + Join(Anonymous(ForSWIProlog(AllOf(body...))).Args))
			}
			clauses.WriteString(".\n")
		}
		if library[def.Predicate] != nil {
			fmt.Fprintf(&out, ":- redefine_system_predicate(%s).\n", Make(def.Predicate.Name, slices.Repeat([]Term{Var("_")}, def.Predicate.Arity)...))
		}
		if len(rules) == 0 {
			fmt.Fprintf(&out, ":- dynamic(%s).\n", indicator)
		} else if def.Enumerable && derived {
			fmt.Fprintf(&out, ":- table(%s).\n", indicator)
		}
		out.WriteString(clauses.String() + "\n")
	}
	return out.String()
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
	in, _ := NewInterpreter(t, Symmetries{})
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

func (t *Theory) standardClause(def *Definition, rule Rule) (head Term, body []Term) {
	switch {
	case len(rule.Body) == 0:
		return rule.Head, nil
	case def.Procedural:
		return rule.Head, []Term{rule.written}
	case !def.Enumerable:
		return rule.Head, t.orderByAlias(rule)
	}
	body, _ = t.Order(rule.Body, nil, VarNames(rule.Head), nil) // it can, since it is enumerable
	if !def.Unguided {
		return rule.Head, body
	}
	head = rule.Head.With(nil)
	for _, arg := range rule.Head.Args {
		late := freshVar("Late_", head, rule.Head, AllOf(body...))
		head.Args, body = append(head.Args, late), append(body, Make(Equals.Name, late, arg))
	}
	return head, body
}

// orderByAlias is orderByMode for a rule that may also be given one unbound variable in two places, so
// that what gives one of them a value gives it to both.
func (t *Theory) orderByAlias(rule Rule) []Term {
	body, head := t.orderByMode(rule), VarNames(rule.Head)
	for i, first := range head {
		for _, second := range head[:i] {
			joined, others := Bindings{first: Var(second)}, except(head, []string{first, second})
			alias := Rule{Head: joined.Replace(rule.Head), Body: joined.ReplaceAll(rule.Body)}
			if _, err := t.Order(rule.Body, others, head, nil); err == nil || !t.repeatsAnArgument() {
				continue
			}
			if _, err := t.Order(alias.Body, others, VarNames(alias.Head), nil); err == nil {
				body = []Term{Make(semicolon.Name, Make(arrow.Name, Make("==", Var(first), Var(second)), AllOf(t.orderByAlias(alias)...)), AllOf(body...))}
			}
		}
	}
	return body
}

// repeatsAnArgument reports whether some rule calls a predicate that needs its arguments with one variable twice.
func (t *Theory) repeatsAnArgument() (repeats bool) {
	for _, def := range t.inOrder {
		for _, rule := range def.Rules {
			EachCall(rule.Body, func(call Term, _ bool) {
				if callee := t.definitions[call.Predicate()]; callee != nil && !callee.Enumerable && !callee.Procedural {
					places := 0
					for _, arg := range call.Args {
						places += len(VarNames(arg))
					}
					repeats = repeats || places > len(VarNames(call))
				}
			})
		}
	}
	return repeats
}

// orderByMode orders a rule that needs its arguments. Where the order depends on which of its variables
// are given, the result tests that first.
func (t *Theory) orderByMode(rule Rule) []Term {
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
		ordered, err := t.Order(rule.Body, namesIn(set), head, nil)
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
