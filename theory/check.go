package theory

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

// required lists what every theory must define.
var required = []struct {
	predicate Predicate
	says      string
}{
	{Role, "who plays"}, {State, "which facts a move can change"}, {Init, "which facts hold at the start"},
	{Legal, "which moves are legal"}, {Next, "what holds after a move"},
	{Terminal, "when the game is over"}, {Goal, "what a player aims for"}, {Payoff, "what each player scores"},
}

func (t *Theory) rulesOf(p Predicate) []Rule {
	if def := t.definitions[p]; def != nil {
		return def.Rules
	}
	return nil
}

// declare applies the state and operational declarations.
func (t *Theory) declare() error {
	for _, rule := range t.rulesOf(State) {
		fact := rule.Head.Args[0]
		if fact.Kind != Compound || isReserved(fact.Predicate()) {
			return rule.Place.Errorf("state/1 takes a fact, such as state(holds(Player, Cell)), not %s", Anonymous(fact))
		}
		def := t.define(fact.Predicate())
		if len(def.Rules) > 0 {
			return def.Rules[0].Place.Errorf("%s is part of the state, so only init/1 and next/3 can say when it holds", def.Predicate)
		}
		def.IsState, def.Dynamic, def.Operational, def.Enumerable = true, true, true, true
	}
	for _, rule := range t.rulesOf(Operational) {
		spec := rule.Head.Args[0]
		if !spec.Calls(Predicate{"/", 2}) || spec.Args[1].Kind != Integer || len(rule.Body) > 0 {
			return rule.Place.Errorf("write this declaration as operational(name/arity)")
		}
		p := Predicate{spec.Args[0].Name, int(spec.Args[1].Int)}
		if t.definitions[p] == nil {
			return rule.Place.Errorf("%s is not defined", p)
		}
		t.definitions[p].Operational = true
	}
	for _, r := range required {
		if t.definitions[r.predicate] == nil {
			return fmt.Errorf("%s: the theory does not define %s, which says %s", t.Name, r.predicate, r.says)
		}
	}
	return nil
}

// CheckCalls reports a call, among conditions that are not the theory's own, that cannot be run.
func (t *Theory) CheckCalls(conditions []Term) error {
	var err error
	EachCall(conditions, func(call Term, _ bool) {
		if err == nil && slices.Contains(control, call.Predicate()) {
			err = fmt.Errorf("%s cannot be used here", call.Predicate())
		}
		if err == nil {
			err = t.checkCall(call)
		}
	})
	return err
}

func (t *Theory) checkCall(call Term) error {
	p := call.Predicate()
	if t.definitions[p] == nil && !isBuiltIn(p) {
		return fmt.Errorf("%s is not defined", p)
	}
	if IsLibrary(p) && call.Contains(func(u Term) bool { return u.Calls(Predicate{"/", 2}) }) {
		return errors.New("divide with //, because Prologs disagree on the result of /")
	}
	return nil
}

func (t *Theory) checkCalls() error {
	for _, def := range t.inOrder {
		for _, rule := range def.Rules {
			var err error
			cuts := 0
			EachCall(rule.Body, func(call Term, _ bool) {
				if call.Name == "!" {
					cuts++
				}
				if err == nil && call.Calls(Symmetric) {
					err = errors.New("symmetric/2 is for features: the symmetries are found from the rules")
				}
				if err == nil {
					err = t.checkCall(call)
				}
			})
			if err == nil && cuts > 0 && (cuts > 1 || !slices.ContainsFunc(rule.Body, Make("!").Equal)) {
				err = errors.New("a clause may have one cut, outside any disjunction, negation or if-then-else")
			}
			if err != nil {
				return rule.Place.Errorf("%w", err)
			}
		}
	}
	return nil
}

// analyse classifies the predicates, each after those that it calls.
func (t *Theory) analyse() error {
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
	// The graph's own order varies from run to run, so the fault reported is the first in the file.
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
	for _, fault := range faults {
		if fault != nil {
			return fault
		}
	}
	for _, p := range []Predicate{Role, State, Init, RandomInit} {
		if def := t.definitions[p]; def != nil && def.Dynamic {
			return def.Rules[0].Place.Errorf("%s cannot depend on the state", p)
		}
	}
	return nil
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
				unstratified = rule.Place.Errorf("%s depends on itself through a negation or a count", def.Predicate)
			}
		})
	}
	var rules []Rule
	for _, def := range group {
		rules = append(rules, def.Rules...)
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
		def.Dynamic, def.Procedural, def.Enumerable = dynamic, procedural, !procedural
	}
	if procedural || !slices.ContainsFunc(rules, t.needsArguments) {
		return nil
	}
	for _, def := range group {
		def.Enumerable = false
	}
	for _, rule := range rules {
		if _, err := t.Order(rule.Body, VarNames(rule.Head), nil, nil); err != nil {
			return rule.Place.Errorf("%w", err)
		}
	}
	return nil
}

// needsArguments reports whether a rule cannot list its answers unaided.
func (t *Theory) needsArguments(rule Rule) bool {
	head := VarNames(rule.Head)
	if _, err := t.Order(rule.Body, nil, head, nil); err != nil {
		return true
	}
	// A procedure may need a head variable as an input, and nothing tells whether it does.
	needs := false
	var seen []string
	EachCall(rule.Body, func(call Term, guarded bool) {
		if def := t.definitions[call.Predicate()]; def != nil && def.Procedural {
			needs = needs || slices.ContainsFunc(VarNames(call), func(v string) bool {
				return slices.Contains(head, v) && !slices.Contains(seen, v)
			})
		}
		if !guarded {
			seen = AddVarNames(seen, call)
		}
	})
	return needs
}

// proceduralConstruct names what in a rule relies on the order of proof, if anything does.
func (r Rule) proceduralConstruct(dynamic bool) string {
	construct := ""
	EachCall(r.Body, func(call Term, _ bool) {
		if slices.Contains(control, call.Predicate()) {
			construct = call.Predicate().String()
		}
	})
	everywhere := Occurrences(r.Head, r.written)
	AllOf(r.Head, r.written).Walk(func(t Term) {
		if t.Calls(cons) {
			construct = "a list with an open end"
		}
		if !t.Calls(arrow) {
			return
		}
		test, inside := Occurrences(t.Args[0]), Occurrences(t)
		for name := range test {
			if !dynamic || inside[name] > test[name] && inside[name] == everywhere[name] {
				construct = "an if-then-else whose test binds a variable for its branch"
			}
		}
	})
	return construct
}
