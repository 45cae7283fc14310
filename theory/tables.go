package theory

import (
	"context"
	"errors"
	"fmt"

	"github.com/ichiban/prolog/engine"
)

// table holds the answers of an enumerable predicate, in the order in which they were first proved.
type table struct {
	rows    []engine.Term
	seen    map[uint64]bool
	indexes map[uint64]*index // by the set of arguments that they are keyed on
	err     error             // why the answers could not be listed
}

// index lists the first rows of a table by the hash of some of their arguments.
type index struct {
	rows map[uint64][]engine.Term
	size int
}

func newTable() *table { return &table{seen: map[uint64]bool{}, indexes: map[uint64]*index{}} }

func (t *table) add(fact Term) bool {
	hash := fact.Hash()
	if t.seen[hash] {
		return false
	}
	t.seen[hash], t.rows = true, append(t.rows, toEngine(fact, nil))
	return true
}

// candidates returns the rows that a goal may match.
func (t *table) candidates(goal engine.Term, env *engine.Env) []engine.Term {
	key, given := keyOf(goal, env, ^uint64(0))
	ix := t.indexes[given]
	if ix == nil {
		ix = &index{rows: map[uint64][]engine.Term{}}
		t.indexes[given] = ix
	}
	for ; ix.size < len(t.rows); ix.size++ {
		rowKey, _ := keyOf(t.rows[ix.size], nil, given)
		ix.rows[rowKey] = append(ix.rows[rowKey], t.rows[ix.size])
	}
	return ix.rows[key]
}

// keyOf hashes the atoms, integers and functors among some arguments of a goal, and returns the set of those that are bound.
func keyOf(goal engine.Term, env *engine.Env, among uint64) (key, given uint64) {
	for i, arg := range arguments(goal) {
		if among>>i&1 == 0 {
			continue
		}
		switch arg := env.Resolve(arg).(type) {
		case engine.Variable:
			continue
		case engine.Atom:
			key = Mix(key, uint64(arg))
		case engine.Integer:
			key = Mix(key, uint64(arg))
		case engine.Compound:
			key = Mix(key, uint64(arg.Functor()))
		}
		given |= 1 << i
	}
	return key, given
}

// recall answers a call of def from its table.
func (in *Interpreter) recall(def *Definition) action {
	return func(_ context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
		others := in.Steps()
		err := in.fill(def)
		if in.tableSteps = in.steps - others; err != nil {
			return nil, err
		}
		rows := in.tables[def].candidates(goal, env)
		// The rows are offered one by one, since a cut may take the first of very many.
		var from func(i int) *engine.Promise
		from = func(i int) *engine.Promise {
			for ; i < len(rows); i++ {
				if matched, ok := env.Unify(goal, rows[i]); ok {
					return engine.Delay(func(context.Context) *engine.Promise { return k(matched) }, func(context.Context) *engine.Promise { return from(i + 1) })
				}
				in.steps++
			}
			return engine.Bool(false)
		}
		return from(0), nil
	}
}

// fill proves a predicate, with those that it is recursive with, until no new answer appears.
func (in *Interpreter) fill(def *Definition) error {
	if t := in.tables[def]; t != nil {
		return t.err
	}
	group := def.Group()
	for _, member := range group {
		in.tables[member] = newTable()
	}
	for grew := true; grew; {
		grew = false
		for _, member := range group {
			added, err := in.proveOnce(member)
			if err != nil {
				in.abandon(group, err)
				return err
			}
			grew = grew || added && len(def.Cycle) > 0
		}
	}
	return nil
}

// abandon forgets some unfinished tables. It remembers an error that another try would only repeat.
func (in *Interpreter) abandon(group []*Definition, err error) {
	for _, member := range group {
		if delete(in.tables, member); errors.Is(err, ErrBadValue) {
			in.tables[member] = &table{err: err}
		}
	}
}

func (in *Interpreter) proveOnce(def *Definition) (added bool, err error) {
	for _, rule := range def.Rules {
		facts := []Term{rule.Head}
		if len(rule.Body) > 0 {
			if facts, err = in.solve(rule.Place, rule.Head, rule.Body); err != nil {
				if errors.Is(err, ErrTooManySteps) && !errors.As(err, new(Fault)) && in.theory.MayNotEnd(def) {
					err = fmt.Errorf("%w. %s makes new values each time that it calls itself: does it ever end?", err, def.Predicate)
				}
				return false, rule.Place.blame(err)
			}
		}
		for _, fact := range facts {
			added = in.tables[def].add(fact) || added
		}
	}
	return added, nil
}
