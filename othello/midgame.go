package othello

// The mid-game search knows nothing of strategy. It orders moves
// by the table, by the evaluator, by what worked nearby, and by how small a tree they leave.

const (
	evaluatedOrderDepth = 5 // from this depth, ordering by the evaluator repays its cost
	midgameSplitDepth   = 5

	// What each reply takes off a move's rank, beside its history and beside its evaluation.
	replyCost, evaluatedReplyCost = 6 * Disc, 7 * Disc / 10
)

// search returns the score of b, whose legal moves are given, depth plies ahead; a pass costs none.
// A score outside the window (alpha, beta) is only a bound.
func (w *worker) search(b Board, moves uint64, mover Color, depth, alpha, beta int) int {
	w.nodes++
	switch {
	case moves == 0:
		replies := legalMoves(b.passed())
		if replies == 0 {
			return Disc * b.FinalScore()
		}
		return -w.search(b.passed(), replies, mover.Other(), depth, -beta, -alpha)
	case depth == 0:
		return w.estimate(b, mover)
	case depth == 1:
		return w.searchLastPly(b, moves, mover, alpha, beta)
	case w.interrupted():
		return 0
	}

	place := w.locate(b, mover)
	known := place.load()
	// A deeper score would be a better estimate, but not the minimax value of this depth.
	if known.confidence() >= w.confidence && (known.depth() == depth || known.depth() > depth && w.confidence != certain) {
		if known.lower() >= beta || known.lower() == known.upper() {
			return known.lower()
		}
		if known.upper() <= alpha {
			return known.upper()
		}
	}
	if w.confidence != certain && beta == alpha+1 {
		margin := w.confidence.margin(w.calibrations[w.judge].midgameError(b.Empties(), depth))
		if score, ok := w.predict(b, moves, mover, midgameProbeDepth(depth), alpha, margin); ok {
			return score
		}
	}
	score, move := w.searchMoves(b, moves, mover, depth, alpha, beta, known.move())
	if !w.stopped {
		w.midgame.store(place, depth, w.confidence, alpha, beta, score, move)
	}
	return score
}

func (w *worker) locate(b Board, mover Color) place {
	return w.midgame.locate(b, 2*uint8(w.judge)+uint8(mover))
}

// searchMoves tries the hinted move before it spends anything on ordering the others.
func (w *worker) searchMoves(b Board, moves uint64, mover Color, depth, alpha, beta int, hint Square) (int, Square) {
	best, move := -infinity, Pass
	if moves&hint.Bit() != 0 {
		c := childOf(b, hint)
		best, move = -w.search(c.Board, c.moves, mover.Other(), depth-1, -beta, -alpha), hint
		if moves &^= hint.Bit(); best >= beta || moves == 0 || w.stopped {
			return best, move
		}
	}
	children := w.expand(b, moves)
	w.rankMidgame(children, mover, depth, alpha)
	for i := range children {
		if w.parallel && move != Pass && depth >= midgameSplitDepth && beta == alpha+1 {
			return w.searchTogether(children[i:], mover, depth, alpha, best, move)
		}
		bringBestForward(children[i:])
		c := &children[i]
		score := w.scout(c, mover, depth, max(alpha, best), beta, move == Pass)
		if depth < evaluatedOrderDepth {
			w.history.note(mover, c.square, score, max(alpha, best))
		}
		if score > best {
			best, move = score, c.square
		}
		if best >= beta || w.stopped {
			break
		}
	}
	return best, move
}

// scout scores a child for its parent. Unless the child is expected
// to be the best, a null window first checks whether it can be.
func (w *worker) scout(c *child, mover Color, depth, alpha, beta int, expected bool) int {
	if !expected && beta > alpha+1 && depth > 2 {
		score := -w.search(c.Board, c.moves, mover.Other(), depth-1, -alpha-1, -alpha)
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -w.search(c.Board, c.moves, mover.Other(), depth-1, -beta, -alpha)
}

func (w *worker) searchLastPly(b Board, moves uint64, mover Color, alpha, beta int) int {
	best := -infinity
	for moves != 0 && best < beta {
		s := w.history.favourite(mover, moves)
		moves &^= s.Bit()
		c := childOf(b, s)
		score := -w.search(c.Board, c.moves, mover.Other(), 0, -infinity, infinity)
		w.history.note(mover, s, score, max(alpha, best))
		best = max(best, score)
	}
	return best
}

func (w *worker) rankMidgame(children []child, mover Color, depth, alpha int) {
	for i := range children {
		c := &children[i]
		if depth < evaluatedOrderDepth {
			c.rank = w.history[mover][c.square] - int32(replyCost*count(c.moves))
		} else {
			score := -w.search(c.Board, c.moves, mover.Other(), (depth-4)/3, -infinity, min(infinity, 8*Disc-alpha))
			c.rank = int32(score - evaluatedReplyCost*count(c.moves))
		}
	}
}

// history holds, for each side and square, a moving average
// of how far playing there beat the score that it had to.
type history [2][64]int32

func (h *history) note(mover Color, s Square, score, toBeat int) {
	const limit, bonus = 8 * Disc, 4 * Disc
	if toBeat == -infinity {
		return
	}
	gain := min(max(score-toBeat, -limit), limit)
	if gain > 0 {
		gain += bonus
	}
	average := &h[mover%2][s%64]
	*average += (int32(gain) - *average) >> 2
}

func (h *history) favourite(mover Color, moves uint64) Square {
	best := int32(-1 << 31)
	for s := range Squares(moves) {
		best = max(best, h[mover%2][s%64]<<6|int32(s))
	}
	return Square(best & 63)
}
