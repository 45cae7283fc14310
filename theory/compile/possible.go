package compile

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"zenith/theory"
)

// This file lists the facts and the moves that may occur, by grounding a relaxed game: any fact that has
// been met may hold or not, and so may any negation that depends on the state. That needs no gates, and
// it keeps arguments together: a bishop that starts on a dark square is never found on a light one.

// relax returns a compiler for the relaxed game.
func (c *Compiler) relax() *Compiler {
	relaxed := c.withStaticTables()
	relaxed.relaxed = true
	return relaxed
}

// solveRelaxed is solve in the relaxed game. It leaves out the negations that depend on the state and, if
// the rest is still too large, all but a few calls that give the wanted variables their values.
func (c *Compiler) solveRelaxed(r relation, conditions []theory.Term, wanted []string) (relation, error) {
	uncertain := func() relation { return c.exclude(r, relation{table: &table{lits: []Lit{maybe}}}) }
	kept := slices.DeleteFunc(slices.Clone(conditions), func(t theory.Term) bool { return t.Kind == theory.Not && c.rules.Theory.IsDynamic(t) })
	if len(kept) < len(conditions) {
		r = uncertain()
	}
	reserve := c.work / 8
	c.work -= reserve
	out, err := c.solveInOrder(r, kept, wanted)
	if c.work = max(0, c.work) + reserve; errors.Is(err, ErrTooLarge) {
		if few, ok := c.fewCalls(kept, r.columns, wanted); ok {
			return c.solveInOrder(uncertain(), few, wanted)
		}
	}
	return out, err
}

// fewCalls picks calls that have tables, each giving values to as many more of the wanted variables as it can.
func (c *Compiler) fewCalls(conditions []theory.Term, bound, wanted []string) (few []theory.Term, ok bool) {
	for missing := wanted; ; {
		missing = slices.DeleteFunc(slices.Clone(missing), func(name string) bool { return slices.Contains(bound, name) })
		var best theory.Term
		for _, call := range conditions {
			def := c.rules.Theory.Definition(call.Predicate())
			if call.Kind == theory.Compound && def != nil && def.Enumerable && c.tables[def].err == nil &&
				len(among(missing, theory.VarNames(call))) > len(among(missing, theory.VarNames(best))) {
				best = call
			}
		}
		if best.IsGround() {
			return few, len(missing) == 0
		}
		few, bound = append(few, best), theory.VarNames(best)
	}
}

// listMoves lists each move that c finds may be legal for some role.
func (r *Rules) listMoves(c *Compiler) ([]theory.Term, error) {
	var moves []theory.Term
	seen := map[uint64]bool{}
	for _, role := range r.Movers() {
		legal, err := c.Answers(legalFor(r.RoleName(role)))
		if err != nil {
			return nil, err
		}
		for _, answer := range legal {
			if move := answer.Args[1]; !seen[move.Hash()] {
				seen[move.Hash()], moves = true, append(moves, move)
			}
		}
	}
	return moves, nil
}

// listFacts lists the facts that state/1 gives. Where a clause leaves arguments open, they are those that play may reach.
func (r *Rules) listFacts(c *Compiler) ([]theory.Term, error) {
	if r.Theory.Definition(theory.State).Enumerable {
		declared, err := c.Answers(theory.State.Goal())
		facts := make([]theory.Term, len(declared))
		for i, answer := range declared {
			facts[i] = answer.Args[0]
		}
		return facts, err
	}
	search := factSearch{Compiler: c.relax(), known: map[value]bool{}, changed: map[*theory.Definition]int{}}
	if _, err := search.Within(maxTheoryWork, search.run); err != nil {
		if errors.Is(err, ErrTooLarge) && search.latest != nil {
			err = r.Errorf(theory.State, "the values of %s cannot be worked out within the limits of %d rows, %d facts and %d steps of a counter; say in state/1 which it takes",
				search.latest.Predicate, maxTheoryWork, MaxStateBits, maxCounter)
		}
		return nil, err
	}
	facts := search.terms(slices.Collect(maps.Keys(search.known)))
	slices.SortFunc(facts, compareTerms)
	return facts, nil
}

func compareTerms(a, b theory.Term) int {
	if order := cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Int, b.Int)); order != 0 {
		return order
	}
	return slices.CompareFunc(a.Args, b.Args, compareTerms)
}

// maxCounter is how many times running one rule may give new facts, as that of a counter does.
const maxCounter = 1000

// factSearch applies the rules of next/3 in the relaxed game until they give no new fact.
type factSearch struct {
	*Compiler
	known   map[value]bool
	changed map[*theory.Definition]int // how many facts were known when each predicate last gained one
	latest  *theory.Definition
}

// source is a way in which facts come to hold.
type source struct {
	fact       theory.Term
	conditions []theory.Term
	place      theory.Place
	reads      []*theory.Definition
	applied    int // how many facts were known when it was last applied, or -1
}

func (f *factSearch) run() error {
	for _, def := range f.rules.Theory.Definitions() {
		if def.IsState {
			f.tables[def] = solved{answers: &table{width: def.Predicate.Arity}}
		}
	}
	sources := f.sources()
	for before := -1; before < len(f.known); {
		before = len(f.known)
		for _, s := range sources {
			for rounds := 0; s.applied < 0 || f.changedSince(s.applied, s.reads); rounds++ {
				if rounds > maxCounter {
					return ErrTooLarge
				}
				if err := f.apply(s); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (f *factSearch) changedSince(known int, defs []*theory.Definition) bool {
	return slices.ContainsFunc(defs, func(def *theory.Definition) bool { return f.changed[def] > known })
}

func (f *factSearch) sources() []*source {
	var sources []*source
	add := func(rule theory.Rule, before ...theory.Term) {
		s := &source{fact: rule.Head.Args[len(rule.Head.Args)-1], conditions: slices.Concat(before, rule.Body), place: rule.Place, applied: -1}
		var called []theory.Predicate
		theory.EachCall(s.conditions, func(call theory.Term, _ bool) { called = append(called, call.Predicate()) })
		s.reads = f.rules.reachedFrom(called...)
		if !slices.ContainsFunc(rule.Body, s.fact.Equal) { // else it only keeps a fact that holds already
			sources = append(sources, s)
		}
	}
	open := map[theory.Predicate]bool{}
	for _, rule := range f.rules.Theory.Definition(theory.State).Rules {
		if _, err := f.rules.Theory.Order(rule.Body, nil, theory.VarNames(rule.Head), nil); err == nil {
			add(rule)
		} else {
			open[rule.Head.Args[0].Predicate()] = true
		}
	}
	for _, p := range []theory.Predicate{theory.Init, theory.RandomInit} {
		if def := f.rules.Theory.Definition(p); def != nil && len(def.Rules) > 0 {
			add(theory.Rule{Head: p.Goal(), Place: def.Rules[0].Place}, p.Goal())
		}
	}
	for _, rule := range f.rules.Theory.Definition(theory.Next).Rules {
		player, move := rule.Head.Args[0], rule.Head.Args[1]
		before := []theory.Term{theory.Make(theory.Role.Name, player)}
		if move.Kind != theory.Variable || theory.Occurrences(rule.Head, theory.AllOf(rule.Body...))[move.Name] > 1 {
			before = append(before, theory.Make(theory.Legal.Name, player, move))
		}
		if fact := rule.Head.Args[2]; fact.Kind == theory.Variable || open[fact.Predicate()] {
			add(rule, before...)
		}
	}
	// A role may never get the turn, and still needs its bit.
	player := theory.Var("Player")
	add(theory.Rule{Head: theory.Make(theory.State.Name, theory.Make(theory.Turn.Name, player))}, theory.Make(theory.Role.Name, player))
	return sources
}

// apply adds the facts of a source that state/1 admits.
func (f *factSearch) apply(s *source) error {
	s.applied, f.work, f.tableWork = len(f.known), MaxWork, 0
	found, err := f.solve(unit(), s.conditions, theory.VarNames(s.fact))
	if err == nil {
		found, err = f.call(found, theory.Make(theory.State.Name, s.fact))
	}
	if err != nil {
		if !errors.As(err, new(theory.Fault)) {
			err = s.place.Errorf("%w", err)
		}
		return err
	}
	for _, fact := range f.possible(found, []theory.Term{s.fact}).values {
		if !f.known[fact] {
			f.latest = f.rules.Theory.Definition(f.all[fact].term.Predicate())
			f.known[fact] = true
			f.changed[f.latest] = len(f.known)
			facts := f.tables[f.latest].answers
			facts.add(f.all[fact].args, maybe)
			facts.indexes = nil
		}
	}
	if len(f.known) > MaxStateBits {
		return ErrTooLarge
	}
	if len(f.known) > s.applied {
		maps.DeleteFunc(f.tables, func(def *theory.Definition, t solved) bool {
			return t.err == nil && def.Dynamic && !def.IsState && f.changedSince(s.applied, f.rules.reachedFrom(def.Predicate))
		})
	}
	return nil
}

// PossiblePayoffs lists some numbers among which every payoff is.
func (r *Rules) PossiblePayoffs() ([]theory.Term, error) {
	var payoffs []theory.Term
	for _, rule := range r.Theory.Definition(theory.Payoff).Rules {
		payoffs = append(payoffs, rule.Head.Args[1])
	}
	if theory.ListOf(payoffs...).IsGround() {
		return payoffs, nil
	}
	c, payoffs := r.grounded.relax(), nil
	for _, role := range r.Roles[:r.Players()] {
		answers, err := c.Answers(theory.Make(theory.Payoff.Name, role, theory.Var("Points")))
		if err != nil {
			return nil, err
		}
		for _, answer := range answers {
			payoffs = append(payoffs, answer.Args[1])
		}
	}
	return payoffs, nil
}
