package theory

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Tabled writes the rules for a Prolog with tabling, so that they mean there what they mean to an
// Interpreter: conditions are in an order that can run, and enumerable predicates are remembered.
// Whoever changes the state must abolish the tables.
func (t *Theory) Tabled() string {
	var out strings.Builder
	for _, def := range t.inOrder {
		indicator := Make("/", Make(def.Predicate.Name), Int(def.Predicate.Arity))
		derived := false
		var clauses strings.Builder
		for _, rule := range def.Rules {
			body := []Term{rule.written}
			if !def.Procedural || len(rule.Body) == 0 {
				body = t.orderForAnyMode(rule)
			}
			clauses.WriteString(Anonymous(rule.Head).String())
			if len(body) > 0 {
				derived = true
				clauses.WriteString(" :-\n    " + Join(Anonymous(AllOf(body...)).Args))
			}
			clauses.WriteString(".\n")
		}
		if library[def.Predicate] != nil {
			fmt.Fprintf(&out, ":- redefine_system_predicate(%s).\n", Make(def.Predicate.Name, slices.Repeat([]Term{Var("_")}, def.Predicate.Arity)...))
		}
		if len(def.Rules) == 0 {
			fmt.Fprintf(&out, ":- dynamic(%s).\n", indicator)
		} else if def.Enumerable && derived {
			fmt.Fprintf(&out, ":- table(%s).\n", indicator)
		}
		out.WriteString(clauses.String() + "\n")
	}
	return out.String()
}

// orderForAnyMode orders a rule as if the caller bound only the head variables that it must.
func (t *Theory) orderForAnyMode(rule Rule) []Term {
	var inputs []string
	for {
		ordered, err := t.Order(rule.Body, inputs, VarNames(rule.Head), nil)
		var unbound *UnboundError
		if err == nil {
			return ordered
		}
		missing := slices.DeleteFunc(VarNames(rule.Head), func(v string) bool { return slices.Contains(inputs, v) })
		if len(missing) == 0 || !errors.As(err, &unbound) {
			return rule.Body
		}
		inputs = append(inputs, missing[max(0, slices.Index(missing, unbound.Variable))])
	}
}
