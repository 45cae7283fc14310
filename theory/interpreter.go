package theory

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/ichiban/prolog/engine"
)

// Interpreter answers questions about a theory on ichiban/prolog. It defines what a clause means.
// Conditions are ordered before it sees them, and each enumerable predicate is proved once and
// remembered, so that left recursion and cycles end. One goroutine may use it at a time.
type Interpreter struct {
	theory     *Theory
	symmetries Symmetries
	tables     map[*Definition]*table
	called     map[uint64][]Term // the answers of calls of procedures

	vm         *engine.VM
	actions    []placedAction
	names      int                  // how many predicates it has made
	translated map[clauseKey]string // the names of those that stand for a question, a rule or a call

	steps, tableSteps int     // taken so far, and how many of them filled tables
	stepLimit         int     // for all its questions together
	whole             *budget // of the question in hand
	lastStep          int     // that it may take
}

type clauseKey struct {
	hash     uint64
	cautious bool
}

// NewInterpreter returns an interpreter whose state holds no fact.
func NewInterpreter(t *Theory, symmetries Symmetries) *Interpreter {
	in := &Interpreter{
		theory: t, symmetries: symmetries, tables: map[*Definition]*table{}, called: map[uint64][]Term{},
		vm: &engine.VM{}, translated: map[clauseKey]string{}, stepLimit: math.MaxInt,
	}
	in.vm.Register2(engine.NewAtom(matchHead), match)
	in.vm.Register2(engine.NewAtom(callGo), in.act)
	for _, def := range t.inOrder {
		for i := 0; !def.Enumerable && i < len(def.Rules); i++ {
			rule := def.Rules[i]
			translator{Interpreter: in, place: rule.Place, nested: true}.addClause(procedureName(def.Predicate), rule.Head.Args, rule.written)
		}
	}
	return in
}

// Steps returns how many steps the proofs so far have taken, without those that filled tables. What a
// call adds to it therefore does not depend on the calls before.
func (in *Interpreter) Steps() int { return in.steps - in.tableSteps }

// Allow makes every question fail with ErrTooManySteps once some more steps have been taken in all.
func (in *Interpreter) Allow(steps int) { in.stepLimit = in.steps + steps }

// IsSpent reports whether the steps that were allowed have been taken.
func (in *Interpreter) IsSpent() bool { return in.steps > in.stepLimit }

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
			in.tables[def] = newTable()
		}
		in.tables[def].add(fact)
	}
	return nil
}

// Solve returns the distinct values that template takes where all the conditions hold.
func (in *Interpreter) Solve(ctx context.Context, template Term, conditions ...Term) ([]Term, error) {
	if err := in.theory.CheckCalls(conditions); err != nil {
		return nil, err
	}
	in.begin(ctx)
	return in.solve(Place{}, template, conditions)
}

// Call answers one call of a library predicate or a procedure, within the limit for one call.
// It returns the distinct values of template.
func (in *Interpreter) Call(template, call Term) ([]Term, error) {
	in.begin(context.Background())
	if def := in.theory.definitions[call.Predicate()]; def != nil {
		return in.callRules(in.whole, def, false, template, call)
	}
	found, err := in.callLibrary(in.whole, template, call)
	if len(found) > 1 {
		found = distinct(found)
	}
	return found, err
}

func (in *Interpreter) solve(place Place, template Term, conditions []Term) ([]Term, error) {
	found, err := translator{Interpreter: in, place: place}.solve(template, conditions)
	if errors.Is(err, ErrBadValue) {
		return translator{Interpreter: in, place: place, cautious: true}.solve(template, conditions)
	}
	return found, err
}

func (tr translator) solve(template Term, conditions []Term) ([]Term, error) {
	vars := VarNames(template)
	key := clauseKey{Mix(AllOf(template, AllOf(conditions...)).Hash(), uint64(tr.place.Line)), tr.cautious}
	if tr.translated[key] == "" {
		ordered, err := tr.order(conditions, nil, vars)
		if err != nil {
			return nil, err
		}
		tr.translated[key] = tr.newName()
		tr.addClause(tr.translated[key], Vars(vars), ordered...)
	}
	variables := map[string]engine.Variable{}
	args := toEngine(packed(Vars(vars)...), variables)
	return tr.collect(tr.whole, toEngine(template, variables), true, func(k engine.Cont) *engine.Promise {
		return tr.arrive(tr.translated[key], args, k, nil)
	})
}
