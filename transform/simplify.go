package transform

import (
	"slices"

	"zenith/features"
	"zenith/theory"
)

// Simplify returns a tidy clause with the same value in every state. It reports false for a clause
// that can never hold, or that cannot be run.
func (k *Knowledge) Simplify(c features.Clause) (features.Clause, bool) {
	s := simplifier{Knowledge: k, counted: c.Vars, pins: theory.Bindings{}}
	conditions := newNamer(c).separate(c.Conditions, slices.Concat(features.Sides(), c.Vars))
	if vars, examples := c.Pins(); vars != nil {
		conditions = conditions[1:]
		for i, name := range vars {
			example := examples[i]
			if role := k.rules.Role(example); name == features.Opponent && role >= 0 {
				name, example = features.Player, k.rules.Roles[1-role]
			}
			if old, twice := s.pins[name]; twice && !old.Equal(example) {
				return c, false
			}
			conditions = append(conditions, s.pin(name, example)...)
		}
	}
	conditions, ok := s.conjunction(conditions, scope{top: true, visible: features.Sides()})
	if !ok {
		return c, false
	}
	return k.tidy(features.Clause{Vars: s.counted, Conditions: conditions, Shape: c.Shape}, s.pins)
}

// separate renames the variables that are local to a negation or a branch, so that no two scopes
// share a name by chance and rewrites can move conditions between scopes.
func (n *namer) separate(conditions []theory.Term, visible []string) []theory.Term {
	result := slices.Clone(conditions)
	for i, c := range conditions {
		if c.Kind == theory.Compound {
			continue
		}
		shared := theory.Shared(conditions, i, visible)
		local := func(inner []theory.Term) []theory.Term {
			return n.separate(n.apart(shared, inner...).ReplaceAll(inner), shared)
		}
		if c.Kind == theory.Not {
			result[i] = c.With(local(c.Args))
			continue
		}
		branches := make([]theory.Term, len(c.Args))
		for b, branch := range c.Args {
			branches[b] = theory.AllOf(local(branch.Args)...)
		}
		result[i] = c.With(branches)
	}
	return result
}

// simplifier rewrites one clause. The pins are held apart from its conditions.
type simplifier struct {
	*Knowledge
	counted []string
	pins    theory.Bindings // each pinned variable's example
}

// scope is where a conjunction stands.
type scope struct {
	top     bool
	visible []string      // variables that have a meaning outside it
	known   []theory.Term // conditions that hold around it
}

// outcome is what a rewrite did to a conjunction.
type outcome uint8

const (
	unchanged outcome = iota
	changed
	impossible
)

func (s *simplifier) isPinned(t theory.Term) bool {
	_, ok := s.pins[t.Name]
	return ok && t.Kind == theory.Variable
}

// pin fixes a variable. If another is fixed to the same example, it returns their equation instead.
func (s *simplifier) pin(name string, example theory.Term) []theory.Term {
	for other, value := range s.pins {
		if value.Equal(example) && (other == name || name != features.Player && other != features.Player) {
			return []theory.Term{equation(theory.Var(name), theory.Var(other))}
		}
	}
	s.pins[name] = example
	return nil
}

// isFixed reports whether a variable's value matters outside the scope.
func (s *simplifier) isFixed(name string, in scope) bool {
	return slices.Contains(in.visible, name) || slices.Contains(s.counted, name) || s.isPinned(theory.Var(name))
}

// conjunction rewrites conditions until no rule applies, and reports whether they can hold.
func (s *simplifier) conjunction(conditions []theory.Term, in scope) ([]theory.Term, bool) {
	for i := 0; i < len(conditions); i++ {
		rewrite := s.call
		switch c := conditions[i]; {
		case c.Kind == theory.Not:
			rewrite = s.negation
		case c.Kind == theory.Or:
			rewrite = s.disjunction
		case c.Calls(theory.Equals):
			rewrite = s.equation
		}
		switch next, what := rewrite(conditions, i, in); what {
		case impossible:
			return nil, false
		case changed:
			conditions, i = next, -1
		}
	}
	return conditions, true
}

// inside returns the scope of the parts of conditions[i].
func inside(conditions []theory.Term, i int, in scope) scope {
	others := splice(conditions, i)
	return scope{visible: theory.AddVarNames(in.visible, others...), known: slices.Concat(in.known, others)}
}

func (s *simplifier) negation(conditions []theory.Term, i int, in scope) ([]theory.Term, outcome) {
	not, around := conditions[i], inside(conditions, i, in)
	inner, possible := s.conjunction(not.Args, around)
	switch {
	case !possible: // \+ false
		return splice(conditions, i), changed
	case len(inner) == 0: // \+ true
		return nil, impossible
	case len(inner) == 1 && inner[0].Kind == theory.Not: // \+ \+ A
		return splice(conditions, i, inner[0].Args...), changed
	case len(inner) == 1 && inner[0].Kind == theory.Or: // \+ (A ; B)
		neither := make([]theory.Term, len(inner[0].Args))
		for b, branch := range inner[0].Args {
			neither[b] = theory.NotAll(branch.Args...)
		}
		return splice(conditions, i, neither...), changed
	case !not.Equal(not.With(inner)):
		return splice(conditions, i, not.With(inner)), changed
	}
	for _, other := range around.known { // \+ A, \+ A
		if other.SameFunctor(not) && s.isVariant(not, other, around) {
			return splice(conditions, i), changed
		}
	}
	return conditions, unchanged
}

// isVariant reports whether two negations differ only in the names of their own variables.
func (s *simplifier) isVariant(not, other theory.Term, around scope) bool {
	names := theory.Bindings{}
	if !names.Match(not, other, func(name string) bool { return !s.isFixed(name, around) }) {
		return false
	}
	seen := theory.Occurrences(slices.Concat(around.known, []theory.Term{not}, theory.Vars(features.Sides()))...)
	own, images := theory.Occurrences(other), map[string]bool{}
	for _, image := range names {
		if image.Kind != theory.Variable || images[image.Name] || seen[image.Name] != own[image.Name] || s.isFixed(image.Name, scope{}) {
			return false
		}
		images[image.Name] = true
	}
	return true
}

func (s *simplifier) disjunction(conditions []theory.Term, i int, in scope) ([]theory.Term, outcome) {
	or, around := conditions[i], inside(conditions, i, in)
	var branches []theory.Term
	for _, branch := range or.Args {
		inner, possible := s.conjunction(branch.Args, around)
		switch {
		case !possible:
		case len(inner) == 0: // true ; B
			return splice(conditions, i), changed
		case len(inner) == 1 && inner[0].Kind == theory.Or: // (A ; B) ; C
			branches = append(branches, inner[0].Args...)
		case !slices.ContainsFunc(branches, theory.AllOf(inner...).Equal): // A ; A
			branches = append(branches, theory.AllOf(inner...))
		}
	}
	switch {
	case len(branches) == 0:
		return nil, impossible
	case len(branches) == 1:
		return splice(conditions, i, branches[0].Args...), changed
	case !or.Equal(or.With(branches)):
		return splice(conditions, i, or.With(branches)), changed
	}
	for _, c := range branches[0].Args { // (A, B ; A, C)
		if !slices.ContainsFunc(branches, func(b theory.Term) bool { return !slices.ContainsFunc(b.Args, c.Equal) }) {
			for b, branch := range branches {
				branches[b] = theory.AllOf(slices.DeleteFunc(slices.Clone(branch.Args), c.Equal)...)
			}
			return splice(conditions, i, or.With(branches), c), changed
		}
	}
	return conditions, unchanged
}

func (s *simplifier) equation(conditions []theory.Term, i int, in scope) ([]theory.Term, outcome) {
	a, b := conditions[i].Args[0], conditions[i].Args[1]
	isSide := func(t theory.Term) bool { return t.Kind == theory.Variable && features.IsSide(t.Name) }
	switch {
	case a.Equal(b):
		return splice(conditions, i), changed
	case isSide(a) && isSide(b), s.isPinned(a) && s.isPinned(b):
		return nil, impossible
	case a.Kind != theory.Variable && b.Kind != theory.Variable:
		if !a.SameFunctor(b) {
			return nil, impossible
		}
		parts := make([]theory.Term, len(a.Args))
		for k := range parts {
			parts[k] = equation(a.Args[k], b.Args[k])
		}
		return splice(conditions, i, parts...), changed
	}
	for _, pair := range [][2]theory.Term{{a, b}, {b, a}} {
		v, value := pair[0], pair[1]
		if v.Kind != theory.Variable || isSide(v) || s.isPinned(v) {
			continue
		}
		if value.Contains(v.Equal) {
			return nil, impossible
		}
		if at := slices.Index(s.counted, v.Name); at >= 0 && in.top {
			if !s.isFixed(value.Name, in) && value.Kind == theory.Variable {
				continue // the other variable gives way
			}
			counted := theory.VarNames(splice(theory.Vars(s.counted), at, value)...)
			s.counted = slices.DeleteFunc(counted, features.IsSide)
		} else if s.isFixed(v.Name, in) {
			continue
		}
		return theory.Bindings{v.Name: value}.ReplaceAll(splice(conditions, i)), changed
	}
	return conditions, unchanged
}

func (s *simplifier) call(conditions []theory.Term, i int, in scope) ([]theory.Term, outcome) {
	call, others := conditions[i], splice(conditions, i)
	elsewhere := theory.VarNames(others...)
	private := func(name string) bool { return !s.isFixed(name, in) && !slices.Contains(elsewhere, name) }
	for _, other := range slices.Concat(others, in.known) {
		switch {
		case other.SameFunctor(call) && (theory.Bindings{}).Match(call, other, private), s.implies(other, call): // A, A
			return others, changed
		case other.Kind == theory.Not && len(other.Args) == 1 && other.Args[0].Equal(call): // A, \+ A
			return nil, impossible
		}
	}
	return s.evaluate(conditions, i, in, private)
}

// implies reports whether a call gives a variable only values for which a static test holds.
func (s *simplifier) implies(call, test theory.Term) bool {
	if len(test.Args) != 1 || call.Kind != theory.Compound {
		return false
	}
	position := slices.IndexFunc(call.Args, test.Args[0].Equal)
	if position < 0 {
		return false
	}
	from, to := s.relationOf(call), s.relationOf(test)
	if from == nil || to == nil || !to.static {
		return false
	}
	for value := range from.columns[position] {
		if to.columns[0][value] == nil {
			return false
		}
	}
	return true
}
