package game

import "math"

// The search knows no strategy. It orders moves by the table, by the evaluator, by what worked
// nearby, and by how small a tree they leave.

const (
	// evaluatedOrderDepth is the depth from which ordering by the evaluator repays its cost.
	evaluatedOrderDepth = 5

	// Ranks are in thousandths of a unit.
	rankUnit           = 1000
	replyCost          = 6 * rankUnit      // of each reply to a move, beside its history
	evaluatedReplyCost = 7 * rankUnit / 10 // and beside its evaluation
	captureBonus       = 12 * rankUnit
	refutationBonus    = 8 * rankUnit
	sequelBonus        = 13 * rankUnit / 2 // for the most credit in one row
)

// rankedMove packs a rank above a move and its place in a list, so that the move to search first is the greatest.
type rankedMove int64

const (
	moveBits = 20
	maxRank  = 1<<(63-2*moveBits) - 1
)

func (f *frame) addRanked(m Move, rank int) {
	f.ranked = append(f.ranked, rankedMove(rank<<(2*moveBits)|int(m)<<moveBits|len(f.ranked)))
}

// pick takes the best move that is left. Most states are settled by their first move, so a full sort
// would be wasted.
func (f *frame) pick() Move {
	best := greatest(f.ranked)
	f.ranked[best&(1<<moveBits-1)] = math.MinInt64
	return Move(best >> moveBits & (1<<moveBits - 1))
}

// greatest stays apart so that it compiles to conditional moves. Inlined, it has a branch that is often mispredicted.
//
//go:noinline
func greatest(list []rankedMove) rankedMove {
	best := rankedMove(math.MinInt64)
	for _, r := range list {
		best = max(best, r)
	}
	return best
}

// favourite returns the place of the move with the best history. It stays apart as greatest does.
//
//go:noinline
func favourite(moves []Move, gains []int32) int {
	best := math.MinInt
	for i, m := range moves {
		best = max(best, int(gains[m])<<moveBits|i)
	}
	return best & (1<<moveBits - 1)
}

// rank lists a frame's moves, but for one that has been searched, with their ranks.
func (t *Thread) rank(f *frame, searched Move, depth, alpha int) {
	f.ranked, f.counts = f.ranked[:0], f.counts[:0]
	gains, refutation := t.history.gains[f.turn], NoMove
	if t.counter != nil && depth > 1 {
		f.counts = t.counter.CountReplies(f.state, f.moves, f.counts)
	} else if t.counter == nil {
		refutation = t.history.refutation(f)
	}
	var last, earlier []int16
	if t.sequels.wanted {
		last, earlier = t.sequels.rows(f)
	}
	// Where each estimate needs a quiescence search, the sequels order as well for less.
	quiesces := t.selective && t.tactics.quiesces
	evaluates := depth >= evaluatedOrderDepth && (!quiesces || !t.sequels.wanted)
	for i, move := range f.moves {
		if move == searched {
			continue
		}
		rank, replies := int(gains[move]), 0
		if i < len(f.counts) {
			replies = f.counts[i]
		}
		switch {
		case evaluates:
			t.play(f, move)
			score := t.child(f, max(0, (depth-4)/3), max(-infinity, alpha-8*t.unit), infinity)
			rank = max(-maxRank/2, min(maxRank/2, score*rankUnit/t.unit)) - evaluatedReplyCost*replies
		case quiesces && t.tactics.isForcing(f, move):
			rank += captureBonus
		default:
			rank -= replyCost * replies
		}
		if last != nil {
			rank += (int(last[move]) + int(earlier[move])) * sequelBonus / mostCredit
		}
		if move == refutation {
			rank += refutationBonus
		}
		f.addRanked(move, rank)
	}
}

// history is what a thread has learned of the moves.
type history struct {
	// gains holds, for each side and move, a moving average of how far it beat the score that it had to.
	gains [Chance][]int32
	// refutations holds, for each side and move, the reply that last refuted it.
	refutations [Chance][]Move
	scale       int // from a score to a rank, times 2^16
}

func newHistory(moves, unit int) history {
	h := history{scale: rankUnit << 16 / unit}
	for side := range h.gains {
		h.gains[side], h.refutations[side] = make([]int32, moves), make([]Move, moves)
	}
	return h
}

func (h *history) clear() {
	for side := range h.gains {
		clear(h.gains[side])
		clear(h.refutations[side])
	}
}

func (h *history) note(side int, m Move, score, toBeat int) {
	const limit, bonus = 8 * rankUnit, 4 * rankUnit
	if toBeat == -infinity {
		return
	}
	gain := min(max((score-toBeat)*h.scale>>16, -limit), limit)
	if score > toBeat {
		gain += bonus
	}
	average := &h.gains[side][m]
	*average += (int32(gain) - *average) >> 2
}

// noteCutoff learns from the move that settled a frame's state.
func (t *Thread) noteCutoff(f *frame, m Move, depth int) {
	if f.parent != nil {
		t.history.refutations[f.turn][f.parent.played] = m
	}
	t.sequels.noteCutoff(f, m, depth)
}

func (h *history) refutation(f *frame) Move {
	if f.parent == nil {
		return NoMove
	}
	return h.refutations[f.turn][f.parent.played]
}
