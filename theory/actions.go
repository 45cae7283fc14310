package theory

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ichiban/prolog/engine"
)

// This file answers, for ichiban/prolog, the goals that are built in.

// act takes the action with a number, as a step of its own.
func (in *Interpreter) act(_ *engine.VM, number, goal engine.Term, k engine.Cont, env *engine.Env) *engine.Promise {
	return engine.Delay(func(ctx context.Context) *engine.Promise {
		a := in.actions[number.(engine.Integer)]
		rest, err := a.run(ctx, goal, k, env)
		if err == nil {
			return rest
		}
		if !errors.Is(err, errCallSteps) { // which is the fault of the whole call
			err = a.place.blame(err)
		}
		return engine.Error(err)
	})
}

// blame makes a Fault of an error that has no place yet.
func (p Place) blame(err error) error {
	if err == nil || p == (Place{}) || errors.As(err, new(Fault)) {
		return err
	}
	return Fault{p, err}
}

// match unifies a call with a linear head, which needs no occurs check. It binds the head's variables to the call's.
func match(_ *engine.VM, head, call engine.Term, k engine.Cont, env *engine.Env) *engine.Promise {
	env, ok := env.Unify(head, call)
	return proceed(ok, k, env)
}

// proceed goes on, if ok, in a later step.
func proceed(ok bool, k engine.Cont, env *engine.Env) *engine.Promise {
	if !ok {
		return engine.Bool(false)
	}
	return engine.Delay(func(context.Context) *engine.Promise { return k(env) })
}

func (in *Interpreter) arrive(name string, args engine.Term, k engine.Cont, env *engine.Env) *engine.Promise {
	return in.vm.Arrive(engine.NewAtom(name), []engine.Term{args}, k, env)
}

func arguments(t engine.Term) []engine.Term {
	c, ok := t.(engine.Compound)
	if !ok {
		return nil
	}
	args := make([]engine.Term, c.Arity())
	for i := range args {
		args[i] = c.Arg(i)
	}
	return args
}

func variablesOf(names map[engine.Variable]string) map[string]engine.Variable {
	vars := make(map[string]engine.Variable, len(names))
	for v, name := range names {
		vars[name] = v
	}
	return vars
}

// offer unifies a term with each of some ground ones in turn.
func offer(open engine.Term, answers []Term, k engine.Cont, env *engine.Env) *engine.Promise {
	choices := make([]func(context.Context) *engine.Promise, len(answers))
	for i := range answers {
		choices[i] = func(context.Context) *engine.Promise {
			return engine.Unify(nil, open, toEngine(answers[i], nil), k, env)
		}
	}
	return engine.Delay(choices...)
}

func fail(context.Context, engine.Term, engine.Cont, *engine.Env) (*engine.Promise, error) {
	return engine.Bool(false), nil
}

func isVariable(_ context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
	_, ok := env.Resolve(arguments(goal)[0]).(engine.Variable)
	return proceed(ok, k, env), nil
}

func (in *Interpreter) equate(_ context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
	args := arguments(goal)
	return in.unify(args[0], args[1], k, env)
}

func (in *Interpreter) unify(a, b engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
	s := scale{env: env}
	ok := s.unify(a, b)
	if in.steps += s.size / sizePerStep; s.oversize {
		return nil, errTermTooLarge
	}
	return proceed(ok, k, s.env), nil
}

func (in *Interpreter) identical(_ context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
	both, _, err := in.read(goal, env, map[engine.Variable]string{})
	return proceed(err == nil && both.Args[0].Equal(both.Args[1]), k, env), err
}

func (in *Interpreter) symmetric(_ context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
	args := arguments(goal)
	examples, images := fromEngine(args[1], env, nil), make([]Term, in.symmetries.Len())
	for n := range images {
		images[n] = ListOf(in.symmetries.Apply(n, examples.Args)...)
	}
	return offer(args[0], distinct(images), k, env), nil
}

func (in *Interpreter) answerLibrary(ctx context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
	names := map[engine.Variable]string{}
	call, _, err := in.read(goal, env, names)
	if err != nil {
		return nil, err
	}
	template := packed(Vars(VarNames(call))...)
	if len(call.Args) == 1 { // a test of type gives no variable a value
		template = packed()
	}
	found, err := in.callLibrary(ctx, template, call)
	return offer(toEngine(template, variablesOf(names)), found, k, env), err
}

// callLibrary returns the value of a template for each answer of a call, repeated ones too.
func (in *Interpreter) callLibrary(ctx context.Context, template, call Term) (found []Term, err error) {
	w, err := wayOf(call)
	if err != nil {
		return nil, err
	}
	inputs, outputs := w.split(call)
	steps, total := in.forCall(ctx), 0
	var limit error
	err = w.run(inputs, func(out ...Term) bool {
		size, values := ListOf(out...).size(), Bindings{}
		in.steps += 1 + size/sizePerStep
		if values.matchLists(ListOf(outputs...), ListOf(out...)) {
			found, total = append(found, values.Replace(template)), total+size
		}
		switch {
		case size > maxTermSize:
			limit = errTermTooLarge
		case total > maxAnswersSize:
			limit = errTooManyAnswers
		case in.steps > in.lastStep || in.Steps() > steps.end:
			limit = steps.Err()
		}
		return limit == nil && (len(found) == 0 || !call.Calls(memberchk))
	})
	if err = errors.Join(err, limit); err != nil {
		return nil, fmt.Errorf("%.200s: %w", Anonymous(call), err)
	}
	return found, nil
}

// matchLists is Match for a ground target, and a pattern that may hold lists with open ends.
func (b Bindings) matchLists(pattern, target Term) bool {
	if target = target.like(pattern); pattern.Kind == Variable {
		return b.Match(pattern, target, func(string) bool { return true })
	}
	return pattern.SameFunctor(target) && slices.EqualFunc(pattern.Args, target.Args, b.matchLists)
}

const maxRememberedCalls = 1 << 16

// apart answers a call of def in a proof of its own, within the limit for one call.
func (in *Interpreter) apart(def *Definition, cautious bool) action {
	return func(ctx context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
		names := map[engine.Variable]string{}
		call, _, err := in.read(goal, env, names)
		if err != nil {
			return nil, err
		}
		template := packed(Vars(VarNames(call))...)
		found, known := in.called[call.Hash()]
		if !known {
			found, err = in.callRules(ctx, def, cautious, template, call)
		}
		if err == nil && def.Procedural && len(in.called) < maxRememberedCalls {
			in.called[call.Hash()] = found
		}
		return offer(toEngine(template, variablesOf(names)), found, k, env), err
	}
}

// callRules returns the distinct values of a template where a call of def holds.
func (in *Interpreter) callRules(ctx context.Context, def *Definition, cautious bool, template, call Term) ([]Term, error) {
	vars := map[string]engine.Variable{}
	goal := toEngine(call, vars)
	found, err := in.collect(in.forCall(ctx), toEngine(template, vars), true, func(k engine.Cont) *engine.Promise {
		rest, err := in.enter(def, cautious, goal, k, nil)
		if err != nil {
			return engine.Error(err)
		}
		return rest
	})
	switch {
	case errors.Is(err, errCallSteps) && !errors.As(err, new(Fault)):
		return nil, in.theory.overlong(def, call)
	case err == nil && !ListOf(found...).IsGround():
		err = fmt.Errorf("%.200s leaves a variable without a value", Anonymous(call))
	}
	return found, def.Rules[0].Place.blame(err)
}

// collect runs a proof to its end, and returns the value of a template for each answer, or for each distinct one.
func (in *Interpreter) collect(ctx context.Context, template engine.Term, once bool, prove func(k engine.Cont) *engine.Promise) (found []Term, err error) {
	seen, total := map[uint64]bool{}, 0
	_, err = prove(func(env *engine.Env) *engine.Promise {
		answer, size, err := in.read(template, env, map[engine.Variable]string{})
		if err != nil {
			return engine.Error(err)
		}
		if hash := answer.Hash(); !once || !seen[hash] {
			seen[hash], found, total = true, append(found, answer), total+size
		}
		if total > maxAnswersSize {
			return engine.Error(errTooManyAnswers)
		}
		return engine.Bool(false)
	}).Force(ctx)
	return found, err
}
