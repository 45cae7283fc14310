package othello

import (
	"math/bits"
	"slices"

	"zenith/theory/compile"
	"zenith/theory/game"
)

// Game is standard Othello on bitboards, in the states and moves of a theory that describes it.
// A Square and the game.Move that names it are the same number.
type Game struct{ *Layout }

// plainGame is the Game of a caller who has boards and no theory. Its Rules are nil.
var plainGame = Game{&Layout{roles: [2]int{0, 1}, words: [2]int{0, 1}, turnWord: 2, turns: [2]uint64{1, 2}}}

// Rules returns the theory's names for things.
func (g Game) Rules() *compile.Rules { return g.rules }

// Clone returns g, which has no working state.
func (g Game) Clone() game.Game { return g }

// Kind says that Othello has two players and no chance, and that only a pass costs no depth.
func (g Game) Kind() game.Kind {
	return game.Kind{Players: 2, Moves: int(Pass) + 1, Stakes: maxScore, Pass: game.Move(Pass)}
}

// Turn returns the role to move.
func (g Game) Turn(s game.State) int { return g.roles[g.mover(s)] }

// Moves appends the legal moves.
func (g Game) Moves(s game.State, list []game.Move) []game.Move {
	b := g.Position(s).Board
	moves := legalMoves(b)
	if moves == 0 && legalMoves(b.passed()) != 0 {
		return append(list, game.Move(Pass))
	}
	for ; moves != 0; moves &= moves - 1 {
		list = append(list, game.Move(bits.TrailingZeros64(moves)))
	}
	return list
}

// CountReplies appends the number of replies to each legal move.
func (g Game) CountReplies(s game.State, moves []game.Move, counts []int) []int {
	if Square(moves[0]) == Pass {
		return append(counts, 0)
	}
	var squares uint64
	for _, m := range moves {
		squares |= 1 << (m & 63)
	}
	var room [16 + expansionSlack]child // nearly always enough
	children := slices.Grow(room[:0], len(moves)+expansionSlack)[:len(moves)]
	expand(g.Position(s).Board, squares, children)
	for i := range children {
		counts = append(counts, count(children[i].moves))
	}
	return counts
}

// Play writes the state after a move.
func (g Game) Play(s game.State, m game.Move, next game.State) error {
	p, flipped := g.Position(s), uint64(0)
	if Square(m) != Pass {
		flipped = flips(p.Board, Square(m))
	}
	g.write(Position{p.after(Square(m), flipped), p.Mover.Other()}, next)
	return nil
}

// Payoff returns the mover's final lead.
func (g Game) Payoff(s game.State) (int, error) { return g.Position(s).FinalScore() * game.Unit, nil }

// Standing returns the mover's lead in discs.
func (g Game) Standing(s game.State) (int, error) {
	p := g.Position(s)
	return Greedy().Score(p.Board, p.Mover), nil
}

// Remaining returns the number of empty squares.
func (g Game) Remaining(s game.State) int { return g.Position(s).Empties() }

// SolverLead is about how many plies further the solver sees than a search does, in equal time.
func (g Game) SolverLead() int { return 11 }

// NewSolver returns the exact solver of endings.
func (g Game) NewSolver() game.Solver { return newSolver(g, newRoughGuide) }
