package theory

import (
	"context"
	"slices"
	"strconv"

	"github.com/ichiban/prolog/engine"
)

// ichiban/prolog resolves, backtracks and cuts, but never sees a clause as written. Each construct
// becomes a predicate of its own, so that nothing is compiled while it runs, and whatever is built in
// becomes a call of Go. For example, p(X) :- q(X), \+ X > 1 becomes
//
//	'$1'(Call) :- '$head'(t(X), Call), '$go'(0, q(X)), '$2'(t(X)).
//	'$2'(Call) :- '$head'(t(X), Call), '$go'(1, X > 1), !, '$go'(2, fail).
//	'$2'(Call) :- '$head'(t(X), Call).

// The predicates that ichiban/prolog is given.
const (
	matchHead = "$head"
	callGo    = "$go" // its first argument is an index into Interpreter.actions
)

// action answers a goal in Go.
type action func(ctx context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error)

// placedAction is an action, with the place of the clause that takes it.
type placedAction struct {
	place Place
	run   action
}

// translator writes the clauses for one rule or question.
type translator struct {
	*Interpreter
	place    Place // zero for a question
	cautious bool  // the rules that it calls are ordered cautiously
	nested   bool  // it runs as part of a call, under that call's limit
}

func (in *Interpreter) newName() string {
	in.names++
	return "$" + strconv.Itoa(in.names)
}

// procedureName keeps a theory's predicates apart from those that the interpreter makes.
func procedureName(p Predicate) string { return "theory:" + p.String() }

func packed(args ...Term) Term { return Make("t", args...) }

var (
	cutGoal  = Make("!")
	failGoal = Make("fail")
)

// addClause adds a clause to the predicate of that name. It is given its arguments as one term.
func (tr translator) addClause(name string, args []Term, body ...Term) {
	head, equations := linear(packed(args...))
	goals := append([]Term{Make(matchHead, head, Var("$Call"))}, tr.goals(AllOf(append(equations, body...)...))...)
	if last := goals[len(goals)-1]; tr.nested && len(body) > 0 && (last.Name != callGo || tr.entersRules(last.Args[1])) {
		// Leaving a call takes a step too. Otherwise each answer of a deep recursion would pass back through all its levels for nothing.
		goals = append(goals, Make(matchHead, ListOf(), ListOf()))
	}
	chain := goals[len(goals)-1]
	for _, goal := range slices.Backward(goals[:len(goals)-1]) {
		chain = Make(comma.Name, goal, chain)
	}
	clause := toEngine(Make(":-", Make(name, Var("$Call")), chain), map[string]engine.Variable{})
	// Every goal is callable, and the name is not built in, so this cannot fail.
	_, _ = engine.Assertz(tr.vm, clause, engine.Success, nil).Force(context.Background())
}

func (tr translator) entersRules(goal Term) bool {
	def := tr.theory.definitions[goal.Predicate()]
	return def != nil && !def.Enumerable
}

// linear returns a head in which no variable stands twice, and the equations that make up for it.
func linear(head Term) (Term, []Term) {
	var equations []Term
	seen := map[string]bool{}
	var rewrite func(t Term) Term
	rewrite = func(t Term) Term {
		if t.Kind == Variable && seen[t.Name] {
			again := Var("$again" + strconv.Itoa(len(equations)))
			equations = append(equations, Make(Equals.Name, again, t))
			return again
		} else if t.Kind == Variable {
			seen[t.Name] = true
		}
		args := make([]Term, len(t.Args))
		for i, arg := range t.Args {
			args[i] = rewrite(arg)
		}
		return t.With(args)
	}
	return rewrite(head), equations
}

// either returns the call of a new predicate that has a clause for each of some conjunctions.
func (tr translator) either(bodies ...Term) Term {
	name, vars := tr.newName(), Vars(VarNames(bodies...))
	for _, body := range bodies {
		tr.addClause(name, vars, body)
	}
	return Make(name, packed(vars...))
}

func (tr translator) inGo(goal Term, a action) []Term {
	tr.actions = append(tr.actions, placedAction{tr.place, a})
	return []Term{Make(callGo, Int(len(tr.actions)-1), goal)}
}

// goals translates a condition, in the form that it was written in or the one that Conditions gives.
func (tr translator) goals(goal Term) (goals []Term) {
	p, args := goal.Predicate(), goal.Args
	switch {
	case goal.Kind == And, goal.Calls(comma):
		for _, part := range args {
			goals = append(goals, tr.goals(part)...)
		}
		return goals
	case goal.Kind == Or && len(args) == 0:
		return tr.goals(failGoal)
	case goal.Kind == Or:
		return []Term{tr.either(args...)}
	case goal.Kind == Not:
		return []Term{tr.either(AllOf(AllOf(args...), cutGoal, failGoal), AllOf())}
	case tr.theory.definitions[p] != nil:
		return tr.callOf(tr.theory.definitions[p], goal)
	case library[p] != nil:
		return tr.inGo(goal, tr.answerLibrary)
	}
	switch p.Name {
	case "true":
		return nil
	case cutGoal.Name:
		return []Term{goal}
	case failGoal.Name, "false":
		return tr.inGo(goal, fail)
	case semicolon.Name:
		if first := args[0]; first.Calls(arrow) {
			return []Term{tr.either(AllOf(first.Args[0], cutGoal, first.Args[1]), args[1])}
		}
		return []Term{tr.either(args...)}
	case arrow.Name:
		return []Term{tr.either(AllOf(args[0], cutGoal, args[1]))}
	case "once":
		return []Term{tr.either(AllOf(args[0], cutGoal))}
	case `\+`, "not":
		return tr.goals(NotAll(args...))
	case "forall":
		return tr.goals(NotAll(args[0], NotAll(args[1])))
	case `\=`, `\==`:
		return tr.goals(NotAll(Make(p.Name[1:], args...)))
	case "nonvar":
		return tr.goals(NotAll(Make("var", args...)))
	case exists.Name:
		return tr.goals(args[1])
	case Equals.Name:
		return tr.inGo(goal, tr.equate)
	case "==":
		return tr.inGo(goal, tr.identical)
	case "var":
		return tr.inGo(goal, isVariable)
	case Symmetric.Name:
		return tr.inGo(goal, tr.symmetric)
	}
	return tr.gathering(goal)
}

// callOf translates a call of one of the theory's own predicates.
func (tr translator) callOf(def *Definition, call Term) []Term {
	switch {
	case def.Enumerable:
		return tr.inGo(call, tr.recall(def))
	case !tr.nested:
		return tr.inGo(call, tr.apart(def, tr.cautious))
	case def.Procedural:
		return []Term{Make(procedureName(def.Predicate), packed(call.Args...))}
	}
	return tr.inGo(call, func(_ context.Context, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
		return tr.enter(def, tr.cautious, goal, k, env)
	})
}

// order is Order, or OrderCautiously.
func (tr translator) order(conditions []Term, bound, wanted []string) ([]Term, error) {
	if tr.cautious {
		return tr.theory.OrderCautiously(conditions, bound, wanted)
	}
	return tr.theory.Order(conditions, bound, wanted, nil)
}

// enter runs a procedure, or a rule that needs its arguments in an order that suits those it has.
func (in *Interpreter) enter(def *Definition, cautious bool, goal engine.Term, k engine.Cont, env *engine.Env) (*engine.Promise, error) {
	asWritten := func() (*engine.Promise, error) {
		return in.arrive(procedureName(def.Predicate), engine.NewAtom("t").Apply(arguments(goal)...), k, env), nil
	}
	if def.Procedural {
		return asWritten()
	}
	names := map[engine.Variable]string{}
	call, _, err := in.read(goal, env, names)
	if err != nil {
		return nil, err
	}
	pattern, parts := opened(call, nil)
	given, key := make([]bool, len(parts)), clauseKey{pattern.Hash(), cautious}
	for i, part := range parts {
		if given[i] = part.IsGround(); given[i] {
			key.hash = Mix(key.hash, uint64(i))
		}
	}
	name, known := in.translated[key]
	if !known {
		name = in.translateFor(def, pattern, given, cautious)
		in.translated[key] = name
	}
	if name == "" {
		return asWritten()
	}
	return in.arrive(name, toEngine(packed(parts...), variablesOf(names)), k, env), nil
}

// translateFor adds the rules of def in an order that suits a call, and returns their name. There is
// none if a procedure makes a call for which they cannot be ordered.
func (in *Interpreter) translateFor(def *Definition, pattern Term, given []bool, cautious bool) string {
	rules := def.rulesFor(pattern, len(given))
	if len(rules) == 0 || pattern.Contains(func(t Term) bool { return t.Calls(cons) }) {
		return ""
	}
	name := in.newName()
	for _, rule := range rules {
		tr := translator{in, rule.Place, cautious, true}
		ordered, err := tr.order(rule.Body, rule.inputs(given), VarNames(rule.Head))
		if err != nil {
			return ""
		}
		tr.addClause(name, rule.Head.Args, ordered...)
	}
	return name
}
