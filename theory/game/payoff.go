package game

import (
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
)

// maxPayoff keeps scores far from overflow.
const maxPayoff = 10_000

func pointsOf(payoff theory.Term) (float64, bool) {
	points, ok := payoff.Number()
	return points, ok && math.Abs(points) <= maxPayoff
}

// outcomes lists the payoffs that a role may get.
type outcomes struct {
	when   []compile.Lit
	roles  []int
	points []theory.Term
}

// payoffs scores states. Where a payoff is arithmetic on a few counts, states with the same summary score alike.
type payoffs struct {
	outcomes
	tries tries // their bits are the outcomes

	summary       *compile.VectorKernel // nil if it would save little
	words, counts int
	known         [1 << 13]atomic.Pointer[summarised]
}

type summarised struct {
	key   uint64
	score int
}

// leastSaving is how many times cheaper than the payoff its summary must be.
const leastSaving = 4

func (p *program) compilePayoffs(mostOperations int) (*payoffs, error) {
	o, err := p.groundPayoffs()
	if err == nil {
		err = p.compiler.Afford(o.when)
	}
	if err != nil {
		return nil, err
	}
	result := &payoffs{outcomes: o}
	var full *compile.Kernel
	for _, try := range truncations(p.compiler, o.when) {
		full = p.compiler.Kernel(compile.Outputs{Bits: try.Lits, Counts: [][]compile.Lit{beforeCount: try.Before, afterCount: try.After}})
		k := vectorize(full, mostOperations)
		if k == nil {
			break
		}
		result.tries = append(result.tries, k)
	}
	outputs := p.compiler.Summary(result.when)
	summary := p.compiler.Kernel(outputs)
	if leastSaving*summary.Operations() < min(full.Operations(), mostOperations) {
		result.summary, result.words, result.counts = summary.Vectorize(), (len(outputs.Bits)+63)/64, len(outputs.Counts)
	}
	if result.tries == nil && result.summary == nil {
		return nil, nil
	}
	return result, nil
}

func (p *program) groundPayoffs() (outcomes, error) {
	var o outcomes
	rules := p.rules
	for role, name := range rules.Roles[:rules.Players()] {
		answers, err := p.compiler.Answers(theory.Make(theory.Payoff.Name, name, theory.Var("Points")))
		if err != nil {
			return o, err
		}
		for _, answer := range answers {
			o.roles, o.points, o.when = append(o.roles, role), append(o.points, answer.Args[1]), append(o.when, answer.When)
		}
	}
	return o, nil
}

func (g *compiled) Payoff(s State) (int, error) {
	if !slices.Equal(s, g.ended) {
		role := g.rules.ToMove(s)
		if _, err := g.movesBySolver(s, role, nil); err != nil {
			return 0, err
		}
		if !slices.Equal(s, g.ended) {
			if reason := g.rules.NewSolver().WhyStuck(s); reason != "" {
				return 0, g.faultIn(s, theory.Stuck, "%s", harness.Printable(reason))
			}
			return 0, g.faultIn(s, theory.Legal, "%s has no legal move, but the game is not over", g.rules.RoleName(role))
		}
	}
	return g.Standing(s)
}

// Standing returns what the mover would score if the game ended in a state.
func (g *compiled) Standing(s State) (int, error) {
	p := g.payoffs.kernels.Load()
	if p == nil || p.summary == nil {
		return g.score(p, s)
	}
	g.run(p.summary, s)
	key := uint64(g.rules.Mover(s))
	for i := range p.words {
		key = theory.Mix(key, g.registers[p.summary.Word(i)])
	}
	for i := range p.counts {
		key = theory.Mix(key, g.count(p.summary, i))
	}
	slot := &p.known[key%uint64(len(p.known))]
	if known := slot.Load(); known != nil && known.key == key {
		return known.score, nil
	}
	score, err := g.score(p, s)
	if err == nil {
		slot.Store(&summarised{key, score})
	}
	return score, err
}

func (g *compiled) score(p *payoffs, s State) (int, error) {
	if err := g.findPayoffs(p, s); err != nil {
		return 0, err
	}
	var points [compile.Roles]float64
	for role, given := range g.given[:g.rules.Players()] {
		if len(given) != 1 {
			return 0, g.faultIn(s, theory.Payoff, "%s has %d payoffs at the end, and needs one", g.rules.Roles[role], len(given))
		}
		var ok bool
		if points[role], ok = pointsOf(given[0]); !ok {
			return 0, g.rules.Errorf(theory.Payoff, "a payoff must be a number within %d of zero, not %s", maxPayoff, given[0])
		}
	}
	if g.rules.Solo {
		return int(math.Round(points[0] * Unit)), nil
	}
	mover := g.rules.Mover(s)
	return int(math.Round((points[mover] - points[1-mover]) * Unit / 2)), nil
}

// findPayoffs fills g.given. The kernels may be nil.
func (g *compiled) findPayoffs(p *payoffs, s State) error {
	if p != nil {
		if k, right := g.settle(p.tries, s); right {
			g.given[0], g.given[1] = g.given[0][:0], g.given[1][:0]
			for first := 0; first < len(p.roles); first += 64 {
				for word := g.registers[k.Word(first/64)]; word != 0; word &= word - 1 {
					i := first + bits.TrailingZeros64(word)
					g.given[p.roles[i]] = append(g.given[p.roles[i]], p.points[i])
				}
			}
			return nil
		}
	}
	// A kernel would be quicker than a circuit that is there already, but takes seconds to compile.
	if b := g.batched.Load(); b != nil {
		g.given[0] = g.given[0][:0]
		b.payoff.EachHolding(g.rules.NewBatch([]State{s}), &g.room, func(gate, _ int) { g.given[0] = append(g.given[0], b.terms[gate]) })
		return nil
	}
	steps, err := g.solve(func(solver *compile.Solver) (err error) {
		for role := 0; role < g.rules.Players() && err == nil; role++ {
			g.given[role], err = solver.Payoffs(s, role)
		}
		return err
	})
	g.payoffs.specialise(g.program, &g.costs.payoffs, steps, g.compilePayoffs)
	return err
}
