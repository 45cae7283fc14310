package phrase

import (
	"slices"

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
	l.addMoves(rules)
	l.read(common+additionWords, fromZenith)
	nouns, pieces := argumentNouns(rules), pieceFacts(rules)
	for p, parameters := range nouns {
		head := theory.Make(p.Name, theory.Vars(numbered(parameters))...)
		if len(pieces) == 1 && pieces[0] == p && l.templates[p] == nil {
			l.addPiece(p, parameters)
		}
		l.add(head, plainAmount(head), fromName)
		if plainAmount(head) == "" || !startsWithPreposition(head) {
			l.add(head, plainWords(head), fromName)
		}
	}
	return l
}

// addPiece gives words to the one fact that puts a player's pieces on cells.
func (l *lexicon) addPiece(p theory.Predicate, parameters []string) {
	head, text := slices.Repeat([]string{"Piece"}, p.Arity), "Player has a piece on Square"
	player, square := slices.Index(parameters, "Player"), slices.Index(parameters, "Square")
	if player < 0 || square < 0 {
		return
	}
	if head[player], head[square] = "Player", "Square"; p.Arity > 2 {
		text = "Player has a Piece on Square"
	}
	l.add(theory.Make(p.Name, theory.Vars(head)...), text, fromZenith)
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
