package game

import (
	"fmt"
	"sync"
	"sync/atomic"

	"zenith/theory"
	"zenith/theory/compile"
)

// maxEffectOperations bounds the time and the memory that compiling every move can take.
const maxEffectOperations = 10_000_000

// program is a theory's rules of play as kernels. Clones share it.
type program struct {
	rules   *compile.Rules
	moves   [compile.Roles + 1][]*compile.VectorKernel                // each tried in turn, as moves.go describes
	effects [compile.Roles + 1][]atomic.Pointer[compile.VectorKernel] // by move
	payoffs func() (*payoffs, error)
	wide    func() (*Wide, error)

	lock       sync.Mutex
	compiler   *compile.Compiler
	operations int // of the effects compiled so far
}

// compiled is the game that a theory's own rules give.
type compiled struct {
	*program
	registers []uint64
	ended     State // the last state in which Moves found the game over
}

// Compile returns the game that some rules describe. Each move's effects, and the payoffs, are
// compiled when they are first needed.
func Compile(rules *compile.Rules) (Game, error) {
	p := &program{rules: rules, compiler: rules.NewCompiler()}
	if err := p.compileMoves(); err != nil {
		return nil, err
	}
	for _, role := range rules.Movers() {
		p.effects[role] = make([]atomic.Pointer[compile.VectorKernel], len(rules.Moves))
	}
	p.payoffs, p.wide = sync.OnceValues(p.compilePayoffs), sync.OnceValues(p.compileWide)
	return &compiled{program: p}, nil
}

func (p *program) compileEffects(role int, m Move) (*compile.VectorKernel, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if c := p.effects[role][m].Load(); c != nil {
		return c, nil
	}
	defer p.compiler.Recycle()
	effects, err := p.compiler.Effects(role, p.rules.Moves[m])
	if err != nil {
		return nil, err
	}
	var undeclared []compile.Lit
	for _, fact := range effects.Undeclared {
		undeclared = append(undeclared, fact.When)
	}
	kernel, err := p.compiler.Kernel(compile.Outputs{Bits: effects.State, Counts: [][]compile.Lit{undeclared}})
	if err != nil {
		return nil, err
	}
	if p.operations += kernel.Operations(); p.operations > maxEffectOperations {
		return nil, p.rules.Errorf(theory.Next, "the effects of the moves take more than the limit of %d operations in all", maxEffectOperations)
	}
	c := kernel.Vectorize()
	p.effects[role][m].Store(c)
	return c, nil
}

func (g *compiled) Rules() *compile.Rules { return g.rules }

func (g *compiled) Clone() Game { return &compiled{program: g.program} }

func (g *compiled) run(c *compile.VectorKernel, s State) {
	if len(g.registers) < c.Registers() {
		g.registers = make([]uint64, c.Registers())
	}
	copy(g.registers, s)
	c.Run(g.registers)
}

func (g *compiled) count(c *compile.VectorKernel, i int) uint64 { return g.registers[c.Result(i)] }

func (g *compiled) Play(s State, m Move, next State) error {
	mover := g.rules.ToMove(s)
	k := g.effects[mover][m].Load()
	if k == nil {
		var err error
		if k, err = g.compileEffects(mover, m); err != nil {
			return err
		}
	}
	g.run(k, s)
	for i := range next {
		next[i] = g.registers[k.Word(i)]
	}
	if g.count(k, 0) > 0 {
		return g.faultIn(s, theory.Next, "a fact holds after %s, but state/1 does not declare it", g.rules.Moves[m])
	}
	if !g.rules.HasOneMover(next) {
		return g.rules.Errorf(theory.Next, "after %s it must be the turn of exactly one role", g.rules.Moves[m])
	}
	return nil
}

func (g *compiled) faultIn(s State, p theory.Predicate, format string, args ...any) error {
	return g.rules.Errorf(p, "%s, in the state %s", fmt.Sprintf(format, args...), theory.ListOf(g.rules.Describe(s)...))
}

func errEndless(rules *compile.Rules) error {
	return rules.Errorf(theory.Terminal, "the game does not end: one went on for %d moves", MaxPlies)
}
