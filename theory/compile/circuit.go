package compile

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A block holds one bit of each of blockSize positions.
const (
	blockWords = 8
	blockSize  = 64 * blockWords
)

type block [blockWords]uint64

// Batch is a list of positions, stored with each fact's bits side by side.
type Batch struct {
	size, facts int
	moverBit    int     // set where the first role is to move
	blocks      []block // facts of them for each blockSize positions
}

// NewBatch turns some states on their side.
func (r *Rules) NewBatch(states []State) *Batch {
	b := &Batch{size: len(states), facts: 64 * r.Words, moverBit: r.TurnBits[0]}
	b.blocks = make([]block, (len(states)+blockSize-1)/blockSize*b.facts)
	for start := 0; start < len(states); start += 64 {
		for word := range r.Words {
			var square [64]uint64
			for i, s := range states[start:min(start+64, len(states))] {
				square[i] = s[word]
			}
			transpose(&square)
			facts := b.blocks[start/blockSize*b.facts+64*word:]
			for bit, lanes := range &square {
				facts[bit][start%blockSize/64] = lanes
			}
		}
	}
	return b
}

// Len returns the number of positions.
func (b *Batch) Len() int { return b.size }

func transpose(a *[64]uint64) {
	for j, mask := 32, uint64(1<<32-1); j > 0; j, mask = j>>1, mask^mask<<(j>>1) {
		for k := 0; k < 64; k = (k + j + 1) &^ j {
			t := (a[k&63]>>j ^ a[(k+j)&63]) & mask
			a[k&63] ^= t << j
			a[(k+j)&63] ^= t
		}
	}
}

// Circuit is a count that runs on a Batch. It applies to any clause, and is cheap because one pass
// over its gates serves a whole block of positions. Goroutines may share it.
type Circuit struct {
	inputs   []int32 // the bits that its first gates read
	operands []Lit   // of the other gates, in turn
	sizes    []int32
	terms    [Roles][]Lit
}

// Circuit copies the gates that a count needs out of the graph.
func (c *Compiler) Circuit(terms [Roles][]Lit) *Circuit {
	order := c.cone(terms[:], nil)
	circuit, place := &Circuit{}, c.place
	var inner []int32
	for _, index := range order {
		if bit, ok := c.bit(index); ok {
			place[index] = int32(len(circuit.inputs))
			circuit.inputs = append(circuit.inputs, int32(bit))
		} else {
			inner = append(inner, index)
		}
	}
	renumber := func(to, lits []Lit) []Lit {
		for _, l := range lits {
			to = append(to, Lit(place[l.gate()])<<1|l&1)
		}
		return to
	}
	circuit.sizes = make([]int32, len(inner))
	for i, index := range inner {
		place[index] = int32(len(circuit.inputs) + i)
		circuit.operands = renumber(circuit.operands, c.operandsOf(index))
		circuit.sizes[i] = int32(len(c.operandsOf(index)))
	}
	circuit.operands = slices.Clone(circuit.operands) // drops spare capacity: thousands are kept
	for role := range terms {
		circuit.terms[role] = renumber(nil, terms[role])
	}
	return circuit
}

// Counts holds a count in each position of a Batch, for the side to move and for its opponent.
// Reusing one saves allocation.
type Counts struct {
	Own, Other []uint16
	values     []block
}

// Run counts in every position of a batch.
func (c *Circuit) Run(b *Batch, out *Counts) {
	padded := len(b.blocks) / b.facts * blockSize
	out.Own, out.Other = slices.Grow(out.Own[:0], padded)[:padded], slices.Grow(out.Other[:0], padded)[:padded]
	gates := len(c.inputs) + len(c.sizes)
	out.values = slices.Grow(out.values[:0], gates)[:gates]
	places := bits.Len(uint(c.Most()))
	var first, second digits
	for start := 0; start < padded; start += blockSize {
		facts := b.blocks[start/blockSize*b.facts:]
		for i, bit := range c.inputs {
			out.values[i] = facts[bit]
		}
		runGates(out.values, len(c.inputs), c.operands, c.sizes)
		first.sum(out.values, c.terms[0], places)
		second.sum(out.values, c.terms[1], places)
		for place := range places {
			for w, firstMoves := range &facts[b.moverBit] {
				swap := (first[place][w] ^ second[place][w]) &^ firstMoves
				first[place][w] ^= swap
				second[place][w] ^= swap
			}
		}
		first.spread(places, (*[blockSize]uint16)(out.Own[start:]))
		second.spread(places, (*[blockSize]uint16)(out.Other[start:]))
	}
	out.Own, out.Other = out.Own[:b.size], out.Other[:b.size]
}

func runGates(values []block, next int, operands []Lit, sizes []int32) {
	for _, size := range sizes {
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

// digits holds a binary number for each position of a block, least significant place first.
type digits [17]block

// sum counts the terms that hold. Each place holds one addend back until a second comes, so that a
// term costs one full adder on average.
func (d *digits) sum(values []block, terms []Lit, places int) {
	var waiting digits
	clear(d[:places+1])
	for n, l := range terms {
		carry, flip := values[l.gate()], l.flip()
		for w := range carry {
			carry[w] ^= flip
		}
		place := 0
		for ; n>>place&1 == 1; place++ {
			fullAdder(&d[place], &waiting[place], &carry)
		}
		waiting[place] = carry
	}
	var carry, none block
	for place := range places {
		addend := &none
		if len(terms)>>place&1 == 1 {
			addend = &waiting[place]
		}
		fullAdder(&d[place], addend, &carry)
	}
}

func fullAdder(sum, addend, carry *block) {
	for w := range sum {
		a, b, c := sum[w], addend[w], carry[w]
		sum[w], carry[w] = a^b^c, a&b|(a^b)&c
	}
}

// byteOfBit spreads the bits of a byte over the bytes of a word.
var byteOfBit = func() (table [256]uint64) {
	for i := range table {
		for bit := range 8 {
			table[i] |= uint64(i>>bit&1) << (8 * bit)
		}
	}
	return table
}()

// spread writes each position's number on its own.
func (d *digits) spread(places int, out *[blockSize]uint16) {
	var low, high [blockSize]byte
	spreadByte(d[:min(places, 8)], &low)
	if places > 8 {
		spreadByte(d[8:places], &high)
	}
	for i := range out {
		out[i] = uint16(low[i]) | uint16(high[i])<<8
	}
}

func spreadByte(places []block, out *[blockSize]byte) {
	for w := range blockWords {
		var eights [8]uint64
		for place := len(places) - 1; place >= 0; place-- {
			word := places[place][w]
			for i := range eights {
				eights[i] = eights[i]<<1 | byteOfBit[uint8(word>>(8*i))]
			}
		}
		for i, eight := range &eights {
			binary.LittleEndian.PutUint64(out[64*w+8*i:], eight)
		}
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
