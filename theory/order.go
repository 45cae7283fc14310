package theory

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Fanout estimates how many answers a call has when some variables are bound.
type Fanout func(call Term, bound []string) float64

// Order arranges conditions so that each can run when its turn comes, given the variables that are
// bound at the start and those that are wanted at the end. With a fanout it takes the cheapest
// condition first; with none it keeps the written order where it can. Every order that it gives has
// the same answers.
func (t *Theory) Order(conditions []Term, bound, wanted []string, fanout Fanout) ([]Term, error) {
	if fanout == nil {
		return t.order(conditions, bound, wanted, nil)
	}
	return t.order(conditions, bound, wanted, fanout.cost)
}

// OrderCautiously is Order for conditions that have met ErrBadValue in another order. Those that can
// meet it go last, so that it counts only for values that pass all the others.
func (t *Theory) OrderCautiously(conditions []Term, bound, wanted []string) ([]Term, error) {
	return t.order(conditions, bound, wanted, func(condition Term, _ []Term, _ []string) (risk float64) {
		EachCall([]Term{condition}, func(call Term, _ bool) {
			p := call.Predicate()
			if def := t.definitions[p]; def != nil && !def.Enumerable || t.isLibrary(p) && !takesAnyValue(p) || p == Aggregate {
				risk = 1
			}
		})
		return risk
	})
}

func (t *Theory) order(conditions []Term, bound, wanted []string, cost costFunc) ([]Term, error) {
	work := maxOrderWork
	o := orderer{theory: t, cost: cost, work: &work}
	ordered, err := o.conjunction(conditions, bound, wanted)
	if work < 0 {
		return nil, ErrTooIntricate
	}
	return ordered, err
}

// maxOrderWork bounds the search for an order, which nesting can make very long.
const maxOrderWork = 5_000_000

// ErrTooIntricate refuses a clause that takes more.
var ErrTooIntricate = errors.New("the clause is too intricate to put in order within the limit of 5 million steps; give some of its parts names of their own")

// costFunc ranks a condition that is ready to run, and would bind some terms.
type costFunc func(condition Term, binds []Term, bound []string) float64

type orderer struct {
	theory *Theory
	cost   costFunc // nil keeps the written order
	work   *int
	calls  map[uint64]error // how calls with some arguments bound turned out, by mode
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

// mode says which variables of a modal condition have values when it runs.
type mode struct {
	inputs  []Term
	outputs []string
}

func (o *orderer) conjunction(conditions []Term, bound, wanted []string) ([]Term, error) {
	modes := map[int]mode{}
	if o.cost != nil && slices.ContainsFunc(conditions, o.theory.isModal) {
		written := orderer{theory: o.theory, work: o.work, calls: o.calls}
		if _, err := written.arrange(conditions, bound, wanted, modes); err != nil {
			return nil, err
		}
	}
	return o.arrange(conditions, bound, wanted, modes)
}

// arrange places one condition after another. In the written order it notes the modes of the modal
// ones, and in any other it keeps to them.
func (o *orderer) arrange(conditions []Term, bound, wanted []string, modes map[int]mode) ([]Term, error) {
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
				blocked = cmp.Or(blocked, err)
				continue
			}
			var cost float64
			switch {
			case o.cost != nil && !keepsModes(modes, i, binds, bound):
				continue
			case o.cost != nil:
				cost = o.cost(form, binds, bound)
			case blocked != nil && o.theory.isModal(form) && !IsBound(AllOf(earlierVars(conditions, i)...), bound):
				cost = 1
			}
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
		if delete(modes, best); o.cost == nil && o.theory.isModal(bestForm) {
			modes[best] = modeOf(bestBinds, bound)
		}
		placed[best] = true
		ordered = append(ordered, bestForm)
		bound = AddVarNames(bound, bestBinds...)
	}
	return ordered, requireBound(Vars(wanted), bound, Term{})
}

func modeOf(terms []Term, bound []string) (m mode) {
	for _, name := range VarNames(terms...) {
		if slices.Contains(bound, name) {
			m.inputs = append(m.inputs, Var(name))
		} else {
			m.outputs = append(m.outputs, name)
		}
	}
	return m
}

// keepsModes reports whether condition i has its inputs, and would bind no output of another that is still to come.
func keepsModes(modes map[int]mode, i int, binds []Term, bound []string) bool {
	for other, m := range modes {
		if other != i && slices.ContainsFunc(VarNames(binds...), func(name string) bool { return slices.Contains(m.outputs, name) }) {
			return false
		}
	}
	return IsBound(AllOf(modes[i].inputs...), bound)
}

// earlierVars lists the variables of conditions[i] that Prolog would have bound by then.
func earlierVars(conditions []Term, i int) []Term {
	return Vars(among(VarNames(conditions[i]), positiveVars(nil, conditions[:i])))
}

// disjunctionFanout is a guess that puts a disjunction after the calls that bind its variables.
const disjunctionFanout = 1000

func (fanout Fanout) cost(condition Term, binds []Term, bound []string) float64 {
	switch {
	case condition.Kind != Compound && IsBound(AllOf(binds...), bound):
		return 0.5
	case condition.Kind != Compound:
		return disjunctionFanout
	case IsBound(condition, bound):
		return 0
	}
	return fanout(condition, bound)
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
	return c, c.Args, o.callable(conditions, i, bound)
}

func (o *orderer) callable(conditions []Term, i int, bound []string) error {
	call := conditions[i]
	def := o.theory.definitions[call.Predicate()]
	switch {
	case def == nil:
		return builtInCanRun(call, bound)
	case def.Enumerable:
		return nil
	case def.Procedural:
		// Its modes are unknown, so it gets whatever Prolog would have bound by now.
		return requireBound(earlierVars(conditions, i), bound, call)
	}
	cause := o.clausesCanRun(def, call, bound)
	if missing := except(VarNames(call), bound); cause != nil && len(missing) > 0 {
		return &UnboundError{missing[0], call, cause}
	}
	return nil
}

var waysToEquate = []way{{mode: "+?"}, {mode: "?+"}}

func builtInCanRun(call Term, bound []string) (err error) {
	ways := library[call.Predicate()]
	if call.Calls(Equals) {
		ways = waysToEquate
	}
	for _, w := range ways {
		inputs, _ := w.split(call)
		if err = requireBound(inputs, bound, call); err == nil {
			break
		}
	}
	return err
}

// clausesCanRun checks that each clause of def can be ordered, given the bound arguments of call.
func (o *orderer) clausesCanRun(def *Definition, call Term, bound []string) error {
	pattern, parts := opened(call, bound)
	key, given := pattern.Hash(), make([]bool, len(parts))
	for k, part := range parts {
		if given[k] = IsBound(part, bound); given[k] {
			key = Mix(key, uint64(k))
		}
	}
	if err, seen := o.calls[key]; seen {
		return err
	}
	if o.calls == nil {
		o.calls = map[uint64]error{}
	}
	o.calls[key] = nil // a recursive call in the same mode can run if this one can
	*o.work -= 10 * len(parts)
	for _, rule := range def.rulesFor(pattern, len(parts)) {
		plain := orderer{theory: o.theory, work: o.work, calls: o.calls}
		if _, err := plain.conjunction(rule.Body, rule.inputs(given), VarNames(rule.Head)); err != nil {
			o.calls[key] = Fault{rule.Place, err}
			return o.calls[key]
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
