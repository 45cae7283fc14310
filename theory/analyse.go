package theory

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

// analyse classifies the predicates, each after those that it calls.
func (c *checker) analyse() {
	t := c.Theory
	calls := simple.NewDirectedGraph()
	index := map[Predicate]simple.Node{}
	for i, def := range t.inOrder {
		index[def.Predicate] = simple.Node(i)
		calls.AddNode(simple.Node(i))
	}
	for _, def := range t.inOrder {
		t.eachCallee(def, func(_ Rule, callee *Definition, _ bool) {
			if callee == def {
				def.Cycle = []*Definition{def}
			} else {
				calls.SetEdge(simple.Edge{F: index[def.Predicate], T: index[callee.Predicate]})
			}
		})
	}
	// The graph's own order varies from run to run, so the faults are kept in the order of the file.
	faults := make([]error, len(t.inOrder))
	for _, component := range topo.TarjanSCC(calls) {
		ids := make([]int64, len(component))
		for i, node := range component {
			ids[i] = node.ID()
		}
		slices.Sort(ids)
		group := make([]*Definition, len(ids))
		for i, id := range ids {
			group[i] = t.inOrder[id]
		}
		faults[ids[0]] = t.classify(group)
	}
	for _, err := range faults {
		if fault := (Fault{}); errors.As(err, &fault) {
			c.faults.add(fault.Place, "%w", fault.Err)
		}
	}
	for _, p := range []Predicate{Role, State, Init, RandomInit} {
		if rules := t.rulesOf(p); len(rules) > 0 && t.definitions[p].Dynamic {
			c.faults.add(rules[0].Place, "%s cannot depend on the state", p)
		}
	}
	for _, p := range contract {
		if p != Stuck { // which is also a likely name for a rule of the author's own
			c.checkOutputs(p)
		}
	}
}

// given tells how many of their first arguments Zenith supplies to the predicates that it calls.
var given = map[Predicate]int{Legal: 1, Next: 2, Goal: 1, Payoff: 1, Chance: 1, State: 1}

// checkOutputs makes sure that each rule of p can give a value to the arguments that Zenith does not.
func (c *checker) checkOutputs(p Predicate) {
	if def := c.definitions[p]; def == nil || def.Procedural || def.Enumerable || p == Cell && def.Dynamic {
		return
	}
	for _, rule := range c.rulesOf(p) {
		_, err := c.Order(rule.Body, VarNames(rule.Head.Args[:given[p]]...), VarNames(rule.Head), nil)
		if err != nil && !slices.ContainsFunc(c.faults, func(f Fault) bool { return f.Place == rule.Place }) {
			c.faults.add(rule.Place, "%w", err)
		}
	}
}

func (t *Theory) eachCallee(def *Definition, visit func(rule Rule, callee *Definition, guarded bool)) {
	for _, rule := range def.Rules {
		EachCall(rule.Body, func(call Term, guarded bool) {
			if callee := t.definitions[call.Predicate()]; callee != nil {
				visit(rule, callee, guarded)
			}
		})
	}
}

// classify settles a group of predicates that all call each other.
func (t *Theory) classify(group []*Definition) error {
	if group[0].IsState {
		return nil
	}
	var dynamic bool
	var unstratified error
	for _, def := range group {
		if len(group) > 1 {
			def.Cycle = group
		}
		t.eachCallee(def, func(rule Rule, callee *Definition, guarded bool) {
			dynamic = dynamic || callee.Dynamic
			if guarded && slices.Contains(group, callee) && unstratified == nil {
				unstratified = rule.Place.Errorf("%s depends on itself through a negation or a count of %s", def.Predicate, callee.Predicate)
			}
		})
	}
	var rules []Rule
	for _, def := range group {
		rules = append(rules, def.Rules...)
	}
	for _, def := range group { // as they stand if a fault is found
		def.Dynamic, def.Enumerable = dynamic, true
	}
	procedural := false
	for _, rule := range rules {
		construct := rule.proceduralConstruct(dynamic)
		if construct != "" && dynamic {
			return rule.Place.Errorf("a rule that depends on the state cannot use %s", construct)
		}
		procedural = procedural || construct != ""
	}
	if unstratified != nil && !procedural {
		return unstratified
	}
	for _, def := range group {
		def.Procedural, def.Modal, def.Enumerable = procedural, procedural, !procedural
	}
	// A recursion is remembered wherever it may be, since only then is it sure to end.
	through := len(group[0].Cycle) == 0
	modal := slices.ContainsFunc(rules, func(r Rule) bool { return t.isModal(AllOf(r.Body...)) })
	if procedural || !slices.ContainsFunc(rules, func(r Rule) bool { return t.needsArguments(r, through) }) {
		for _, def := range group {
			def.Unguided = def.Enumerable && modal
		}
		return nil
	}
	commits := slices.ContainsFunc(rules, func(r Rule) bool { return len(t.committedCalls(r.Body, nil, true)) > 0 })
	for _, def := range group {
		def.Enumerable, def.Modal, def.commits = false, modal, commits
	}
	for _, rule := range rules {
		if _, err := t.Order(rule.Body, VarNames(rule.Head), nil, nil); err != nil {
			for _, def := range group { // so that its callers are not blamed too
				def.Enumerable = true
			}
			return rule.Place.Errorf("%w", err)
		}
	}
	return nil
}

// proceduralConstruct names what in a rule relies on the order of proof, if anything does.
func (r Rule) proceduralConstruct(dynamic bool) string {
	construct := ""
	EachCall(r.Body, func(call Term, _ bool) {
		if slices.Contains(control, call.Predicate()) {
			construct = call.Predicate().String() + insteadOf(call.Predicate())
		}
	})
	AllOf(r.Head, r.written).Walk(func(t Term) {
		if t.Calls(cons) {
			construct = openList
		} else if t.Calls(arrow) && !dynamic && !t.Args[0].IsGround() {
			construct = "an if-then-else"
		}
	})
	if construct == "" && r.written.Contains(func(t Term) bool { return t.Calls(arrow) }) {
		return bindingTest(r.written, VarNames(r.Head))
	}
	return construct
}

const openList = "a list with an open end; use member/2, nth1/3 or append/3"

// CheckBody refuses what only a procedure may use in a body that is not the theory's own, and that
// is given some variables.
func CheckBody(body Term, given []string) error {
	construct := ""
	if body.Contains(func(t Term) bool { return t.Calls(cons) }) {
		construct = openList
	} else if body.Contains(func(t Term) bool { return t.Calls(arrow) }) {
		construct = bindingTest(body, given)
	}
	if construct != "" {
		return fmt.Errorf("only a procedure in the theory can use %s", construct)
	}
	return nil
}

// bindingTest describes an if-then-else, in a body as it was written, whose test would have to give
// a variable its value for the branch. Outer lists the variables that conditions around the body bind.
func bindingTest(body Term, outer []string) string {
	goals := goalArguments(body.Predicate())
	if body.Kind != Compound || len(goals) == 0 {
		return ""
	}
	if body.Calls(arrow) {
		for _, name := range VarNames(body.Args[0]) {
			if !slices.Contains(outer, name) && body.Args[1].Contains(Var(name).Equal) {
				return fmt.Sprintf(`an if-then-else whose test binds %s for its branch; write (Test, Then ; \+ Test, Else)`, name)
			}
		}
	}
	for _, i := range goals {
		around := outer
		if body.Calls(comma) || body.Calls(Predicate{"forall", 2}) && i == 1 {
			others, _ := Conditions(body.Args[1-i]) // a mistake there is found elsewhere
			around = positiveVars(outer, others)
		}
		if construct := bindingTest(body.Args[i], around); construct != "" {
			return construct
		}
	}
	return ""
}
