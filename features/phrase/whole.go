package phrase

import (
	"fmt"
	"slices"
	"strings"

	"zenith/theory"
)

// qualifyByWhole says what the parts of a thing such as a line hold. The variable is the whole, or one of the parts.
func (s *speech) qualifyByWhole(t *things, whole theory.Term, variable string) {
	name, noun, parts := whole.Args[0].Name, whole.Args[1].Name, whole.Args[2].Args
	if name != variable {
		s.pending = append(s.pending, whole)
		place := ordinal(slices.IndexFunc(parts, theory.Var(variable).Equal), len(parts))
		t.modifiers = append(t.modifiers, modifier{text: join("that", agree("comes", number(t.many)), place, "in", s.describe(name, noun, false).some(false)), complex: true})
		return
	}
	t.noun, s.nouns[name] = noun, noun
	var kinds []string
	places := map[string][]string{}
	for i, part := range parts {
		kind := ""
		if part.IsGround() {
			kind = s.constant(part)
		} else if s.isNew(part) {
			kind = s.describePart(part.Name)
		}
		if kind != "" && places[kind] == nil {
			kinds = append(kinds, kind)
		}
		places[kind] = append(places[kind], ordinal(i, len(parts)))
	}
	switch {
	case len(kinds) == 0:
	case len(places[kinds[0]]) == len(parts) && strings.HasPrefix(kinds[0], "not "):
		t.modifiers = append(t.modifiers, modifier{text: join("with nothing of", strings.TrimPrefix(kinds[0], "not "))})
	case len(places[kinds[0]]) == len(parts):
		t.modifiers = append(t.modifiers, modifier{text: join("that", agree("is", number(t.many)), "all", kinds[0])})
	default:
		for i, kind := range kinds {
			kinds[i] = join("whose", Series(places[kind]), agree("is", number(len(places[kind]) > 1)), kind)
		}
		t.modifiers = append(t.modifiers, modifier{text: Series(kinds)})
	}
}

// ordinal names the i-th of n places.
func ordinal(i, n int) string {
	switch names := []string{"first", "second", "third", "fourth", "fifth"}; {
	case i == n-1:
		return "last"
	case i >= 0 && i < len(names):
		return names[i]
	}
	return fmt.Sprintf("number %d", i+1)
}

// describePart says in a word or two what is known of one part of a whole: "mine", "empty".
func (s *speech) describePart(variable string) string {
	plain := s.nounFor(variable)
	if owner := s.absentOwner(variable); owner != nil {
		return "not " + owner.alone
	}
	t := s.describe(variable, plain, false)
	switch {
	case t.owner != nil && len(t.adjectives)+len(t.modifiers) == 0:
		return t.owner.alone
	case t.noun == plain && t.owner == nil:
		return join(join(t.adjectives...), t.tail(false))
	}
	return t.one(false)
}

// absentOwner returns the side that has no piece on a cell, if that is all that is said of the cell.
func (s *speech) absentOwner(variable string) *Side {
	about := slices.DeleteFunc(slices.Clone(s.pending), func(c theory.Term) bool { return !mentions(c, variable) })
	if len(about) != 1 || about[0].Kind != theory.Not || len(about[0].Args) != 1 || about[0].Args[0].Kind != theory.Compound {
		return nil
	}
	owner := s.ownerBy(about[0].Args[0], variable)
	if owner != nil {
		s.take(about[0].Equal)
	}
	return owner
}
