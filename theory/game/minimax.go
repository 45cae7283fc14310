package game

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Minimax is the alpha-beta player of every Game. It is cheap to call again and again, but serves one
// caller at a time.
//
// At a fixed depth it gives exactly the minimax value, and the lowest-numbered of equal moves. Under
// other Limits it is selective: it keeps its table between moves, looks less far at unlikely moves and
// further at captures, and prunes by a Calibration if it has one.
type Minimax struct {
	// Deepened, if it is set, is told the best move after each depth.
	Deepened func(Choice)

	game         Game
	kind         Kind
	limits       Limits
	newEvaluator func() Evaluator // nil if there can be only one thread
	calibration  atomic.Pointer[Calibration]
	solver       Solver
	threads      []*Thread
	previous     Record // the game as it was last asked about
	shared
}

// shared is what all the threads of a search see.
type shared struct {
	ctx      context.Context
	deadline time.Time // zero for none
	halted   atomic.Bool
	table    transpositionTable
	busy     *busyTable // nil unless threads share the work
	tactics  tactics
	earlier  []uint64 // the keys of the game's recent states, if a state can repeat
}

// NewMinimax returns a player that searches within some limits, on one thread.
func NewMinimax(g Game, eval Evaluator, limits Limits) *Minimax {
	m := &Minimax{game: g, kind: g.Kind(), limits: limits}
	m.threads = []*Thread{m.newThread(g, eval)}
	return m
}

// NewSearch is NewMinimax for as many threads as the limits ask for. Each gets its own game and evaluator.
func NewSearch(g Game, newEvaluator func() Evaluator, limits Limits) *Minimax {
	m := NewMinimax(g.Clone(), newEvaluator(), limits)
	m.newEvaluator = newEvaluator
	return m
}

// SetCalibration lets later selective searches prune by it. Any goroutine may call it at any time.
func (m *Minimax) SetCalibration(c *Calibration) { m.calibration.Store(c) }

// Forget makes the next search independent of those before it.
func (m *Minimax) Forget() {
	m.table.Clear()
	for _, t := range m.threads {
		t.history.clear()
		clear(t.sequels.credits)
	}
}

// Choose is Search within the player's own limits.
func (m *Minimax) Choose(ctx context.Context, r *Record) (Choice, error) {
	return m.Search(ctx, r, m.limits)
}

// Search returns the best move in the last state of a game. If ctx ends first, it returns the best so
// far with ctx's error. Where the game is over or chance is to move, it gives a score and NoMove.
func (m *Minimax) Search(ctx context.Context, r *Record, limits Limits) (Choice, error) {
	choices, err := m.run(ctx, r, limits, false)
	return choices[0], err
}

// ScoreMoves is Search with a true score for every legal move. The best comes first.
func (m *Minimax) ScoreMoves(ctx context.Context, r *Record, limits Limits) ([]Choice, error) {
	return m.run(ctx, r, limits, true)
}

func (m *Minimax) run(ctx context.Context, r *Record, limits Limits, everyMove bool) ([]Choice, error) {
	var deadline time.Time
	if limits.Time > 0 {
		deadline = time.Now().Add(limits.Time)
	}
	p := m.plan(r.Last(), limits)
	ending := Ending{
		State: r.Last(), EveryMove: everyMove, Threads: limits.Threads, Deadline: deadline, Nodes: limits.Nodes,
		Search: m, Calibration: m.calibration.Load(),
	}
	if p.deepest > 0 {
		choices, err := m.deepen(ctx, r, p, deadline, everyMove)
		if err != nil || !p.solves || choices[0].Exact || m.halted.Load() {
			return choices, err
		}
		ending.Known = choices
	}
	if m.solver == nil {
		m.solver = m.game.(Solvable).NewSolver()
	}
	return m.solver.Solve(ctx, ending)
}

// plan is how one search proceeds.
type plan struct {
	Limits
	first, step, deepest int  // the depths to search; none if deepest is zero
	solves               bool // the game's solver then takes over
}

const (
	// maxDepth is more than a selective search reaches, unless it sees the end.
	maxDepth = 120
	// sharedDepth is the depth from which a search repays the cost of more threads.
	sharedDepth = 6
	// forcedDepth is enough for a score, when there is nothing to choose.
	forcedDepth = 4
)

func (m *Minimax) plan(s State, limits Limits) plan {
	p := plan{Limits: limits, first: 1, step: 1, deepest: min(max(1, limits.Depth), MaxPlies)}
	if p.Selective = limits.IsSelective(); limits.isOpen() {
		p.deepest = maxDepth
	}
	if solvable, ok := m.game.(Solvable); ok {
		remaining := solvable.Remaining(s)
		asked := remaining <= max(1, limits.Depth, limits.Exact)
		if p.solves = asked || limits.isOpen(); asked && limits.Time == 0 {
			p.deepest = 0
		} else if p.solves {
			p.deepest = max(1, remaining-solvable.SolverLead())
		}
	}
	if limits.Time == 0 && limits.Nodes == 0 { // scores of the same parity agree best, so they order the moves best
		p.first, p.step = 2-p.deepest%2, 2
	}
	if p.deepest < sharedDepth || limits.Nodes > 0 {
		p.Threads = 1
	}
	return p
}

// deepen searches to each depth of a plan. It returns every move, of which only the first need have a true score.
func (m *Minimax) deepen(ctx context.Context, r *Record, p plan, deadline time.Time, everyMove bool) ([]Choice, error) {
	threads := m.Threads(ctx, deadline, p.Threads, tableSize(p))
	err := m.remember(r, p)
	if m.busy = nil; len(threads) > 1 {
		m.busy = new(busyTable)
	}
	for _, t := range threads {
		t.begin(r.Last())
		t.estimates.grow(8 * m.table.Len())
		// A game that counts replies has a good order already, and sequels add nothing to it.
		t.sequels.prepare(p.Selective && p.deepest >= sequelDepth && t.counter == nil, m.kind.Moves)
		t.selective, t.nodeLimit, t.confidence, t.calibration = p.Selective, p.Nodes, Certain, nil
		if p.Selective {
			t.Prune(m.calibration.Load(), Bold)
		}
	}
	var helpers sync.WaitGroup
	for _, t := range threads[1:] {
		helpers.Go(func() { t.deepen(p, everyMove, nil) })
	}
	moves := threads[0].deepen(p, everyMove, m.Deepened)
	stopped := m.halted.Swap(true)
	helpers.Wait()
	m.halted.Store(stopped)

	nodes := 0
	for _, t := range threads {
		nodes, err = nodes+t.Nodes, cmp.Or(err, t.err)
	}
	if !everyMove && !p.solves {
		moves = moves[:1]
	}
	choices := make([]Choice, len(moves))
	for i, move := range moves {
		choices[i] = threads[0].choice(move, nodes)
	}
	if stopped {
		err = cmp.Or(err, ctx.Err())
	}
	return choices, err
}

// remember decides what a search keeps of the earlier ones, so that only a limit in time lets other
// games change its result.
func (m *Minimax) remember(r *Record, p plan) error {
	n := len(m.previous.States)
	continues := n > 0 && n < len(r.States) && slices.Equal(m.previous.States[n-1], r.States[n-1])
	m.previous, m.earlier = *r, m.earlier[:0]
	_, solvable := m.game.(Solvable)
	// At a fixed depth the order of the moves decides only whether a score is seen to be exact.
	if p.Time == 0 && (p.Selective && !continues || !p.Selective && !solvable) {
		m.Forget()
	}
	if !p.Selective || solvable {
		return nil
	}
	err := m.tactics.observe(m.ctx, m.game, p.Time/2)
	if m.tactics.repeats {
		for _, s := range r.States[max(0, len(r.States)-repetitionPlies) : len(r.States)-1] {
			m.earlier = append(m.earlier, keyOf(s))
		}
	}
	return err
}

// SameTable asks Threads to go on with the table of the last search.
const SameTable = 0

// Threads readies at most n threads for searches that share a table of 2^size cache lines, and that
// stop with ctx or at a deadline, unless that is zero. A Solver uses them to order and prune its moves.
func (m *Minimax) Threads(ctx context.Context, deadline time.Time, n, size int) []*Thread {
	m.ctx, m.deadline, m.busy = ctx, deadline, nil
	m.halted.Store(false)
	if size != SameTable {
		m.table.prepare(size)
	}
	for len(m.threads) < n && m.newEvaluator != nil {
		m.threads = append(m.threads, m.newThread(m.game.Clone(), m.newEvaluator()))
	}
	threads := m.threads[:min(max(1, n), len(m.threads))]
	for _, t := range threads {
		t.Nodes, t.nextPoll, t.nodeLimit, t.stopped, t.err, t.selective = 0, 0, 0, false, nil, false
		t.sequels.wanted = false
	}
	return threads
}
