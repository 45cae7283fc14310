package game

import (
	"context"
	"errors"
	"math"
	"slices"
)

const infinity = math.MaxInt32

// Minimax is an alpha-beta player for any Game. A move that is forced costs no depth.
type Minimax struct {
	game   Game
	eval   Evaluator
	limits Limits

	frames  []*frame
	history []int // how often each move has caused a cut-off in this search
	guessed bool  // the evaluator was asked, so the score is not exact
	nodes   int
}

// frame is the working space of one ply.
type frame struct {
	moves []Move
	next  State
}

// NewMinimax returns a player that searches to the depth, or for the time, in limits.
func NewMinimax(g Game, eval Evaluator, limits Limits) *Minimax {
	return &Minimax{game: g, eval: eval, limits: limits, history: make([]int, len(g.Rules().Moves))}
}

// Choose returns the best move, and the lowest-numbered of equals.
func (m *Minimax) Choose(ctx context.Context, r *Record) (Choice, error) {
	clear(m.history)
	if m.limits.Time == 0 {
		return m.root(ctx, r.Last(), max(1, m.limits.Depth))
	}
	timed, cancel := context.WithTimeout(ctx, m.limits.Time)
	defer cancel()
	best, err := m.root(ctx, r.Last(), 1)
	for depth := 2; err == nil && !best.Exact && depth != m.limits.Depth+1; depth++ {
		var deeper Choice
		if deeper, err = m.root(timed, r.Last(), depth); err == nil {
			best = deeper
		}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = ctx.Err()
	}
	return best, err
}

func (m *Minimax) root(ctx context.Context, s State, depth int) (Choice, error) {
	m.guessed = false
	best := Choice{Score: -infinity, Scored: true}
	for _, move := range m.game.Moves(s, nil) {
		score, err := m.after(ctx, s, move, 0, depth-1, best.Score, infinity)
		if err != nil {
			return best, err
		}
		if score > best.Score {
			best.Move, best.Score = move, score
		}
	}
	best.Exact = !m.guessed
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

func (m *Minimax) search(ctx context.Context, s State, ply, depth, alpha, beta int) (int, error) {
	if m.nodes++; m.nodes&255 == 0 && ctx.Err() != nil {
		return 0, ctx.Err()
	}
	f := m.frame(ply)
	f.moves = m.game.Moves(s, f.moves[:0])
	switch {
	case len(f.moves) == 0:
		return m.game.Payoff(s)
	case ply >= MaxPlies:
		return 0, errEndless(m.game.Rules())
	case len(f.moves) == 1:
		return m.after(ctx, s, f.moves[0], ply, depth, alpha, beta)
	case depth == 0:
		m.guessed = true
		return m.eval.Score(s), nil
	}
	slices.SortStableFunc(f.moves, func(a, b Move) int { return m.history[b] - m.history[a] })
	best := -infinity
	for _, move := range f.moves {
		score, err := m.after(ctx, s, move, ply, depth-1, max(alpha, best), beta)
		if err != nil {
			return 0, err
		}
		if best = max(best, score); best >= beta {
			m.history[move] += depth * depth
			break
		}
	}
	return best, nil
}
