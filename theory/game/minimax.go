package game

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"
)

const (
	infinity = math.MaxInt32
	// outright is what a search gives the greatest possible payoff: more than any guess.
	outright = 1 << 30
)

// Minimax is an alpha-beta player for any Game. A move that is forced costs no depth.
type Minimax struct {
	game   Game
	eval   Evaluator
	limits Limits
	stakes int

	frames   []*frame
	history  []int // how often each move has caused a cut-off in this search
	memory   memory
	guessed  bool // the evaluator was asked, so the score is not exact
	nodes    int
	deadline time.Time // of this pass, if it has one
}

// frame is the working space of one ply.
type frame struct {
	moves []Move
	next  State
}

// NewMinimax returns a player that searches to the depth, or for the time, in limits.
func NewMinimax(g Game, eval Evaluator, limits Limits) *Minimax {
	return &Minimax{game: g, eval: eval, limits: limits, stakes: g.Kind().Stakes, history: make([]int, len(g.Rules().Moves))}
}

var errOutOfTime = errors.New("the time for the move is up")

// Choose returns the best move. At a fixed depth it is the lowest-numbered of equals.
func (m *Minimax) Choose(ctx context.Context, r *Record) (Choice, error) {
	clear(m.history)
	m.memory.forget()
	began, moves := time.Now(), m.game.Moves(r.Last(), nil)
	m.deadline = time.Time{}
	if m.limits.Time == 0 {
		return m.root(ctx, r.Last(), moves, max(1, m.limits.Depth))
	}
	best, err := m.root(ctx, r.Last(), moves, 1)
	m.deadline = began.Add(m.limits.Time)
	for depth := 2; err == nil && !best.Exact && depth != m.limits.Depth+1; depth++ {
		toFront(moves, best.Move)
		var deeper Choice
		// A pass that is cut short still counts, once it has been through the best move of the last.
		if deeper, err = m.root(ctx, r.Last(), moves, depth); deeper.Scored {
			best = deeper
		}
	}
	if errors.Is(err, errOutOfTime) {
		err = nil
	}
	return best, err
}

func toFront(moves []Move, first Move) {
	if i := slices.Index(moves, first); i > 0 {
		copy(moves[1:], moves[:i])
		moves[0] = first
	}
}

func (m *Minimax) root(ctx context.Context, s State, moves []Move, depth int) (Choice, error) {
	m.guessed = false
	m.memory.pass++
	var best Choice
	alpha := -infinity
	for _, move := range moves {
		score, err := m.after(ctx, s, move, 0, depth-1, alpha, infinity)
		if err != nil {
			return best, err
		}
		if score > alpha {
			best, alpha = Choice{Move: move, Score: max(-m.stakes, min(m.stakes, score)), Scored: true}, score
		}
	}
	best.Exact = !m.guessed || max(alpha, -alpha) >= outright
	return best, nil
}

func (m *Minimax) frame(ply int) *frame {
	for len(m.frames) <= ply {
		m.frames = append(m.frames, &frame{next: make(State, m.game.Rules().Words)})
	}
	return m.frames[ply]
}

// after returns the score of a move for the side that makes it.
func (m *Minimax) after(ctx context.Context, s State, move Move, ply, depth, alpha, beta int) (int, error) {
	rules, next := m.game.Rules(), m.frame(ply).next
	if err := m.game.Play(s, move, next); err != nil {
		return 0, err
	}
	if rules.Mover(next) == rules.Mover(s) {
		return m.search(ctx, next, ply+1, depth, alpha, beta)
	}
	score, err := m.search(ctx, next, ply+1, depth, -beta, -alpha)
	return -score, err
}

// ending scores a finished game. Of two outright wins, the one with more depth to spare is the sooner.
func (m *Minimax) ending(s State, depth int) (int, error) {
	score, err := m.game.Payoff(s)
	if max(score, -score) == m.stakes {
		score = score / m.stakes * (outright + depth)
	}
	return score, err
}

func (m *Minimax) search(ctx context.Context, s State, ply, depth, alpha, beta int) (int, error) {
	if m.nodes++; m.nodes&63 == 0 {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if !m.deadline.IsZero() && time.Now().After(m.deadline) {
			return 0, errOutOfTime
		}
	}
	f := m.frame(ply)
	f.moves = m.game.Moves(s, f.moves[:0])
	switch {
	case len(f.moves) == 0:
		return m.ending(s, depth)
	case ply >= MaxPlies:
		return 0, errEndless(m.game.Rules())
	case len(f.moves) == 1:
		return m.after(ctx, s, f.moves[0], ply, depth, alpha, beta)
	case depth == 0:
		m.guessed = true
		return max(1-outright, min(outright-1, m.eval.Score(s))), nil
	}
	slices.SortStableFunc(f.moves, func(a, b Move) int { return m.history[b] - m.history[a] })
	if depth < rememberedDepth {
		score, _, err := m.best(ctx, s, f.moves, ply, depth, alpha, beta)
		return score, err
	}
	key := hashOf(s)
	if known, ok := m.memory.recall(key); ok {
		if score, settles := m.memory.settles(known, depth, alpha, beta); settles {
			return score, nil
		}
		toFront(f.moves, known.move)
	}
	score, move, err := m.best(ctx, s, f.moves, ply, depth, alpha, beta)
	if err == nil {
		m.memory.store(result{key: key, move: move, depth: depth, score: score, atLeast: score > alpha, atMost: score < beta})
	}
	return score, err
}

func (m *Minimax) best(ctx context.Context, s State, moves []Move, ply, depth, alpha, beta int) (int, Move, error) {
	best, bestMove := -infinity, moves[0]
	for _, move := range moves {
		score, err := m.after(ctx, s, move, ply, depth-1, max(alpha, best), beta)
		if err != nil {
			return 0, 0, err
		}
		if score > best {
			best, bestMove = score, move
		}
		if best >= beta {
			m.history[move] += depth * depth
			break
		}
	}
	return best, bestMove, nil
}
