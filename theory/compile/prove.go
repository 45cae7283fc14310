package compile

import (
	"cmp"
	"slices"
	"time"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"zenith/theory"
)

// Prover shows that two gates agree in every state. It copies gates into a graph of its own, in a form
// that does not depend on the order of conditions or of the things counted, so that most equal gates
// become the same one. A SAT solver settles the rest. One goroutine may use it at a time.
type Prover struct {
	*graph
	effort  int           // what is left, in turns of the SAT solver
	merged  map[int32]Lit // gates that have been proved equal to earlier ones
	reached map[Lit]reached

	// Refutation is a state in which the gates of the last comparison differ, if it found one.
	Refutation State
}

// NewProver returns a prover for states of some words. Its effort is in turns of the solver, each of
// 20,000 propagations or about a millisecond, so what it proves does not depend on the machine.
func NewProver(words, effort int) *Prover {
	return &Prover{graph: newGraph(words), effort: effort, merged: map[int32]Lit{}, reached: map[Lit]reached{}}
}

// Input returns the literal that reads a bit of the state.
func (p *Prover) Input(bit int) Lit { return input(bit) }

// All returns a conjunction.
func (p *Prover) All(lits ...Lit) Lit {
	negated := make([]Lit, len(lits))
	for i, l := range lits {
		negated[i] = l.Not()
	}
	return p.Any(negated...).Not()
}

// mostInlined is the size of the largest disjunction that is spliced into another.
const mostInlined = 32

// Any returns a disjunction.
func (p *Prover) Any(lits ...Lit) Lit {
	var flat []Lit
	for _, l := range lits {
		l = p.resolve(l)
		if inner := p.operandsOf(l.gate()); l&1 == 0 && 0 < len(inner) && len(inner) <= mostInlined {
			for _, operand := range inner {
				flat = append(flat, p.resolve(operand))
			}
		} else {
			flat = append(flat, l)
		}
	}
	if flat = slices.DeleteFunc(flat, func(l Lit) bool { return l == False }); len(flat) == 0 {
		return False
	}
	if joined, ok := p.joinEnds(flat); ok {
		return p.resolve(joined)
	}
	return p.resolve(p.anyOf(flat, placement{}))
}

// unknown returns a gate of which the solver knows only its name. Gates with one name must mean the same.
func (p *Prover) unknown(name uint64) Lit { return p.add(placement{family: name}) }

func (p *Prover) hashOf(lits ...Lit) (hash uint64) {
	for _, l := range lits {
		hash = theory.Mix(hash, p.id(l))
	}
	return hash
}

func (p *Prover) resolve(l Lit) Lit {
	for len(p.merged) > 0 {
		earlier, ok := p.merged[l.gate()]
		if !ok {
			break
		}
		l = earlier ^ l&1
	}
	return l
}

// sum returns the digits of a sum, by an adder that does not depend on the order within a column.
func (p *Prover) sum(columns ...[]Lit) []Lit {
	for i, column := range columns {
		columns[i] = slices.DeleteFunc(column, func(l Lit) bool { return l == False })
		slices.SortFunc(columns[i], func(a, b Lit) int { return cmp.Compare(p.id(a), p.id(b)) })
	}
	return p.adder(columns)
}

// Equal reports whether two literals are proved to agree wherever a third holds.
func (p *Prover) Equal(a, b, where Lit) bool {
	a, b, p.Refutation = p.resolve(a), p.resolve(b), nil
	if a == b {
		return true
	}
	if !p.never([]Lit{a, b}, []Lit{a.Not(), b.Not()}, []Lit{where}) {
		return false
	}
	if a.gate() < b.gate() {
		a, b = b, a
	}
	if where == True && a.gate() > p.inputs {
		p.merged[a.gate()] = b ^ a&1
	}
	return true
}

// never reports whether it is proved that no state makes a literal of each clause true.
func (p *Prover) never(clauses ...[]Lit) bool {
	if p.effort <= 0 {
		return false
	}
	gates := p.cone(clauses, nil)
	solver := gini.NewV(len(gates) + 1)
	add := func(clause ...Lit) {
		for _, l := range clause {
			solver.Add(z.Lit(2*(p.place[l.gate()]+1)) | z.Lit(l&1))
		}
		solver.Add(z.LitNull)
	}
	exact := true // there is no unknown gate, so a solution is a real state
	for _, index := range gates {
		if len(p.operandsOf(index)) == 0 && index > 0 {
			exact = exact && index <= p.inputs
		} else {
			gate, operands := Lit(index<<1), p.operandsOf(index)
			add(append([]Lit{gate.Not()}, operands...)...)
			for _, operand := range operands {
				add(gate, operand.Not())
			}
		}
	}
	for _, clause := range clauses {
		add(clause...)
	}
	const gatesATurn, unknown, satisfiable = 1000, 0, 1
	result := unknown
	for p.effort -= len(gates) / gatesATurn; result == unknown && p.effort > 0; {
		// It looks at the clock only after each turn, so the least time allows exactly one.
		if result = solver.Try(time.Nanosecond); result == unknown {
			p.effort--
		}
	}
	if result == satisfiable && exact {
		p.Refutation = make(State, p.inputs/64)
		for i, index := range gates {
			if bit, isInput := p.bit(index); isInput && solver.Value(z.Var(i+1).Pos()) {
				p.Refutation.Set(bit)
			}
		}
	}
	return result < unknown
}

// View copies a compiler's gates into a Prover, with other literals in place of the bits of the state.
// The compiler must not be recycled while the view is in use.
type View struct {
	*Prover
	from   *Compiler
	inputs func(bit int) Lit
	copies map[int32]Lit

	sums     int                       // how many of the compiler's have been noted
	digits   map[int32]func() Lit      // of those
	meanings map[int32]func(*View) Lit // of the compiler's gates that have no operands
}

// View returns a view of c's gates.
func (p *Prover) View(c *Compiler, inputs func(bit int) Lit) *View {
	return &View{Prover: p, from: c, inputs: inputs, copies: map[int32]Lit{0: False}, digits: map[int32]func() Lit{}}
}

// Of returns the copy of a literal.
func (v *View) Of(l Lit) Lit {
	for ; v.sums < len(v.from.tallies); v.sums++ {
		v.noteSum(v.from.tallies[v.sums].counts)
	}
	copied, done := v.copies[l.gate()]
	if !done {
		if bit, isInput := v.from.bit(l.gate()); isInput {
			copied = v.inputs(bit)
		} else if digit := v.digits[l.gate()]; digit != nil {
			copied = digit()
		} else if meaning := v.meanings[l.gate()]; meaning != nil {
			copied = meaning(v)
		} else {
			copied = v.Any(v.OfAll(v.from.operandsOf(l.gate()))...)
		}
		v.copies[l.gate()] = copied
	}
	return v.resolve(copied ^ l&1)
}

// OfAll is Of for each of some literals.
func (v *View) OfAll(lits []Lit) []Lit {
	copies := make([]Lit, len(lits))
	for i, l := range lits {
		copies[i] = v.Of(l)
	}
	return copies
}

// noteSum has the digits of a sum copied as a whole, and not gate by gate.
func (v *View) noteSum(columns [][]Lit) {
	var digits []Lit
	newest := slices.Max(append(slices.Concat(columns...), False)).gate()
	for place, digit := range v.from.adder(columns) {
		if digit.gate() <= newest {
			continue
		}
		v.digits[digit.gate()] = func() Lit {
			if digits == nil {
				copies := make([][]Lit, len(columns))
				for i, column := range columns {
					copies[i] = v.OfAll(column)
				}
				digits = v.sum(copies...)
			}
			return append(digits[min(place, len(digits)):], False)[0] ^ digit&1
		}
	}
}

// countEffort is what ProveEqual may spend.
const countEffort = 20

// ProveEqual reports whether two of c's counts are proved equal, for each role and in every state.
// It gives up after some milliseconds, so false may mean only that they were not proved so.
func (c *Compiler) ProveEqual(a, b Count) bool {
	p := NewProver(c.rules.Words, countEffort)
	v := p.View(c, func(bit int) Lit {
		if bit == c.rules.TurnBits[1] && !c.rules.Solo && !c.rules.HasChance {
			return input(c.rules.TurnBits[0]).Not()
		}
		return input(bit)
	})
	for role := range c.rules.Players() {
		if !p.sumsEqual(v.OfAll(a.Terms[role]), v.OfAll(b.Terms[role]), pairings(a, b, role)) {
			return false
		}
	}
	return true
}

// pairings returns, for each term of a, the place of b's term for the same tuple, or -1.
func pairings(a, b Count, role int) []int {
	places := map[uint64]int{}
	for i := range b.Terms[role] {
		places[hashOf(b.tuples[role][i*b.width:(i+1)*b.width])] = i + 1
	}
	partners := make([]int, len(a.Terms[role]))
	for i := range partners {
		partners[i] = places[hashOf(a.tuples[role][i*a.width:(i+1)*a.width])] - 1
	}
	return partners
}

// sumsEqual cancels the terms that are equal, and compares what the rest add up to.
func (p *Prover) sumsEqual(a, b []Lit, partners []int) bool {
	if !slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b))) {
		for i, partner := range partners {
			if partner >= 0 && !p.Equal(a[i], b[partner], True) {
				break
			}
		}
	}
	surplus := map[Lit]int{}
	for _, l := range a {
		surplus[p.resolve(l)]++
	}
	for _, l := range b {
		surplus[p.resolve(l)]--
	}
	a, b = nil, nil
	for l, n := range surplus {
		a, b = append(a, slices.Repeat([]Lit{l}, max(n, 0))...), append(b, slices.Repeat([]Lit{l}, max(-n, 0))...)
	}
	x, y := p.sum(a), p.sum(b)
	for place := range max(len(x), len(y)) {
		if x, y = append(x, False), append(y, False); !p.Equal(x[place], y[place], True) {
			return false
		}
	}
	return true
}
