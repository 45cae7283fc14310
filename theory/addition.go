package theory

import (
	"fmt"
	"slices"
	"strings"
)

// Addition is a predicate that discovery has defined on top of a theory. It changes no rule of play.
type Addition struct {
	Head  Term
	Rules []Rule

	// Meaning says how the predicate was made, in the variables of Head, so that it can be put into
	// words. docs/models.md lists the meanings.
	Meaning Term
}

// AdditionFact declares an Addition in a model's file: addition(Head, Meaning).
var AdditionFact = Predicate{"addition", 2}

// Additions lists the predicates that Extend has added, each after those that it calls.
func (t *Theory) Additions() []Addition { return t.additions }

// Addition returns the added predicate that a condition calls, if it calls one.
func (t *Theory) Addition(call Term) (Addition, bool) {
	i := slices.IndexFunc(t.additions, func(a Addition) bool { return call.Calls(a.Head.Predicate()) })
	if i < 0 {
		return Addition{}, false
	}
	return t.additions[i], true
}

// Extend returns the theory with more predicates. The result has the same Source, Definitions and
// Fingerprint, and a compiler of t can go on with it.
func (t *Theory) Extend(more []Addition) (*Theory, error) {
	more = slices.DeleteFunc(slices.Clone(more), func(a Addition) bool {
		old, ok := t.Addition(a.Head)
		return ok && old.clauses() == a.clauses()
	})
	if len(more) == 0 {
		return t, nil
	}
	all, source := slices.Concat(t.additions, more), t.Source+"\n"
	for i, a := range all {
		p := a.Head.Predicate()
		if i >= len(t.additions) && (t.definitions[p] != nil || slices.Contains(contract, p)) {
			return nil, fmt.Errorf("%s cannot be added, since that name is taken", p)
		}
		source += a.clauses()
	}
	whole, err := New(t.Name, source)
	if err != nil {
		return nil, fmt.Errorf("in the predicates that are added to the rules: %w", err)
	}
	extended := *t
	extended.additions, extended.definitions, extended.inOrder = all, whole.definitions, slices.Clip(t.inOrder)
	for _, def := range whole.inOrder {
		if old := t.definitions[def.Predicate]; old != nil {
			extended.definitions[def.Predicate] = old
		} else {
			extended.inOrder = append(extended.inOrder, def)
		}
	}
	return &extended, nil
}

func (a Addition) clauses() string {
	var out strings.Builder
	for _, rule := range a.Rules {
		blanks := Bindings{}
		for name, n := range Occurrences(rule.Head, AllOf(rule.Body...)) {
			if n == 1 {
				blanks[name] = Var("_")
			}
		}
		if out.WriteString(blanks.Replace(rule.Head).String()); len(rule.Body) > 0 {
			out.WriteString(" :-\n    " + Join(blanks.ReplaceAll(rule.Body)))
		}
		out.WriteString(".\n")
	}
	return out.String()
}

// AdditionsInProlog writes the added predicates, each under its AdditionFact. They build on each
// other too deeply for plain Prolog, so SWI-Prolog is told to remember them until the state changes.
func (t *Theory) AdditionsInProlog() string {
	var out strings.Builder
	for _, def := range t.inOrder {
		if def.IsState && len(t.additions) > 0 {
			fmt.Fprintf(&out, ":- dynamic(as(%s, incremental)).\n", def.Predicate)
		}
	}
	for _, a := range t.additions {
		fmt.Fprintf(&out, "\n%s.\n", Make(AdditionFact.Name, a.Head, a.Meaning))
		if p := a.Head.Predicate(); t.definitions[p].Dynamic {
			fmt.Fprintf(&out, ":- table(as(%s, incremental)).\n", p)
		}
		out.WriteString(a.clauses())
	}
	return out.String()
}
