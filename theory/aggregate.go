package theory

import (
	"errors"
	"slices"
	"strings"
)

// Aggregate is the condition aggregate_all(Fold(Expression), [Var, ...], Conditions, Result). Result
// is the sum, max or min of Expression over the distinct values of the variables.
var Aggregate = Predicate{"aggregate_all", 4}

// aggregateOverAll is Aggregate over all the variables of its conditions.
var aggregateOverAll = Predicate{Aggregate.Name, 3}

// Gathering is a Count or an Aggregate, taken apart.
type Gathering struct {
	Over       []string // the variables whose distinct values it takes in
	Conditions []Term
	Result     Term
}

// AsGathering takes a Count or an Aggregate apart.
func (t Term) AsGathering() (Gathering, bool) {
	if !t.Calls(Count) && !t.Calls(Aggregate) {
		return Gathering{}, false
	}
	last := len(t.Args) - 1
	return Gathering{VarNames(t.Args[:last-1]...), t.Args[last-1].Args, t.Args[last]}, true
}

// aggregate turns a call of aggregate_all/3 or /4, whose goal is some conditions, into a Count, an
// Aggregate, or a findall/3.
func (t *Theory) aggregate(call Term, conditions []Term) (Term, error) {
	spec, result := call.Args[0], call.Args[len(call.Args)-1]
	over := VarNames(call.Args[1])
	if call.Calls(aggregateOverAll) {
		conditions = t.nameEveryAnswer(conditions)
		over = positiveVars(nil, conditions)
	}
	switch {
	case spec.Equal(Make("count")):
		return Make(Count.Name, ListOf(Vars(over)...), AllOf(conditions...), result), nil
	case len(spec.Args) == 1 && slices.Contains([]string{"sum", "max", "min"}, spec.Name):
		return Make(Aggregate.Name, spec, ListOf(Vars(over)...), AllOf(conditions...), result), nil
	case len(spec.Args) == 1 && slices.Contains([]string{"bag", "set"}, spec.Name):
		return Make(findall.Name, spec.Args[0], AllOf(conditions...), result), nil
	}
	return call, errors.New("aggregate_all takes count, sum(X), max(X), min(X), bag(X) or set(X)")
}

// nameEveryAnswer gives names to what tells the answers of some conditions apart: the anonymous
// variables, and the place of each member in its list.
func (t *Theory) nameEveryAnswer(conditions []Term) []Term {
	names := Bindings{}
	for _, name := range positiveVars(nil, conditions) {
		if number, anonymous := strings.CutPrefix(name, anonymousPrefix); anonymous {
			names[name] = Var("Any_" + number)
		}
	}
	conditions = names.ReplaceAll(conditions)
	member, nth := Predicate{"member", 2}, Predicate{"nth1", 3}
	for i, c := range conditions {
		if c.Calls(member) && t.isLibrary(member) && t.isLibrary(nth) {
			conditions[i] = Make(nth.Name, freshVar("Nth_", conditions...), c.Args[1], c.Args[0])
		}
	}
	return conditions
}
