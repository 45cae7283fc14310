package explain

import (
	"regexp"
	"slices"
	"strings"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
)

// phrase is how to say a call. A theory gives one in a comment:
//
//	%% flips(Player, Square1, Square2): Player can flip Square2 [by moving to Square1]
//
// A parameter's name, less its digits, is the noun for what it stands for. Words in brackets are
// left out when their parameter could be anything.
type phrase struct {
	parameters []string
	pieces     []piece
}

// piece is a stretch of a phrase: some words, then the parameter that follows them, if one does.
type piece struct {
	words     string
	parameter int // or -1
	bracket   int // the number of the brackets round it, from 1, or 0
}

// commonPhrases serves the predicates that every theory may call.
const commonPhrases = `
%% role(Player): Player is a player
%% turn(Player): it is the turn of Player
%% legal(Player, Move): Player can play Move
%% next(Player, Move, Fact): Fact is true once Player plays Move
%% terminal: the game is over
%% goal(Player): Player is at the goal
%% payoff(Player, Number): Number is the payoff of Player
%% cell(Cell, Column, Row): Cell is in column Column and row Row
%% '='(Value1, Value2): Value1 is Value2
%% '\\='(Value1, Value2): Value1 is not Value2
%% is(Number1, Number2): Number1 is Number2
%% '=:='(Number1, Number2): Number1 is Number2
%% '=\\='(Number1, Number2): Number1 differs from Number2
%% '<'(Number1, Number2): Number1 is less than Number2
%% '>'(Number1, Number2): Number1 is more than Number2
%% '=<'(Number1, Number2): Number1 is at most Number2
%% '>='(Number1, Number2): Number1 is at least Number2
%% between(Number1, Number2, Number3): Number3 is from Number1 to Number2
%% member(Value, List): Value is one of List
`

var (
	phraseLine  = regexp.MustCompile(`(?m)^[ \t]*%%[ \t]+(.+?):[ \t]+(.*\S)`)
	word        = regexp.MustCompile(`^[A-Z][a-z]{2,}\d*$`)
	phraseToken = regexp.MustCompile(`[A-Z]\w*|\w+| ?\[|.`)
)

// readPhrases finds the phrases in some source. Other comments are passed over.
func readPhrases(source string) map[theory.Predicate]phrase {
	phrases := map[theory.Predicate]phrase{}
	for _, line := range phraseLine.FindAllStringSubmatch(source, -1) {
		if head, err := theory.ParseTerm(line[1]); err == nil && head.Kind == theory.Compound {
			if parameters := theory.VarNames(head); len(parameters) == len(head.Args) {
				phrases[head.Predicate()] = newPhrase(parameters, harness.Printable(line[2]))
			}
		}
	}
	return phrases
}

func newPhrase(parameters []string, text string) phrase {
	p, brackets := phrase{parameters: parameters}, 0
	current := piece{parameter: -1}
	end := func(bracket int) {
		p.pieces, current = append(p.pieces, current), piece{parameter: -1, bracket: bracket}
	}
	for _, token := range phraseToken.FindAllString(text, -1) {
		switch at := slices.Index(parameters, token); {
		case at >= 0:
			current.parameter = at
			end(current.bracket)
		case strings.HasSuffix(token, "["):
			brackets++
			end(brackets)
			current.words = strings.TrimSuffix(token, "[")
		case token == "]":
			end(0)
		default:
			current.words += token
		}
	}
	end(0)
	return p
}

// plainPhrase makes do for a predicate that has no phrase, with its name in quotation marks.
func plainPhrase(p theory.Predicate) phrase {
	name := "“" + strings.ReplaceAll(harness.Printable(p.Name), "_", " ") + "”"
	plain := phrase{parameters: slices.Repeat([]string{"Value"}, p.Arity), pieces: []piece{{words: name + " is true", parameter: -1}}}
	for i := range p.Arity {
		words := ", "
		switch i {
		case 0:
			words = " of "
		case p.Arity - 1:
			words = " and "
		}
		plain.pieces = append(plain.pieces, piece{words: words, parameter: i})
	}
	return plain
}

// plainPhrases takes the nouns for a theory's predicates from the words that its clauses use as variables.
func plainPhrases(t *theory.Theory) map[theory.Predicate]phrase {
	phrases := map[theory.Predicate]phrase{}
	learn := func(call theory.Term) {
		if t.Definition(call.Predicate()) == nil || call.Kind != theory.Compound {
			return
		}
		if _, ok := phrases[call.Predicate()]; !ok {
			phrases[call.Predicate()] = plainPhrase(call.Predicate())
		}
		for i, arg := range call.Args {
			if nouns := phrases[call.Predicate()].parameters; arg.Kind == theory.Variable && nouns[i] == "Value" && word.MatchString(arg.Name) {
				nouns[i] = arg.Name
			}
		}
	}
	for _, definition := range t.Definitions() {
		for _, rule := range definition.Rules {
			theory.AllOf(rule.Head, theory.AllOf(rule.Body...)).Walk(learn)
		}
	}
	return phrases
}

// piecePhrases says the facts that join a cell and a role, whatever a theory calls them.
func piecePhrases(rules *compile.Rules) map[theory.Predicate]phrase {
	phrases := map[theory.Predicate]phrase{}
	for _, fact := range rules.Facts {
		if args := fact.Term.Args; fact.Cell >= 0 && len(args) == 2 {
			parameters := []string{"Player", "Square"}
			if rules.Role(args[0]) < 0 {
				slices.Reverse(parameters)
			}
			if max(rules.Role(args[0]), rules.Role(args[1])) >= 0 {
				phrases[fact.Term.Predicate()] = newPhrase(parameters, "Player has a piece on Square")
			}
		}
	}
	if len(phrases) > 1 { // only their own names tell the kinds of piece apart
		return nil
	}
	return phrases
}

func (p phrase) noun(parameter int) string {
	return strings.ToLower(strings.TrimRight(p.parameters[parameter], "0123456789"))
}

// needed leaves out the brackets that hold a parameter which could be anything.
func (p phrase) needed(anything func(parameter int) bool) []piece {
	return slices.DeleteFunc(slices.Clone(p.pieces), func(one piece) bool {
		return one.bracket > 0 && slices.ContainsFunc(p.pieces, func(other piece) bool {
			return other.bracket == one.bracket && other.parameter >= 0 && anything(other.parameter)
		})
	})
}

var denials = [][2]string{{" is ", " is not "}, {" can ", " cannot "}, {" has a ", " has no "}, {" has an ", " has no "}}

// deny negates the first verb of some pieces, and reports whether it knew how.
func deny(pieces []piece) bool {
	for i, one := range pieces {
		for _, verb := range denials {
			if padded := one.words + " "; strings.Contains(padded, verb[0]) {
				pieces[i].words = strings.TrimSuffix(strings.Replace(padded, verb[0], verb[1], 1), " ")
				return true
			}
		}
	}
	return false
}
