package theory

import (
	"slices"
	"strconv"
)

// A call's mode is the set of its variables that have values. Most conditions are relations: their
// answers in one mode are those in another, filtered. The rest are modal, and Order keeps their modes
// as they are written.

// isModal reports whether a condition may have other answers in another mode. A negation or a count is
// not, since it always waits for all the variables that it shares.
func (t *Theory) isModal(condition Term) bool {
	if condition.Kind != Compound {
		return condition.Kind != Not && slices.ContainsFunc(condition.Args, t.isModal)
	}
	p := condition.Predicate()
	if def := t.definitions[p]; def != nil {
		return def.Modal
	}
	// Spelling gives '1' one way, and takes 1 the other.
	return p == memberchk || len(library[p]) > 1 && spellingNames[p.Name]
}

// OrderMatters reports whether some conditions, or any inside them, might mean something else in another order.
func (t *Theory) OrderMatters(conditions []Term) (matters bool) {
	EachCall(conditions, func(call Term, _ bool) { matters = matters || t.isModal(call) })
	return matters
}

var spellingNames = map[string]bool{"atom_concat": true, "atom_chars": true, "atom_codes": true, "number_chars": true, "number_codes": true}

// maxOpenDepth is how far into an argument Open looks for parts that have values.
const maxOpenDepth = 8

// Open takes apart the arguments of a call that are only partly bound, so that p(move(From, To)) can use
// From to find To. It returns the parts, and the rules of d with heads that match them one for one.
func (d *Definition) Open(call Term, bound []string) (parts []Term, rules []Rule) {
	pattern, parts := opened(call, bound)
	return parts, d.rulesFor(pattern, len(parts))
}

// opened returns a call with a numbered variable in place of each part, and the parts.
func opened(call Term, bound []string) (pattern Term, parts []Term) {
	var general func(t Term, depth int) Term
	general = func(t Term, depth int) Term {
		isBound := IsBound(t, bound)
		if !isBound && t.Kind != Variable && depth <= maxOpenDepth {
			args := make([]Term, len(t.Args))
			for i, arg := range t.Args {
				args[i] = general(arg, depth+1)
			}
			return t.With(args)
		}
		i := slices.IndexFunc(parts, t.Equal)
		if i < 0 || isBound {
			i, parts = len(parts), append(parts, t)
		}
		return partName(i)
	}
	pattern = call.With(make([]Term, len(call.Args)))
	for i, arg := range call.Args {
		pattern.Args[i] = general(arg, 1)
	}
	return pattern, parts
}

func (d *Definition) rulesFor(pattern Term, parts int) (rules []Rule) {
	head := Make(pattern.Name)
	for i := range parts {
		head.Args = append(head.Args, partName(i))
	}
	if head.Equal(pattern) {
		return d.Rules
	}
	for _, rule := range d.Rules {
		if b := (Bindings{}); b.unify(pattern, rule.Head) {
			rule.Head, rule.Body, rule.written = b.Replace(head), b.ReplaceAll(rule.Body), b.Replace(rule.written)
			rules = append(rules, rule)
		}
	}
	return rules
}

// inputs lists the variables that a rule is given with some of its arguments.
func (r Rule) inputs(given []bool) (names []string) {
	for i, arg := range r.Head.Args {
		if given[i] {
			names = AddVarNames(names, arg)
		}
	}
	return names
}

func partName(i int) Term { return Var("_#part" + strconv.Itoa(i)) }

// unify extends b, in whose terms no variable is bound, so that it makes x and y equal.
func (b Bindings) unify(x, y Term) bool {
	if x, y = b.Replace(x), b.Replace(y); x.Kind != Variable {
		x, y = y, x
	}
	if x.Kind == Variable && !x.Equal(y) {
		if y.Contains(x.Equal) {
			return false
		}
		for name, value := range b {
			b[name] = Bindings{x.Name: y}.Replace(value)
		}
		b[x.Name] = y
		return true
	}
	x, y = x.like(y), y.like(x)
	return x.SameFunctor(y) && slices.EqualFunc(x.Args, y.Args, b.unify)
}

// like returns a list as its first cell if another term is a list with an open end, so that they can be matched.
func (t Term) like(other Term) Term {
	if other.Calls(cons) && len(items(t)) > 0 {
		return Make(cons.Name, t.Args[0], ListOf(t.Args[1:]...))
	}
	return t
}
