package game

import (
	"fmt"
	"math"
	"math/bits"
	"sync"

	"zenith/theory"
	"zenith/theory/compile"
)

// maxPayoff keeps scores far from overflow.
const maxPayoff = 10_000

// maxEffectOperations bounds the time and the memory that compiling every move can take.
const maxEffectOperations = 10_000_000

// program is a theory's rules of play as kernels. Clones share it.
type program struct {
	rules   *compile.Rules
	moves   [compile.Roles]*compile.Counter // the legal moves, then whether the game is over
	effects [compile.Roles][]func() (*compile.Kernel, error)
	payoffs func() (payoffs, error)
	wide    func() (*Wide, error)

	lock       sync.Mutex
	compiler   *compile.Compiler
	operations int // of the effects compiled so far
}

// payoffs tells which of the possible payoffs hold.
type payoffs struct {
	kernel *compile.Kernel
	when   []compile.Lit
	roles  []int
	points []float64
}

// compiled is the game that a theory's own rules give.
type compiled struct {
	*program
	registers []uint64
}

// Compile returns the game that some rules describe. Each move's effects, and the payoffs, are
// compiled when they are first needed.
func Compile(rules *compile.Rules) (Game, error) {
	p := &program{rules: rules, compiler: rules.NewCompiler()}
	over, err := p.compiler.Answers(theory.Terminal.Goal())
	if err != nil {
		return nil, err
	}
	if len(over) == 0 {
		return nil, rules.Errorf(theory.Terminal, "the game never ends: terminal/0 cannot hold in any state")
	}
	for role := range rules.Players() {
		legal, err := p.compiler.Legal(role)
		if err != nil {
			return nil, err
		}
		outputs := compile.Outputs{Bits: legal, Counts: [][]compile.Lit{{over[0].When}}}
		moves, err := p.compiler.Kernel(outputs)
		if err != nil {
			return nil, err
		}
		p.moves[role] = moves.Counter()
		for _, move := range rules.Moves {
			p.effects[role] = append(p.effects[role], sync.OnceValues(func() (*compile.Kernel, error) {
				return p.compileEffects(role, move)
			}))
		}
	}
	p.payoffs, p.wide = sync.OnceValues(p.compilePayoffs), sync.OnceValues(p.compileWide)
	return &compiled{program: p}, nil
}

func (p *program) compileEffects(role int, move theory.Term) (*compile.Kernel, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	defer p.compiler.Recycle()
	state, err := p.compiler.Effects(role, move)
	if err != nil {
		return nil, err
	}
	kernel, err := p.compiler.Kernel(compile.Outputs{Bits: state})
	if err != nil {
		return nil, err
	}
	if p.operations += kernel.Operations(); p.operations > maxEffectOperations {
		return nil, p.rules.Errorf(theory.Next, "the effects of the moves take more than the limit of %d operations in all", maxEffectOperations)
	}
	return kernel, nil
}

func (p *program) compilePayoffs() (payoffs, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	result, err := p.groundPayoffs()
	if err == nil {
		result.kernel, err = p.compiler.Kernel(compile.Outputs{Bits: result.when})
	}
	return result, err
}

func (p *program) groundPayoffs() (payoffs, error) {
	var result payoffs
	for role, name := range p.rules.Roles[:p.rules.Players()] {
		answers, err := p.compiler.Answers(theory.Make(theory.Payoff.Name, name, theory.Var("Points")))
		if err != nil {
			return result, err
		}
		for _, answer := range answers {
			points, ok := answer.Args[1].Number()
			if !ok || math.Abs(points) > maxPayoff {
				return result, p.rules.Errorf(theory.Payoff, "a payoff must be a number within %d of zero, not %s", maxPayoff, answer.Args[1])
			}
			result.roles, result.points, result.when = append(result.roles, role), append(result.points, points), append(result.when, answer.When)
		}
	}
	return result, nil
}

func (g *compiled) Rules() *compile.Rules { return g.rules }

func (g *compiled) Clone() Game { return &compiled{program: g.program} }

// load puts a state at the start of some number of registers.
func (g *compiled) load(s State, registers int) []uint64 {
	if len(g.registers) < registers {
		g.registers = make([]uint64, registers)
	}
	copy(g.registers, s)
	return g.registers
}

func (g *compiled) run(k *compile.Kernel, s State) { k.Run(g.load(s, k.Registers())) }

// isOver leaves the legal moves in the registers.
func (g *compiled) isOver(c *compile.Counter, s State) bool {
	c.Run(g.load(s, c.Registers()))
	return g.registers[c.Result(0)] > 0
}

func (g *compiled) Moves(s State, list []Move) []Move {
	k := g.moves[g.rules.Mover(s)]
	if g.isOver(k, s) {
		return list
	}
	for i := range g.rules.MoveWords() {
		for word := g.registers[k.Word(i)]; word != 0; word &= word - 1 {
			list = append(list, Move(i<<6+bits.TrailingZeros64(word)))
		}
	}
	return list
}

func (g *compiled) Play(s State, m Move, next State) error {
	k, err := g.effects[g.rules.Mover(s)][m]()
	if err != nil {
		return err
	}
	g.run(k, s)
	for i := range next {
		next[i] = k.Word(g.registers, i)
	}
	if !g.rules.HasOneMover(next) {
		return g.rules.Errorf(theory.Next, "after %s it must be the turn of exactly one role", g.rules.Moves[m])
	}
	return nil
}

func (g *compiled) Payoff(s State) (int, error) {
	mover := g.rules.Mover(s)
	if !g.isOver(g.moves[mover], s) {
		return 0, g.faultIn(s, theory.Legal, "%s has no legal move, but the game is not over", g.rules.Roles[mover])
	}
	return g.Standing(s)
}

// Standing returns what the mover would score if the game ended in a state.
func (g *compiled) Standing(s State) (int, error) {
	p, err := g.payoffs()
	if err != nil {
		return 0, err
	}
	g.run(p.kernel, s)
	var points [compile.Roles]float64
	var found [compile.Roles]int
	for i, role := range p.roles {
		if p.kernel.Word(g.registers, i>>6)>>(i&63)&1 == 1 {
			points[role] = p.points[i]
			found[role]++
		}
	}
	for role, n := range found[:g.rules.Players()] {
		if n != 1 {
			return 0, g.faultIn(s, theory.Payoff, "%s has %d payoffs at the end, and needs one", g.rules.Roles[role], n)
		}
	}
	if g.rules.Solo {
		return int(math.Round(points[0] * Unit)), nil
	}
	mover := g.rules.Mover(s)
	return int(math.Round((points[mover] - points[1-mover]) * Unit / 2)), nil
}

func (g *compiled) faultIn(s State, p theory.Predicate, format string, args ...any) error {
	return g.rules.Errorf(p, "%s, in the state %s", fmt.Sprintf(format, args...), theory.ListOf(g.rules.Describe(s)...))
}

func errEndless(rules *compile.Rules) error {
	return rules.Errorf(theory.Terminal, "the game does not end: one went on for %d moves", MaxPlies)
}
