package othello

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sys/cpu"
)

// shared is the state of a search that all of its threads see.
type shared struct {
	midgame, endgame table
	calibrations     [2]*Calibration // by judge
	predictor        judge           // whose predictions prune the solver
	confidence       confidence
	ctx              context.Context
	deadline         time.Time // zero for none
	halted           atomic.Bool
	_                cpu.CacheLinePad // the team's fields are often written
	team
}

// worker is one thread of a search.
type worker struct {
	*shared
	evaluators [2]Evaluator // by judge
	judge      judge
	nodes      int
	nextPoll   int    // the node count at which to look at the clock
	stopped    bool   // the work in hand is no longer wanted, and its scores mean nothing
	serving    *split // the innermost split that the work in hand belongs to
	history    history
	cache      shallowCache

	// A line of play passes each number of empties once, so that number picks a node's storage.
	children [64 * 65 / 2]child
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
	if w.ctx.Err() != nil || !w.deadline.IsZero() && time.Until(w.deadline) <= 0 {
		w.halted.Store(true)
	}
	w.checkStopped()
}

func (w *worker) checkStopped() { w.stopped = w.halted.Load() || w.serving.refuted() }

func (w *worker) estimate(b Board, mover Color) int {
	return estimate(w.evaluators[w.judge%2], b, mover)
}

// expand returns the results of the given moves. They last until
// the worker next expands a board with as many empties.
func (w *worker) expand(b Board, moves uint64) []child {
	empties := b.Empties()
	children := w.children[empties*(empties-1)/2:][:count(moves)]
	expand(b, moves, children)
	return children
}
