package othello

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sys/cpu"

	"zenith/theory/game"
)

// shared is the state of a solution that all of its threads see.
type shared struct {
	game        Game
	table       table
	calibration *Calibration // of the guide
	modelGuides bool         // the guide is the caller's
	confidence  game.Confidence
	ctx         context.Context
	deadline    time.Time // zero for none
	nodeLimit   int       // likewise
	halted      atomic.Bool
	_           cpu.CacheLinePad // the team's fields are often written
	team
}

// worker is one thread of a solution.
type worker struct {
	*shared
	guide    *game.Thread // its shallow searches order the moves, and prune them
	state    game.State   // room for a board that it is asked about
	nodes    int
	nextPoll int    // the node count at which to look at the clock
	stopped  bool   // the work in hand is no longer wanted, and its scores mean nothing
	serving  *split // the innermost split that the work in hand belongs to
	cache    shallowCache
	near     table // small enough for the processor's cache

	// A line of play passes each number of empties once, so that number picks a node's storage.
	children [64*65/2 + 65*expansionSlack]child
	splits   [65]split
}

// pollInterval is the number of nodes between looks at the clock and the context.
const pollInterval = 1000

// interrupted reports whether the work in hand should be dropped.
func (w *worker) interrupted() bool {
	if w.nodes >= w.nextPoll {
		w.poll()
	}
	return w.stopped
}

func (w *worker) poll() {
	w.nextPoll = w.nodes + pollInterval
	if w.ctx.Err() != nil || w.nodeLimit > 0 && w.nodes+w.guide.Nodes >= w.nodeLimit || !w.deadline.IsZero() && time.Until(w.deadline) <= 0 {
		w.halted.Store(true)
	}
	w.checkStopped()
}

func (w *worker) checkStopped() { w.stopped = w.halted.Load() || w.serving.refuted() }

// guess returns the guide's score of a board, some plies ahead.
func (w *worker) guess(b Board, moves uint64, mover Color, depth, alpha, beta int) int {
	w.game.write(Position{b, mover}, w.state)
	if depth == 0 && moves != 0 {
		return w.guide.Estimate(w.state)
	}
	return w.guide.Search(w.state, depth, alpha, beta)
}

// predict returns a bound on the final lead in discs, and true, if a shallow search puts it far from alpha.
func (w *worker) predict(b Board, mover Color, alpha int) (int, bool) {
	w.game.write(Position{b, mover}, w.state)
	score, ok := w.guide.PredictEnd(w.state, (alpha+1)*Disc)
	if w.guide.Stopped() {
		w.poll()
	}
	return alpha + 2*(score-(alpha+1)*Disc), ok
}

// expand returns the ranked results of the given moves. They last until
// the worker next expands a board with as many empties.
func (w *worker) expand(b Board, moves uint64) []child {
	empties := b.Empties()
	children := w.children[empties*(empties-1)/2+empties*expansionSlack:][:count(moves)]
	expandRanked(b, moves, children)
	return children
}
