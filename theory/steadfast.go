package theory

import "slices"

// A call is steadfast in a variable if giving that a value beforehand only filters its answers. A rule
// may be listed once and remembered if each procedure that it calls is steadfast in what the rule's
// caller could give. This file finds that out by reading, and says no where it cannot tell.

// commits reports whether a call may keep only its first answers, or may need a value though nothing
// says so. Through says whether to look through the rules that it calls.
func (t *Theory) commits(call Term, through bool) bool {
	if def := t.definitions[call.Predicate()]; def != nil {
		return def.Procedural || through && def.commits
	}
	return call.Calls(memberchk)
}

// boundCall is a call, and those of its variables that have values.
type boundCall struct {
	call   Term
	inputs []string
}

// committedCalls lists by their hashes the calls that commit among some ordered conditions, outside negations and counts.
func (t *Theory) committedCalls(ordered []Term, bound []string, through bool) map[uint64][]boundCall {
	calls := map[uint64][]boundCall{}
	for _, c := range ordered {
		switch {
		case c.Kind == Or:
			for _, branch := range c.Args {
				for hash, inner := range t.committedCalls(branch.Args, bound, through) {
					calls[hash] = append(calls[hash], inner...)
				}
			}
		case c.Kind == Compound && t.commits(c, through):
			calls[c.Hash()] = append(calls[c.Hash()], boundCall{c, among(VarNames(c), bound)})
		}
		bound = positiveVars(bound, []Term{c})
	}
	return calls
}

func among(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(others, name) })
}

func except(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

// needsArguments reports whether a rule cannot list its answers unaided, or may have others when it is given its arguments.
func (t *Theory) needsArguments(rule Rule, through bool) bool {
	head := VarNames(rule.Head)
	unaided, err := t.Order(rule.Body, nil, head, nil)
	calls := t.committedCalls(unaided, nil, through)
	if err != nil || len(calls) == 0 {
		return err != nil
	}
	aided, err := t.Order(rule.Body, head, nil, nil)
	if err != nil {
		return true
	}
	for hash, withHead := range t.committedCalls(aided, head, through) {
		for i, c := range calls[hash] {
			if len(except(c.inputs, withHead[i].inputs)) > 0 || !(reading{t, map[uint64]bool{}}).isSteadfast(c.call, c.inputs, except(withHead[i].inputs, c.inputs)) {
				return true
			}
		}
	}
	return false
}

// reading follows one question of steadfastness through the predicates.
type reading struct {
	*Theory
	met map[uint64]bool // the calls, with their modes, that are settled or in hand
}

// isSteadfast reports whether a condition is steadfast in the watched variables, and gives them values.
func (r reading) isSteadfast(c Term, bound, watched []string) bool {
	watched = except(among(VarNames(c), watched), bound)
	def := r.definitions[c.Predicate()]
	switch {
	case len(watched) == 0:
		return true
	case c.Kind == Or:
		return !slices.ContainsFunc(c.Args, func(branch Term) bool { return !r.areSteadfast(branch.Args, bound, watched) })
	case c.Kind != Compound, c.Calls(memberchk) && def == nil:
		return false
	case def != nil:
		return def.Enumerable || r.clausesAreSteadfast(def, c, bound, watched)
	case c.Calls(Equals), library[c.Predicate()] != nil:
		return builtInCanRun(c, bound) == nil
	}
	gathers := len(c.Args) >= findall.Arity
	return gathers && len(among(VarNames(c.Args[:len(c.Args)-1]...), watched)) == 0
}

func (r reading) areSteadfast(conditions []Term, bound, watched []string) bool {
	for _, c := range conditions {
		if !r.isSteadfast(c, bound, watched) {
			return false
		}
		if c.Kind == Not && len(c.Args) == 1 && c.Args[0].Kind == Not { // the test of an if-then-else
			c = AllOf(c.Args[0].Args...)
		}
		bound = positiveVars(bound, []Term{c})
	}
	return IsBound(AllOf(Vars(watched)...), bound)
}

func (r reading) clausesAreSteadfast(def *Definition, call Term, bound, watched []string) bool {
	pattern, parts := opened(call, bound)
	key, given, open := pattern.Hash(), make([]bool, len(parts)), make([]bool, len(parts))
	for i, part := range parts {
		if given[i], open[i] = IsBound(part, bound), len(among(VarNames(part), watched)) > 0; given[i] {
			key = Mix(key, uint64(2*i))
		} else if open[i] {
			key = Mix(key, uint64(2*i+1))
		}
	}
	const mostCalls = 1000
	if r.met[key] || len(r.met) == mostCalls {
		return r.met[key]
	}
	r.met[key] = true
	return !slices.ContainsFunc(def.rulesFor(pattern, len(parts)), func(rule Rule) bool { return !r.clauseIsSteadfast(def, rule, given, open) })
}

func (r reading) clauseIsSteadfast(def *Definition, rule Rule, given, open []bool) bool {
	body, bound := rule.Body, rule.inputs(given)
	watched := except(rule.inputs(open), bound)
	if !def.Procedural {
		ordered, err := r.Order(body, bound, nil, nil)
		aided, _ := r.Order(body, slices.Concat(bound, watched), nil, nil)
		return err == nil && slices.EqualFunc(ordered, aided, Term.Equal) && r.areSteadfast(ordered, bound, watched)
	}
	if cut := slices.IndexFunc(body, cutGoal.Equal); cut >= 0 {
		before := Occurrences(rule.Head, AllOf(body[:cut]...))
		for i, arg := range rule.Head.Args {
			if open[i] && (arg.Kind != Variable || before[arg.Name] > 1) {
				return false
			}
		}
	}
	// Conditions has made = of ==.
	compares := rule.written.Contains(func(t Term) bool { return t.Calls(Predicate{"==", 2}) && len(among(VarNames(t), watched)) > 0 })
	return !compares && r.areSteadfast(body, bound, watched)
}
