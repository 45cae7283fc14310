package game

import "time"

// Inside a search, an outright win scores more than any estimate, and the more the sooner it comes.
const (
	maxEstimate = 1 << 25
	win         = 1 << 26 // less the plies from the root
	infinity    = win + 1
	unknown     = -infinity // in place of an estimate that has not been made
)

func isDecided(score int) bool { return max(score, -score) > maxEstimate }

// unitsInStakes sets the scale of the search's own margins. In Othello a unit is a disc.
const unitsInStakes = 64

// Thread is one goroutine's part of a search.
type Thread struct {
	// Nodes counts the states that it has visited.
	Nodes int

	*shared
	game      Game
	kind      Kind
	unit      int
	eval      Evaluator
	counter   ReplyCounter // nil unless the game is one
	lookahead Lookahead    // nil unless the evaluator is one
	ends      EndTester    // likewise
	solvable  Solvable     // nil unless the game is one

	selective   bool
	calibration *Calibration
	confidence  Confidence
	nodeLimit   int // zero for none

	root      *frame
	rootList  []rootMove
	history   history
	sequels   sequels
	estimates estimates
	guessed   bool // the score that was last returned rests on an estimate

	nextPoll    int // the count of nodes at which to look at the clock
	unstoppable bool
	stopped     bool // the work in hand is no longer wanted, and its scores mean nothing
	err         error
}

// frame is the working space of one ply.
type frame struct {
	state  State
	turn   int
	ply    int
	key    uint64 // of the state, if it has been worked out and a state can repeat
	played Move   // the move that is being searched
	moves  []Move

	ranked    []rankedMove
	untried   []Move
	failed    []Move // the moves that have been searched, and did not settle the state
	postponed []Move // the moves that another thread was searching

	counts []int   // for each move, its replies or, if it is chance's, its weight
	odds   float64 // of the run of chance's moves that led here

	parent, next *frame
}

func (m *Minimax) newThread(g Game, eval Evaluator) *Thread {
	t := &Thread{shared: &m.shared, game: g, kind: m.kind, eval: eval, root: &frame{}, confidence: Certain}
	t.unit = max(1, m.kind.Stakes/unitsInStakes)
	t.history, t.estimates = newHistory(m.kind.Moves, t.unit), make(estimates, 1)
	t.counter, _ = g.(ReplyCounter)
	t.ends, _ = g.(EndTester)
	t.solvable, _ = g.(Solvable)
	t.lookahead, _ = eval.(Lookahead)
	return t
}

func (t *Thread) begin(s State) { t.root.state, t.root.turn = s, t.game.Turn(s) }

// Search returns the score of a state some plies ahead. A score outside (alpha, beta) is only a bound.
func (t *Thread) Search(s State, depth, alpha, beta int) int {
	t.begin(s)
	return t.bounded(t.search(t.root, depth, alpha, beta))
}

// Estimate returns the evaluator's score of a state.
func (t *Thread) Estimate(s State) int {
	t.Nodes++
	return t.score(s)
}

// Stopped reports whether the thread's time or context has ended, after which its scores mean nothing.
func (t *Thread) Stopped() bool { return t.stopped }

// bounded turns a score of the search into one of the game.
func (t *Thread) bounded(score int) int {
	limit := t.kind.Stakes
	if !isDecided(score) {
		limit--
	}
	return max(-limit, min(limit, score))
}

// play fills the next frame with the state after a move.
func (t *Thread) play(f *frame, m Move) {
	if f.next == nil {
		f.next = &frame{state: make(State, len(f.state)), ply: f.ply + 1, parent: f}
	}
	if err := t.game.Play(f.state, m, f.next.state); err != nil {
		t.fail(err)
	}
	f.played, f.next.turn, f.next.key = m, t.game.Turn(f.next.state), 0
}

// child searches the state that play has made, and returns its score for the side that made the move.
func (t *Thread) child(f *frame, depth, alpha, beta int) int {
	if sideOf(f.next.turn) == sideOf(f.turn) {
		return t.search(f.next, depth, alpha, beta)
	}
	return -t.search(f.next, depth, -beta, -alpha)
}

func (t *Thread) estimate(f *frame) int {
	t.guessed = true
	limit := maxEstimate
	if t.kind.Chance { // it will be averaged with true payoffs
		limit = t.kind.Stakes - 1
	}
	return max(-limit, min(limit, t.score(f.state)))
}

// ending scores a finished game.
func (t *Thread) ending(f *frame) int {
	t.guessed = false
	score, err := t.game.Payoff(f.state)
	if err != nil {
		t.fail(err)
	}
	if max(score, -score) == t.kind.Stakes {
		return score / t.kind.Stakes * (win - f.ply)
	}
	return score
}

func (t *Thread) fail(err error) {
	if t.err == nil {
		t.err = err
	}
	t.stopped, t.nextPoll = true, 0
	t.halted.Store(true)
}

// pollInterval is the number of nodes between looks at the clock and the context.
const pollInterval = 256

// interrupted reports whether the work in hand should be dropped.
func (t *Thread) interrupted() bool {
	switch {
	case t.stopped:
		return true
	case t.ctx.Err() != nil:
		t.halted.Store(true)
	case t.unstoppable:
		t.nextPoll = t.Nodes + pollInterval
		return false
	case t.nodeLimit > 0 && t.Nodes >= t.nodeLimit, !t.deadline.IsZero() && time.Until(t.deadline) <= 0:
		t.halted.Store(true)
	}
	if t.stopped = t.halted.Load(); !t.stopped {
		t.nextPoll = t.Nodes + pollInterval
	}
	return t.stopped
}
