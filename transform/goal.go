package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// GoalName is the name of the transformation that Goal carries out.
const GoalName = "goal"

// Goal makes the first features, from the theory's goal, payoff and end. It splits a conjunction into
// its conditions, and a comparison into the counts that it compares. A condition with free
// variables becomes the count of their values; one without becomes a test, and is split in turn.
// A rule that only looks at the state is also counted whole.
func (k *Knowledge) Goal() []features.Clause {
	g := goalSplitter{Knowledge: k, namer: newNamer(features.Clause{}), seen: map[theory.Predicate]bool{}}
	for _, p := range []theory.Predicate{theory.Goal, theory.Payoff, theory.Terminal} {
		g.descend(k.rules.Theory.Definition(p))
	}
	return k.simplifyAll(g.made)
}

type goalSplitter struct {
	*Knowledge
	*namer
	seen map[theory.Predicate]bool
	made []features.Clause
}

func (g *goalSplitter) descend(def *theory.Definition) {
	if g.seen[def.Predicate] {
		return
	}
	g.seen[def.Predicate] = true
	for _, rule := range def.Rules {
		body := g.apart(nil, rule.Body...).ReplaceAll(rule.Body)
		g.split(body)
		if len(body) > 1 && g.isPlain(body) {
			g.add(outerVars(features.Clause{Conditions: body}), body)
		}
	}
}

// isPlain reports whether some conditions have nothing in them to open or to split.
func (g *goalSplitter) isPlain(conditions []theory.Term) bool {
	plain := true
	theory.EachCall(conditions, func(call theory.Term, _ bool) {
		plain = plain && g.definition(call) == nil && !call.Calls(theory.Count)
	})
	return plain
}

func (g *goalSplitter) split(conditions []theory.Term) {
	for _, c := range conditions {
		def := g.definition(c)
		switch {
		case !g.rules.Theory.IsDynamic(c):
		case c.Kind != theory.Compound:
			g.split(c.Args)
		case c.Calls(theory.Count), c.Calls(theory.Aggregate):
			gathered, _ := c.AsGathering()
			g.add(gathered.Over, gathered.Conditions)
			if sum, ok := features.Gathered(c); ok && c.Calls(theory.Aggregate) {
				g.add(sum.Vars, sum.Conditions)
			}
		case def != nil && g.yieldsNumber(c):
			g.descend(def)
		default:
			if counted := g.add(theory.VarNames(c), []theory.Term{c}); len(counted) == 0 && def != nil {
				g.descend(def)
			}
		}
	}
}

// yieldsNumber reports whether a call's definition counts or computes.
func (g *goalSplitter) yieldsNumber(call theory.Term) bool {
	found := false
	for _, rule := range g.definition(call).Rules {
		theory.EachCall(rule.Body, func(inner theory.Term, _ bool) {
			result := slices.Contains([]string{theory.Count.Name, theory.Aggregate.Name, "is"}, inner.Name)
			found = found || result && slices.ContainsFunc(rule.Head.Args, func(arg theory.Term) bool {
				return arg.Kind == theory.Variable && slices.ContainsFunc(inner.Args, arg.Equal)
			})
		})
	}
	return found
}

// add makes a feature in which the first role that the conditions mention is Player, and the second
// Opponent. It returns the variables that are left to count.
func (g *goalSplitter) add(vars []string, conditions []theory.Term) []string {
	var roles []theory.Term
	written := conditions
	conditions = mapCalls(conditions, func(call theory.Term) theory.Term {
		args := slices.Clone(call.Args)
		for i, arg := range args {
			if !g.isRole(arg, call) {
				continue
			}
			if !slices.ContainsFunc(roles, arg.Equal) {
				roles = append(roles, arg)
			}
			if side := slices.IndexFunc(roles, arg.Equal); side < len(features.Sides()) {
				args[i] = theory.Var(features.Sides()[side])
			}
		}
		return call.With(args)
	})
	left := theory.VarNames(conditions...)
	vars = slices.DeleteFunc(vars, func(name string) bool { return !slices.Contains(left, name) })
	g.made = append(g.made, features.Clause{Vars: vars, Conditions: conditions})
	if g.Sided && (len(roles) == 0 || roles[0].Kind != theory.Variable) { // the rule speaks for one role
		role := 0
		if len(roles) > 0 {
			role = g.rules.Role(roles[0])
		}
		g.made = append(g.made, g.forRole(features.Clause{Vars: vars, Conditions: written}, role))
	}
	return vars
}
