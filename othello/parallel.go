package othello

import (
	"slices"
	"sync"
	"sync/atomic"
)

// Threads share a tree by the rule "young brothers wait": once the first child of a
// null-window node has failed, the others probably all need searching, so any thread may take one.

// team is how the threads of a search find work. Its mutex also guards every split.
type team struct {
	parallel bool
	mutex    sync.Mutex
	changed  sync.Cond
	open     []*split
	finished bool
}

// split is a null-window node whose remaining children are on offer.
type split struct {
	parent  *split
	mover   Color
	alpha   int
	pending []child
	busy    int // children being searched
	best    int
	move    Square
	cut     atomic.Bool
}

// refuted reports whether s, or a split above it, has found its cut-off.
func (s *split) refuted() bool {
	for ; s != nil; s = s.parent {
		if s.cut.Load() {
			return true
		}
	}
	return false
}

// under reports whether s is ancestor or lies below it. Every split lies below nil.
func (s *split) under(ancestor *split) bool {
	for s != nil && s != ancestor {
		s = s.parent
	}
	return s == ancestor
}

// startHelpers sets workers waiting for splits, until the function it returns is called.
func (t *team) startHelpers(helpers []*worker) (dismiss func()) {
	t.parallel, t.finished, t.changed.L = true, false, &t.mutex
	var group sync.WaitGroup
	for _, w := range helpers {
		group.Go(func() {
			t.mutex.Lock()
			defer t.mutex.Unlock()
			for !t.finished {
				w.helpUnder(nil)
			}
		})
	}
	return func() {
		t.mutex.Lock()
		t.finished = true
		t.changed.Broadcast()
		t.mutex.Unlock()
		group.Wait()
		t.parallel = false
	}
}

// searchTogether finishes a null-window node with any idle threads, given the
// best score and move so far, and returns the best of all.
func (w *worker) searchTogether(children []child, mover Color, alpha, best int, move Square) (int, Square) {
	sortByRank(children)
	s := &w.splits[children[0].Empties()]
	*s = split{parent: w.serving, mover: mover, alpha: alpha, pending: children, best: best, move: move}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.open = append(w.open, s)
	w.changed.Broadcast()
	for len(s.pending) > 0 {
		w.serve(s)
	}
	for s.busy > 0 {
		w.helpUnder(s)
	}
	at := slices.Index(w.open, s)
	w.open = slices.Delete(w.open, at, at+1)
	w.checkStopped()
	return s.best, s.move
}

// helpUnder searches one child of the oldest split below ancestor that offers any,
// which is the largest piece of work, or else waits for a change. The mutex is held.
func (w *worker) helpUnder(ancestor *split) {
	for _, s := range w.open {
		if len(s.pending) > 0 && s.under(ancestor) && !s.refuted() {
			w.serve(s)
			return
		}
	}
	w.changed.Wait()
}

// serve searches the next child of a split. The mutex is held, except during the search.
func (w *worker) serve(s *split) {
	c := &s.pending[0]
	s.pending = s.pending[1:]
	s.busy++
	w.mutex.Unlock()

	outer := w.serving
	w.serving = s
	w.checkStopped()
	score := -w.solve(c.Board, c.moves, s.mover.Other(), -s.alpha-2)
	w.serving = outer

	w.mutex.Lock()
	s.busy--
	if !w.stopped && score > s.best {
		s.best, s.move = score, c.square
		s.cut.Store(score > s.alpha)
	}
	if w.stopped || s.best > s.alpha {
		s.pending = nil
	}
	if s.busy == 0 && len(s.pending) == 0 {
		w.changed.Broadcast()
	}
}
