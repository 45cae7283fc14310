package game

import (
	"fmt"
	"sync"
	"sync/atomic"

	"zenith/theory"
	"zenith/theory/compile"
)

// maxEffectOperations bounds the memory that the kernels of all the moves take. The solver plays the rest.
const maxEffectOperations = 10_000_000

// program is a theory's rules of play, and the kernels that they have so far. Clones share it.
type program struct {
	rules *compile.Rules
	form  Form

	// By whose turn it is:
	ends, moves [Chance + 1]question[tries]
	effects     [Chance + 1][]question[compile.VectorKernel] // and by move
	payoffs     question[payoffs]
	costs       struct{ ends, moves, effects, payoffs compileCost }

	tactics atomic.Pointer[tactics]
	stakes  func() int
	batch   func() (*BatchProblem, error)
	batched atomic.Pointer[BatchProblem] // what batch gave, once it has been asked

	lock       sync.Mutex
	compiler   *compile.Compiler
	operations int // of the effects compiled so far
}

// compiled is the game that a theory's own rules give.
type compiled struct {
	*program
	registers []uint64
	solver    *compile.Solver              // made when first needed
	legal     []uint64                     // a set of moves, for the solver
	ended     State                        // the last state in which the game was found to be over
	given     [compile.Roles][]theory.Term // the payoffs of the last state that was scored
	room      compile.Counts               // for the payoff of a BatchProblem
	weights   []int                        // by move, where they do not depend on the state; zero if not yet known
}

// Compile returns the game that some rules describe.
func Compile(rules *compile.Rules) (Game, error) { return CompileAs(rules, Fastest) }

// CompileAs is Compile in a given form.
func CompileAs(rules *compile.Rules, form Form) (Game, error) {
	p := &program{rules: rules, form: form, compiler: rules.NewCompiler()}
	for _, role := range rules.Movers() {
		p.effects[role] = make([]question[compile.VectorKernel], len(rules.Moves))
	}
	p.stakes, p.batch = sync.OnceValue(p.findStakes), sync.OnceValues(p.compileBatchProblem)
	return &compiled{program: p}, nil
}

func (g *compiled) Rules() *compile.Rules { return g.rules }

func (g *compiled) Clone() Game { return &compiled{program: g.program} }

// solve puts a question to the solver, and returns how many steps it took.
func (g *compiled) solve(ask func(*compile.Solver) error) (steps int, err error) {
	if g.solver == nil {
		g.solver = g.rules.NewSolver()
	}
	before := g.solver.Steps()
	err = ask(g.solver)
	return g.solver.Steps() - before, err
}

func (g *compiled) run(k *compile.VectorKernel, s State) {
	if len(g.registers) < k.Registers() {
		g.registers = make([]uint64, k.Registers())
	}
	copy(g.registers, s)
	k.Run(g.registers)
}

func (g *compiled) count(k *compile.VectorKernel, i int) uint64 { return g.registers[k.Result(i)] }

func (g *compiled) Play(s State, m Move, next State) error {
	role := g.rules.ToMove(s)
	if role == Chance {
		if _, err := g.weight(s, m); err != nil {
			return err
		}
	}
	if !g.playByKernel(s, role, m, next) {
		if err := g.playBySolver(s, role, m, next); err != nil {
			return err
		}
	}
	if !g.rules.HasOneMover(next) {
		return g.rules.Errorf(theory.Next, "after %s it must be the turn of exactly one role", g.rules.Moves[m])
	}
	return nil
}

// playByKernel fails if the move has no kernel, or leads to a fact that is not declared.
func (g *compiled) playByKernel(s State, role int, m Move, next State) bool {
	k := g.effects[role][m].kernels.Load()
	if k == nil {
		return false
	}
	g.run(k, s)
	for i := range next {
		next[i] = g.registers[k.Word(i)]
	}
	return k.Counts() == 0 || g.count(k, 0) == 0
}

func (g *compiled) playBySolver(s State, role int, m Move, next State) error {
	steps, err := g.solve(func(solver *compile.Solver) error { return solver.Play(s, role, int(m), next) })
	g.effects[role][m].specialise(g.program, &g.costs.effects, steps, func(most int) (*compile.VectorKernel, error) {
		return g.compileEffects(role, m, most)
	})
	return err
}

func (p *program) compileEffects(role int, m Move, mostOperations int) (*compile.VectorKernel, error) {
	if p.operations > maxEffectOperations {
		return nil, nil
	}
	effects, err := p.compiler.Effects(role, p.rules.Moves[m])
	if err != nil {
		return nil, err
	}
	outputs := compile.Outputs{Bits: p.compiler.OnTurn(role, effects.State)}
	if len(effects.Undeclared) > 0 {
		outputs.Counts = [][]compile.Lit{effects.Undeclared}
	}
	kernel := p.compiler.Kernel(outputs)
	k := vectorize(kernel, mostOperations)
	if k != nil {
		p.operations += k.Operations()
	}
	return k, nil
}

func (g *compiled) faultIn(s State, p theory.Predicate, format string, args ...any) error {
	return g.rules.Errorf(p, "%s, in the state %s", fmt.Sprintf(format, args...), theory.ListOf(g.rules.Describe(s)...))
}

func errEndless(rules *compile.Rules) error {
	return rules.Errorf(theory.Terminal, "the game does not end: one went on for %d moves", MaxPlies)
}
