package game

import (
	"context"
	"time"
)

// ReplyCounter is a Game that counts the replies to moves far faster than it plays them. A search then
// prefers the moves that leave few replies, since those are the quickest to refute.
type ReplyCounter interface {
	// CountReplies appends, for each of the legal moves of a state, the number of moves after it.
	// A pass need not be counted.
	CountReplies(s State, moves []Move, counts []int) []int
}

// EndTester is a Game that can test for the end faster than it lists its moves.
type EndTester interface {
	// Over reports whether the game has ended.
	Over(s State) bool
}

// Lookahead is an Evaluator that knows its game, and so can score a move faster than by playing it.
type Lookahead interface {
	// ScoreAfter returns the estimate of the state after a move, for the side that makes the move.
	// It returns false if that state might not be a leaf of a search, because no player has a choice there.
	ScoreAfter(s State, m Move) (int, bool)
}

// Solvable is a Game that has an exact solver for its endings.
type Solvable interface {
	// Remaining returns the most plies that can still be played, not counting passes.
	Remaining(s State) int
	// SolverLead is about how many plies further the solver sees than a search does, in equal time.
	SolverLead() int
	// NewSolver returns a solver for one caller.
	NewSolver() Solver
}

// Solver finds the outcome of perfect play.
type Solver interface {
	// Solve returns the best move, or every move with the best first. If ctx or the time ends first,
	// it returns the best so far, with ctx's error if there is one.
	Solve(ctx context.Context, e Ending) ([]Choice, error)
}

// Ending is a state to solve.
type Ending struct {
	State     State
	EveryMove bool
	Threads   int
	Deadline  time.Time // zero for none
	Nodes     int       // the most to visit, with those of Known; zero for no limit

	// Search is the search that asks, with its Calibration if it has one. A solver may use its
	// evaluator to order moves, and to give a likely answer before the exact one.
	Search      *Minimax
	Calibration *Calibration
	// Known is every move as that search left it, the best first, if it searched the state before asking.
	Known []Choice
}
