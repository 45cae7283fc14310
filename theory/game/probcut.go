package game

// Selective pruning is Buro's Multi-ProbCut: a shallow search predicts a deep one, and
// a state is given up when the prediction misses the window by several times its usual error.

// Confidence says how unlikely a mistake must be before a state is given up on a prediction.
type Confidence uint8

// The levels of confidence, from the one that prunes most.
const (
	Bold Confidence = iota
	Careful
	Cautious
	Certain // nothing is pruned
)

// Margin returns the distance from the window that a prediction with some usual error needs.
func (c Confidence) Margin(usualError int) int {
	tenths := [...]int{Bold: 10, Careful: 16, Cautious: 24}
	return usualError * tenths[c] / 10
}

// predictingDepth is the depth that predicts a search of the given depth.
// It has the same parity where it can, because evaluators tend to favour one side of a move.
func predictingDepth(depth int) int { return min(depth-1, depth/4*2+depth%2) }

// Prune sets how boldly the thread prunes. Without a calibration it cannot.
func (t *Thread) Prune(c *Calibration, confidence Confidence) {
	if t.calibration, t.confidence = c, confidence; c == nil {
		t.confidence = Certain
	}
}

// PredictEnd returns alpha+1 or alpha, and true, if a shallow search puts the exact score of a state
// of a Solvable game well above or below alpha. Prune must have set a confidence other than Certain.
func (t *Thread) PredictEnd(s State, alpha int) (int, bool) {
	t.begin(s)
	remaining := t.solvable.Remaining(s)
	return t.predict(t.root, depthPredictingEnd(remaining), alpha, t.confidence.Margin(t.calibration.EndingError(remaining)))
}

// predict returns alpha+1 or alpha, and true, if a search of some depth puts the score more than a
// margin above or below alpha.
func (t *Thread) predict(f *frame, depth, alpha, margin int) (int, bool) {
	static := t.estimate(f)
	reaches := func(bound int) bool {
		if depth == 0 && (static >= bound || !t.selective || !t.tactics.quiesces) {
			return static >= bound
		}
		return t.search(f, depth, bound-1, bound) >= bound
	}
	if static > alpha {
		return alpha + 1, reaches(alpha + 1 + margin)
	}
	return alpha, !reaches(alpha + 1 - margin)
}
