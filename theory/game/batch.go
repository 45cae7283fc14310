package game

import (
	"context"
	"math"
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
)

// batchMoves is the number of first moves past which a search of two plies takes too long.
const batchMoves = 256

// BatchProblem is a problem of one player that has hundreds of moves, and whose payoff tells them apart
// before the end. It is solved greedily, by scoring the states after all moves at once. Goroutines
// may share it.
type BatchProblem struct {
	fan    *compile.SuccessorBatch
	payoff *compile.MultiCircuit // a gate for each of points
	points []int
	terms  []theory.Term // the points as the rules give them
}

// BatchProblemOf returns a game as a BatchProblem, or nil if it is not one.
func BatchProblemOf(g Game) (*BatchProblem, error) {
	if b, ok := g.(batcher); ok {
		return b.batchProblem()
	}
	return nil, nil
}

// batcher is a Game that may be a BatchProblem.
type batcher interface {
	batchProblem() (*BatchProblem, error)
}

func (p *program) batchProblem() (*BatchProblem, error) { return p.batch() }

func (p *program) compileBatchProblem() (*BatchProblem, error) {
	moves := (&compiled{program: p}).Moves(p.rules.Start, nil)
	if !p.rules.Solo || len(moves) <= batchMoves {
		return nil, nil
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	payoffs, err := p.groundPayoffs()
	if err != nil {
		return nil, nil //nolint:nilerr // rules that cannot be grounded are searched like any others
	}
	w := &BatchProblem{payoff: p.compiler.MultiCircuit(payoffs.when), terms: payoffs.points}
	for _, payoff := range payoffs.points {
		points, _ := payoff.Number()
		w.points = append(w.points, int(math.Round(points*Unit)))
	}
	if w.fan, err = p.compiler.SuccessorBatch(); err != nil {
		return nil, nil //nolint:nilerr // likewise
	}
	scores := w.Scanner(&compiled{program: p}, w.Simulator()).Scan(p.rules.Start)
	if !slices.ContainsFunc(moves, func(m Move) bool { return scores[m] != scores[moves[0]] }) {
		return nil, nil
	}
	p.batched.Store(w)
	return w, nil
}

// PayoffOperations returns what the payoff costs, as compile.MultiCircuit counts it.
func (p *BatchProblem) PayoffOperations() int { return p.payoff.Operations() }

// BatchEvaluator scores many states at once. One goroutine may use it at a time.
type BatchEvaluator interface {
	// ScoreAll writes the score of each position of a batch.
	ScoreAll(b *compile.Batch, scores []int)
}

// Simulator returns the evaluator that applies the rules of payoff in full. A state that has no
// payoff scores zero.
func (p *BatchProblem) Simulator() BatchEvaluator { return &simulator{BatchProblem: p} }

type simulator struct {
	*BatchProblem
	room compile.Counts
}

func (s *simulator) ScoreAll(b *compile.Batch, scores []int) {
	clear(scores)
	s.payoff.EachHolding(b, &s.room, func(gate, position int) { scores[position] = s.points[gate] })
}

// Scanner is the player that looks one move ahead in a BatchProblem.
type Scanner struct {
	game   Game
	fan    *compile.SuccessorBatch
	eval   BatchEvaluator
	room   compile.SuccessorBuffers
	moves  []Move
	scores []int
}

// Scanner returns a player for one goroutine.
func (p *BatchProblem) Scanner(g Game, eval BatchEvaluator) *Scanner {
	return &Scanner{game: g, fan: p.fan, eval: eval, scores: make([]int, len(g.Rules().Moves))}
}

// Scan returns the score after each move, legal or not. The list lasts until the next call.
func (s *Scanner) Scan(state State) []int {
	s.eval.ScoreAll(s.fan.From(state, &s.room), s.scores)
	return s.scores
}

// Choose returns the move that scores best, and the lowest-numbered of equals.
func (s *Scanner) Choose(ctx context.Context, r *Record) (Choice, error) {
	scores := s.Scan(r.Last())
	s.moves = s.game.Moves(r.Last(), s.moves[:0])
	best := slices.MaxFunc(s.moves, func(a, b Move) int { return scores[a] - scores[b] })
	return Choice{Move: best, Score: scores[best], Scored: true}, ctx.Err()
}
