// Package game plays a theory: the Game interface, the game that compiled rules give, and minimax.
package game

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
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

// Game is a problem for one player, or a game of two who take turns. One goroutine may use it at a time.
type Game interface {
	// Rules names the game's facts, moves and roles, and gives its first state.
	Rules() *compile.Rules
	// Moves appends the mover's legal moves to list, in rising order. It appends none at the end.
	Moves(s State, list []Move) []Move
	// Play writes the state after a legal move into next, which must not be s.
	Play(s State, m Move, next State) error
	// Payoff returns the mover's score in a state with no moves: half of its lead over the other
	// role, or all its payoff if it plays alone.
	Payoff(s State) (int, error)
	// Clone returns the same game for another goroutine.
	Clone() Game
}

// Scorer is a Game that can apply the rules of payoff before the end, as compiled rules can.
type Scorer interface {
	// Standing returns what the mover would score if the game ended in a state.
	Standing(s State) (int, error)
}

// Evaluator guesses a state's score for the side to move. One goroutine may use it at a time.
type Evaluator interface {
	Score(s State) int
}

// Limits says how far a player looks.
type Limits struct {
	Depth   int           // plies
	Exact   int           // a player with an exact solver uses it this many moves from the end
	Time    time.Duration // for each move, in place of a depth
	Threads int
}

// Choice is a player's move, and what it thinks of the position.
type Choice struct {
	Move   Move
	Score  int  // for the side to move
	Scored bool // false for a player that gives no scores
	Exact  bool // the score is the result of perfect play
}

// Player chooses a move in the last state of a game that is not over.
type Player interface {
	Choose(ctx context.Context, r *Record) (Choice, error)
}

// NewPlayer makes a player for one goroutine. If the player is an io.Closer, its user closes it.
type NewPlayer func() (Player, error)

// Record is a game so far. Moves[i] leads from States[i] to States[i+1].
type Record struct {
	States  []State
	Moves   []Move
	Problem uint32 // the number of the first state, where that varies
}

// NewRecord starts a game.
func NewRecord(g Game) *Record { return &Record{States: []State{g.Rules().Start}} }

// NewProblem starts the problem with a number.
func NewProblem(g Game, number uint32) *Record {
	return &Record{States: []State{g.Rules().Problem(number)}, Problem: number}
}

// problemNumbers is how many problems are drawn from. They are short enough to type.
const problemNumbers = 1_000_000_000

// DrawProblem starts a random problem that is not already over, if a few draws find one. Where
// there is only one start it leaves rng as it is.
func DrawProblem(g Game, rng *rand.Rand) *Record {
	const draws = 100
	r := NewRecord(g)
	for i := 0; g.Rules().Varies() && i < draws; i++ {
		if r = NewProblem(g, rng.Uint32N(problemNumbers)); len(g.Moves(r.Last(), nil)) > 0 {
			break
		}
	}
	return r
}

// Last returns the current state.
func (r *Record) Last() State { return r.States[len(r.States)-1] }

// Prefix returns the game after its first n moves. Playing on from it leaves r as it is.
func (r *Record) Prefix(n int) *Record {
	return &Record{States: slices.Clip(r.States[:n+1]), Moves: slices.Clip(r.Moves[:n]), Problem: r.Problem}
}

// Play makes a move, if it is legal.
func (r *Record) Play(g Game, m Move) error {
	rules := g.Rules()
	var room [64]Move
	if !slices.Contains(g.Moves(r.Last(), room[:0]), m) {
		return fmt.Errorf("move %d, %s, is not legal", len(r.Moves)+1, MoveName(rules, m))
	}
	if len(r.Moves) == MaxPlies {
		return errEndless(rules)
	}
	next := make(State, rules.Words)
	if err := g.Play(r.Last(), m, next); err != nil {
		return err
	}
	r.States, r.Moves = append(r.States, next), append(r.Moves, m)
	return nil
}

// Finish has each role's player move until the game ends, and returns the first role's score.
func (r *Record) Finish(ctx context.Context, g Game, players [compile.Roles]Player) (int, error) {
	for moves := g.Moves(r.Last(), nil); len(moves) > 0; moves = g.Moves(r.Last(), moves[:0]) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		choice, err := players[g.Rules().Mover(r.Last())].Choose(ctx, r)
		if err == nil {
			err = r.Play(g, choice.Move)
		}
		if err != nil {
			return 0, err
		}
	}
	score, err := g.Payoff(r.Last())
	if g.Rules().Mover(r.Last()) != 0 {
		score = -score
	}
	return score, err
}

// MoveName returns a move as the theory writes it.
func MoveName(rules *compile.Rules, m Move) string {
	if m < 0 || int(m) >= len(rules.Moves) {
		return fmt.Sprintf("number %d", m)
	}
	return rules.Moves[m].String()
}

// Random is a player that takes any legal move.
type Random struct {
	Game Game
	Rand *rand.Rand
}

// Choose picks each legal move with the same chance.
func (p Random) Choose(_ context.Context, r *Record) (Choice, error) {
	moves := p.Game.Moves(r.Last(), nil)
	return Choice{Move: moves[p.Rand.IntN(len(moves))]}, nil
}

// RandomGame plays a whole game of random moves.
func RandomGame(ctx context.Context, g Game, rng *rand.Rand) (*Record, error) {
	r, player := DrawProblem(g, rng), Random{g, rng}
	_, err := r.Finish(ctx, g, [compile.Roles]Player{player, player})
	return r, err
}
