package gdl

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"zenith/theory"
)

const lineWidth = 100

// theory writes the rules that Zenith needs, and any others that are asked for, and reads them back.
func (s *sheet) theory(also ...theory.Predicate) (*theory.Theory, error) {
	return theory.New(s.file, s.prolog(also))
}

func (s *sheet) needed(also ...theory.Predicate) []rule {
	return needed(s.rules, slices.Concat(also, []theory.Predicate{
		theory.Role, theory.State, theory.Init, theory.Legal, theory.Next, theory.Terminal, theory.Goal, theory.Payoff,
		theory.Operational, theory.Progress, theory.Cell, {Name: squareName, Arity: 1},
	})...)
}

// prolog writes the declarations, the rules of play, and then the static relations.
func (s *sheet) prolog(also []theory.Predicate) string {
	dynamic, byHead := s.dynamic(), map[theory.Predicate][]rule{}
	order := []theory.Predicate{theory.Role, {Name: squareName, Arity: 1}, theory.State, theory.Init, theory.Operational, theory.Progress, theory.Legal, theory.Next, theory.Terminal, theory.Goal, theory.Payoff}
	var static []theory.Predicate
	for _, r := range s.needed(also...) {
		p := r.head.Predicate()
		switch {
		case byHead[p] != nil || slices.Contains(order, p):
		case dynamic[p]:
			order = append(order, p)
		default:
			static = append(static, p)
		}
		byHead[p] = append(byHead[p], r)
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%% Translated from the GDL sheet %+q.\n", filepath.Base(s.file))
	for _, p := range slices.Concat(order, static) {
		if len(byHead[p]) > 0 {
			writeDefinition(&out, byHead[p])
		}
	}
	return out.String()
}

// writeDefinition puts facts side by side, and each rule on lines of its own.
func writeDefinition(out *strings.Builder, rules []rule) {
	column := lineWidth
	for _, r := range rules {
		text := r.String()
		if len(r.body) > 0 || column+len(text) > lineWidth {
			out.WriteString("\n")
			column = 0
		} else {
			text = "  " + text
		}
		out.WriteString(text)
		if column += len(text); len(r.body) > 0 || !r.head.IsGround() {
			column = lineWidth
		}
	}
	out.WriteString("\n")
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
