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

var (
	comma     = Predicate{",", 2}
	semicolon = Predicate{";", 2}
	arrow     = Predicate{"->", 2}
	exists    = Predicate{"^", 2}
	findall   = Predicate{"findall", 3}
)

// Limits on the body of a clause. An if-then-else counts its test twice.
const (
	MaxConditions = 500
	MaxNesting    = 32
)

// Conditions is Theory.Conditions where no theory has its own version of a library predicate.
func Conditions(body Term) ([]Term, error) { return new(Theory).Conditions(body) }

// Conditions turns the body of a clause into a conjunction made of calls, Or and Not.
// A \= B becomes the negation of A = B, and an if-then-else two branches that test its condition.
func (t *Theory) Conditions(body Term) ([]Term, error) {
	conditions, err := t.rewrite(body)
	if calls, depth := extent(conditions); calls > MaxConditions {
		return nil, fmt.Errorf("the clause has more than the limit of %d conditions; give some of its parts names of their own", MaxConditions)
	} else if depth > MaxNesting {
		return nil, fmt.Errorf("the clause nests conditions deeper than the limit of %d; give some of its parts names of their own", MaxNesting)
	}
	return conditions, err
}

// extent counts the calls among some conditions, and the constructs that enclose the deepest.
func extent(conditions []Term) (calls, depth int) {
	for _, c := range conditions {
		var n, d int
		if c.Kind != Compound {
			n, d = extent(c.Args)
		} else if i := slices.IndexFunc(c.Args, func(arg Term) bool { return arg.Kind == And }); i >= 0 {
			n, d = extent(c.Args[i].Args)
		}
		if c.Kind != And && n > 0 {
			d++
		}
		calls, depth = calls+max(n, 1), max(depth, d)
	}
	return calls, depth
}

func (t *Theory) rewrite(body Term) ([]Term, error) {
	if body.Kind != Compound {
		return nil, fmt.Errorf("%s is not a condition", Anonymous(body))
	}
	if t.definitions[body.Predicate()] != nil {
		return []Term{body}, nil
	}
	parts := make([][]Term, len(body.Args))
	for _, i := range goalArguments(body.Predicate()) {
		var err error
		if parts[i], err = t.Conditions(body.Args[i]); err != nil {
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
	case Predicate{`\=`, 2}, Predicate{`\==`, 2}, Predicate{"dif", 2}:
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
	case aggregateOverAll, Aggregate:
		call, err := t.aggregate(body, parts[len(parts)-2])
		return []Term{call}, err
	case exists:
		return parts[1], nil
	case findall, Predicate{"bagof", 3}, Predicate{"setof", 3}:
		return []Term{Make(body.Name, body.Args[0], AllOf(parts[1]...), body.Args[2])}, nil
	case Predicate{"once", 1}:
		return []Term{Make(body.Name, AllOf(parts[0]...))}, nil
	}
	return []Term{body}, nil
}

// goalArguments lists the arguments of p that are goals.
func goalArguments(p Predicate) []int {
	switch p {
	case comma, semicolon, arrow, Predicate{"forall", 2}:
		return []int{0, 1}
	case Predicate{`\+`, 1}, Predicate{"not", 1}, Predicate{"once", 1}:
		return []int{0}
	case Count, aggregateOverAll, exists, findall, Predicate{"bagof", 3}, Predicate{"setof", 3}:
		return []int{1}
	case Aggregate:
		return []int{2}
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
		case c.Calls(Count), c.Calls(Aggregate):
			names = AddVarNames(names, c.Args[len(c.Args)-1])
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
