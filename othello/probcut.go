package othello

// Selective pruning is Buro's Multi-ProbCut: a shallow search predicts a deep one, and
// a node is cut when the prediction misses the window by several times its usual error.

// confidence says how unlikely a mistake must be before a node is cut on a prediction.
type confidence uint8

const (
	bold confidence = iota
	careful
	cautious
	certain // nothing is cut
)

// margin returns the distance from the window that a prediction with the given error needs.
func (c confidence) margin(typicalError int) int {
	tenths := [...]int{bold: 10, careful: 16, cautious: 24}
	return typicalError * tenths[c] / 10
}

// midgameProbeDepth is the depth that predicts a search of the given depth.
// It has the same parity, because evaluators tend to favour one side of a move.
func midgameProbeDepth(depth int) int { return depth/4*2 + depth%2 }

// endingProbeDepth is the depth that predicts the exact score.
func endingProbeDepth(empties int) int { return max(0, empties-latestEnding) / 2 }

// predict returns alpha+1 or alpha, and true, if a search of the given
// depth puts the score more than margin above or below alpha.
func (w *worker) predict(b Board, moves uint64, mover Color, depth, alpha, margin int) (int, bool) {
	static := w.estimate(b, mover)
	reaches := func(bound int) bool {
		if depth == 0 {
			return static >= bound
		}
		return w.search(b, moves, mover, depth, bound-1, bound) >= bound
	}
	if static > alpha {
		return alpha + 1, alpha+margin < maxScore && reaches(alpha+1+margin)
	}
	return alpha, alpha-margin > -maxScore && !reaches(alpha+1-margin)
}
