package othello

import (
	"math/rand/v2"
	"testing"

	"zenith/internal/harness"
)

// The oracles walk the board square by square and search without pruning.

func plainFlips(b Board, s Square) (flipped uint64) {
	for dx := -1; dx <= 1; dx++ {
		for dy := -1; dy <= 1; dy++ {
			var run uint64
			for x, y := int(s%8)+dx, int(s/8)+dy; x >= 0 && x < 8 && y >= 0 && y < 8; x, y = x+dx, y+dy {
				bit := uint64(1) << (8*y + x)
				if b.Own&bit != 0 {
					flipped |= run
				}
				if b.Opp&bit == 0 {
					break
				}
				run |= bit
			}
		}
	}
	return flipped
}

func plainMoves(b Board) (moves uint64) {
	for s := range Squares(b.empty()) {
		if plainFlips(b, s) != 0 {
			moves |= s.Bit()
		}
	}
	return moves
}

func minimax(e Evaluator, p Position, depth int) int {
	switch {
	case p.Over():
		return Disc * p.FinalScore()
	case p.Moves() == 0:
		return -minimax(e, p.Play(Pass), depth)
	case depth == 0:
		return e.Score(p.Board, p.Mover)
	}
	best := -infinity
	for s := range Squares(p.Moves()) {
		best = max(best, -minimax(e, p.Play(s), depth-1))
	}
	return best
}

// alphaBeta returns the final lead in discs, held within the window.
func alphaBeta(b Board, alpha, beta int) int {
	if b.Over() {
		return min(max(b.FinalScore(), alpha), beta)
	}
	if b.Moves() == 0 {
		return -alphaBeta(b.passed(), -beta, -alpha)
	}
	for s := range Squares(b.Moves()) {
		if alpha = max(alpha, -alphaBeta(b.Play(s), -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

// randomPosition plays at random down to the given empties. Its mover may have to pass.
func randomPosition(index, empties int) Position {
	rng := harness.Rand(1, "position", index)
	p := Start()
	for p.Empties() > empties && !p.Over() {
		p = p.Play(p.RandomMove(rng))
	}
	return p
}

// scatteredBoard need not be reachable, and often has long runs of one colour.
func scatteredBoard(rng *rand.Rand, empties int) Board {
	own := rng.Uint64()
	for range rng.IntN(3) {
		own &= rng.Uint64()
	}
	b := Board{own, ^own}
	for _, s := range rng.Perm(64)[:empties] {
		b.Own, b.Opp = b.Own&^(1<<s), b.Opp&^(1<<s)
	}
	if rng.IntN(2) == 0 {
		return b.passed()
	}
	return b
}

// amount returns how much of a test to run.
func amount(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

// noisy is an evaluator with few ties that treats the colours differently.
type noisy struct{}

func newNoisy() Evaluator { return noisy{} }

func (noisy) Score(b Board, mover Color) int {
	return WeightedSquares().Score(b, mover)/2 + int((b.Own*0x9e3779b97f4a7c15+b.Opp*0xc2b2ae3d27d4eb4f)>>54) + 700*int(mover)
}
