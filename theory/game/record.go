package game

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
)

// Record is a game so far. Moves[i] leads from States[i] to States[i+1].
type Record struct {
	States  []State
	Moves   []Move
	Problem uint32 // the number of the first state, where that varies
	Luck    uint64 // seeds the moves that Roll draws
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
// there is only one start and no chance, it leaves rng as it is.
func DrawProblem(g Game, rng *rand.Rand) *Record {
	const draws = 100
	r := NewRecord(g)
	for i := 0; g.Rules().Varies() && i < draws; i++ {
		if r = NewProblem(g, rng.Uint32N(problemNumbers)); len(g.Moves(r.Last(), nil)) > 0 {
			break
		}
	}
	if g.Kind().Chance {
		r.Luck = rng.Uint64()
	}
	return r
}

// Last returns the current state.
func (r *Record) Last() State { return r.States[len(r.States)-1] }

// Prefix returns the game after its first n moves. Playing on from it leaves r as it is.
func (r *Record) Prefix(n int) *Record {
	return &Record{States: slices.Clip(r.States[:n+1]), Moves: slices.Clip(r.Moves[:n]), Problem: r.Problem, Luck: r.Luck}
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
	next := make(State, len(r.Last()))
	if err := g.Play(r.Last(), m, next); err != nil {
		return err
	}
	r.States, r.Moves = append(r.States, next), append(r.Moves, m)
	return nil
}

// Roll makes chance's moves, until a player is to move or the game is over. They depend only on the
// record's Luck and on how many moves have been made.
func (r *Record) Roll(g Game) error {
	for g.Turn(r.Last()) == Chance {
		moves := g.Moves(r.Last(), nil)
		if len(moves) == 0 {
			break
		}
		rng := rand.New(rand.NewPCG(r.Luck, theory.Mix(r.Luck, uint64(len(r.Moves)))))
		if err := r.Play(g, DrawMove(g, r.Last(), moves, rng)); err != nil {
			return err
		}
	}
	return nil
}

// Finish has each role's player move until the game ends, and returns the first role's score.
func (r *Record) Finish(ctx context.Context, g Game, players [compile.Roles]Player) (int, error) {
	for moves := g.Moves(r.Last(), nil); len(moves) > 0; moves = g.Moves(r.Last(), moves[:0]) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if err := r.advance(ctx, g, players); err != nil {
			return 0, err
		}
	}
	return firstRolesPayoff(g, r.Last())
}

func (r *Record) advance(ctx context.Context, g Game, players [compile.Roles]Player) error {
	turn := g.Turn(r.Last())
	if turn == Chance {
		return r.Roll(g)
	}
	choice, err := players[turn].Choose(ctx, r)
	if err != nil {
		return err
	}
	return r.Play(g, choice.Move)
}

func firstRolesPayoff(g Game, s State) (int, error) {
	score, err := g.Payoff(s)
	if sideOf(g.Turn(s)) != 0 {
		score = -score
	}
	return score, err
}
