package othello

import (
	"errors"
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Layout says where a theory keeps Othello's positions in its states. Having one shows that the
// theory has Othello's board and pieces, not that it has its rules: see Standard.
type Layout struct {
	rules *compile.Rules
	roles [2]int // by colour
	words [2]int // that hold each colour's discs

	turnWord int
	turns    [2]uint64 // what that word holds when each colour is to move
}

// stateWords is the length of a state: a word for each colour, and one for the turn.
const stateWords = 3

// ErrOtherBoard says that a theory's states are not Othello positions.
var ErrOtherBoard = errors.New("its state is not an 8×8 board of two colours and whose turn it is, with a square for a move")

// NewLayout matches a theory's state to Othello's, whatever it calls things. Black moves first.
func NewLayout(rules *compile.Rules) (*Layout, error) {
	const squaresAndPass = 65 // a game whose pieces move about has more moves
	moves := slices.DeleteFunc(slices.Clone(rules.Moves), theory.Term{}.Equal)
	if rules.Board.Width != 8 || rules.Board.Height != 8 || rules.Words != stateWords || rules.HasChance || len(moves) > squaresAndPass {
		return nil, ErrOtherBoard
	}
	black := rules.Mover(rules.Start)
	l := &Layout{rules: rules, roles: [2]int{black, 1 - black}, words: [2]int{-1, -1}}
	for _, fact := range rules.Facts {
		if slices.Contains(rules.TurnBits[:], fact.Bit) {
			continue
		}
		colour := slices.IndexFunc(l.roles[:], func(role int) bool { return fact.Term.Contains(rules.Roles[role].Equal) })
		if fact.Cell < 0 || colour < 0 || l.words[colour] >= 0 && l.words[colour] != fact.Bit/64 {
			return nil, ErrOtherBoard
		}
		l.words[colour] = fact.Bit / 64
	}
	if min(l.words[Black], l.words[White]) < 0 || l.words[Black] == l.words[White] {
		return nil, ErrOtherBoard
	}
	l.turnWord = rules.Words - l.words[Black] - l.words[White] // the words are 0, 1 and 2
	for colour, role := range l.roles {
		if rules.TurnBits[role]/64 != l.turnWord {
			return nil, ErrOtherBoard
		}
		l.turns[colour] = 1 << (rules.TurnBits[role] % 64)
	}
	return l, nil
}

// Color returns the colour of a role.
func (l *Layout) Color(role int) Color { return Color(slices.Index(l.roles[:], role)) }

// Word returns which word of a state holds a colour's discs.
func (l *Layout) Word(c Color) int { return l.words[c] }

func (l *Layout) mover(s game.State) Color {
	if s[l.turnWord] == l.turns[White] {
		return White
	}
	return Black
}

// Position reads a state.
func (l *Layout) Position(s game.State) Position {
	mover := l.mover(s)
	return Position{Board{s[l.words[mover&1]], s[l.words[mover.Other()&1]]}, mover}
}

// State writes a position as a state.
func (l *Layout) State(p Position) game.State {
	s := make(game.State, stateWords)
	l.write(p, s)
	return s
}

func (l *Layout) write(p Position, s game.State) {
	s[l.words[p.Mover&1]], s[l.words[p.Mover.Other()&1]], s[l.turnWord] = p.Own, p.Opp, l.turns[p.Mover&1]
}
