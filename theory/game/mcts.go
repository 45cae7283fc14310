package game

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"zenith/theory"
)

// exploration is UCT's constant, for results between 0 and 1.
const exploration = 0.7

// maxTreeNodes bounds a tree's memory. Playouts go on from the leaves of a full one.
const maxTreeNodes = 1 << 22

// MCTS is Monte Carlo tree search (UCT) with random playouts. It knows only the rules.
// Chance's moves are drawn by their weights, in the tree as in the playouts.
type MCTS struct {
	Game     Game
	Seed     uint64
	Playouts int           // for each move; or else
	Time     time.Duration // if it is not zero

	tree []treeNode
	path []int32
	walk Walk
}

// treeNode is a move. Its children lie together, in a random order.
type treeNode struct {
	move        Move
	mover       int8
	first, last int32
	visits      int32
	total       float64 // of the results for its mover
}

// Choose returns the move that was tried most often.
func (p *MCTS) Choose(ctx context.Context, r *Record) (Choice, error) {
	p.walk.Game, p.walk.Rand = p.Game, rand.New(rand.NewPCG(p.Seed, theory.Mix(hashOf(r.Last()), uint64(len(r.Moves)))))
	p.tree = append(p.tree[:0], treeNode{})
	for n, began := 0, time.Now(); n == 0 || p.Time == 0 && n < p.Playouts || time.Since(began) < p.Time; n++ {
		if err := cmp.Or(ctx.Err(), p.playout(r.Last())); err != nil {
			return Choice{}, err
		}
	}
	best := slices.MaxFunc(p.tree[p.tree[0].first:p.tree[0].last], func(a, b treeNode) int {
		return cmp.Or(cmp.Compare(a.visits, b.visits), cmp.Compare(a.total, b.total))
	})
	return Choice{Move: best.move}, nil
}

func (p *MCTS) playout(start State) error {
	p.walk.Begin(start)
	p.path = append(p.path[:0], 0)
	for at := int32(0); (at == 0 || p.tree[at].visits > 0) && p.expand(at); {
		at = p.choose(at)
		p.path = append(p.path, at)
		if err := p.walk.Play(p.tree[at].move); err != nil {
			return err
		}
	}
	score, err := p.walk.Finish()
	result := float64(cmp.Compare(score, 0)+1) / 2 // for the first role
	for _, at := range p.path {
		node := &p.tree[at]
		if node.visits++; node.mover == 0 {
			node.total += result
		} else {
			node.total += 1 - result
		}
	}
	return err
}

// expand gives a node its children, and reports whether it has any.
func (p *MCTS) expand(at int32) bool {
	if p.tree[at].first == 0 && len(p.tree) < maxTreeNodes {
		moves, first := p.walk.Moves(), int32(len(p.tree))
		p.walk.Rand.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		for _, move := range moves {
			p.tree = append(p.tree, treeNode{move: move, mover: int8(p.Game.Turn(p.walk.state))})
		}
		p.tree[at].first, p.tree[at].last = first, int32(len(p.tree))
	}
	return p.tree[at].last > p.tree[at].first
}

func (p *MCTS) choose(at int32) int32 {
	parent := p.tree[at]
	if p.tree[parent.first].mover == Chance {
		drawn := DrawMove(p.Game, p.walk.state, p.walk.Moves(), p.walk.Rand)
		return parent.first + int32(slices.IndexFunc(p.tree[parent.first:parent.last], func(n treeNode) bool { return n.move == drawn }))
	}
	best, bestBound, spread := parent.first, -1.0, exploration*math.Sqrt(math.Log(float64(parent.visits)))
	for i := parent.first; i < parent.last; i++ {
		visits := float64(p.tree[i].visits)
		if visits == 0 {
			return i
		}
		if bound := p.tree[i].total/visits + spread/math.Sqrt(visits); bound > bestBound {
			best, bestBound = i, bound
		}
	}
	return best
}
