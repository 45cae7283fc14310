package phrase

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
)

// pieceFacts lists the facts of the state that join a cell and a role, and at most a word for the kind of piece.
func pieceFacts(rules *compile.Rules) []theory.Predicate {
	found := map[theory.Predicate]bool{}
	for _, fact := range rules.Facts {
		args := fact.Term.Args
		others := slices.DeleteFunc(slices.Clone(args), func(arg theory.Term) bool { return rules.Role(arg) >= 0 })
		if fact.Cell >= 0 && len(others) == len(args)-1 && (len(others) == 1 || len(others) == 2 && others[0].IsAtom() && others[1].IsAtom()) {
			found[fact.Term.Predicate()] = true
		}
	}
	return slices.Collect(maps.Keys(found))
}

// numbered tells apart the parameters that have one name.
func numbered(names []string) []string {
	distinct := slices.Clone(names)
	for i, name := range names {
		if slices.Index(names, name) < i {
			distinct[i] = fmt.Sprint(name, i+1)
		}
	}
	return distinct
}

const unknown = "Value"

var isWord = regexp.MustCompile(`^[A-Z][a-z]{2,}\d*$`).MatchString

// argumentNouns finds a noun for each argument of each predicate. Players and squares are traced
// from role/1 and cell/3 through the rules, and the rest are named after the theory's variables.
func argumentNouns(rules *compile.Rules) map[theory.Predicate][]string {
	nouns := map[theory.Predicate][]string{}
	var clauses [][]theory.Term // the calls in each rule
	for _, definition := range rules.Theory.Definitions() {
		nouns[definition.Predicate] = slices.Repeat([]string{unknown}, definition.Predicate.Arity)
		for _, rule := range definition.Rules {
			var calls []theory.Term
			theory.AllOf(rule.Head, theory.AllOf(rule.Body...)).Walk(func(t theory.Term) {
				if t.Kind == theory.Compound && rules.Theory.Definition(t.Predicate()) != nil {
					calls = append(calls, t)
				}
			})
			clauses = append(clauses, calls)
		}
	}
	learn := func(nounFor func(arg theory.Term, calls []theory.Term) string) (learned bool) {
		for _, calls := range clauses {
			for _, call := range calls {
				for i, arg := range call.Args {
					if known := nouns[call.Predicate()]; known != nil && known[i] == unknown {
						known[i] = nounFor(arg, calls)
						learned = learned || known[i] != unknown
					}
				}
			}
		}
		return learned
	}
	for _, fact := range rules.Facts {
		clauses = append(clauses, []theory.Term{fact.Term})
	}
	if cell := nouns[theory.Cell]; cell != nil {
		cell[0] = "Square"
	}
	trace := func() {
		for learn(func(arg theory.Term, calls []theory.Term) string { return tracedNoun(rules, nouns, arg, calls) }) {
		}
	}
	trace()
	for _, seed := range []func(arg theory.Term, calls []theory.Term) string{variableNoun, numberNoun, func(arg theory.Term, calls []theory.Term) string { return kindNoun(rules.Theory, arg, calls) }} {
		learn(seed)
		trace()
	}
	return nouns
}

// variableNoun takes the name of a variable that is a word.
func variableNoun(arg theory.Term, _ []theory.Term) string {
	if arg.Kind == theory.Variable && isWord(arg.Name) && !isPreposition(strings.ToLower(arg.Name)) {
		return strings.TrimRight(arg.Name, "0123456789")
	}
	return unknown
}

func numberNoun(arg theory.Term, _ []theory.Term) string {
	if _, isNumber := arg.Number(); isNumber {
		return "Number"
	}
	return unknown
}

// kindNoun takes the name of a fixed predicate of one argument, such as box/1, that a rule calls on the argument.
func kindNoun(t *theory.Theory, arg theory.Term, calls []theory.Term) string {
	for _, call := range calls {
		if name := strings.ToUpper(call.Name[:min(1, len(call.Name))]) + call.Name[min(1, len(call.Name)):]; len(call.Args) == 1 && call.Args[0].Equal(arg) && isWord(name) && !t.IsDynamic(call) && !isContract(call) {
			return name
		}
	}
	return unknown
}

// isContract reports whether a call takes a whole fact, whatever its kind.
func isContract(call theory.Term) bool {
	return call.Calls(theory.State) || call.Calls(theory.Init) || call.Calls(theory.Next) || call.Calls(theory.Progress) || call.Calls(theory.Operational)
}

// tracedNoun tells a player or a square by its value, and anything by another place of the same variable in a rule.
func tracedNoun(rules *compile.Rules, nouns map[theory.Predicate][]string, arg theory.Term, calls []theory.Term) string {
	switch {
	case arg.Kind != theory.Variable && rules.Role(arg) >= 0:
		return "Player"
	case arg.Kind != theory.Variable && rules.Board.Index(arg) >= 0:
		return "Square"
	case arg.Kind != theory.Variable:
		return unknown
	}
	for _, call := range calls {
		if at, known := slices.IndexFunc(call.Args, arg.Equal), nouns[call.Predicate()]; at >= 0 && known != nil && known[at] != unknown {
			return known[at]
		}
	}
	return unknown
}
