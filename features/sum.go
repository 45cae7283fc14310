package features

import (
	"slices"

	"zenith/theory"
)

// Summing returns the clause that adds up a number, once for each distinct value of it and of c's variables.
func (c Clause) Summing(number string) Clause {
	sum := c.Query().Summing(number, FreshName("Unit", theory.AddVarNames(Sides(), c.Conditions...)))
	return Clause{sum.Vars, sum.Conditions, c.Shape}
}

// AsSum undoes Summing. The number stays among the variables of the rest, as the last.
func (c Clause) AsSum() (rest Clause, number string, ok bool) {
	q, ok := c.Query().AsSum()
	if !ok || IsSide(q.Vars[len(q.Vars)-1]) {
		return c, "", false
	}
	return Clause{q.Vars, q.Conditions, c.Shape}, q.Vars[len(q.Vars)-1], true
}

// Things returns how many variables a clause counts or sums over.
func (c Clause) Things() int {
	if set, _, isSum := c.AsSum(); isSum {
		return len(set.Vars) - 1
	}
	return len(c.Vars)
}

// gathering returns the goal that gives a clause's count or sum to a variable.
func (c Clause) gathering(result string) theory.Term {
	rest, number, isSum := c.AsSum()
	vars, conditions := theory.Vars(rest.Vars), theory.AllOf(rest.Conditions...)
	if !isSum {
		return theory.Make(theory.Count.Name, theory.ListOf(vars...), conditions, theory.Var(result))
	}
	return theory.Make(theory.Aggregate.Name, theory.Make("sum", theory.Var(number)), theory.ListOf(vars[:len(vars)-1]...), conditions, theory.Var(result))
}

// Gathered returns the clause that has the value of a count or a sum, if a condition is one.
func Gathered(condition theory.Term) (Clause, bool) {
	g, ok := condition.AsGathering()
	c := Clause{Vars: slices.DeleteFunc(g.Over, IsSide), Conditions: g.Conditions}
	switch {
	case !ok:
		return c, false
	case condition.Calls(theory.Count):
		if _, number, isSum := c.AsSum(); isSum { // it passes over negative numbers, which a sum refuses
			c.Conditions = append(slices.Clip(c.Conditions), theory.Make(">", theory.Var(number), theory.Int(0)))
		}
		return c, true
	case condition.Args[0].Name != "sum":
		return c, false
	}
	number := condition.Args[0].Args[0]
	if number.Kind != theory.Variable {
		named := theory.Var(FreshName(numberName, theory.VarNames(condition)))
		c.Conditions, number = append(slices.Clip(c.Conditions), theory.Make("is", named, number)), named
	}
	return c.Summing(number.Name), true
}

const numberName = "Number"

// valueClause returns the clause for some conditions that give Value a number themselves. If they give
// several, it has their sum.
func valueClause(conditions []theory.Term) (Clause, bool) {
	names := theory.VarNames(conditions...)
	number := FreshName(numberName, names)
	c := Clause{Conditions: conditions}.Rename(theory.Bindings{valueName: theory.Var(number)})
	return c.Summing(number), slices.Contains(names, valueName)
}
