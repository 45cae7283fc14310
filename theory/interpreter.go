package theory

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/ichiban/prolog"
	"github.com/ichiban/prolog/engine"
)

// Limits on the interpreter's work for one question.
const (
	maxCallSteps   = 200_000   // of a procedure or a built-in
	maxRuleSteps   = 1_000_000 // of a rule that needs its arguments
	maxCallTime    = 3 * time.Second
	maxSteps       = 50_000_000
	maxAnswersSize = 3_000_000 // the parts of all the answers of one predicate
)

var errTooManyAnswers = errors.New("there are too many answers; does a rule never end?")

// Interpreter answers questions about a theory on ichiban/prolog. It defines what a clause means.
// Conditions are ordered before it sees them, and each enumerable predicate is proved once and
// remembered, so that left recursion and cycles end. One goroutine may use it at a time.
type Interpreter struct {
	theory *Theory
	vm     *engine.VM
	tables map[*Definition]*answers

	steps, tableSteps int     // taken so far, and how many of them filled tables
	whole             *budget // of the question in hand
	lastStep          int     // that it may take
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
	in.vm.Register1(engine.NewAtom(apart), in.proveApart)
	in.vm.Register1(engine.NewAtom(small), in.weigh)
	in.vm.Register2(engine.NewAtom(Equals.Name), in.unify)
	if err := machine.Exec(symmetries.Prolog() + libraryText); err != nil {
		return nil, err
	}
	for _, def := range t.inOrder {
		if goal := def.Predicate.Goal(); def.Enumerable {
			if err := in.assert(goal, Make(remembered, goal)); err != nil {
				return nil, err
			}
			continue
		}
		for _, rule := range def.Rules {
			body := rule.written
			if !def.Procedural {
				body = AllOf(t.orderForAnyMode(rule)...)
			}
			head, equations := linear(rule.Head)
			if err := in.assert(head, (&guard{Theory: t, inRule: true}).runnable(AllOf(append(equations, body)...))); err != nil {
				return nil, rule.Place.Errorf("%w", err)
			}
		}
	}
	return in, nil
}

// Steps returns how many steps all the proofs so far have taken.
func (in *Interpreter) Steps() int { return in.steps }

// orderForAnyMode orders a rule as if the caller bound only the head variables that it must.
func (t *Theory) orderForAnyMode(rule Rule) []Term {
	var inputs []string
	for {
		ordered, err := t.Order(rule.Body, inputs, VarNames(rule.Head), nil)
		var unbound *UnboundError
		if err == nil {
			return ordered
		}
		missing := slices.DeleteFunc(VarNames(rule.Head), func(v string) bool { return slices.Contains(inputs, v) })
		if len(missing) == 0 || !errors.As(err, &unbound) {
			return rule.Body
		}
		inputs = append(inputs, missing[max(0, slices.Index(missing, unbound.Variable))])
	}
}

func (in *Interpreter) assert(head, body Term) error {
	clause := toEngine(Make(":-", own(head), body), map[string]engine.Variable{})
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
	in.begin(ctx)
	return in.solveAll(in.whole, template, ordered)
}

func (in *Interpreter) solveAll(ctx context.Context, template Term, conditions []Term) ([]Term, error) {
	return in.solve(ctx, template, (&guard{Theory: in.theory}).runnable(AllOf(conditions...)), false)
}

// Call answers one call of a library predicate or a procedure, within the limits for those.
func (in *Interpreter) Call(template, call Term) ([]Term, error) {
	in.begin(context.Background())
	return in.call(in.whole, template, call, false)
}

func (in *Interpreter) call(ctx context.Context, template, call Term, repeats bool) ([]Term, error) {
	def := in.theory.definitions[call.Predicate()]
	if def != nil && !def.Procedural {
		return in.solve(in.within(ctx, maxRuleSteps), template, own(call), false)
	}
	steps := in.within(ctx, maxCallSteps)
	if def != nil {
		timed, cancel := context.WithTimeout(steps.Context, maxCallTime) // its steps can grow ever slower
		defer cancel()
		steps.Context = timed
		found, err := in.solve(steps, template, own(call), false)
		if errors.Is(err, context.DeadlineExceeded) {
			err = ErrTooManySteps
		}
		return found, err
	}
	before, isTypeTest := in.steps, len(call.Args) == 1
	if !isTypeTest && !slices.ContainsFunc(library[call.Predicate()], func(mode []int) bool { return ListOf(inputsOf(call, mode)...).IsGround() }) {
		return nil, fmt.Errorf("%s is called before its arguments have values", Anonymous(call))
	}
	found, err := in.solve(steps, template, call, repeats)
	if errors.Is(err, ErrTooManySteps) && in.steps-before >= maxCallSteps {
		err = fmt.Errorf("it takes too many steps: more than the limit of %d", maxCallSteps)
	}
	return found, err
}

// proveApart answers a goal with call, and then offers the answers one by one.
func (in *Interpreter) proveApart(_ *engine.VM, goal engine.Term, k engine.Cont, env *engine.Env) *engine.Promise {
	return in.weigh(in.vm, goal, func(env *engine.Env) *engine.Promise {
		return engine.Delay(func(ctx context.Context) *engine.Promise {
			names := map[engine.Variable]string{}
			call, vars := fromEngine(goal, env, names), map[string]engine.Variable{}
			for v, name := range names {
				vars[name] = v
			}
			template := Make("t", Vars(VarNames(call))...)
			found, err := in.call(ctx, template, call, true)
			if err != nil {
				return engine.Error(err)
			}
			choices, open := make([]func(context.Context) *engine.Promise, len(found)), toEngine(template, vars)
			for i, answer := range found {
				choices[i] = func(context.Context) *engine.Promise { return engine.Unify(in.vm, open, toEngine(answer, nil), k, env) }
			}
			return engine.Delay(choices...)
		})
	}, env)
}

var errNotGround = errors.New("it leaves a variable without a value")

// solve runs a goal that is ready for ichiban/prolog. It gives each answer once, unless repeats is set.
func (in *Interpreter) solve(ctx context.Context, template, goal Term, repeats bool) ([]Term, error) {
	vars := map[string]engine.Variable{}
	query, result := toEngine(goal, vars), toEngine(template, vars)
	var found []Term
	seen, size := map[uint64]bool{}, 0
	collect := func(env *engine.Env) *engine.Promise {
		s := scale{env: env}
		if !s.weigh(result, nil) {
			return engine.Error(errTermTooLarge)
		}
		in.steps += s.size / sizePerStep
		answer := fromEngine(result, env, map[engine.Variable]string{})
		if !answer.IsGround() {
			return engine.Error(errNotGround)
		}
		if h := answer.Hash(); !seen[h] || repeats {
			seen[h], size = true, size+s.size
			found = append(found, answer)
		}
		if size > maxAnswersSize {
			return engine.Error(errTooManyAnswers)
		}
		return engine.Bool(false)
	}
	_, err := engine.Delay(func(context.Context) *engine.Promise {
		if call, ok := query.(engine.Compound); ok && goal.Kind == Compound {
			return in.vm.Arrive(call.Functor(), arguments(call), collect, nil) // no clause to compile
		}
		return engine.Call(in.vm, query, collect, nil)
	}).Force(ctx)
	return found, inWords(err)
}

// inWords spells out the commonest of the standard's errors.
func inWords(err error) error {
	var exception engine.Exception
	if !errors.As(err, &exception) {
		return err
	}
	thrown := fromEngine(exception.Term(), nil, map[engine.Variable]string{})
	if !thrown.Calls(Predicate{"error", 2}) {
		return err
	}
	switch cause := thrown.Args[0]; {
	case cause.Calls(Predicate{"type_error", 2}) && cause.Args[0].Name == "evaluable":
		return fmt.Errorf("%s is neither a number nor an arithmetic function", strings.ReplaceAll(cause.Args[1].String(), " ", ""))
	case cause.Calls(Predicate{"type_error", 2}):
		return fmt.Errorf("%s is not of the type %s", Anonymous(cause.Args[1]), cause.Args[0])
	case cause.Calls(Predicate{"evaluation_error", 1}):
		return fmt.Errorf("the arithmetic fails with %s", cause.Args[0])
	}
	return err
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
	return engine.Delay(func(context.Context) *engine.Promise {
		var p Predicate
		var args []engine.Term
		switch g := env.Resolve(goal).(type) {
		case engine.Atom:
			p.Name = g.String()
		case engine.Compound:
			p, args = Predicate{g.Functor().String(), g.Arity()}, arguments(g)
		}
		def := in.theory.definitions[p]
		others := in.steps - in.tableSteps
		if err := in.fill(in.whole, def); err != nil {
			return engine.Error(err)
		}
		in.tableSteps = in.steps - others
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
		facts, err := in.solveAll(ctx, rule.Head, in.theory.orderForAnyMode(rule))
		if err != nil && !errors.As(err, new(Fault)) {
			err = rule.Place.Errorf("%w", err)
		}
		if err != nil {
			return false, err
		}
		for _, fact := range facts {
			added = table.add(fact) || added
		}
	}
	return added, nil
}
