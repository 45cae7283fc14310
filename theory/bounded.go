package theory

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/ichiban/prolog/engine"
)

// ichiban/prolog has no limits of its own: one step can follow a cyclic term until the process dies,
// or copy a term that has doubled forty times. So it never sees a clause as written. Every term is
// weighed before a step can walk it, and only Interpreter.unify joins two terms that have variables.

// Limits on a term that the interpreter handles.
const (
	maxTermSize   = 50_000
	maxAtomLength = 256
	sizePerStep   = 32 // walking this much of a term counts as a step
)

// Errors that end a proof which may never finish.
var (
	ErrTooManySteps = errors.New("the proof takes too many steps; does a rule call itself for ever?")
	errTermTooLarge = fmt.Errorf("a term has grown past %d parts, or an atom past %d bytes", maxTermSize, maxAtomLength)
)

// The predicates that a guard adds to a clause.
const (
	remembered = "$remembered" // answers its goal from a table
	apart      = "$apart"      // answers its goal in a proof of its own, within the limits for a call
	small      = "$small"      // weighs its argument
)

// ownPrefix keeps a theory's predicates apart from the library's and from ichiban/prolog's own.
const ownPrefix = "theory:"

func own(call Term) Term {
	call.Name = ownPrefix + call.Name
	return call
}

// guard rewrites the body of one clause for the interpreter.
type guard struct {
	*Theory
	// inRule is set for a procedure, or a rule that needs its arguments. There variables can be bound
	// in any order, and so terms can grow unseen.
	inRule  bool
	results int
}

func (g *guard) runnable(goal Term) Term {
	def := g.definitions[goal.Predicate()]
	switch {
	case goal.Kind == And || goal.Calls(comma):
		var parts []Term
		for _, part := range goal.Args {
			parts = append(parts, conjuncts(g.runnable(part))...)
		}
		return AllOf(parts...)
	case goal.Kind == Compound && def != nil && (g.inRule || def.Enumerable):
		return own(goal)
	case goal.Kind == Compound && (def != nil || g.isLibrary(goal.Predicate())):
		return Make(apart, goal)
	case goal.Calls(Equals) || goal.IsAtom():
		return goal
	}
	weight := weighing(goal)
	if g.inRule {
		return AllOf(slices.Concat([]Term{weight}, conjuncts(g.construct(goal, weight)))...)
	}
	return g.construct(goal, weight)
}

// construct is runnable for the goals inside a built-in one. ichiban/prolog compiles or copies what
// follows such a goal when it has succeeded, so each ends by weighing again.
func (g *guard) construct(goal, weight Term) Term {
	args := slices.Clone(goal.Args)
	for i, arg := range args {
		switch {
		case goal.Kind != Compound:
			args[i] = g.runnable(arg)
		case !slices.Contains(goalArguments(goal.Predicate()), i):
		case goal.Calls(semicolon) && arg.Calls(arrow), arg.Calls(exists):
			args[i] = g.construct(arg, weight)
		default:
			args[i] = AllOf(append(conjuncts(g.runnable(arg)), weight)...)
		}
	}
	if last := len(args) - 1; goal.Kind == Compound && last >= 2 { // it gathers answers
		g.results++
		args[last] = Var("$result" + strconv.Itoa(g.results))
		return AllOf(goal.With(args), Make(Equals.Name, args[last], goal.Args[last]))
	}
	return goal.With(args)
}

func conjuncts(goal Term) []Term {
	if goal.Kind == And {
		return goal.Args
	}
	return []Term{goal}
}

func weighing(goal Term) Term {
	var vars []Term
	goal.Walk(func(t Term) {
		if t.Kind == Variable {
			vars = append(vars, t)
		}
	})
	return Make(small, ListOf(vars...))
}

// linear returns a head in which no variable stands twice, and the equations that make up for it.
func linear(head Term) (Term, []Term) {
	var equations []Term
	seen := map[string]bool{}
	var rewrite func(t Term) Term
	rewrite = func(t Term) Term {
		if t.Kind == Variable && seen[t.Name] {
			again := Var("$again" + strconv.Itoa(len(equations)))
			equations = append(equations, Make(Equals.Name, again, t))
			return again
		} else if t.Kind == Variable {
			seen[t.Name] = true
		}
		args := make([]Term, len(t.Args))
		for i, arg := range t.Args {
			args[i] = rewrite(arg)
		}
		return t.With(args)
	}
	return rewrite(head), equations
}

// scale walks terms, and stops when they prove too large.
type scale struct {
	env      *engine.Env
	size     int
	oversize bool
}

func (s *scale) step() bool {
	s.size++
	s.oversize = s.oversize || s.size > maxTermSize
	return !s.oversize
}

// weigh reports whether a term is small enough and does not hold the one to avoid, if any.
func (s *scale) weigh(t, avoid engine.Term) bool {
	if !s.step() {
		return false
	}
	switch t := s.env.Resolve(t).(type) {
	case engine.Variable:
		return t != avoid
	case engine.Atom:
		s.oversize = len(t.String()) > maxAtomLength
	case engine.Compound:
		for i := range t.Arity() {
			if !s.weigh(t.Arg(i), avoid) {
				return false
			}
		}
	}
	return !s.oversize
}

// unify is unification with the occurs check.
func (s *scale) unify(a, b engine.Term) (ok bool) {
	a, b = s.env.Resolve(a), s.env.Resolve(b)
	if _, ok := b.(engine.Compound); !ok {
		a, b = b, a
	}
	x, isCompound := a.(engine.Compound)
	y, needsWalk := b.(engine.Compound)
	if isCompound {
		ok = s.step() && x.Functor() == y.Functor() && x.Arity() == y.Arity()
		for i := 0; ok && i < x.Arity(); i++ {
			ok = s.unify(x.Arg(i), y.Arg(i))
		}
		return ok
	}
	if v, isVariable := a.(engine.Variable); needsWalk && (!isVariable || !s.weigh(b, v)) {
		return false
	}
	s.env, ok = s.env.Unify(a, b)
	return ok
}

// then charges for what has been walked, and goes on if all is well.
func (in *Interpreter) then(s *scale, ok bool, k engine.Cont) *engine.Promise {
	if in.steps += s.size / sizePerStep; s.oversize {
		return engine.Error(errTermTooLarge)
	}
	if !ok {
		return engine.Bool(false)
	}
	return engine.Delay(func(context.Context) *engine.Promise { return k(s.env) })
}

func (in *Interpreter) unify(_ *engine.VM, a, b engine.Term, k engine.Cont, env *engine.Env) *engine.Promise {
	s := &scale{env: env}
	return in.then(s, s.unify(a, b), k)
}

func (in *Interpreter) weigh(_ *engine.VM, t engine.Term, k engine.Cont, env *engine.Env) *engine.Promise {
	s := &scale{env: env}
	return in.then(s, s.weigh(t, nil), k)
}

// budget is a context that ends when an interpreter has taken too many steps. It is asked at each one.
type budget struct {
	context.Context // never another budget
	in              *Interpreter
	end             int // of the steps that did not fill tables
}

// begin starts the budget of a whole question.
func (in *Interpreter) begin(ctx context.Context) {
	in.whole, in.lastStep = &budget{ctx, in, math.MaxInt}, in.steps+maxSteps
}

// within returns a budget of some more steps, or of those that ctx has left if they are fewer.
func (in *Interpreter) within(ctx context.Context, steps int) *budget {
	b := &budget{in.whole.Context, in, in.steps - in.tableSteps + steps}
	if outer, ok := ctx.(*budget); ok {
		b.Context, b.end = outer.Context, min(b.end, outer.end)
	}
	return b
}

func (b *budget) isSpent() bool {
	return b.in.steps > b.in.lastStep || b.in.steps-b.in.tableSteps > b.end
}

var spent = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (b *budget) Done() <-chan struct{} {
	if b.in.steps++; b.isSpent() {
		return spent
	}
	return b.Context.Done()
}

func (b *budget) Err() error {
	if b.isSpent() {
		return ErrTooManySteps
	}
	return b.Context.Err()
}
