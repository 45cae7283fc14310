package game

import (
	"context"
	"math/rand/v2"

	"zenith/theory/compile"
)

// Weights appends the weight of each legal move in a state of chance.
func Weights(g Game, s State, moves []Move, list []int) []int {
	if lottery, ok := g.(Lottery); ok {
		return lottery.Weights(s, moves, list)
	}
	for range moves {
		list = append(list, 1)
	}
	return list
}

// DrawMove picks one of a state's legal moves: by their weights if they are chance's, and otherwise evenly.
func DrawMove(g Game, s State, moves []Move, rng *rand.Rand) Move {
	if g.Turn(s) != Chance {
		return moves[rng.IntN(len(moves))]
	}
	weights := Weights(g, s, moves, nil)
	i := 0
	for lot := rng.IntN(sum(weights)); lot >= weights[i]; i++ {
		lot -= weights[i]
	}
	return moves[i]
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// Random is a player that takes any legal move.
type Random struct {
	Game Game
	Rand *rand.Rand
}

// Choose picks a move as DrawMove does.
func (p Random) Choose(_ context.Context, r *Record) (Choice, error) {
	return Choice{Move: DrawMove(p.Game, r.Last(), p.Game.Moves(r.Last(), nil), p.Rand)}, nil
}

// RandomGame plays a whole game of random moves.
func RandomGame(ctx context.Context, g Game, rng *rand.Rand) (*Record, error) {
	r, player := DrawProblem(g, rng), Random{g, rng}
	_, err := r.Finish(ctx, g, [compile.Roles]Player{player, player})
	return r, err
}
