package game

const (
	// Past the horizon a search follows any forcing move for freeCapturePlies, and then only
	// recaptures, up to quiescencePlies.
	freeCapturePlies = 2
	quiescencePlies  = 8
)

// quiesce scores a state past the horizon, where depth is zero or less. An evaluator misjudges a
// position in the middle of an exchange, so the mover may take its estimate or try a forcing move.
func (t *Thread) quiesce(f *frame, static, depth, alpha, beta int) int {
	best := static
	if best == unknown {
		best = t.estimate(f)
	}
	t.guessed = true
	if best >= beta || depth <= -quiescencePlies {
		return best
	}
	f.ranked = f.ranked[:0]
	for _, move := range f.moves {
		if t.tactics.isForcing(f, move) && (depth > -freeCapturePlies || t.tactics.isRecapture(f, move)) {
			f.addRanked(move, int(t.history.gains[f.turn][move]))
		}
	}
	for i := 0; i < len(f.ranked) && best < beta; i++ {
		t.play(f, f.pick())
		best = max(best, t.child(f, depth-1, max(alpha, best), beta))
	}
	t.guessed = true
	return best
}
