package theory

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/ichiban/prolog"
	"github.com/ichiban/prolog/engine"
)

// Limits on the interpreter's work for one question.
const (
	maxCallSteps = 200_000
	maxCallTime  = 3 * time.Second
	maxSteps     = 200_000_000
	maxTableRows = 1_000_000
)

// ErrTooManySteps ends a proof that may never finish.
var ErrTooManySteps = errors.New("the proof takes too many steps; does a rule call itself for ever?")

// Interpreter answers questions about a theory on ichiban/prolog. It defines what a clause means.
// Conditions are ordered before it sees them, and each enumerable predicate is proved once and
// remembered, so that left recursion and cycles end. One goroutine may use it at a time.
type Interpreter struct {
	theory *Theory
	vm     *engine.VM
	tables map[*Definition]*answers
}

// answers holds what is known of a remembered predicate.
type answers struct {
	rows []engine.Term
	seen map[uint64]bool
}

func (a *answers) add(fact Term) bool {
	h := fact.Hash()
	if a.seen[h] {
		return false
	}
	a.seen[h] = true
	a.rows = append(a.rows, toEngine(fact, nil))
	return true
}

// NewInterpreter returns an interpreter whose state holds no fact.
func NewInterpreter(t *Theory, symmetries Symmetries) (*Interpreter, error) {
	machine := prolog.New(nil, io.Discard)
	in := &Interpreter{theory: t, vm: &machine.VM, tables: map[*Definition]*answers{}}
	in.vm.Register1(engine.NewAtom(remembered), in.recall)
	in.vm.Register2(engine.NewAtom(Equals.Name), engine.UnifyWithOccursCheck)
	if err := machine.Exec(symmetries.Prolog() + `not(G) :- \+ G. forall(A, B) :- \+ (A, \+ B).`); err != nil {
		return nil, err
	}
	for _, def := range t.inOrder {
		if def.Enumerable {
			goal := def.Predicate.Goal()
			if err := in.assert(goal, Make(remembered, goal)); err != nil {
				return nil, fmt.Errorf("%s: %s is built in and cannot be defined", t.Name, def.Predicate)
			}
			continue
		}
		for _, rule := range def.Rules {
			body := rule.written
			if !def.Procedural {
				body = AllOf(t.orderForAnyMode(rule)...)
			}
			if err := in.assert(rule.Head, body); err != nil {
				return nil, rule.Place.Errorf("%s is built in and cannot be defined", def.Predicate)
			}
		}
	}
	return in, nil
}

// remembered wraps a goal that is answered from a table.
const remembered = "$remembered"

// orderForAnyMode orders a rule as if the caller bound only the head variables that it must.
func (t *Theory) orderForAnyMode(rule Rule) []Term {
	var inputs []string
	for {
		ordered, err := t.Order(rule.Body, inputs, VarNames(rule.Head), nil)
		var unbound *UnboundError
		if !errors.As(err, &unbound) {
			return ordered
		}
		missing := slices.DeleteFunc(VarNames(rule.Head), func(v string) bool { return slices.Contains(inputs, v) })
		if len(missing) == 0 {
			return rule.Body
		}
		inputs = append(inputs, missing[max(0, slices.Index(missing, unbound.Variable))])
	}
}

func (in *Interpreter) assert(head, body Term) error {
	clause := toEngine(Make(":-", head, body), map[string]engine.Variable{})
	_, err := engine.Assertz(in.vm, clause, engine.Success, nil).Force(context.Background())
	return err
}

// SetState replaces the facts of the state.
func (in *Interpreter) SetState(facts []Term) error {
	for def := range in.tables {
		if def.Dynamic {
			delete(in.tables, def)
		}
	}
	for _, fact := range facts {
		def := in.theory.definitions[fact.Predicate()]
		if def == nil || !def.IsState || !fact.IsGround() {
			return fmt.Errorf("%s is not a fact of the state", fact)
		}
		if in.tables[def] == nil {
			in.tables[def] = &answers{seen: map[uint64]bool{}}
		}
		in.tables[def].add(fact)
	}
	return nil
}

// Solve returns the distinct values that template takes where all the conditions hold.
func (in *Interpreter) Solve(ctx context.Context, template Term, conditions ...Term) ([]Term, error) {
	ordered, err := in.theory.Order(conditions, nil, VarNames(template), nil)
	if err != nil {
		return nil, err
	}
	return in.solve(&budget{Context: ctx, left: maxSteps}, template, AllOf(ordered...))
}

// Call answers one call of a library predicate or a procedure, within the limits for those.
func (in *Interpreter) Call(template, call Term) ([]Term, error) {
	ctx := context.Background()
	if !IsLibrary(call.Predicate()) { // a procedure's steps can grow ever slower
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, maxCallTime)
		defer cancel()
	}
	found, err := in.solve(&budget{Context: ctx, left: maxCallSteps}, template, call)
	if errors.Is(err, context.DeadlineExceeded) {
		err = ErrTooManySteps
	}
	return found, err
}

func (in *Interpreter) solve(ctx context.Context, template, goal Term) ([]Term, error) {
	vars := map[string]engine.Variable{}
	query, result := toEngine(goal, vars), toEngine(template, vars)
	var found []Term
	seen := map[uint64]bool{}
	collect := func(env *engine.Env) *engine.Promise {
		answer := fromEngine(result, env, map[engine.Variable]string{})
		if !answer.IsGround() {
			return engine.Error(fmt.Errorf("%s leaves a variable without a value", Anonymous(goal)))
		}
		if h := answer.Hash(); !seen[h] {
			seen[h] = true
			found = append(found, answer)
		}
		return engine.Bool(false)
	}
	_, err := engine.Delay(func(context.Context) *engine.Promise {
		if call, ok := query.(engine.Compound); ok && IsLibrary(goal.Predicate()) {
			return in.vm.Arrive(call.Functor(), arguments(call), collect, nil) // no clause to compile
		}
		return engine.Call(in.vm, query, collect, nil)
	}).Force(ctx)
	return found, err
}

func arguments(c engine.Compound) []engine.Term {
	args := make([]engine.Term, c.Arity())
	for i := range args {
		args[i] = c.Arg(i)
	}
	return args
}

// recall answers a goal from its predicate's table.
func (in *Interpreter) recall(_ *engine.VM, goal engine.Term, k engine.Cont, env *engine.Env) *engine.Promise {
	return engine.Delay(func(ctx context.Context) *engine.Promise {
		var p Predicate
		var args []engine.Term
		switch g := env.Resolve(goal).(type) {
		case engine.Atom:
			p.Name = g.String()
		case engine.Compound:
			p, args = Predicate{g.Functor().String(), g.Arity()}, arguments(g)
		}
		def := in.theory.definitions[p]
		if err := in.fill(ctx, def); err != nil {
			return engine.Error(err)
		}
		for i := range args {
			args[i] = env.Resolve(args[i])
		}
		var choices []func(context.Context) *engine.Promise
		for _, row := range in.tables[def].rows {
			if couldMatch(args, row) {
				choices = append(choices, func(context.Context) *engine.Promise { return engine.Unify(in.vm, goal, row, k, env) })
			}
		}
		return engine.Delay(choices...)
	})
}

// couldMatch rules out a row that differs from the arguments in an atom.
func couldMatch(args []engine.Term, row engine.Term) bool {
	for i, arg := range args {
		if atom, ok := arg.(engine.Atom); ok {
			if other, ok := row.(engine.Compound).Arg(i).(engine.Atom); !ok || other != atom {
				return false
			}
		}
	}
	return true
}

// fill proves a predicate, with those that it is recursive with, until no new answer appears.
func (in *Interpreter) fill(ctx context.Context, def *Definition) error {
	if in.tables[def] != nil {
		return nil
	}
	group := def.Group()
	for _, member := range group {
		in.tables[member] = &answers{seen: map[uint64]bool{}}
	}
	for grew := true; grew; {
		grew = false
		for _, member := range group {
			added, err := in.proveOnce(ctx, member)
			if err != nil {
				for _, member := range group {
					delete(in.tables, member)
				}
				return err
			}
			grew = grew || added && len(def.Cycle) > 0
		}
	}
	return nil
}

func (in *Interpreter) proveOnce(ctx context.Context, def *Definition) (added bool, err error) {
	table := in.tables[def]
	for _, rule := range def.Rules {
		facts, err := in.solve(ctx, rule.Head, AllOf(in.theory.orderForAnyMode(rule)...))
		if err == nil && len(table.rows) > maxTableRows {
			err = ErrTooManySteps
		}
		if err != nil {
			return false, rule.Place.Errorf("%w", err)
		}
		for _, fact := range facts {
			added = table.add(fact) || added
		}
	}
	return added, nil
}

// budget is a context that ends after a number of steps: the interpreter asks it at each one.
type budget struct {
	context.Context
	left int
}

var spent = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (b *budget) Done() <-chan struct{} {
	if b.left--; b.left < 0 {
		return spent
	}
	return b.Context.Done()
}

func (b *budget) Err() error {
	if b.left < 0 {
		return ErrTooManySteps
	}
	return b.Context.Err()
}
