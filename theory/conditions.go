package theory

import (
	"errors"
	"fmt"
	"slices"
)

// The built-in predicates that the compiler handles itself.
var (
	Equals    = Predicate{"=", 2}
	Count     = Predicate{"count", 3}     // count(Vars, Conditions, N): Vars take N distinct values
	Symmetric = Predicate{"symmetric", 2} // symmetric(Images, Examples): one symmetry maps each to each
)

// library lists the other built-in predicates, each with the ways to call it: the arguments that
// must be bound. The interpreter answers these.
var library = func() map[Predicate][][]int {
	either := [][]int{{0}, {1}}
	modes := map[Predicate][][]int{
		{"is", 2}: {{1}}, {"between", 3}: {{0, 1}}, {"succ", 2}: either,
		{"member", 2}: {{1}}, {"nth0", 3}: {{1}}, {"nth1", 3}: {{1}}, {"select", 3}: {{1}},
		{"length", 2}: {{0}}, {"sort", 2}: {{0}}, {"append", 3}: {{0, 1}, {2}},
		{"atom_concat", 3}: {{0, 1}, {2}}, {"atom_length", 2}: {{0}}, {"atom_chars", 2}: either,
		{"atom_codes", 2}: either, {"number_codes", 2}: either, {"char_code", 2}: either,
		{"atom", 1}: {{0}}, {"integer", 1}: {{0}}, {"number", 1}: {{0}},
	}
	for _, name := range []string{"<", ">", "=<", ">=", "=:=", `=\=`, "@<", "@>", "@=<", "@>="} {
		modes[Predicate{name, 2}] = [][]int{{0, 1}}
	}
	return modes
}()

// control lists the predicates whose meaning depends on the order of proof.
var control = []Predicate{{"!", 0}, {"findall", 3}, {"var", 1}, {"nonvar", 1}}

var (
	comma     = Predicate{",", 2}
	semicolon = Predicate{";", 2}
	arrow     = Predicate{"->", 2}
)

// IsLibrary reports whether p is a built-in predicate that the interpreter answers.
func IsLibrary(p Predicate) bool { return library[p] != nil }

func isBuiltIn(p Predicate) bool {
	return IsLibrary(p) || p == Equals || p == Count || p == Symmetric || slices.Contains(control, p)
}

// Conditions turns the body of a clause into a conjunction made of calls, Or and Not.
// A \= B becomes the negation of A = B, and an if-then-else two branches that test its condition.
func Conditions(body Term) ([]Term, error) {
	if body.Kind != Compound {
		return nil, fmt.Errorf("%s is not a condition", body)
	}
	parts := make([][]Term, len(body.Args))
	for _, i := range goalArguments(body.Predicate()) {
		var err error
		if parts[i], err = Conditions(body.Args[i]); err != nil {
			return nil, err
		}
	}
	switch body.Predicate() {
	case Predicate{"true", 0}:
		return nil, nil
	case Predicate{"fail", 0}, Predicate{"false", 0}:
		return []Term{AnyOf()}, nil
	case comma:
		return slices.Concat(parts...), nil
	case semicolon:
		if body.Args[0].Calls(arrow) {
			test := parts[0][0].Args[0]
			parts[1] = slices.Concat([]Term{test}, parts[1])
		}
		return []Term{AnyOf(slices.Concat(branches(parts[0]), branches(parts[1]))...)}, nil
	case arrow:
		return slices.Concat([]Term{NotAll(NotAll(parts[0]...))}, parts[1]), nil
	case Predicate{`\+`, 1}, Predicate{"not", 1}:
		return []Term{NotAll(parts[0]...)}, nil
	case Predicate{"forall", 2}:
		return []Term{NotAll(append(parts[0], NotAll(parts[1]...))...)}, nil
	case Predicate{`\=`, 2}, Predicate{`\==`, 2}:
		return []Term{NotAll(Make(Equals.Name, body.Args...))}, nil
	case Predicate{"==", 2}:
		return []Term{Make(Equals.Name, body.Args...)}, nil
	case Count:
		counted := body.Args[0]
		if counted.Kind != List || slices.ContainsFunc(counted.Args, func(t Term) bool { return t.Kind != Variable }) {
			return nil, errors.New("the first argument of count/3 must be a list of variables")
		}
		return []Term{Make(Count.Name, counted, AllOf(parts[1]...), body.Args[2])}, nil
	case Symmetric:
		images, examples := body.Args[0], body.Args[1]
		if images.Kind != List || !images.SameFunctor(examples) || !examples.IsGround() {
			return nil, errors.New("symmetric/2 takes two lists of one length, the second without variables")
		}
	case Predicate{"findall", 3}:
		return []Term{Make(body.Name, body.Args[0], AllOf(parts[1]...), body.Args[2])}, nil
	}
	return []Term{body}, nil
}

// goalArguments lists the arguments of p that are goals.
func goalArguments(p Predicate) []int {
	switch p {
	case comma, semicolon, arrow, Predicate{"forall", 2}:
		return []int{0, 1}
	case Predicate{`\+`, 1}, Predicate{"not", 1}:
		return []int{0}
	case Count, Predicate{"findall", 3}:
		return []int{1}
	}
	return nil
}

func branches(conjunction []Term) []Term {
	if len(conjunction) == 1 && conjunction[0].Kind == Or {
		return conjunction[0].Args
	}
	return []Term{AllOf(conjunction...)}
}

// EachCall visits every call among some conditions. Guarded tells that it stands inside a negation
// or a count, where its predicate must be complete before it is used.
func EachCall(conditions []Term, visit func(call Term, guarded bool)) {
	eachCall(conditions, false, visit)
}

func eachCall(conditions []Term, guarded bool, visit func(Term, bool)) {
	for _, c := range conditions {
		if c.Kind != Compound {
			eachCall(c.Args, guarded || c.Kind == Not, visit)
			continue
		}
		visit(c, guarded)
		for _, arg := range c.Args {
			if arg.Kind == And {
				eachCall(arg.Args, true, visit)
			}
		}
	}
}

// positiveVars adds to names the variables that some conditions could bind.
func positiveVars(names []string, conditions []Term) []string {
	for _, c := range conditions {
		switch {
		case c.Kind == And || c.Kind == Or:
			names = positiveVars(names, c.Args)
		case c.Calls(Count):
			names = AddVarNames(names, c.Args[2])
		case c.Kind == Compound:
			names = AddVarNames(names, c)
		}
	}
	return names
}

// Shared lists the variables of conditions[i] that mean the same outside it: those that are
// visible from the enclosing scope or that another condition binds. The rest are its own.
func Shared(conditions []Term, i int, visible []string) []string {
	visible = positiveVars(positiveVars(visible, conditions[:i]), conditions[i+1:])
	own := positiveVars(nil, conditions[i:i+1])
	others := AddVarNames(VarNames(conditions[:i]...), conditions[i+1:]...)
	return slices.DeleteFunc(VarNames(conditions[i]), func(name string) bool {
		return !slices.Contains(visible, name) && (!slices.Contains(own, name) || !slices.Contains(others, name))
	})
}
