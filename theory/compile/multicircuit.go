package compile

import (
	"math/bits"
	"slices"
)

// MultiCircuit is several lists of gates that run on a Batch together, so that the gates they share are
// worked out once. Goroutines may share it, each with its own Counts.
type MultiCircuit struct {
	circuit *Circuit
	lists   [][]Lit
	slots   int
}

// MultiCircuit copies the gates that some lists need out of the graph.
func (c *Compiler) MultiCircuit(lists ...[]Lit) *MultiCircuit {
	p := &MultiCircuit{circuit: c.circuit([Roles][]Lit{slices.Concat(lists...)}, &legalSupply{})}
	p.slots = p.circuit.shareSlots()
	rest := p.circuit.terms[0]
	for _, list := range lists {
		p.lists, rest = append(p.lists, rest[:len(list)]), rest[len(list):]
	}
	return p
}

// shareSlots puts each gate where one that is no longer needed was, so that a large circuit works
// within the processor's caches. It returns how many slots there are.
func (c *Circuit) shareSlots() int {
	readers := make([]int32, len(c.inputs)+len(c.sizes))
	for _, l := range slices.Concat(c.operands, c.terms[0]) {
		readers[l.gate()]++
	}
	slotOf := make([]int32, len(c.inputs), len(readers))
	for i := range slotOf {
		slotOf[i] = int32(i)
	}
	move := func(l *Lit) { *l = Lit(slotOf[l.gate()]<<1) | *l&1 }
	var free []int32
	slots, operands := len(c.inputs), c.operands
	for _, size := range c.sizes {
		for i, l := range operands[:size] {
			if readers[l.gate()]--; readers[l.gate()] == 0 {
				free = append(free, slotOf[l.gate()])
			}
			move(&operands[i])
		}
		if operands = operands[size:]; len(free) == 0 {
			free, slots = append(free, int32(slots)), slots+1
		}
		slotOf, free = append(slotOf, free[len(free)-1]), free[:len(free)-1]
	}
	for i := range c.terms[0] {
		move(&c.terms[0][i])
	}
	c.slots = slotOf[len(c.inputs):]
	return slots
}

// Operations returns how many blocks the circuit's gates read.
func (p *MultiCircuit) Operations() int { return len(p.circuit.inputs) + len(p.circuit.operands) }

// eachBlock runs the gates on one block after another, and tells how many positions each has.
func (p *MultiCircuit) eachBlock(b *Batch, buffers *Counts, visit func(first, size int)) {
	buffers.values = slices.Grow(buffers.values[:0], p.slots)[:p.slots]
	for first := 0; first < b.size; first += blockSize {
		p.circuit.evaluate(b, first/blockSize, buffers.values)
		visit(first, min(blockSize, b.size-first))
	}
}

// Count visits the counts of each list in the positions from first on, a block at a time.
func (p *MultiCircuit) Count(b *Batch, buffers *Counts, visit func(list, first int, counts []uint16)) {
	var sum digits
	var counts [blockSize]uint16
	p.eachBlock(b, buffers, func(first, size int) {
		for i, list := range p.lists {
			places := bits.Len(uint(len(list)))
			sum.sum(buffers.values, list, places)
			sum.spread(places, &counts)
			visit(i, first, counts[:size])
		}
	})
}

// EachHolding visits each gate of the first list with each position in which it holds.
func (p *MultiCircuit) EachHolding(b *Batch, buffers *Counts, visit func(gate, position int)) {
	p.eachBlock(b, buffers, func(first, size int) {
		for gate, l := range p.lists[0] {
			for w, word := range valueOf(l, buffers.values) {
				for ; word != 0; word &= word - 1 {
					if lane := 64*w + bits.TrailingZeros64(word); lane < size {
						visit(gate, first+lane)
					}
				}
			}
		}
	})
}

// Operations returns those of the MultiCircuit of some lists. It stops counting once they are past most.
func (c *Compiler) Operations(lists [][]Lit, most int) int {
	n := 0
	c.cone(lists, func(index int32) bool {
		n += max(1, len(c.operandsOf(index)))
		return n > most
	})
	return n
}
