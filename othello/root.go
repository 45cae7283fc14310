package othello

import (
	"cmp"
	"slices"
)

// root is the top of a search tree.
type root struct {
	*worker
	position  Position
	moves     []rootMove // the best first
	everyMove bool       // whether every move needs a true score, not just a bound
}

// rootMove is a legal move and the last that was learned of it. Among equal scores
// the highest rank wins. Ranks depend on the position and the evaluator alone.
type rootMove struct {
	child
	score int
	stage stage
}

func (w *worker) newRoot(p Position, last stage, everyMove bool) root {
	children := w.expand(p.Board, p.Moves())
	r := root{w, p, make([]rootMove, len(children)), everyMove}
	if last.depth != toEnd {
		w.rankMidgame(children, p.Mover, 1, -infinity)
		if hint := w.locate(p.Board, p.Mover).load().move(); p.Moves()&hint.Bit() != 0 {
			children[count(p.Moves()&(hint.Bit()-1))].rank = infinity
		}
		sortByRank(children)
		for i, c := range children {
			c.rank = -int32(c.square)
			r.moves[i].child = c
		}
		return r
	}
	// Proving a move no better than the best is cheaper than proving it worse,
	// so the solver breaks ties in favour of the moves that it expects to be best.
	depth := min(max(0, p.Empties()-12)/3, 4)
	if !w.deadline.IsZero() {
		depth = 0
	}
	for i, c := range children {
		r.moves[i] = rootMove{child: c, score: -w.search(c.Board, c.moves, p.Mover.Other(), depth, -infinity, infinity)}
	}
	slices.SortStableFunc(r.moves, func(a, b rootMove) int { return cmp.Compare(b.score, a.score) })
	for i := range r.moves {
		r.moves[i].rank = int32(-i)
	}
	return r
}

// deepen runs the stages until they end or the search is stopped.
func (r *root) deepen(stages []stage) {
	const forcedDepth = 4 // enough for a score, when there is nothing to choose
	forced := len(r.moves) == 1 && !r.deadline.IsZero() && !r.everyMove && len(stages) > 2*forcedDepth
	for i, st := range stages {
		if r.stopped || forced && i == forcedDepth {
			return
		}
		r.confidence = st.confidence
		r.runStage(st)
	}
}

// runStage scores the moves in turn. If it is stopped, what it has finished still counts.
func (r *root) runStage(st stage) {
	for i := range r.moves {
		m, best := r.moves[i], &r.moves[0]
		floor, guess := -infinity, m.score
		if i > 0 && !r.everyMove {
			floor, guess = best.score, best.score
			if m.rank > best.rank {
				floor--
			}
		}
		if m.score, m.stage = r.scoreAbove(&m, st, floor, guess), st; r.stopped {
			return
		}
		at := i
		if r.everyMove {
			at = slices.IndexFunc(r.moves[:i+1], func(other rootMove) bool {
				return other.square == m.square || cmp.Or(cmp.Compare(m.score, other.score), cmp.Compare(m.rank, other.rank)) > 0
			})
		} else if m.score > floor {
			at = 0
		}
		copy(r.moves[at+1:i+1], r.moves[at:i])
		r.moves[at] = m
	}
}

// scoreAbove returns a move's score if it exceeds floor, and otherwise a bound that is at most floor.
func (r *root) scoreAbove(m *rootMove, st stage, floor, guess int) int {
	r.judge = player
	if st.depth == toEnd {
		return Disc * r.solveAbove(&m.child, r.position.Mover, evenDiscs(floor), evenDiscs(guess+Disc))
	}
	return r.scout(&m.child, r.position.Mover, st.depth, floor, infinity, floor == -infinity)
}

// evenDiscs rounds a score down to an even number of discs.
func evenDiscs(score int) int { return (score+2*maxScore)/(2*Disc)*2 - 128 }

func (r *root) results(nodes int) []Result {
	moves := r.moves
	if !r.everyMove {
		moves = moves[:1]
	}
	results := make([]Result, len(moves))
	for i, m := range moves {
		exact := m.stage == stage{toEnd, certain} && (r.everyMove || !r.stopped)
		results[i] = Result{m.square, m.score, min(m.stage.depth, r.position.Empties()), exact, nodes}
	}
	return results
}
