// Package game plays a theory. It holds the contract that every game keeps, the game that compiled
// rules give, and the players that work on any game: alpha-beta search and Monte Carlo tree search.
package game

import (
	"context"
	"fmt"
	"time"

	"zenith/theory/compile"
)

// Unit is the score of one point of payoff, such as a disc. Scores are integers so that searches repeat.
const Unit = 1000

// MaxPlies is the length at which a game is taken never to end.
const MaxPlies = 5000

// State is a position: the set of facts that hold.
type State = compile.State

// Move is an index into the moves of the game's Rules.
type Move int

// NoMove stands where there is no move to name.
const NoMove Move = -1

// Chance is the Turn of a state in which no player moves, and the move is drawn by lot.
const Chance = compile.Roles

// Kind is what a game declares about itself.
type Kind struct {
	Players int  // one or two; chance is not a player
	Chance  bool // some states are chance's turn
	Moves   int  // every Move is below this
	Stakes  int  // no score is further from zero, and a score of this size is an outright win or loss
	// Pass is the only move that costs a search no depth. If it is NoMove, every forced move is free in a game without chance.
	Pass Move
}

// IsFree reports whether a state's legal moves cost a search no depth. Where there is chance a forced
// move is not free, since forced moves and unlucky throws could follow each other for ever.
func (k Kind) IsFree(moves []Move) bool {
	return len(moves) == 1 && (k.Pass == NoMove && !k.Chance || k.Pass == moves[0])
}

// ShortOfAWin bounds an estimate that is to be shown beside payoffs, so that none passes or looks like a win.
func (k Kind) ShortOfAWin(estimate int) int {
	limit := k.Stakes - max(1, k.Stakes/100)
	return max(-limit, min(limit, estimate))
}

// Game is a problem for one player, or a game of two, in which chance may also have moves. A player
// may move several times running. One goroutine may use a Game at a time.
//
// A score is for the side to move, and for the first role in a state of chance. A game may offer more
// than this interface, by also being a Lottery, a Scorer, a ReplyCounter or Solvable.
type Game interface {
	// Rules names the game's facts, moves and roles, and gives its first state.
	Rules() *compile.Rules
	// Kind says what sort of game it is.
	Kind() Kind
	// Turn returns the role that moves in a state, or Chance.
	Turn(s State) int
	// Moves appends the legal moves to list, in rising order. It appends none at the end.
	Moves(s State, list []Move) []Move
	// Play writes the state after a legal move into next, which must not be s.
	Play(s State, m Move, next State) error
	// Payoff returns the score of a state with no moves: half of the side's lead over the other
	// role, or all its payoff if it plays alone.
	Payoff(s State) (int, error)
	// Clone returns the same game for another goroutine.
	Clone() Game
}

// Lottery is a Game in which some of chance's moves are likelier than others.
type Lottery interface {
	// Weights appends the weight of each legal move in a state of chance. None is below one.
	Weights(s State, moves []Move, list []int) []int
}

// Scorer is a Game that can apply the rules of payoff before the end, as compiled rules can.
type Scorer interface {
	// Standing returns what the mover would score if the game ended in a state.
	Standing(s State) (int, error)
}

// sideOf returns the role that a score is for, given whose turn it is.
func sideOf(turn int) int { return turn % Chance }

// Evaluator guesses a state's score for the side to move. It is never asked about a state of chance.
// Its score must depend on the state alone. One goroutine may use it at a time.
type Evaluator interface {
	Score(s State) int
}

// Limits says how far a player looks. With no Depth, Time or Nodes, the depth is one.
type Limits struct {
	// Depth is the number of plies. The score is then exactly the minimax value, whatever the
	// threads and the earlier searches.
	Depth int
	// Exact is the number of moves before the end from which a game that has a solver is solved.
	Exact int
	// Time ends the search. Without a Depth, the search is selective, and deepens for this long.
	Time time.Duration
	// Nodes ends the search as Time does, but with the same result every time. The search has one thread.
	Nodes int
	// Selective makes a search of a given Depth selective too.
	Selective bool
	// Threads is the number of threads. Zero means one.
	Threads int
}

// IsSelective reports whether a search within the limits may leave unlikely moves out.
func (l Limits) IsSelective() bool { return l.Selective || l.isOpen() }

// isOpen reports whether a search deepens for as long as its time or its nodes last.
func (l Limits) isOpen() bool { return l.Depth <= 0 && (l.Time > 0 || l.Nodes > 0) }

// Choice is a player's move, and what it thinks of the position.
type Choice struct {
	Move   Move
	Score  int  // for the side to move
	Scored bool // false for a player that gives no scores
	Exact  bool // the score is the result of perfect play

	// Estimate is the evaluator's own number behind Score, which is kept short of the game's Stakes
	// unless the game is decided. An outright win is more than any estimate, and the more the sooner it comes.
	Estimate     int
	Depth, Nodes int // of the search
}

// PliesToWin returns how soon one side wins outright, if a search has seen that.
func (c Choice) PliesToWin() (int, bool) {
	return win - max(c.Estimate, -c.Estimate), isDecided(c.Estimate)
}

// Player chooses a move in the last state of a game that is not over.
type Player interface {
	Choose(ctx context.Context, r *Record) (Choice, error)
}

// NewPlayer makes a player for one goroutine. If the player is an io.Closer, its user closes it.
type NewPlayer func() (Player, error)

// MoveName returns a move as the theory writes it.
func MoveName(rules *compile.Rules, m Move) string {
	if m < 0 || int(m) >= len(rules.Moves) {
		return fmt.Sprintf("number %d", m)
	}
	return rules.Moves[m].String()
}
