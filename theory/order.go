package theory

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Fanout estimates how many answers a call has when some variables are bound.
type Fanout func(call Term, bound []string) float64

// Order arranges conditions so that each can run when its turn comes, given the variables that are
// bound at the start and those that are wanted at the end. With a fanout it takes the cheapest
// condition first; with none it keeps the written order where it can.
func (t *Theory) Order(conditions []Term, bound, wanted []string, fanout Fanout) ([]Term, error) {
	work := maxOrderWork
	o := orderer{theory: t, fanout: fanout, work: &work}
	ordered, err := o.conjunction(conditions, bound, wanted)
	if work < 0 {
		return nil, ErrTooIntricate
	}
	return ordered, err
}

// maxOrderWork bounds the search for an order, which nesting can make very long.
const maxOrderWork = 5_000_000

// ErrTooIntricate refuses a clause that takes more.
var ErrTooIntricate = errors.New("the clause is too intricate to put in order; give some of its parts names of their own")

type orderer struct {
	theory *Theory
	fanout Fanout
	work   *int
	calls  map[string]error // how calls with some arguments bound turned out, by mode
}

// IsBound reports whether every variable of t is among bound.
func IsBound(t Term, bound []string) bool {
	if t.Kind == Variable {
		return slices.Contains(bound, t.Name)
	}
	for _, arg := range t.Args {
		if !IsBound(arg, bound) {
			return false
		}
	}
	return true
}

func (o *orderer) conjunction(conditions []Term, bound, wanted []string) ([]Term, error) {
	visible := slices.Concat(bound, wanted)
	ordered := make([]Term, 0, len(conditions))
	placed := make([]bool, len(conditions))
	for len(ordered) < len(conditions) {
		if *o.work -= len(conditions) + 10; *o.work < 0 {
			return nil, ErrTooIntricate
		}
		var (
			best, bestCost = -1, 0.0
			bestForm       Term
			bestBinds      []Term
			blocked        error
		)
		for i := range conditions {
			if placed[i] {
				continue
			}
			form, binds, err := o.ready(conditions, i, bound, visible)
			if err != nil {
				if blocked == nil {
					blocked = err
				}
				continue
			}
			cost := o.cost(form, binds, bound)
			if best < 0 || cost < bestCost {
				best, bestCost, bestForm, bestBinds = i, cost, form, binds
			}
			if cost == 0 {
				break
			}
		}
		if best < 0 {
			return nil, blocked
		}
		placed[best] = true
		ordered = append(ordered, bestForm)
		bound = AddVarNames(bound, bestBinds...)
	}
	return ordered, requireBound(Vars(wanted), bound, Term{})
}

// disjunctionFanout is a guess that puts a disjunction after the calls that bind its variables.
const disjunctionFanout = 1000

func (o *orderer) cost(condition Term, binds []Term, bound []string) float64 {
	switch {
	case o.fanout == nil:
		return 0
	case condition.Kind != Compound && IsBound(AllOf(binds...), bound):
		return 0.5
	case condition.Kind != Compound:
		return disjunctionFanout
	case IsBound(condition, bound):
		return 0
	}
	return o.fanout(condition, bound)
}

// UnboundError says that no order of the conditions gives a variable a value in time.
type UnboundError struct {
	Variable  string
	Condition Term  // the condition that needs it, if any
	Cause     error // the Fault of the rule that cannot give it a value, if the condition calls one
}

func (e *UnboundError) Error() string {
	name := e.Variable
	if strings.HasPrefix(name, anonymousPrefix) {
		name = "_"
	}
	if e.Condition.Equal(Term{}) {
		return fmt.Sprintf("no condition gives %s a value", name)
	}
	text := fmt.Sprintf("no condition gives %s a value before %s needs it", name, Anonymous(e.Condition))
	var cause Fault
	if errors.As(e.Cause, &cause) {
		text += fmt.Sprintf(", since at line %d %v", cause.Line, cause.Err)
	}
	return text
}

func requireBound(terms []Term, bound []string, condition Term) error {
	for _, name := range VarNames(terms...) {
		if !slices.Contains(bound, name) {
			return &UnboundError{Variable: name, Condition: condition}
		}
	}
	return nil
}

// ready returns conditions[i] with its inner conditions ordered, and the terms that it binds.
func (o *orderer) ready(conditions []Term, i int, bound, visible []string) (Term, []Term, error) {
	c := conditions[i]
	switch {
	case c.Kind == Not:
		if err := requireBound(Vars(Shared(conditions, i, visible)), bound, c); err != nil {
			return c, nil, err
		}
		inner, err := o.conjunction(c.Args, bound, nil)
		return c.With(inner), nil, err
	case c.Kind == Or:
		shared := Shared(conditions, i, visible)
		ordered := make([]Term, len(c.Args))
		for k, branch := range c.Args {
			inner, err := o.conjunction(branch.Args, bound, shared)
			if err != nil {
				return c, nil, err
			}
			ordered[k] = AllOf(inner...)
		}
		return c.With(ordered), Vars(shared), nil
	case c.Calls(Count), c.Calls(Aggregate):
		g, _ := c.AsGathering()
		last := len(c.Args) - 1
		inside := VarNames(c.Args[:last]...)
		inputs := slices.DeleteFunc(Shared(conditions, i, visible), func(v string) bool { return !slices.Contains(inside, v) })
		if err := requireBound(Vars(inputs), bound, c); err != nil {
			return c, nil, err
		}
		inner, err := o.conjunction(g.Conditions, bound, g.Over)
		return c.With(slices.Concat(c.Args[:last-1], []Term{AllOf(inner...), g.Result})), c.Args[last:], err
	}
	return c, c.Args, o.callable(c, conditions[:i], bound)
}

func (o *orderer) callable(call Term, before []Term, bound []string) error {
	def := o.theory.definitions[call.Predicate()]
	switch {
	case def == nil:
		return builtInCanRun(call, bound)
	case def.Enumerable:
		return nil
	case def.Procedural:
		// Its modes are unknown, so it gets whatever Prolog would have bound by now.
		earlier := positiveVars(nil, before)
		inputs := slices.DeleteFunc(VarNames(call), func(v string) bool { return !slices.Contains(earlier, v) })
		return requireBound(Vars(inputs), bound, call)
	}
	cause := o.clausesCanRun(def, call, bound)
	if missing := slices.DeleteFunc(VarNames(call), func(v string) bool { return slices.Contains(bound, v) }); cause != nil && len(missing) > 0 {
		return &UnboundError{missing[0], call, cause}
	}
	return nil
}

func builtInCanRun(call Term, bound []string) (err error) {
	modes := library[call.Predicate()]
	if call.Calls(Equals) {
		modes = [][]int{{0}, {1}}
	}
	for _, mode := range modes {
		if err = requireBound(inputsOf(call, mode), bound, call); err == nil {
			break
		}
	}
	return err
}

// clausesCanRun checks that each clause of def can be ordered, given the bound arguments of call.
func (o *orderer) clausesCanRun(def *Definition, call Term, bound []string) error {
	mode := []byte(def.Predicate.String())
	for _, arg := range call.Args {
		if IsBound(arg, bound) {
			mode = append(mode, '+')
		} else {
			mode = append(mode, '-')
		}
	}
	if err, seen := o.calls[string(mode)]; seen {
		return err
	}
	if o.calls == nil {
		o.calls = map[string]error{}
	}
	o.calls[string(mode)] = nil // a recursive call in the same mode can run if this one can
	for _, rule := range def.Rules {
		var inputs []string
		for k, arg := range call.Args {
			if IsBound(arg, bound) {
				inputs = AddVarNames(inputs, rule.Head.Args[k])
			}
		}
		plain := orderer{theory: o.theory, work: o.work, calls: o.calls}
		if _, err := plain.conjunction(rule.Body, inputs, VarNames(rule.Head)); err != nil {
			o.calls[string(mode)] = Fault{rule.Place, err}
			return o.calls[string(mode)]
		}
	}
	return nil
}

// Anonymous returns t with "_" for each variable that was written so.
func Anonymous(t Term) Term {
	blanks := Bindings{}
	for _, name := range VarNames(t) {
		if strings.HasPrefix(name, anonymousPrefix) {
			blanks[name] = Var("_")
		}
	}
	return blanks.Replace(t)
}
