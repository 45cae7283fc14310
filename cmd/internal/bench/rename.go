package bench

import (
	"fmt"
	"slices"
	"strings"

	"zenith/internal/harness"
	"zenith/theory"
)

// reserved are the predicates through which Zenith reads any theory.
var reserved = []theory.Predicate{
	theory.Role, theory.State, theory.Init, theory.Turn, theory.Legal, theory.Next,
	theory.Terminal, theory.Goal, theory.Payoff, theory.Operational, theory.Progress, theory.Cell,
}

// Rename returns the text of a theory in which each of its own predicates and constants has a
// meaningless name. The names are dealt at random, so that their order tells nothing either.
func Rename(t *theory.Theory, seed uint64) (string, error) {
	sentences, err := theory.Parse(t.Name, t.Source)
	if err != nil {
		return "", err
	}
	var own []string
	for _, s := range sentences {
		s.Term.Walk(func(term theory.Term) {
			if isOwn(t, term) && !slices.Contains(own, term.Name) {
				own = append(own, term.Name)
			}
		})
	}
	names := map[string]string{}
	for i, number := range harness.Rand(seed, "renaming", 0).Perm(len(own)) {
		names[own[i]] = fmt.Sprintf("zz%d", number)
	}
	var out strings.Builder
	for _, s := range sentences {
		head, body := theory.SplitClause(renameTerm(theory.Anonymous(s.Term), names))
		if body.Equal(theory.Make("true")) {
			fmt.Fprintf(&out, "%s.\n", head)
		} else {
			fmt.Fprintf(&out, "%s :- %s.\n", head, theory.Join(conjuncts(body)))
		}
	}
	return out.String(), nil
}

func conjuncts(body theory.Term) []theory.Term {
	if body.Calls(theory.Predicate{Name: ",", Arity: 2}) {
		return append(conjuncts(body.Args[0]), conjuncts(body.Args[1])...)
	}
	return []theory.Term{body}
}

// isOwn reports whether the theory chose a term's name.
func isOwn(t *theory.Theory, term theory.Term) bool {
	if term.Kind != theory.Compound || slices.ContainsFunc(reserved, func(p theory.Predicate) bool { return p.Name == term.Name }) {
		return false
	}
	isControl := slices.Contains([]string{"true", "fail", "false", "!"}, term.Name)
	return t.Definition(term.Predicate()) != nil || term.IsAtom() && !isControl
}

func renameTerm(term theory.Term, names map[string]string) theory.Term {
	args := make([]theory.Term, len(term.Args))
	for i, arg := range term.Args {
		args[i] = renameTerm(arg, names)
	}
	if name, ok := names[term.Name]; ok && term.Kind == theory.Compound {
		term.Name = name
	}
	return term.With(args)
}
