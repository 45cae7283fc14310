package game

import (
	"math/bits"

	"zenith/theory"
	"zenith/theory/compile"
)

// The moves and the payoffs each come from a list of tries, cheapest first. A try has these counts, and is
// right if the first two are equal, as they always are in the last.
const (
	beforeCount = iota
	afterCount
	overCount // of the moves alone: whether the game is over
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

func (p *program) compileMoves() error {
	c := p.compiler
	over, err := c.Answers(theory.Terminal.Goal())
	if err != nil {
		return err
	}
	if len(over) == 0 {
		return p.rules.Errorf(theory.Terminal, "the game never ends: terminal/0 cannot hold in any state")
	}
	ends := truncations(c, []compile.Lit{over[0].When})
	for _, role := range p.rules.Movers() {
		legal, err := c.Legal(role)
		if err != nil {
			return err
		}
		tries := ends
		// The mover's own moves may show that the game goes on.
		if needed, ok := c.Implied(over[0].When, legal); ok {
			tries = append([]compile.Truncation{{After: []compile.Lit{needed}}}, ends...)
		}
		for _, try := range tries {
			kernel, err := c.Kernel(compile.Outputs{Bits: legal, Counts: [][]compile.Lit{beforeCount: try.Before, afterCount: try.After, overCount: try.Lits}})
			if err != nil {
				return err
			}
			p.moves[role] = append(p.moves[role], kernel.Vectorize())
		}
	}
	return nil
}

// settle runs tries until one is right, and returns that one.
func (g *compiled) settle(tries []*compile.VectorKernel, s State) (c *compile.VectorKernel) {
	for _, c = range tries {
		if g.run(c, s); g.count(c, beforeCount) == g.count(c, afterCount) {
			break
		}
	}
	return c
}

func (g *compiled) Moves(s State, list []Move) []Move {
	c := g.settle(g.moves[g.rules.ToMove(s)], s)
	if g.count(c, overCount) > 0 {
		g.ended = append(g.ended[:0], s...)
		return list
	}
	for i := range g.rules.MoveWords() {
		for word := g.registers[c.Word(i)]; word != 0; word &= word - 1 {
			list = append(list, Move(i<<6+bits.TrailingZeros64(word)))
		}
	}
	return list
}
