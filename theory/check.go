package theory

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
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

// checker builds a theory, and goes on after a mistake so as to find the others.
type checker struct {
	*Theory
	faults Faults
	unread []string // the names of clauses that were refused, whose absence is no further mistake
}

// hints are the directives that other Prologs need and that do not change what a theory means.
var hints = []string{"dynamic", "discontiguous", "table", "use_module"}

// addAll first learns which predicates are the theory's own, since that decides what a body means.
func (c *checker) addAll(sentences []Sentence) {
	var clauses []Sentence
	for _, s := range sentences {
		switch head, _ := SplitClause(s.Term); {
		case s.Term.Calls(Predicate{":-", 1}):
			if directive := s.Term.Args[0]; !slices.Contains(hints, directive.Name) {
				c.faults.add(s.Place, "a theory cannot run the directive %s", Anonymous(directive))
			}
		case head.Calls(comma):
			c.faults.add(s.Place, "a comma joins two facts or heads; is a full stop or :- missing?")
		case head.Kind != Compound:
			c.faults.add(s.Place, "%s cannot be the head of a clause", Anonymous(head))
		case isReserved(head.Predicate()):
			c.faults.add(s.Place, "%s is built in and cannot be defined", head.Predicate())
		default:
			c.define(head.Predicate())
			clauses = append(clauses, s)
		}
	}
	for _, s := range clauses {
		if head, _ := SplitClause(s.Term); head.Calls(State) {
			c.declareState(head.Args[0], s.Place)
		}
	}
	for _, s := range clauses {
		head, written := SplitClause(s.Term)
		body, err := c.Conditions(written)
		def := c.definitions[head.Predicate()]
		switch {
		case err != nil:
			c.faults.add(s.Place, "%w", err)
		case def.IsState:
			c.faults.add(s.Place, "%s is part of the state, so only init/1 and next/3 can say when it holds", def.Predicate)
		default:
			def.Rules = append(def.Rules, Rule{head, body, s.Place, written, s.text})
		}
	}
}

func (c *checker) declareState(fact Term, place Place) {
	if fact.Calls(Predicate{"/", 2}) || fact.Kind != Compound || isReserved(fact.Predicate()) {
		c.faults.add(place, "state/1 takes a fact, as in state(holds(Player, Cell)) :- role(Player), cell(Cell, _, _), and not %s", Anonymous(fact))
		return
	}
	def := c.define(fact.Predicate())
	def.IsState, def.Dynamic, def.Operational, def.Enumerable = true, true, true, true
}

// declare applies the operational declarations, and looks for what every theory must define.
func (c *checker) declare() {
	for _, rule := range c.rulesOf(Operational) {
		spec := rule.Head.Args[0]
		if !spec.Calls(Predicate{"/", 2}) || spec.Args[1].Kind != Integer || len(rule.Body) > 0 {
			c.faults.add(rule.Place, "write this declaration as operational(name/arity)")
		} else if p := (Predicate{spec.Args[0].Name, int(spec.Args[1].Int)}); c.definitions[p] != nil {
			c.definitions[p].Operational = true
		} else if c.misses(p) {
			c.faults.add(rule.Place, "%w", c.undefined(p))
		}
	}
	for _, r := range required {
		if !c.misses(r.predicate) {
			continue
		}
		strays := c.predicates(func(def *Definition) bool { return len(def.Rules) > 0 && !slices.Contains(contract, def.Predicate) })
		place, guess := Place{c.Name, 1}, ""
		if meant, found := nearest(r.predicate, strays); found {
			place, guess = c.rulesOf(meant)[0].Place, fmt.Sprintf("; is %s meant for it?", meant)
		}
		c.faults.add(place, "the theory does not define %s, which says %s%s", r.predicate, r.says, guess)
	}
}

// misses reports whether it is worth saying that p has no definition.
func (c *checker) misses(p Predicate) bool {
	return c.definitions[p] == nil && !slices.Contains(c.unread, p.Name) && !c.faults.full()
}

// undefined guesses why a predicate has no definition.
func (t *Theory) undefined(p Predicate) error {
	known := slices.SortedFunc(maps.Keys(library), func(a, b Predicate) int { return cmp.Compare(a.String(), b.String()) })
	known = slices.Concat(t.predicates(func(*Definition) bool { return true }), known, control, []Predicate{Count, aggregateOverAll, {"forall", 2}})
	switch {
	case slices.ContainsFunc(t.effects(), func(r Rule) bool { return r.Head.Args[len(r.Head.Args)-1].Calls(p) }):
		return fmt.Errorf("%s is not defined; if it is a fact of the state, declare it with state/1%s", p, didYouMean(p, known))
	case absent[p.Name] != "":
		return fmt.Errorf("%s is not defined: %s", p, absent[p.Name])
	}
	return fmt.Errorf("%s is not defined%s", p, didYouMean(p, known))
}

// CheckCalls reports a call, among conditions that are not the theory's own, that cannot be run.
func (t *Theory) CheckCalls(conditions []Term) error {
	var err error
	EachCall(conditions, func(call Term, _ bool) {
		switch p := call.Predicate(); {
		case err != nil:
		case slices.Contains(control, p):
			err = fmt.Errorf("%s cannot be used here%s", p, insteadOf(p))
		case t.definitions[p] == nil && !isBuiltIn(p):
			err = t.undefined(p)
		default:
			err = checkArithmetic(call)
		}
	})
	return err
}

// insteadOf says what can stand for a predicate of control where the order of proof is not kept.
func insteadOf(p Predicate) string {
	switch {
	case p.Arity == findall.Arity:
		return "; use aggregate_all/3 with count, sum, max or min"
	case p.Name == "!":
		return `; give the later clauses a condition with \+`
	}
	return ""
}

func checkArithmetic(call Term) (err error) {
	var expression Term
	if call.Calls(Aggregate) {
		expression = call.Args[0]
	} else if slices.Contains(arithmetic, call.Name) {
		expression = call
	}
	expression.Walk(func(t Term) {
		if t.Calls(Predicate{"/", 2}) || t.Calls(Predicate{"**", 2}) {
			err = notEvaluable(t)
		}
	})
	return err
}

func (c *checker) checkCalls() {
	for _, def := range c.inOrder {
		for _, rule := range def.Rules {
			cuts := 0
			EachCall(rule.Body, func(call Term, _ bool) {
				switch p := call.Predicate(); {
				case p.Name == "!" && p.Arity == 0:
					cuts++
				case p == Symmetric:
					c.faults.add(rule.placeOf(p.Name), "symmetric/2 is for features: the symmetries are found from the rules")
				case !isBuiltIn(p) && c.misses(p):
					c.faults.add(rule.placeOf(p.Name), "%w", c.undefined(p))
				case checkArithmetic(call) != nil:
					c.faults.add(rule.Place, "%w", checkArithmetic(call))
				}
			})
			if cuts > 1 || cuts == 1 && !hasPlainCut(rule.written) {
				c.faults.add(rule.Place, "a clause may have one cut, outside any disjunction, negation or if-then-else")
			}
		}
	}
}

func hasPlainCut(body Term) bool {
	return body.Equal(Make("!")) || body.Calls(comma) && slices.ContainsFunc(body.Args, hasPlainCut)
}
