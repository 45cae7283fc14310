package theory

import (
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
	o := orderer{theory: t, fanout: fanout}
	return o.conjunction(conditions, bound, wanted)
}

type orderer struct {
	theory *Theory
	fanout Fanout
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
	Condition Term // the condition that needs it, if any
}

func (e *UnboundError) Error() string {
	name := e.Variable
	if strings.HasPrefix(name, "_#") {
		name = "_"
	}
	if e.Condition.Equal(Term{}) {
		return fmt.Sprintf("no condition gives %s a value", name)
	}
	return fmt.Sprintf("no condition gives %s a value before %s needs it", name, Anonymous(e.Condition))
}

func requireBound(terms []Term, bound []string, condition Term) error {
	for _, name := range VarNames(terms...) {
		if !slices.Contains(bound, name) {
			return &UnboundError{name, condition}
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
	case c.Calls(Count):
		inside := VarNames(c.Args[:2]...)
		inputs := slices.DeleteFunc(Shared(conditions, i, visible), func(v string) bool { return !slices.Contains(inside, v) })
		if err := requireBound(Vars(inputs), bound, c); err != nil {
			return c, nil, err
		}
		inner, err := o.conjunction(c.Args[1].Args, bound, VarNames(c.Args[0]))
		return c.With([]Term{c.Args[0], AllOf(inner...), c.Args[2]}), c.Args[2:], err
	}
	return c, c.Args, o.callable(c, conditions[:i], bound)
}

func (o *orderer) callable(call Term, before []Term, bound []string) error {
	modes := library[call.Predicate()]
	if call.Calls(Equals) {
		modes = [][]int{{0}, {1}}
	}
	var err error
	for _, mode := range modes {
		inputs := make([]Term, len(mode))
		for k, arg := range mode {
			inputs[k] = call.Args[arg]
		}
		if err = requireBound(inputs, bound, call); err == nil {
			break
		}
	}
	def := o.theory.definitions[call.Predicate()]
	switch {
	case def == nil || def.Enumerable:
		return err
	case def.Procedural:
		// Its modes are unknown, so it gets whatever Prolog would have bound by now.
		earlier := positiveVars(nil, before)
		inputs := slices.DeleteFunc(VarNames(call), func(v string) bool { return !slices.Contains(earlier, v) })
		return requireBound(Vars(inputs), bound, call)
	}
	if o.clausesCanRun(def, call, bound) != nil {
		return requireBound(call.Args, bound, call)
	}
	return nil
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
		plain := orderer{theory: o.theory, calls: o.calls}
		if _, err := plain.conjunction(rule.Body, inputs, VarNames(rule.Head)); err != nil {
			o.calls[string(mode)] = err
			return err
		}
	}
	return nil
}

// Anonymous returns t with "_" for each variable that was written so.
func Anonymous(t Term) Term {
	blanks := Bindings{}
	for _, name := range VarNames(t) {
		if strings.HasPrefix(name, "_#") {
			blanks[name] = Var("_")
		}
	}
	return blanks.Replace(t)
}
