package transform

import (
	"errors"
	"slices"

	"zenith/features"
	"zenith/theory"
)

// Drop removes one condition, at any depth, or one branch of a disjunction. It also takes the
// larger step of removing from a negation everything that depends on the state.
var Drop = Transformation{"drop", func(k *Knowledge, from Source) []features.Clause {
	var made []features.Clause
	for _, conditions := range rewrites(from.Conditions, func(c theory.Term) [][]theory.Term {
		alternatives := [][]theory.Term{nil}
		switch c.Kind {
		case theory.Or:
			for b := range c.Args {
				alternatives = append(alternatives, []theory.Term{c.With(splice(c.Args, b))})
			}
		case theory.Not:
			if static := slices.DeleteFunc(slices.Clone(c.Args), k.rules.Theory.IsDynamic); len(static) < len(c.Args)-1 {
				alternatives = append(alternatives, []theory.Term{c.With(static)})
			}
		}
		return alternatives
	}) {
		if c, ok := k.repair(from.Clause, conditions); ok && isConnected(c) {
			made = append(made, c)
		}
	}
	return made
}}

// repair makes a clause from what is left of another. It stops counting the variables that have
// gone, and lets a variable that lost the condition that bound it range over its type.
func (k *Knowledge) repair(original features.Clause, conditions []theory.Term) (features.Clause, bool) {
	c := with(original, conditions)
	if pinned, _ := c.Pins(); pinned != nil {
		conditions = conditions[1:]
	}
	left := theory.VarNames(conditions...)
	c.Vars = slices.DeleteFunc(slices.Clone(c.Vars), func(name string) bool { return !slices.Contains(left, name) })
	if len(c.Vars) == 0 && len(original.Vars) > 0 {
		return c, false
	}
	for range len(left) + 1 {
		_, err := k.rules.Theory.Order(c.Conditions, features.Sides(), c.Vars, nil)
		var unbound *theory.UnboundError
		if !errors.As(err, &unbound) {
			return c, err == nil
		}
		typed, ok := k.typeOf(unbound.Variable, original.Conditions)
		if !ok {
			break
		}
		c.Conditions = append(slices.Clip(c.Conditions), typed)
	}
	return c, false
}

// isConnected reports whether shared variables join all the calls of a clause. Parts that share
// nothing, or only an inequality, just multiply each other.
func isConnected(c features.Clause) bool {
	var calls [][]string
	isInequality := func(t theory.Term) bool {
		return t.Kind == theory.Not && len(t.Args) == 1 && t.Args[0].Calls(theory.Equals)
	}
	theory.EachCall(slices.DeleteFunc(slices.Clone(c.Conditions), isInequality), func(call theory.Term, _ bool) {
		if names := slices.DeleteFunc(theory.VarNames(call), features.IsSide); len(names) > 0 {
			calls = append(calls, names)
		}
	})
	var reached []string
	for len(calls) > 0 {
		i := slices.IndexFunc(calls, func(names []string) bool {
			return reached == nil || slices.ContainsFunc(names, func(name string) bool { return slices.Contains(reached, name) })
		})
		if i < 0 {
			return false
		}
		reached, calls = append(reached, calls[i]...), slices.Delete(calls, i, i+1)
	}
	return true
}
