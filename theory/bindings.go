package theory

// Bindings gives terms to variables, by name.
type Bindings map[string]Term

// Replace returns t with each bound variable replaced once, so that it can swap two variables.
func (b Bindings) Replace(t Term) Term {
	if t.Kind == Variable {
		if value, ok := b[t.Name]; ok {
			return value
		}
	}
	return t.With(b.ReplaceAll(t.Args))
}

// ReplaceAll is Replace on each of some terms.
func (b Bindings) ReplaceAll(terms []Term) []Term {
	if len(terms) == 0 {
		return nil
	}
	replaced := make([]Term, len(terms))
	for i, t := range terms {
		replaced[i] = b.Replace(t)
	}
	return replaced
}

// Match extends b so that pattern becomes target, binding only the variables that free accepts.
// After a failure b may hold some of the bindings.
func (b Bindings) Match(pattern, target Term, free func(name string) bool) bool {
	if pattern.Kind == Variable && free(pattern.Name) {
		if value, ok := b[pattern.Name]; ok {
			return value.Equal(target)
		}
		b[pattern.Name] = target
		return true
	}
	if !pattern.SameFunctor(target) {
		return false
	}
	for i := range pattern.Args {
		if !b.Match(pattern.Args[i], target.Args[i], free) {
			return false
		}
	}
	return true
}
