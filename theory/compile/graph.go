package compile

import (
	"cmp"
	"slices"

	"zenith/theory"
)

// Lit is a gate of one Compiler's graph, or the negation of one.
type Lit int32

// The constant literals.
const (
	False Lit = 0
	True  Lit = 1
)

// Not returns the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

func (l Lit) gate() int32 { return int32(l >> 1) }

// flip is all ones for a negated literal, and zero for a plain one.
func (l Lit) flip() uint64 { return -uint64(l & 1) }

// placement suggests where a Kernel should compute a gate. The gates of a family differ only by a shift
// of the board, and can share a word with one in each lane. Placements affect speed and never values.
type placement struct {
	family uint64
	lane   uint8
	paired bool // the gate has two operands, and the placement follows from theirs
}

// gate is the disjunction of its operands. Gate 0 has none, and gate 1+b reads bit b of the state.
type gate struct {
	placement
	first, last int32 // its operands
}

type graph struct {
	gates    []gate
	operands []Lit
	inputs   int32
	ids      numbering // a hash of each gate's structure, which does not depend on what came before
	place    []int32   // of each gate in the latest cone, if it is there
	relaxed  bool      // every gate is taken to be maybe
}

// maybe is the one literal of a relaxed graph that is not constant.
const maybe Lit = 2

func newGraph(words int) *graph {
	g := &graph{ids: newNumbering(1 << 12), inputs: int32(64 * words)}
	g.add(placement{})
	for bit := range uint64(g.inputs) {
		g.add(placement{family: theory.Mix(1, bit>>6), lane: uint8(bit & 63)})
	}
	return g
}

func (g *graph) clone() *graph {
	return &graph{gates: slices.Clone(g.gates), operands: slices.Clone(g.operands), inputs: g.inputs, ids: g.ids.clone()}
}

// truncate forgets all but the first gates.
func (g *graph) truncate(size int) {
	g.gates, g.operands = g.gates[:size], g.operands[:g.gates[size-1].last]
	g.ids.truncate(size)
}

func input(bit int) Lit { return Lit(bit+1) << 1 }

// bit returns the bit of the state that a gate reads, if it is an input.
func (g *graph) bit(index int32) (int, bool) { return int(index - 1), index > 0 && index <= g.inputs }

func (g *graph) operandsOf(index int32) []Lit {
	return g.operands[g.gates[index].first:g.gates[index].last]
}

func (g *graph) id(l Lit) uint64 { return g.ids.hashes[l.gate()]<<1 | uint64(l&1) }

func (g *graph) and(a, b Lit) Lit {
	switch {
	case a == False || b == False:
		return False
	case g.relaxed:
		return min(max(a, b), maybe)
	case a == b.Not():
		return False
	case a == True || a == b:
		return b
	case b == True:
		return a
	}
	p, q := g.gates[a.gate()].placement, g.gates[b.gate()].placement
	if cmp.Or(cmp.Compare(p.family, q.family), cmp.Compare(p.lane, q.lane), cmp.Compare(g.id(a), g.id(b))) > 0 {
		a, b, p, q = b, a, q, p
	}
	shape := uint64((q.lane-p.lane)&63)<<2 | uint64(a&1)<<1 | uint64(b&1)
	return g.add(placement{theory.Mix(theory.Mix(p.family, q.family), shape), p.lane, true}, a.Not(), b.Not()).Not()
}

func (g *graph) or(a, b Lit) Lit { return g.and(a.Not(), b.Not()).Not() }

func (g *graph) xor(a, b Lit) Lit { return g.and(g.or(a, b), g.and(a, b).Not()) }

// anyOf returns the disjunction of lits, which it may rearrange.
func (g *graph) anyOf(lits []Lit, at placement) Lit {
	if slices.Contains(lits, True) {
		return True
	}
	if g.relaxed {
		return min(slices.Max(lits), maybe)
	}
	slices.SortFunc(lits, func(a, b Lit) int { return cmp.Compare(g.id(a), g.id(b)) })
	lits = slices.Compact(lits)
	for i := 1; i < len(lits); i++ {
		if lits[i] == lits[i-1].Not() {
			return True
		}
	}
	if len(lits) == 1 {
		return lits[0]
	}
	return g.add(at, lits...)
}

func (g *graph) add(at placement, operands ...Lit) Lit {
	id := theory.Mix(at.family, uint64(at.lane))
	for _, l := range operands {
		id = theory.Mix(id, g.id(l))
	}
	index, isNew := g.ids.add(id)
	if isNew {
		first := int32(len(g.operands))
		g.operands = append(g.operands, operands...)
		g.gates = append(g.gates, gate{at, first, int32(len(g.operands))})
	}
	return Lit(index << 1)
}

// adder returns the binary digits of a sum, least significant first. Each literal of columns[i] that
// holds adds 2^i.
func (g *graph) adder(columns [][]Lit) []Lit {
	var digits, carries []Lit
	for len(columns) > 0 || len(carries) > 0 {
		column := carries
		if carries = nil; len(columns) > 0 {
			column, columns = append(column, columns[0]...), columns[1:]
		}
		for len(column) > 1 {
			a, b, c := column[0], column[1], False
			if column = column[2:]; len(column) > 0 {
				c, column = column[0], column[1:]
			}
			odd := g.xor(a, b)
			column = append(column, g.xor(odd, c))
			carries = append(carries, g.or(g.and(a, b), g.and(odd, c)))
		}
		digits = append(digits, append(column, False)[0])
	}
	return digits
}

// equals returns the gate that tells whether some binary digits make n.
func (g *graph) equals(digits []Lit, n int64) Lit {
	equal := True
	for place, digit := range digits {
		equal = g.and(equal, digit^Lit(^n>>place&1))
	}
	return equal
}

// cone lists the gates that some literals depend on, each after its operands, and sets each one's
// place in that list. It does not look below a gate that is given.
func (g *graph) cone(roots [][]Lit, given func(index int32) bool) []int32 {
	g.place = slices.Grow(g.place[:0], len(g.gates))[:len(g.gates)]
	var order []int32
	var visit func(lits []Lit)
	visit = func(lits []Lit) {
		for _, l := range lits {
			index := l.gate()
			if at := g.place[index]; int(at) < len(order) && order[at] == index {
				continue
			}
			if given == nil || !given(index) {
				visit(g.operandsOf(index))
			}
			g.place[index] = int32(len(order))
			order = append(order, index)
		}
	}
	for _, group := range roots {
		visit(group)
	}
	return order
}
