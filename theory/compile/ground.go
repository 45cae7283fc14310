package compile

import (
	"errors"
	"slices"

	"zenith/theory"
)

// ordering says how the conditions of a clause, and of the rules that it calls on demand, are put in order.
type ordering uint8

const (
	unchosen ordering = iota
	cheapestFirst
	cautiously
)

func (c *Compiler) order(conditions []theory.Term, bound, wanted []string) ([]theory.Term, error) {
	if c.ordering == cautiously {
		return c.rules.Theory.OrderCautiously(conditions, bound, wanted)
	}
	return c.rules.Theory.Order(conditions, bound, wanted, c.fanout)
}

// solve joins the rows of r with some conditions, a whole relation at a time, and returns the
// wanted columns. A variable is dropped as soon as nothing later needs it, which merges rows and
// keeps the graph small.
func (c *Compiler) solve(r relation, conditions []theory.Term, wanted []string) (relation, error) {
	if c.relaxed {
		return c.solveRelaxed(r, conditions, wanted)
	}
	if c.ordering != unchosen {
		return c.solveInOrder(r, conditions, wanted)
	}
	defer func() { c.ordering = unchosen }()
	c.ordering = cheapestFirst
	out, err := c.solveInOrder(r, conditions, wanted)
	if errors.Is(err, theory.ErrBadValue) { // perhaps only because arithmetic went before its guard
		c.ordering = cautiously
		return c.solveInOrder(r, conditions, wanted)
	}
	return out, err
}

func (c *Compiler) solveInOrder(r relation, conditions []theory.Term, wanted []string) (relation, error) {
	visible := slices.Concat(r.columns, wanted)
	ordered, err := c.order(conditions, r.columns, wanted)
	if err != nil {
		return r, err
	}
	site := uint64(len(ordered))
	for i, condition := range ordered {
		switch {
		case condition.Kind == theory.Not:
			r, err = c.negation(r, condition)
		case condition.Kind == theory.Or:
			r, err = c.disjunction(r, condition, theory.Shared(ordered, i, visible))
		case condition.Calls(theory.Count):
			r, err = c.count(r, condition)
		case condition.Calls(theory.Aggregate):
			r, err = c.aggregate(r, condition)
		default:
			r, err = c.call(r, condition)
		}
		if err != nil {
			return r, err
		}
		site = theory.Mix(site, condition.FunctorHash())
		r = c.project(r, among(r.columns, theory.AddVarNames(wanted, ordered[i+1:]...)), site)
	}
	return c.project(r, wanted, site), nil
}

// seeds lists the values that r gives to the variables of a condition.
func (c *Compiler) seeds(r relation, condition theory.Term) relation {
	inputs := among(r.columns, theory.VarNames(condition))
	return relation{inputs, c.possible(r, theory.Vars(inputs))}
}

func (c *Compiler) negation(r relation, not theory.Term) (relation, error) {
	seeds := c.seeds(r, not)
	inner, err := c.solve(seeds, not.Args, seeds.columns)
	if err != nil {
		return r, err
	}
	return c.exclude(r, inner), nil
}

func (c *Compiler) disjunction(r relation, or theory.Term, shared []string) (relation, error) {
	seeds, either := c.seeds(r, or), newUnion(len(shared))
	for _, branch := range or.Args {
		inner, err := c.solve(seeds, branch.Args, shared)
		if err != nil {
			return r, err
		}
		c.gather(either, inner, theory.Vars(shared), false)
	}
	return c.join(r, theory.Vars(shared), c.finish(either, or.FunctorHash()))
}

// count gives each possible total a row, which holds when an adder over the counted rows says so.
func (c *Compiler) count(r relation, call theory.Term) (relation, error) {
	counted, conditions, total := call.Args[0], call.Args[1], call.Args[2]
	seeds := c.seeds(r, theory.AllOf(counted, conditions))
	inner, err := c.solve(seeds, conditions.Args, theory.AddVarNames(seeds.columns, counted))
	if err != nil {
		return r, err
	}
	groups, totals := inner.indexOn(inner.positions(seeds.columns)), &table{width: seeds.width + 1}
	for i := range seeds.lits {
		var terms []Lit
		for _, j := range groups.rows(seeds.row(i)) {
			terms = append(terms, inner.lits[j])
		}
		for n, when := range c.totals(terms) {
			totals.add(append(slices.Clone(seeds.row(i)), c.intern(theory.Int(n))), when)
		}
	}
	return c.join(r, append(theory.Vars(seeds.columns), total), totals)
}

func (c *Compiler) call(r relation, call theory.Term) (relation, error) {
	def := c.rules.Theory.Definition(call.Predicate())
	switch {
	case call.Calls(theory.Equals):
		return c.equation(r, call.Args[0], call.Args[1])
	case call.Calls(theory.Symmetric):
		return c.join(r, call.Args[0].Args, c.images(call.Args[1].Args))
	case def == nil || def.Procedural:
		return c.interpret(r, call)
	case !def.Enumerable:
		return c.onDemand(def, r, call)
	}
	answers, err := c.tableOf(def)
	switch {
	case err == nil:
		return c.join(r, call.Args, answers)
	case errors.Is(err, ErrTooLarge) && len(def.Cycle) == 0 && !def.Unguided && len(boundArguments(call.Args, r.columns)) > 0:
		return c.onDemand(def, r, call) // the part that is asked for may be small
	}
	return r, err
}

func (c *Compiler) equation(r relation, left, right theory.Term) (relation, error) {
	if !theory.IsBound(left, r.columns) {
		left, right = right, left
	}
	return c.join(r, []theory.Term{left, right}, c.possible(r, []theory.Term{left, left}))
}

func (c *Compiler) images(examples []theory.Term) *table {
	images, tuple := newUnion(len(examples)), make([]value, len(examples))
	for n := range c.rules.Symmetries.Len() {
		for i, image := range c.rules.Symmetries.Apply(n, examples) {
			tuple[i] = c.intern(image)
		}
		images.add(tuple, True)
	}
	return &images.table
}

// A call of the interpreter counts as interpretCost rows for each answer, or else as a row for each step.
const interpretCost = 8

// interpret has the interpreter answer a call that does not depend on the state.
func (c *Compiler) interpret(r relation, call theory.Term) (relation, error) {
	if c.interpreter == nil {
		c.interpreter = theory.NewInterpreter(c.rules.Theory, theory.Symmetries{})
	}
	seeds := c.seeds(r, call)
	vars := theory.Vars(theory.AddVarNames(seeds.columns, call))
	answers, given := &table{width: len(vars)}, theory.Bindings{}
	for i := range seeds.lits {
		for k, v := range seeds.row(i) {
			given[seeds.columns[k]] = c.all[v].term
		}
		goal := given.Replace(call)
		before := c.interpreter.Steps()
		found, err := c.interpreter.Call(theory.Make("t", vars[seeds.width:]...), goal)
		if err != nil && !c.relaxed { // a relaxed game meets values that play never does
			return r, err
		}
		for _, outputs := range found {
			tuple := slices.Clone(seeds.row(i))
			for _, output := range outputs.Args {
				tuple = append(tuple, c.intern(output))
			}
			answers.add(tuple, True)
		}
		if err := c.spend(max(interpretCost*(1+len(found)), c.interpreter.Steps()-before)); err != nil {
			return r, err
		}
	}
	return c.join(r, vars, answers)
}

// unknownFanout stands for the number of answers of a call that has no table to measure.
const unknownFanout = 4

// fanout returns the mean number of answers that a call has for a row.
func (c *Compiler) fanout(call theory.Term, bound []string) float64 {
	def := c.rules.Theory.Definition(call.Predicate())
	switch {
	case call.Calls(theory.Equals), call.Calls(theory.Symmetric), call.Name == "is":
		return 1
	case def == nil || !def.Enumerable:
		return unknownFanout
	}
	answers, err := c.tableOf(def)
	if errors.Is(err, ErrTooLarge) {
		return MaxWork
	}
	if err != nil || len(answers.lits) == 0 {
		return 0 // the call goes first, and reports the error or ends the clause
	}
	return float64(len(answers.lits)) / float64(len(answers.indexOn(boundArguments(call.Args, bound)).keys.hashes))
}
