package compile

import (
	"fmt"

	"zenith/theory"
)

// maxDepth bounds the recursion of predicates that are solved on demand.
const maxDepth = 1000

// Limits on all the predicates of a theory together, and on the gates of those and of a model.
const (
	maxTheoryWork = 10 * MaxWork
	maxGates      = 3 * MaxWork
)

// solved is all the answers of an enumerable predicate, or why they could not be listed.
type solved struct {
	answers *table
	err     error
}

// tableOf lists the answers of an enumerable predicate, once for the life of the graph.
func (c *Compiler) tableOf(def *theory.Definition) (*table, error) {
	if s, ok := c.tables[def]; ok {
		return s.answers, s.err
	}
	if def.IsState {
		c.tables[def] = solved{answers: c.stateTable(def.Predicate)}
		return c.tables[def].answers, nil
	}
	defer func(outer ordering, work int) { c.ordering, c.work = outer, work }(c.ordering, c.work)
	allowed, gates := min(MaxWork, maxTheoryWork-c.tableWork), len(c.gates)
	c.ordering, c.work = unchosen, allowed
	err := c.fixedPoint(def)
	if err == nil {
		c.tableWork, c.lasting = c.tableWork+allowed-c.work, len(c.gates)
		return c.tables[def].answers, nil
	}
	c.keepGates(gates)
	for _, member := range def.Group() {
		if c.tables[member] = (solved{err: err}); c.allowance < 0 {
			delete(c.tables, member) // a later job may be allowed more
		}
	}
	if c.allowance >= 0 {
		c.tableWork += allowed - c.work
	}
	return nil, err
}

func (c *Compiler) stateTable(p theory.Predicate) *table {
	facts := &table{width: p.Arity}
	for _, fact := range c.rules.Facts {
		if fact.Term.Calls(p) {
			v := c.intern(fact.Term)
			facts.add(c.all[v].args, c.and(True, input(fact.Bit)))
		}
	}
	return facts
}

// onDemand solves a predicate that needs some arguments, for just the values that r gives them.
func (c *Compiler) onDemand(def *theory.Definition, r relation, call theory.Term) (relation, error) {
	parts, rules := def.Open(call, r.columns)
	if len(r.lits) == 0 || len(rules) == 0 {
		return c.join(r, parts, &table{width: len(parts)})
	}
	if c.depth == maxDepth {
		return r, fmt.Errorf("%s calls itself deeper than the limit of %d; does it ever end?", def.Predicate, maxDepth)
	}
	c.depth++
	defer func() { c.depth-- }()
	given := boundArguments(parts, r.columns)
	answers, err := c.applyRules(def, rules, given, c.possible(r, argumentsAt(call.With(parts), given)))
	if err != nil {
		return r, err
	}
	return c.join(r, parts, answers)
}

func argumentsAt(call theory.Term, positions []int) []theory.Term {
	args := make([]theory.Term, len(positions))
	for i, position := range positions {
		args[i] = call.Args[position]
	}
	return args
}

// applyRules runs each of some rules of def once, with the given arguments taking the values in inputs.
func (c *Compiler) applyRules(def *theory.Definition, rules []theory.Rule, given []int, inputs *table) (*table, error) {
	answers := newUnion(len(rules[0].Head.Args))
	for _, rule := range rules {
		r, err := c.join(unit(), argumentsAt(rule.Head, given), inputs)
		if err == nil {
			r, err = c.solve(r, rule.Body, theory.VarNames(rule.Head))
		}
		if err != nil {
			return nil, c.rules.blame(def, rule, err)
		}
		c.gather(answers, r, rule.Head.Args, false)
	}
	return c.finish(answers, def.Predicate.Goal().FunctorHash()), nil
}
