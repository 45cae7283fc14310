package compile

import (
	"math/bits"
	"slices"
)

// Circuit is a count that runs on a Batch. It applies to any clause, and is cheap because one pass
// over its gates serves a whole block of positions. Goroutines may share it.
type Circuit struct {
	inputs   []int32 // the bits that its first gates read; past the state's come those of legal
	operands []Lit   // of the other gates, in turn
	sizes    []int32
	slots    []int32 // where each of those gates is put; if nil, each after the last
	terms    [Roles][]Lit
	legal    *Circuit // whose terms are the legal moves, if it reads any
}

// Circuit copies the gates that a count needs out of the graph.
func (c *Compiler) Circuit(terms [Roles][]Lit) *Circuit {
	return c.circuit(terms, c.supply())
}

func (c *Compiler) circuit(terms [Roles][]Lit, supply *legalSupply) *Circuit {
	order := c.cone(terms[:], supply.has)
	circuit, number := &Circuit{}, c.place // each gate's literal in the circuit
	var inner []int32
	for _, index := range order {
		bit, isInput := c.bit(index)
		number[index] = int32(len(circuit.inputs)) << 1
		switch {
		case isInput:
			circuit.inputs = append(circuit.inputs, int32(bit))
		case supply.has(index):
			number[index] |= int32(supply.bits[index] & 1)
			circuit.inputs, circuit.legal = append(circuit.inputs, supply.bits[index].gate()-1), supply.circuit
		default:
			inner = append(inner, index)
		}
	}
	renumber := func(to, lits []Lit) []Lit {
		for _, l := range lits {
			to = append(to, Lit(number[l.gate()])^l&1)
		}
		return to
	}
	circuit.sizes = make([]int32, len(inner))
	operands := 0
	for i, index := range inner {
		number[index], circuit.sizes[i] = int32(len(circuit.inputs)+i)<<1, int32(len(c.operandsOf(index)))
		operands += len(c.operandsOf(index))
	}
	circuit.operands = make([]Lit, 0, operands)
	for _, index := range inner {
		circuit.operands = renumber(circuit.operands, c.operandsOf(index))
	}
	for role := range terms {
		circuit.terms[role] = renumber(nil, terms[role])
	}
	return circuit
}

// evaluate fills values with every gate's value in the n-th block of a batch.
func (c *Circuit) evaluate(b *Batch, n int, values []block) {
	for i, bit := range c.inputs {
		if int(bit) < b.facts {
			values[i] = b.blocks[n*b.facts+int(bit)]
		} else {
			values[i] = b.legal[n*Roles*len(c.legal.terms[0])+int(bit)-b.facts]
		}
	}
	runGates(values, len(c.inputs), c.operands, c.sizes, c.slots)
}

// fillLegal stores the value of each of the circuit's terms in the batch.
func (c *Circuit) fillLegal(b *Batch) {
	values, terms := make([]block, len(c.inputs)+len(c.sizes)), slices.Concat(c.terms[:]...)
	for n := range len(b.blocks) / b.facts {
		c.evaluate(b, n, values)
		for _, l := range terms {
			b.legal = append(b.legal, valueOf(l, values))
		}
	}
}

func valueOf(l Lit, values []block) block {
	v, flip := values[l.gate()], l.flip()
	for w := range v {
		v[w] ^= flip
	}
	return v
}

// Counts holds a count in each position of a Batch, for the side to move and for its opponent.
// Reusing one saves allocation.
type Counts struct {
	Own, Other []uint16
	values     []block
}

// Run counts in every position of a batch.
func (c *Circuit) Run(b *Batch, out *Counts) { c.run(b, [][Roles][]Lit{c.terms}, out) }

// run counts each of some parts of the terms.
func (c *Circuit) run(b *Batch, parts [][Roles][]Lit, outs ...*Counts) {
	padded := len(b.blocks) / b.facts * blockSize
	for _, out := range outs {
		out.Own, out.Other = slices.Grow(out.Own[:0], padded)[:b.size], slices.Grow(out.Other[:0], padded)[:b.size]
	}
	gates := len(c.inputs) + len(c.sizes)
	values := slices.Grow(outs[0].values[:0], gates)[:gates]
	outs[0].values = values
	if c.legal != nil {
		b.legalOnce.Do(func() { c.legal.fillLegal(b) })
	}
	var first, second digits
	for start := 0; start < padded; start += blockSize {
		facts := b.blocks[start/blockSize*b.facts:]
		c.evaluate(b, start/blockSize, values)
		for i, terms := range parts {
			places := bits.Len(uint(max(len(terms[0]), len(terms[1]))))
			first.sum(values, terms[0], places)
			second.sum(values, terms[1], places)
			for place := range places {
				for w, secondMoves := range &facts[b.moverBit] {
					swap := (first[place][w] ^ second[place][w]) & secondMoves
					first[place][w] ^= swap
					second[place][w] ^= swap
				}
			}
			first.spread(places, (*[blockSize]uint16)(outs[i].Own[start:start+blockSize]))
			second.spread(places, (*[blockSize]uint16)(outs[i].Other[start:start+blockSize]))
		}
	}
}

// portableRunGates writes the OR of each gate's operands into the next value, or into its slot if there are slots.
func portableRunGates(values []block, next int, operands []Lit, sizes, slots []int32) {
	for i, size := range sizes {
		if slots != nil {
			next = int(slots[i])
		}
		if size == 2 { // as most are
			x, y, p, q, v := &values[operands[0].gate()], &values[operands[1].gate()], operands[0].flip(), operands[1].flip(), &values[next]
			v[0], v[1], v[2], v[3] = (x[0]^p)|(y[0]^q), (x[1]^p)|(y[1]^q), (x[2]^p)|(y[2]^q), (x[3]^p)|(y[3]^q)
			v[4], v[5], v[6], v[7] = (x[4]^p)|(y[4]^q), (x[5]^p)|(y[5]^q), (x[6]^p)|(y[6]^q), (x[7]^p)|(y[7]^q)
			operands, next = operands[2:], next+1
			continue
		}
		var a, b, c, d, e, f, g, h uint64
		for _, l := range operands[:size] {
			v, flip := &values[l.gate()], l.flip()
			a, b, c, d = a|(v[0]^flip), b|(v[1]^flip), c|(v[2]^flip), d|(v[3]^flip)
			e, f, g, h = e|(v[4]^flip), f|(v[5]^flip), g|(v[6]^flip), h|(v[7]^flip)
		}
		v := &values[next]
		v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7] = a, b, c, d, e, f, g, h
		operands, next = operands[size:], next+1
	}
}

// Swapped returns the circuit that counts the same for the other role.
func (c *Circuit) Swapped() *Circuit {
	swapped := *c
	swapped.terms = [Roles][]Lit{c.terms[1], c.terms[0]}
	return &swapped
}

// Most returns a bound on the count.
func (c *Circuit) Most() int { return max(len(c.terms[0]), len(c.terms[1])) }

// Gates returns the size of the circuit.
func (c *Circuit) Gates() int { return len(c.sizes) }
