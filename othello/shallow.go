package othello

// portableShallow is solve for the last few empties, where a table
// or careful ordering would cost more than it saves. It also counts its nodes.
func portableShallow(b Board, moves uint64, alpha int) (best, nodes int) {
	if moves == 0 {
		replies := portableMoves(b.passed())
		if replies == 0 {
			return b.FinalScore(), 1
		}
		best, nodes = portableShallow(b.passed(), replies, -alpha-2)
		return -best, nodes + 1
	}
	best, nodes = -infinity, 1
	odd := oddQuarters(b.empty())
	for _, group := range [2]uint64{moves & odd, moves &^ odd} {
		for ; group != 0 && best <= alpha; group &= group - 1 {
			next := b.after(first(group), portableFlips(b, first(group)))
			score, below := 0, 1
			if empty := next.empty(); empty&(empty-1) == 0 {
				score = solveLast(next)
			} else {
				score, below = portableShallow(next, portableMoves(next), -alpha-2)
			}
			best, nodes = max(best, -score), nodes+below
		}
	}
	return best, nodes
}

// solveLast returns the final lead on a board with at most one empty square.
func solveLast(b Board) int {
	if s := first(b.empty()); s != Pass {
		if flipped := portableFlips(b, s); flipped != 0 {
			return 2*count(b.Own|flipped) - 62
		}
		if flipped := portableFlips(b.passed(), s); flipped != 0 {
			return 2*count(b.Own^flipped) - 64
		}
	}
	return b.FinalScore()
}

// oddQuarters returns the quarters of the board that hold an odd number of
// empty squares. Moving there tends to win the quarter's last move.
func oddQuarters(empty uint64) uint64 {
	empty ^= empty >> 1
	empty ^= empty >> 2
	empty ^= empty >> 8
	empty ^= empty >> 16
	return (empty & 0x0000001100000011) * 0x0f0f0f0f
}
