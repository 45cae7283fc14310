package othello

import (
	"cmp"
	"slices"

	"zenith/theory/game"
)

// root is the top of the solver's tree.
type root struct {
	*worker
	position  Position
	moves     []rootMove // the best first
	everyMove bool       // whether every move needs a true score, not just a bound
}

// rootMove is a legal move and the last that was learned of it. Among equal scores
// the highest rank wins. Without a deadline, ranks depend on the position and the guide alone.
type rootMove struct {
	child
	score, depth int
	exact        bool
}

// newRoot orders the moves. Proving a move no better than the best is cheaper than proving it worse,
// so ties go to the moves that are expected to be best.
func (w *worker) newRoot(p Position, e game.Ending) root {
	r := root{worker: w, position: p, everyMove: e.EveryMove}
	after := func(s Square) child {
		next := p.Board.Play(s)
		return child{Board: next, moves: legalMoves(next), square: s}
	}
	for _, known := range e.Known {
		r.moves = append(r.moves, rootMove{child: after(Square(known.Move)), score: known.Score, depth: known.Depth})
	}
	if e.Known == nil {
		var room [64]game.Move
		depth := min(max(0, p.Empties()-12)/3, 4)
		for _, move := range w.game.Moves(e.State, room[:0]) {
			c := after(Square(move))
			r.moves = append(r.moves, rootMove{child: c, score: -w.guess(c.Board, c.moves, p.Mover.Other(), depth, -infinity, infinity)})
		}
		slices.SortStableFunc(r.moves, func(a, b rootMove) int { return cmp.Compare(b.score, a.score) })
	}
	for i := range r.moves {
		r.moves[i].rank = int32(-i)
	}
	return r
}

// solveAt scores the moves in turn. If it is stopped, what it has finished still counts.
func (r *root) solveAt(confidence game.Confidence, workers []*worker) {
	r.confidence = confidence
	for _, w := range workers {
		w.guide.Prune(r.calibration, confidence)
	}
	for i := 0; i < len(r.moves) && !r.stopped; i++ {
		m, best := r.moves[i], &r.moves[0]
		floor, guess := -infinity, m.score
		if i > 0 && !r.everyMove {
			floor, guess = best.score, best.score
			if m.rank > best.rank {
				floor--
			}
		}
		m.score = Disc * r.solveAbove(&m.child, r.position.Mover, evenDiscs(floor), evenDiscs(guess+Disc))
		if m.depth, m.exact = r.position.Empties(), confidence == game.Certain; r.stopped {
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

// evenDiscs rounds a score down to an even number of discs.
func evenDiscs(score int) int { return (score+2*maxScore)/(2*Disc)*2 - 128 }

func (r *root) choices(nodes int) []game.Choice {
	moves := r.moves
	if !r.everyMove {
		moves = moves[:1]
	}
	choices := make([]game.Choice, len(moves))
	for i, m := range moves {
		choices[i] = game.Choice{
			Move: game.Move(m.square), Score: m.score, Estimate: m.score, Scored: true,
			Exact: m.exact && (r.everyMove || !r.stopped), Depth: m.depth, Nodes: nodes,
		}
	}
	return choices
}
