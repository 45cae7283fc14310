package gdl

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"zenith/theory"
)

const lineWidth = 100

// listing is the text of a theory, with the line of the sheet that each of its lines comes from.
type listing struct {
	text    strings.Builder
	origins []theory.Place
}

func (l *listing) write(text string, origin theory.Place) {
	l.text.WriteString(text)
	for range strings.Count(text, "\n") {
		l.origins = append(l.origins, origin)
	}
}

// theory writes the rules, and some comments after them, and reads them back. Each clause, and each fault, has its place in the sheet.
func (s *sheet) theory(comments string) (*theory.Theory, error) {
	l := s.prolog()
	if comments != "" {
		l.write("\n"+comments, s.placeOf(role))
	}
	inSheet := func(p theory.Place) theory.Place { return l.origins[min(max(p.Line, 1), len(l.origins))-1] }
	t, err := theory.New(s.file, l.text.String())
	var faults theory.Faults
	if errors.As(err, &faults) {
		for i := range faults {
			faults[i].Place = inSheet(faults[i].Place)
		}
	}
	if err != nil {
		return nil, err
	}
	for _, def := range t.Definitions() {
		for i := range def.Rules {
			def.Rules[i].Place = inSheet(def.Rules[i].Place)
		}
	}
	return t, nil
}

// firstPredicates are those through which Zenith reads a translation, in the order in which they are written.
var firstPredicates = []theory.Predicate{
	theory.Role, {Name: squareName, Arity: 1}, theory.State, theory.Init, theory.Operational, theory.Progress,
	theory.Legal, theory.Stuck, theory.Next, theory.Terminal, theory.Goal, theory.Payoff,
}

func (s *sheet) needed() []rule { return needed(s.rules, append(firstPredicates, theory.Cell)...) }

// prolog writes the declarations, the rules of play, and then the static relations.
func (s *sheet) prolog() *listing {
	dynamic, rules := s.dynamic(), s.needed()
	order, static, seen := slices.Clone(firstPredicates), []theory.Predicate(nil), map[theory.Predicate]bool{}
	for _, r := range rules {
		switch p := r.head.Predicate(); {
		case seen[p] || slices.Contains(firstPredicates, p):
		case dynamic[p]:
			order = append(order, p)
		default:
			static = append(static, p)
		}
		seen[r.head.Predicate()] = true
	}
	out, definitions, top := &listing{}, byHead(rules), s.placeOf(role)
	out.write(fmt.Sprintf("%% Translated from the GDL sheet %+q.\n", filepath.Base(s.file)), top)
	for _, p := range slices.Concat(order, static) {
		if len(definitions[p]) > 0 {
			out.write("\n", top)
			out.writeDefinition(definitions[p], top)
		}
	}
	return out
}

// writeDefinition puts facts side by side, and each rule on lines of its own. A rule that the translation
// added takes the place of the one before it.
func (l *listing) writeDefinition(rules []rule, place theory.Place) {
	isFact := func(r rule) bool { return len(r.body) == 0 && r.head.IsGround() }
	for len(rules) > 0 {
		first, line := rules[0], rules[0].String()
		for rules = rules[1:]; isFact(first) && len(rules) > 0 && isFact(rules[0]) && len(line)+len(rules[0].String()) < lineWidth; rules = rules[1:] {
			line += "  " + rules[0].String()
		}
		if first.place.Line > 0 {
			place = first.place
		}
		l.write(line+"\n", place)
	}
}

func (r rule) String() string {
	blanks := theory.Bindings{}
	for name, n := range theory.Occurrences(r.terms()...) {
		if n == 1 {
			blanks[name] = theory.Var("_")
		}
	}
	r = r.replace(blanks)
	head, body := r.head.String(), theory.Join(r.body)
	switch {
	case r.head.Calls(theory.Operational):
		return strings.Replace(head, " / ", "/", 1) + "."
	case body == "":
		return head + "."
	case len(head)+len(body) < lineWidth-4:
		return head + " :- " + body + "."
	case len(body) >= lineWidth-4:
		lines := make([]string, len(r.body))
		for i, c := range r.body {
			lines[i] = c.String()
		}
		body = strings.Join(lines, ",\n    ")
	}
	return head + " :-\n    " + body + "."
}
