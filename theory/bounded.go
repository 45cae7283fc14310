package theory

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/ichiban/prolog/engine"
)

// ichiban/prolog has no limits of its own: one step can follow a cyclic term until the process dies,
// or copy a term that has doubled forty times. So every term is weighed before it is walked, and only
// Interpreter.unify joins two terms that may share a variable.

// Limits on the interpreter's work. They count steps and not time, so that a busy machine refuses nothing.
const (
	maxCallSteps   = 1_000_000  // of a procedure, a built-in or a rule that needs its arguments
	maxSteps       = 50_000_000 // of one question
	maxAnswersSize = 3_000_000  // the parts of all the answers of one call or clause
	maxTermSize    = 50_000
	maxAtomLength  = 256
	sizePerStep    = 8 // walking this much of a term counts as a step
)

// ErrTooManySteps marks the error of a proof that has passed a limit on its steps.
var ErrTooManySteps = errors.New("it takes too many steps")

var (
	errTermTooLarge   = fmt.Errorf("a term has grown past the limit of %d parts, or an atom past %d bytes; keep large things as facts", maxTermSize, maxAtomLength)
	errTooManyAnswers = fmt.Errorf("its answers pass the limit of %d parts in all; give it fewer", maxAnswersSize)
)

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
	case engine.Compound:
		for i := range t.Arity() {
			if !s.weigh(t.Arg(i), avoid) {
				return false
			}
		}
	}
	return true
}

// unify is unification with the occurs check. Of two variables it binds the newer, so that no long
// chain of them forms: ichiban/prolog takes quadratic time to follow one.
func (s *scale) unify(a, b engine.Term) (ok bool) {
	a, b = s.env.Resolve(a), s.env.Resolve(b)
	first, isVariable := a.(engine.Variable)
	if second, swaps := b.(engine.Variable); swaps && (!isVariable || second > first) {
		a, b, isVariable = b, a, true
	}
	x, aIsCompound := a.(engine.Compound)
	y, bIsCompound := b.(engine.Compound)
	if aIsCompound && bIsCompound {
		ok = s.step() && x.Functor() == y.Functor() && x.Arity() == y.Arity()
		for i := 0; ok && i < x.Arity(); i++ {
			ok = s.unify(x.Arg(i), y.Arg(i))
		}
		return ok
	}
	if isVariable && bIsCompound && !s.weigh(b, a) {
		return false
	}
	s.env, ok = s.env.Unify(a, b)
	return ok
}

// read converts a term, if it is small enough, and returns its size.
func (in *Interpreter) read(t engine.Term, env *engine.Env, names map[engine.Variable]string) (Term, int, error) {
	s := scale{env: env}
	s.weigh(t, nil)
	if in.steps += s.size / sizePerStep; s.oversize {
		return Term{}, 0, errTermTooLarge
	}
	return fromEngine(t, env, names), s.size, nil
}

// size counts the parts of a term. One with too long an atom is past every limit.
func (t Term) size() int {
	n := 1
	if len(t.Name) > maxAtomLength {
		n += maxTermSize
	}
	for _, arg := range t.Args {
		n += arg.size()
	}
	return n
}

// budget is a context that ends when an interpreter has taken too many steps. It is asked at each one.
type budget struct {
	context.Context // never another budget
	in              *Interpreter
	end             int // of the steps that did not fill tables
}

// begin starts the budget of a whole question.
func (in *Interpreter) begin(ctx context.Context) {
	in.whole, in.lastStep = &budget{ctx, in, math.MaxInt}, min(in.steps+maxSteps, in.stepLimit)
}

// forCall returns the budget of one call, or what ctx has left if that is less.
func (in *Interpreter) forCall(ctx context.Context) *budget {
	b := &budget{in.whole.Context, in, in.Steps() + maxCallSteps}
	if outer, ok := ctx.(*budget); ok {
		b.end = min(b.end, outer.end)
	}
	return b
}

var spent = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (b *budget) Done() <-chan struct{} {
	if b.in.steps++; b.in.steps > b.in.lastStep || b.in.Steps() > b.end {
		return spent
	}
	return b.Context.Done()
}

var (
	errQuestionSteps = fmt.Errorf("%w, past the limit of %d for one question; put first the conditions that have the fewest answers", ErrTooManySteps, maxSteps)
	errCallSteps     = fmt.Errorf("%w, past the limit of %d for one call", ErrTooManySteps, maxCallSteps)
)

func (b *budget) Err() error {
	switch {
	case b.in.steps > b.in.lastStep:
		return errQuestionSteps
	case b.in.Steps() > b.end:
		return errCallSteps
	}
	return b.Context.Err()
}

// overlong says which call took too many steps, and what to change.
func (t *Theory) overlong(def *Definition, call Term) error {
	advice := "do less in one call, or state its results as facts"
	if loop := t.recursionUnder(def, map[*Definition]bool{}); loop != nil {
		advice = fmt.Sprintf("does %s, at line %d, call itself for ever? If not, %s", loop.Predicate, loop.Rules[0].Place.Line, advice)
	}
	return def.Rules[0].Place.Errorf("%.200s: %w; %s", Anonymous(call), errCallSteps, advice)
}

// MayNotEnd reports whether a predicate is recursive and makes new values, so that it may have no end of answers.
func (t *Theory) MayNotEnd(def *Definition) (makes bool) {
	isNew := func(arg Term) bool { return len(arg.Args) > 0 && !arg.IsGround() }
	for _, member := range def.Cycle {
		for _, rule := range member.Rules {
			makes = makes || slices.ContainsFunc(rule.Head.Args, isNew)
			EachCall(rule.Body, func(call Term, guarded bool) {
				p, callee := call.Predicate(), t.definitions[call.Predicate()]
				computes := t.isLibrary(p) && slices.ContainsFunc(library[p], func(w way) bool { return strings.Contains(w.mode, "?") })
				makes = makes || !guarded && (computes || callee != nil && !callee.Enumerable || slices.ContainsFunc(call.Args, isNew) && p == Equals)
			})
		}
	}
	return makes
}

// recursionUnder returns a recursive predicate that runs as part of a call of def, if there is one.
func (t *Theory) recursionUnder(def *Definition, seen map[*Definition]bool) (loop *Definition) {
	if seen[def] || def.Enumerable {
		return nil
	}
	if seen[def] = true; len(def.Cycle) > 0 {
		return def
	}
	t.eachCallee(def, func(_ Rule, callee *Definition, _ bool) {
		if loop == nil {
			loop = t.recursionUnder(callee, seen)
		}
	})
	return loop
}
