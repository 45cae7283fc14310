package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// addMoves gives words to each kind of move that has parts: "Player can jump [from Square] [to Square2]".
func (l *lexicon) addMoves(rules *compile.Rules) {
	seen := map[theory.Predicate]bool{}
	for _, move := range rules.Moves {
		if len(move.Args) == 0 || move.Kind != theory.Compound || seen[move.Predicate()] || rules.Board.Index(move) >= 0 {
			continue
		}
		seen[move.Predicate()] = true
		nouns := make([]string, len(move.Args))
		for i, part := range move.Args {
			nouns[i] = cmp.Or(specificParameter(tracedNoun(rules, nil, part, nil)), numberNoun(part, nil))
		}
		parts, text := numbered(nouns), "Player can "+spoken(move.Name)
		if at := slices.Index(nouns, "Square"); at >= 0 && at+1 < len(nouns) && nouns[at+1] == "Square" {
			text += optional("from", parts[at:at+1]) + optional("to", parts[at+1:at+2]) + optional("with", slices.Concat(parts[:at], parts[at+2:]))
		} else {
			text += optional("at", parts[:1]) + optional("with", parts[1:])
		}
		l.add(theory.Make(theory.Legal.Name, theory.Var(features.Player), theory.Make(move.Name, theory.Vars(parts)...)), text, fromMoves)
	}
}

func specificParameter(name string) string {
	if name == unknown {
		return ""
	}
	return name
}

// plainAmount says a call whose last argument is a number with what it measures as the subject:
// "Player has Number in hand". It returns "" for any other.
func plainAmount(head theory.Term) string {
	names := theory.VarNames(head)
	if len(names) != 2 || nounOf(names[1]) != "number" || head.Name == "" {
		return ""
	}
	if startsWithPreposition(head) {
		return join(names[0], "has", names[1], spoken(head.Name))
	}
	return join(names[0], "has", spoken(head.Name), names[1])
}

func startsWithPreposition(head theory.Term) bool {
	first, _, _ := strings.Cut(head.Name, "_")
	return isPreposition(first)
}

// plainWords makes a sentence of a predicate's name, by the ways in which people name predicates.
func plainWords(head theory.Term) string {
	name, things, player := spoken(head.Name), theory.VarNames(head), ""
	if at := slices.Index(things, "Player"); at >= 0 {
		things, player = slices.Delete(things, at, at+1), "Player"
	}
	words := strings.Fields(name)
	if len(words) == 0 {
		words, name = []string{"unnamed"}, "unnamed"
	}
	first, last := words[0], words[len(words)-1]
	isVerb := isAuxiliary(first) || strings.HasSuffix(first, "s") && !strings.HasSuffix(first, "ss")
	if len(things) == 0 {
		return plainFact(name, player, isVerb)
	}
	subject, object, others := things[0], things[len(things)-1], things[:len(things)-1]
	forPlayer := optional("for", strings.Fields(player))
	switch {
	case isVerb && player != "":
		return join(player, name, object, optional("from", others))
	case isVerb && len(things) == 1:
		return join(subject, name)
	case isVerb:
		return join(subject, name, object, optional("with", others[1:]))
	case len(things) == 1 && player == "" && name == nounOf(subject):
		return join(subject, "is", withArticle(name))
	case len(things) == 1 && player == "":
		return join(subject, "is", name)
	case len(things) > 1 && isPreposition(last):
		return join(subject, "is", name, object, optional("with", others[1:]), forPlayer)
	case len(things) > 1 && (strings.HasSuffix(last, "ed") || strings.HasSuffix(last, "ent") || last == "next"):
		return join(subject, "is", name, "to", object, optional("with", others[1:]), forPlayer)
	case len(things) > 2 && !slices.ContainsFunc(things, func(thing string) bool { return nounOf(thing) != "square" }) && player == "":
		return join("there is", withArticle(name), "through", Series(things))
	case len(things) == 2 && nounOf(subject) == nounOf(object) && player != "":
		return join(subject, "is in", withArticle(name), "with", object, forPlayer)
	case player != "":
		return join(object, "is Player's", name, optional("at", others))
	default:
		return join(object, "is", withArticle(name), "of", subject, optional("with", others[1:]))
	}
}

func plainFact(name, player string, isVerb bool) string {
	switch {
	case player == "":
		return name
	case isVerb:
		return join(player, name)
	case strings.HasSuffix(name, "ed") || strings.HasSuffix(name, "ing") || isPreposition(strings.Fields(name)[0]):
		return join(player, "is", name)
	}
	return join(player, "has", withArticle(name))
}

// optional puts each of some parameters in brackets, after a preposition.
func optional(preposition string, parameters []string) (text string) {
	for _, parameter := range parameters {
		text += fmt.Sprintf(" [%s %s]", preposition, parameter)
	}
	return text
}
