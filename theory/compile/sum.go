package compile

import (
	"fmt"
	"slices"

	"zenith/theory"
)

// A sum is a count of units: to add up N is to count N together with each whole number from 1 to N. So
// whatever handles a count handles a sum. The compiler knows this form, and repeats a term N times.

// Between is the predicate that gives the units. A theory that defines its own can have no sums.
var Between = theory.Predicate{Name: "between", Arity: 3}

// Summing returns the query that adds up a number, which cannot be negative, over the distinct values
// of it and of q's variables. The unit is a variable that q does not have.
func (q Query) Summing(number, unit string) Query {
	units := theory.Make(Between.Name, theory.Int(1), theory.Var(number), theory.Var(unit))
	return Query{theory.AddVarNames(q.Vars, units), append(slices.Clip(q.Conditions), units)}
}

// AsSum undoes Summing. The number is the last variable of the rest.
func (q Query) AsSum() (rest Query, ok bool) {
	for i, call := range q.Conditions {
		if !call.Calls(Between) || !call.Args[0].Equal(theory.Int(1)) {
			continue
		}
		pair := theory.VarNames(call)
		if !theory.ListOf(theory.Vars(pair)...).Equal(theory.ListOf(call.Args[1:]...)) || len(among(q.Vars, pair)) < 2 ||
			theory.Occurrences(q.Conditions...)[pair[1]] > 1 {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(q.Vars), func(name string) bool { return slices.Contains(pair, name) })
		return Query{append(others, pair[0]), slices.Delete(slices.Clone(q.Conditions), i, i+1)}, true
	}
	return q, false
}

// repeated makes a sum of a count whose last variable is a number. Its tuples stay as they are.
func (c *Compiler) repeated(n Count) (Count, error) {
	sum := Count{width: n.width}
	for role, terms := range n.Terms {
		for i, when := range terms {
			tuple := n.tuples[role][i*n.width : (i+1)*n.width]
			number := c.all[tuple[n.width-1]].term
			if number.Kind != theory.Integer || number.Int < 0 {
				return Count{}, fmt.Errorf("it adds up whole numbers from 0, and may meet %s; weigh what is gained and what is lost in two features", number)
			}
			for range min(number.Int, int64(MaxTerms+1-len(sum.Terms[role]))) {
				sum.Terms[role], sum.tuples[role] = append(sum.Terms[role], when), append(sum.tuples[role], tuple...)
			}
		}
	}
	return sum, nil
}
