package othello

// Disc is the score of a lead of one disc.
const Disc = 1000

const (
	maxScore = 64 * Disc
	infinity = maxScore + Disc
)

// Evaluator estimates the final lead of the side to move, in thousandths of a disc.
// The score must depend on the arguments alone. A search asks only about boards
// whose side to move has a legal move, and gives each thread its own Evaluator.
type Evaluator interface {
	Score(b Board, mover Color) int
}

// estimate keeps an evaluator's score short of a certain wipe-out.
func estimate(e Evaluator, b Board, mover Color) int {
	return min(max(e.Score(b, mover), 1-maxScore), maxScore-1)
}
