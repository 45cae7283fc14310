package compile

import (
	"fmt"
	"math/bits"
	"slices"

	"zenith/theory"
)

// This file turns rules into closures for a Solver.

// goal finds each way in which some conditions hold, and runs what follows them for each. The frame
// holds a value for each variable. It returns true to stop the search.
type goal func(frame []value) (stop bool)

// found is the end of a search for any one solution.
func found([]value) bool { return true }

// plan solves a predicate with some of its arguments given.
type plan struct {
	def         *theory.Definition
	source      []theory.Rule // those of def, perhaps with their arguments taken apart
	id          uint64
	given, free []int
	subgoals    *subgoals
	rules       []goal // made when first needed
	slots       int    // of a frame, which begins with the given arguments
}

type planKey struct {
	def   *theory.Definition
	rules uint64 // a hash of the source, if it was opened
	given uint64 // a bit for each argument; any past the 64th is taken as free
}

// planOf is for the rules of def or, if there are any, for some that Definition.Open has made of them.
func (s *Solver) planOf(def *theory.Definition, given uint64, opened ...theory.Rule) *plan {
	key, source := planKey{def: def, given: given}, def.Rules
	for _, rule := range opened {
		key.rules, source = theory.Mix(key.rules, theory.AllOf(rule.Head, theory.AllOf(rule.Body...)).Hash()), opened
	}
	if p := s.plans[key]; p != nil {
		return p
	}
	p := &plan{def: def, source: source, id: theory.Mix(0, uint64(len(s.plans))), subgoals: &s.always}
	if def.Dynamic {
		p.subgoals = &s.now
	}
	for i := range len(source[0].Head.Args) {
		if given>>i&1 == 1 {
			p.given = append(p.given, i)
		} else {
			p.free = append(p.free, i)
		}
	}
	s.plans[key] = p
	return p
}

// scope is the variables of a rule, by slot, and those that have values by now.
type scope struct{ slots, bound []string }

// patterns prepares some terms, and notes that their variables have values afterwards.
func (s *Solver) patterns(terms []theory.Term, sc *scope) []pattern {
	list := make([]pattern, len(terms))
	for i, t := range terms {
		list[i] = s.patternWith(t, func(name string) (int, bool) {
			fresh := !slices.Contains(sc.bound, name)
			sc.bound = theory.AddVarNames(sc.bound, theory.Var(name))
			return slices.Index(sc.slots, name), fresh
		})
	}
	return list
}

func (s *Solver) planRules(p *plan) {
	rules := p.source
	if p.def.Procedural { // as a predicate of the contract may be
		call := p.def.Predicate.Goal()
		rules = []theory.Rule{{Head: call, Body: []theory.Term{call}}}
	}
	p.rules = make([]goal, len(rules))
	for i, rule := range rules {
		sc := scope{slots: theory.AddVarNames(make([]string, len(p.given)), rule.Head, theory.AllOf(rule.Body...), aggregated)}
		p.slots = max(p.slots, len(sc.slots))
		inputs, outputs := s.patterns(argumentsAt(rule.Head, p.given), &sc), argumentsAt(rule.Head, p.free)
		ordered, err := s.rules.Theory.Order(rule.Body, sc.bound, theory.VarNames(rule.Head), s.fanoutIn(rule))
		if s.cautious {
			ordered, err = s.rules.Theory.OrderCautiously(rule.Body, sc.bound, theory.VarNames(rule.Head))
		}
		if err != nil {
			p.rules[i] = func([]value) bool { return s.fail(err) }
			continue
		}
		answer := s.answering(p, s.patterns(outputs, &scope{sc.slots, sc.slots}))
		body := s.conjunction(ordered, sc, theory.VarNames(outputs...), answer)
		p.rules[i] = func(frame []value) bool { return s.matchAll(inputs, frame, frame) && body(frame) }
	}
}

// fanoutIn estimates how many answers the calls of a rule have in one state. Where it cannot tell, a
// call waits for whatever the rule's author has bound by then.
func (s *Solver) fanoutIn(rule theory.Rule) theory.Fanout {
	const last, shareHolding = 1e9, 0.25
	return func(call theory.Term, bound []string) float64 {
		def, estimate := s.rules.Theory.Definition(call.Predicate()), last
		switch {
		case def == nil || s.staticTable(def) != nil:
			return s.fanout(call, bound)
		case def.IsState:
			estimate = shareHolding * s.fanout(call, bound)
		}
		for _, earlier := range rule.Body[:max(0, slices.IndexFunc(rule.Body, call.Equal))] {
			common := theory.Vars(among(theory.VarNames(call), theory.VarNames(earlier)))
			if earlier.Kind != theory.Not && !theory.IsBound(theory.AllOf(common...), bound) {
				return estimate
			}
		}
		return min(estimate, unknownFanout)
	}
}

// conjunction plans some ordered conditions. What follows them reads only the wanted variables.
func (s *Solver) conjunction(conditions []theory.Term, sc scope, wanted []string, then goal) goal {
	if len(conditions) > 1 && theory.IsBound(theory.AllOf(theory.Vars(wanted)...), sc.bound) {
		holds := s.sequence(conditions, sc, nil, found)
		return func(frame []value) bool { return holds(frame) && then(frame) }
	}
	return s.sequence(conditions, sc, wanted, then)
}

func (s *Solver) sequence(conditions []theory.Term, sc scope, wanted []string, then goal) goal {
	if len(conditions) == 0 {
		return then
	}
	first, rest := conditions[0], conditions[1:]
	shared := theory.Shared(conditions, 0, slices.Concat(sc.bound, wanted))
	if g, ok := first.AsGathering(); ok {
		shared = theory.VarNames(g.Result)
	}
	after := scope{sc.slots, theory.AddVarNames(sc.bound, theory.Vars(shared)...)}
	switch {
	case first.Kind == theory.Not:
		return s.negated(first, sc, s.sequence(rest, sc, wanted, then))
	case len(after.bound) > len(sc.bound):
		return s.condition(first, sc, shared, s.conjunction(rest, after, wanted, then))
	}
	// It gives no value that is used later, so one solution is as good as all.
	holds, next := s.condition(first, sc, shared, found), s.sequence(rest, sc, wanted, then)
	return func(frame []value) bool { return holds(frame) && next(frame) }
}

func (s *Solver) negated(not theory.Term, sc scope, then goal) goal {
	if len(not.Args) == 1 && not.Args[0].Calls(theory.Equals) && theory.IsBound(not, sc.bound) {
		sides := s.patterns(not.Args[0].Args, &sc)
		return func(frame []value) bool { return !s.match(&sides[1], s.build(&sides[0], frame), frame) && then(frame) }
	}
	holds := s.sequence(not.Args, sc, nil, found)
	return func(frame []value) bool { return !holds(frame) && then(frame) }
}

func (s *Solver) condition(c theory.Term, sc scope, shared []string, then goal) goal {
	def := s.rules.Theory.Definition(c.Predicate())
	switch {
	case c.Kind == theory.Or:
		branches := make([]goal, len(c.Args))
		for i, branch := range c.Args {
			branches[i] = s.conjunction(branch.Args, sc, shared, then)
		}
		return func(frame []value) bool {
			return slices.ContainsFunc(branches, func(branch goal) bool { return s.spent() || branch(frame) })
		}
	case c.Calls(theory.Count), c.Calls(theory.Aggregate):
		return s.gathering(c, sc, then)
	case c.Calls(theory.Equals):
		left, right := c.Args[0], c.Args[1]
		if !theory.IsBound(left, sc.bound) {
			left, right = right, left
		}
		sides := s.patterns([]theory.Term{left, right}, &sc)
		return func(frame []value) bool { return s.match(&sides[1], s.build(&sides[0], frame), frame) && then(frame) }
	case def == nil:
		return s.builtIn(c, sc, then)
	case def.Procedural:
		return s.interpreted(c, sc, then)
	case def.IsState:
		return s.stateLookup(c, sc, then)
	case s.staticTable(def) != nil:
		return s.staticLookup(s.staticTable(def), c, sc, then)
	}
	return s.derived(def, c, sc, shared, then)
}

// derived plans a call of a predicate that has rules.
func (s *Solver) derived(def *theory.Definition, c theory.Term, sc scope, shared []string, then goal) goal {
	var opened []theory.Rule
	if !def.Enumerable {
		if c.Args, opened = def.Open(c, sc.bound); len(opened) == 0 {
			return func([]value) bool { return false }
		}
	}
	var given uint64
	for _, i := range boundArguments(c.Args, sc.bound) {
		if !s.unguided[def] && !def.Unguided {
			given |= 1 << i
		}
	}
	if len(def.Cycle) == 0 && !def.Unguided && !s.unguided[def] && !slices.ContainsFunc(c.Args, func(arg theory.Term) bool {
		return !theory.IsBound(arg, sc.bound) && len(among(theory.VarNames(arg), shared)) > 0
	}) {
		if opened == nil {
			opened = def.Rules
		}
		c, opened = asTest(c, opened, sc.bound)
		given = 1<<len(c.Args) - 1
	}
	p := s.planOf(def, given, opened...)
	inputs, outputs := s.patterns(argumentsAt(c, p.given), &sc), s.patterns(argumentsAt(c, p.free), &sc)
	return func(frame []value) bool {
		var buffer [8]value
		args := s.buildAll(slices.Grow(buffer[:0], len(inputs))[:len(inputs)], inputs, frame)
		return s.eachAnswer(s.solveSubgoal(p, args), outputs, frame, then)
	}
}

// asTest rewrites a call whose answers nothing reads, and its rules, to take just the bound arguments.
// The first proof then settles it.
func asTest(call theory.Term, rules []theory.Rule, bound []string) (theory.Term, []theory.Rule) {
	given := boundArguments(call.Args, bound)
	free := slices.DeleteFunc(everyColumn(len(call.Args)), func(i int) bool { return slices.Contains(given, i) })
	shape, apart := theory.ListOf(argumentsAt(call, free)...), theory.Bindings{}
	for i, name := range theory.VarNames(shape) {
		apart[name] = theory.Var(fmt.Sprint("$Unread", i))
	}
	isAnything := shape.Equal(theory.ListOf(theory.Vars(theory.VarNames(shape))...))
	tests := slices.Clone(rules)
	for i, rule := range rules {
		if tests[i].Head = rule.Head.With(argumentsAt(rule.Head, given)); !isAnything {
			fits := theory.Make(theory.Equals.Name, theory.ListOf(argumentsAt(rule.Head, free)...), apart.Replace(shape))
			tests[i].Body = append(slices.Clip(rule.Body), fits)
		}
	}
	return call.With(argumentsAt(call, given)), tests
}

// lookup finds the rows of a table that a call matches.
type lookup struct {
	*index
	keys, outputs []pattern
	free          []int
	key           []value
}

func (s *Solver) newLookup(t *table, call theory.Term, sc scope) *lookup {
	keyed := boundArguments(call.Args, sc.bound)
	l := &lookup{index: t.indexOn(keyed), key: make([]value, len(keyed))}
	l.free = slices.DeleteFunc(everyColumn(t.width), func(i int) bool { return slices.Contains(keyed, i) })
	l.keys, l.outputs = s.patterns(argumentsAt(call, keyed), &sc), s.patterns(argumentsAt(call, l.free), &sc)
	return l
}

// bucket returns the number of the rows whose key the frame gives, or -1.
func (s *Solver) bucket(l *lookup, frame []value) int32 {
	return l.index.keys.find(hashOf(s.buildAll(l.key, l.keys, frame)))
}

func (s *Solver) matchRow(l *lookup, row, frame []value) bool {
	for i, column := range l.free {
		if p := &l.outputs[i]; p.role == isFresh {
			frame[p.column] = row[column]
		} else if !s.match(p, row[column], frame) {
			return false
		}
	}
	return true
}

func (s *Solver) staticLookup(t *table, call theory.Term, sc scope, then goal) goal {
	l := s.newLookup(t, call, sc)
	return func(frame []value) bool {
		if n := s.bucket(l, frame); n >= 0 {
			for _, row := range l.of(n) {
				if s.spent() || s.matchRow(l, t.row(int(row)), frame) && then(frame) {
					return true
				}
			}
		}
		return s.spent()
	}
}

// stateLookup reads just the facts that hold, a word of the state at a time.
func (s *Solver) stateLookup(call theory.Term, sc scope, then goal) goal {
	type span struct {
		word  int
		lanes uint64
	}
	facts, _ := s.tableOf(s.rules.Theory.Definition(call.Predicate())) // the state's own tables cannot fail
	l := s.newLookup(facts, call, sc)
	spans := make([][]span, len(l.index.keys.hashes))
	for n := range spans {
		for _, row := range l.of(int32(n)) {
			bit, _ := s.bit(facts.lits[row].gate())
			i := slices.IndexFunc(spans[n], func(sp span) bool { return sp.word == bit>>6 })
			if i < 0 {
				i, spans[n] = len(spans[n]), append(spans[n], span{word: bit >> 6})
			}
			spans[n][i].lanes |= 1 << (bit & 63)
		}
	}
	return func(frame []value) bool {
		if n := s.bucket(l, frame); n >= 0 {
			for _, sp := range spans[n] {
				for lanes := s.state[sp.word] & sp.lanes; lanes != 0; lanes &= lanes - 1 {
					fact := s.facts[sp.word<<6+bits.TrailingZeros64(lanes)]
					if s.spent() || s.matchRow(l, s.all[fact].args, frame) && then(frame) {
						return true
					}
				}
			}
		}
		return s.spent()
	}
}

// gathering plans a count or an aggregate.
func (s *Solver) gathering(call theory.Term, sc scope, then goal) goal {
	g, _ := call.AsGathering()
	conditions, over, fold := g.Conditions, theory.Vars(g.Over), ""
	if call.Calls(theory.Aggregate) {
		fold = call.Args[0].Name
		conditions, over = append(slices.Clip(conditions), theory.Make("is", aggregated, call.Args[0].Args[0])), append(over, aggregated)
	}
	// Its conditions cannot depend on it, so it is never begun again before they are done.
	seen, tuple, patterns := newNumbering(8), make([]value, len(over)), s.patterns(over, &scope{sc.slots, sc.slots})
	var numbers []value
	gather := s.conjunction(conditions, sc, theory.VarNames(over...), func(frame []value) bool {
		if _, isNew := seen.add(hashOf(s.buildAll(tuple, patterns, frame))); isNew && fold != "" {
			numbers = append(numbers, tuple[len(tuple)-1])
		}
		return false
	})
	result := s.patterns([]theory.Term{g.Result}, &sc)
	return func(frame []value) bool {
		seen.truncate(0)
		if numbers = numbers[:0]; gather(frame) {
			return true
		}
		total, ok := s.fold(fold, numbers, len(seen.hashes))
		return ok && s.match(&result[0], total, frame) && then(frame)
	}
}

// fold returns the sum, max or min of some numbers, or else a count.
func (s *Solver) fold(name string, numbers []value, count int) (value, bool) {
	compare := func(a, b value) int { return theory.Precedence(name, s.all[a].term, s.all[b].term) }
	switch {
	case name == "":
		return s.number(int64(count)), true
	case name == "sum":
		var sum int64
		for _, n := range numbers {
			if err := checkAddend(s.all[n].term); err != nil {
				return 0, !s.fail(err)
			}
			sum += s.all[n].term.Int
		}
		return s.number(sum), true
	case len(numbers) == 0:
		return 0, false
	default:
		return slices.MinFunc(numbers, compare), true
	}
}
