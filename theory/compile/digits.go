package compile

import "encoding/binary"

// digits holds a binary number for each position of a block, least significant place first.
type digits [17]block

// sum counts the terms that hold. Each place holds one addend back until a second comes, so that a
// term costs one full adder on average.
func (d *digits) sum(values []block, terms []Lit, places int) {
	var waiting digits
	clear(d[:places+1])
	for n, l := range terms {
		carry, place := valueOf(l, values), 0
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
