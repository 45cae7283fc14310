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

// common serves the predicates that every theory may call.
const common = `
%% role(Player): Player is a player
%% turn(Player): Player is to move
%% legal(Player, Move): Move is Player's legal move
%% legal(Player, Move): Player can play Move
%% legal(Player, Move): Move is Player's move
%% \+ legal(Opponent, Move): Move is exclusive
%% next(Player, Move, Fact): Fact is true once Player has played Move
%% terminal: the game is over
%% goal(Player): Player is at the goal
%% payoff(Player, Number): Number is Player's payoff
%% cell(Square, Column, Row): Square is [in column Column] [in row Row]
%% Value1 = Value2: Value1 is Value2
%% dif(Value1, Value2): Value1 is other than Value2
%% Number1 is Number2: Number1 is equal to Number2
%% Number1 =:= Number2: Number1 is equal to Number2
%% Number1 =\= Number2: Number1 is other than Number2
%% Number1 < Number2: Number1 is less than Number2
%% Number1 > Number2: Number1 is more than Number2
%% Number1 =< Number2: Number1 is at most Number2
%% Number1 >= Number2: Number1 is at least Number2
%% succ(Number1, Number2): Number2 is one more than Number1
%% succ(Number1, Number2): Number1 is one less than Number2
%% between(Number1, Number2, Number3): Number3 is from Number1 to Number2
%% member(Value, List): Value is one of List
%% memberchk(Value, List): Value is one of List
`

// newLexicon prefers a theory's own comments to the common ones, and makes up what both lack.
func newLexicon(rules *compile.Rules) *lexicon {
	l := emptyLexicon()
	l.read(rules.Theory.Source, fromTheory)
	l.read(common+additionWords, fromZenith)
	nouns, pieces := argumentNouns(rules), pieceFacts(rules)
	for p, parameters := range nouns {
		head := theory.Make(p.Name, theory.Vars(numbered(parameters))...)
		if len(pieces) == 1 && pieces[0] == p && l.templates[p] == nil {
			player := slices.Index(parameters, "Player")
			l.add(head, fmt.Sprintf("Player has a piece on %s", head.Args[1-max(0, player)]), fromZenith)
		}
		l.add(head, plainWords(head), fromName)
	}
	return l
}

// pieceFacts lists the facts of the state that join a cell and a role, and nothing else.
func pieceFacts(rules *compile.Rules) []theory.Predicate {
	found := map[theory.Predicate]bool{}
	for _, fact := range rules.Facts {
		if args := fact.Term.Args; fact.Cell >= 0 && len(args) == 2 && max(rules.Role(args[0]), rules.Role(args[1])) >= 0 {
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
	for learn(func(arg theory.Term, calls []theory.Term) string { return tracedNoun(rules, nouns, arg, calls) }) {
	}
	learn(func(arg theory.Term, _ []theory.Term) string {
		if arg.Kind == theory.Variable && isWord(arg.Name) {
			return strings.TrimRight(arg.Name, "0123456789")
		}
		return unknown
	})
	return nouns
}

// tracedNoun tells a player or a square by its value, or by another place of the same variable in a rule.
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

// wordings lists the ways to say a call, or with denied the ways that are given for its negation.
func (l *lexicon) wordings(call theory.Term, denied bool) []wording {
	var found []wording
	from := fromName
	for _, t := range l.templates[call.Predicate()] {
		if w, ok := t.match(call); ok {
			if found = append(found, w); !t.denied {
				from = min(from, t.source)
			}
		}
	}
	found = slices.DeleteFunc(found, func(w wording) bool { return w.source > from || w.denied != denied })
	if len(found) == 0 && !denied {
		plain, head := emptyLexicon(), theory.Make(call.Name, theory.Vars(numbered(slices.Repeat([]string{unknown}, len(call.Args))))...)
		plain.add(head, plainWords(head), fromName)
		w, _ := plain.templates[call.Predicate()][0].match(call) // its parameters match anything
		return []wording{w}
	}
	return found
}

// has reports whether a comment gives words for a call.
func (l *lexicon) has(call theory.Term) bool { return l.wordings(call, false)[0].source != fromName }
