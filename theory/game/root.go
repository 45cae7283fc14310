package game

import (
	"cmp"
	"slices"
)

// rootMove is a legal move of the state that a search starts from, and the last that was learned of it.
type rootMove struct {
	move    Move
	score   int
	depth   int
	guessed bool
}

// deepen searches the root to each depth of a plan, or until it is stopped, and returns its moves with
// the best first. No limit stops the first ply.
func (t *Thread) deepen(p plan, everyMove bool, deepened func(Choice)) []rootMove {
	moves := t.rootMoves(p)
	for depth := p.first; depth <= p.deepest; depth += p.step {
		t.unstoppable = depth == 1
		if t.searchRoot(moves, depth, everyMove); t.stopped {
			break
		}
		if deepened != nil {
			deepened(t.choice(moves[0], t.Nodes))
		}
		if t.isSettled(moves, depth, everyMove) {
			break
		}
		if len(moves) == 1 && !everyMove && (p.Time > 0 || p.Nodes > 0) && depth >= forcedDepth && p.deepest > 2*forcedDepth {
			t.halted.Store(true)
			break
		}
	}
	t.unstoppable = false
	return moves
}

// rootMoves lists the legal moves in a likely order. Where no player is to move, it lists NoMove.
func (t *Thread) rootMoves(p plan) []rootMove {
	f := t.root
	f.moves, t.rootList = t.game.Moves(f.state, f.moves[:0]), t.rootList[:0]
	if len(f.moves) == 0 || f.turn == Chance {
		return append(t.rootList, rootMove{move: NoMove, guessed: true})
	}
	t.rank(f, NoMove, 2, -infinity)
	for range f.ranked {
		t.rootList = append(t.rootList, rootMove{move: f.pick(), guessed: true})
	}
	if known, ok := t.table.find(t.key(f)); ok && (p.Selective || t.solvable != nil) {
		if i := slices.IndexFunc(t.rootList, func(m rootMove) bool { return m.move == known.move() }); i > 0 {
			promote(t.rootList, i, 0)
		}
	}
	return t.rootList
}

func promote(moves []rootMove, from, to int) {
	m := moves[from]
	copy(moves[to+1:from+1], moves[to:from])
	moves[to] = m
}

// isSettled reports whether a deeper search could change nothing.
func (t *Thread) isSettled(moves []rootMove, depth int, everyMove bool) bool {
	if best := moves[0].score; isDecided(best) && !everyMove {
		return depth >= win-max(best, -best) // no quicker win is left to find
	}
	return !slices.ContainsFunc(moves, func(m rootMove) bool { return m.guessed })
}

// searchRoot scores the moves in turn. If it is stopped, what it has finished still counts.
func (t *Thread) searchRoot(moves []rootMove, depth int, everyMove bool) {
	proven := true
	for i, m := range moves {
		floor := -infinity
		if best := moves[0]; i > 0 && !everyMove {
			if floor = best.score; m.move < best.move && !t.selective {
				floor-- // the lower number wins a tie
			}
		}
		if m.score = t.scoreAbove(m, i, depth, floor); t.stopped {
			// If every move so far has turned out to lose, one that is yet to be searched is a better hope.
			hope := slices.IndexFunc(moves, func(m rootMove) bool { return m.score >= -maxEstimate })
			promote(moves, max(0, hope), 0)
			return
		}
		m.depth, m.guessed, proven = depth, t.guessed || !everyMove, proven && !t.guessed
		moves[i] = m
		if everyMove {
			promote(moves, i, slices.IndexFunc(moves, func(other rootMove) bool {
				return cmp.Or(cmp.Compare(m.score, other.score), cmp.Compare(other.move, m.move)) >= 0
			}))
		} else if m.score > floor {
			promote(moves, i, 0)
		}
	}
	for i := 0; i < len(moves) && proven; i++ {
		moves[i].guessed = false
	}
}

// aspirationDepth is the depth from which the last score is a good guess at the next.
const aspirationDepth = 4

// scoreAbove returns the score of the i-th root move if it exceeds floor, and otherwise a bound that is at most floor.
func (t *Thread) scoreAbove(m rootMove, i, depth, floor int) int {
	f := t.root
	if m.move == NoMove {
		return t.search(f, depth, -infinity, infinity)
	}
	if t.kind.IsFree(f.moves) {
		depth++
	}
	t.play(f, m.move)
	if floor > -infinity {
		return t.scout(f, depth-1, t.reduction(f, m.move, i, depth, true), floor, infinity)
	}
	if t.selective && depth >= aspirationDepth && !isDecided(m.score) {
		below, above := 3*t.unit, 3*t.unit
		for max(below, above) < t.kind.Stakes && !t.stopped {
			switch score := t.child(f, depth-1, m.score-below, m.score+above); {
			case score <= m.score-below:
				below = 3*below + m.score - below - score
			case score >= m.score+above:
				above = 3*above + score - m.score - above
			default:
				return score
			}
		}
	}
	return t.child(f, depth-1, -infinity, infinity)
}

// choice reports a root move. An estimate is kept short of the score of an outright win.
func (t *Thread) choice(m rootMove, nodes int) Choice {
	c := Choice{Move: m.move, Score: t.bounded(m.score), Estimate: m.score, Scored: m.depth > 0, Depth: m.depth, Nodes: nodes}
	// A game that has a solver keeps its history between searches, so what else it proves is not repeatable.
	c.Exact = isDecided(m.score) || !m.guessed && (t.solvable == nil || t.selective)
	return c
}
