package game

import (
	"math/bits"

	"zenith/theory"
	"zenith/theory/compile"
)

// tries is some kernels for one question, cheapest first. Each has these counts, and is right if the
// first two are equal: a long recursion is first tried at a few rounds, and accepted if the last found
// nothing new. Where none is right, the solver answers.
type tries []*compile.VectorKernel

const (
	beforeCount = iota
	afterCount
	overCount // whether the game is over
)

// truncations lists the tries at some literals: each with deeper recursions than the last, and then the literals themselves.
func truncations(c *compile.Compiler, lits []compile.Lit) []compile.Truncation {
	var list []compile.Truncation
	for _, rounds := range []int{3, 6, 12} {
		if short, ok := c.Truncate(lits, rounds); ok {
			list = append(list, short)
		}
	}
	return append(list, compile.Truncation{Lits: lits})
}

// settle runs tries until one is right, and returns the last that it ran.
func (g *compiled) settle(list tries, s State) (k *compile.VectorKernel, right bool) {
	for _, k = range list {
		if g.run(k, s); g.count(k, beforeCount) == g.count(k, afterCount) {
			return k, true
		}
	}
	return k, false
}

// endTests lists the tries at terminal/0 on a role's turn.
func (p *program) endTests(role int) ([]compile.Truncation, error) {
	c, over := p.compiler, compile.False
	answers, err := c.Answers(theory.Terminal.Goal())
	if err != nil {
		return nil, err
	}
	if len(answers) > 0 {
		over = answers[0].When
	}
	if err := c.Afford([]compile.Lit{over}); err != nil {
		return nil, err
	}
	tests := truncations(c, []compile.Lit{over})
	// The mover's own moves may show that the game goes on.
	if legal, err := c.Legal(role); err == nil {
		if needed, ok := c.Implied(over, legal); ok {
			tests = append([]compile.Truncation{{After: []compile.Lit{needed}}}, tests...)
		}
	}
	return tests, nil
}

// compileTries makes a kernel for each test of the end, with some more bits, until one takes too many operations.
func (p *program) compileTries(role int, tests []compile.Truncation, bits []compile.Lit, mostOperations int) *tries {
	var list tries
	c := p.compiler
	for _, test := range tests {
		counts := [][]compile.Lit{beforeCount: test.Before, afterCount: test.After, overCount: test.Lits}
		for i := range counts {
			counts[i] = c.OnTurn(role, counts[i])
		}
		kernel := c.Kernel(compile.Outputs{Bits: c.OnTurn(role, bits), Counts: counts})
		k := vectorize(kernel, mostOperations)
		if k == nil {
			break
		}
		list = append(list, k)
	}
	if list == nil {
		return nil
	}
	return &list
}

func (p *program) compileEnd(role, mostOperations int) (*tries, error) {
	tests, err := p.endTests(role)
	if err != nil {
		return nil, err
	}
	list := p.compileTries(role, tests, nil, mostOperations)
	if list != nil {
		p.moves[role].forget() // they can now share their gates with it
	}
	return list, nil
}

// compileMoves makes kernels for a role's moves, which also test for the end if kernels can.
func (p *program) compileMoves(role, mostOperations int) (*tries, error) {
	legal, err := p.compiler.Legal(role)
	if err == nil {
		err = p.compiler.Afford(legal)
	}
	if err != nil {
		return nil, err
	}
	tests := []compile.Truncation{{After: []compile.Lit{compile.True}}} // which is never right
	if ends := p.ends[role].kernels.Load(); ends != nil {
		if tests, err = p.endTests(role); err != nil {
			return nil, err
		}
		tests = tests[:min(len(tests), len(*ends))]
		mostOperations += (*ends)[len(*ends)-1].Operations()
	}
	return p.compileTries(role, tests, legal, mostOperations), nil
}

// Over reports whether the game has ended. It is cheaper than Moves, and like it takes a fault in the
// rules for the end, where Payoff reports it.
func (g *compiled) Over(s State) bool {
	over, err := g.isOver(s, g.rules.ToMove(s))
	return over || err != nil
}

func (g *compiled) isOver(s State, role int) (bool, error) {
	if list := g.ends[role].kernels.Load(); list != nil {
		if k, right := g.settle(*list, s); right {
			return g.noteEnd(s, g.count(k, overCount) > 0), nil
		}
	}
	return g.isOverBySolver(s, role)
}

func (g *compiled) isOverBySolver(s State, role int) (over bool, err error) {
	steps, err := g.solve(func(solver *compile.Solver) error {
		over, err = solver.Over(s)
		return err
	})
	g.ends[role].specialise(g.program, &g.costs.ends, steps, func(most int) (*tries, error) { return g.compileEnd(role, most) })
	return g.noteEnd(s, over), err
}

func (g *compiled) noteEnd(s State, over bool) bool {
	if over {
		g.ended = append(g.ended[:0], s...)
	}
	return over
}

func (g *compiled) Moves(s State, list []Move) []Move {
	role := g.rules.ToMove(s)
	kernels := g.moves[role].kernels.Load()
	if kernels == nil {
		list, _ = g.movesBySolver(s, role, list) // with a fault there are none, and Payoff reports it
		return list
	}
	k, right := g.settle(*kernels, s)
	if !right {
		if over, err := g.isOverBySolver(s, role); over || err != nil {
			return list
		}
	} else if g.noteEnd(s, g.count(k, overCount) > 0) {
		return list
	}
	for i := range g.rules.MoveWords() {
		list = appendMoves(list, i, g.registers[k.Word(i)])
	}
	return list
}

func (g *compiled) movesBySolver(s State, role int, list []Move) ([]Move, error) {
	if over, err := g.isOver(s, role); over || err != nil {
		return list, err
	}
	if g.legal == nil {
		g.legal = make([]uint64, g.rules.MoveWords())
	}
	steps, err := g.solve(func(solver *compile.Solver) error { return solver.Legal(s, role, g.legal) })
	if err != nil {
		return list, err
	}
	g.moves[role].specialise(g.program, &g.costs.moves, steps, func(most int) (*tries, error) { return g.compileMoves(role, most) })
	for i, word := range g.legal {
		list = appendMoves(list, i, word)
	}
	return list, nil
}

// appendMoves appends those in one word of a set of moves.
func appendMoves(list []Move, index int, word uint64) []Move {
	for ; word != 0; word &= word - 1 {
		list = append(list, Move(index<<6+bits.TrailingZeros64(word)))
	}
	return list
}
