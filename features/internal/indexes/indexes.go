// Package indexes keeps the indexes of many tables up to date as the bits of a state change, and adds
// up the entries that they select. It uses AVX2 where the processor has it.
package indexes

import (
	"math/bits"
	"slices"
)

// The indexes in a vector, and the most in a block.
const (
	VectorSize = 16
	BlockSize  = 12 * VectorSize
)

// Block keeps the indexes of some tables up to date as a state changes.
// The generated assembly knows its layout.
type Block struct {
	*indexVectors
	planes  []plane
	vectors int
}

// indexVectors holds no pointers, so the allocator starts it on a cache line.
type indexVectors struct {
	running [BlockSize]uint16
	limits  [BlockSize]uint16 // the last entry of each table
	indexes [BlockSize]uint16 // within the limits even if a cell holds two things
}

// Clone returns a block for another goroutine.
func (b Block) Clone() Block {
	return Block{new(*b.indexVectors), slices.Clone(b.planes), b.vectors}
}

// plane is a word of the state and perhaps a second, whose bits add twice as much to every index.
type plane struct {
	single, double   int
	paired           uint64   // all ones if there is a second word
	singles, doubles uint64   // as they were last seen
	steps            []uint16 // for each bit of the first word, what it adds to every index
}

// NewBlock takes the sizes of up to BlockSize tables and, for each word of
// the state, its steps. Those are padded to whole vectors.
func NewBlock(sizes []int, steps [][]uint16) Block {
	b := Block{indexVectors: new(indexVectors), vectors: len(steps[0]) / 64 / VectorSize}
	for i, size := range sizes {
		b.limits[i] = uint16(size - 1)
	}
	twice := func(single, double uint16) bool { return 2*single == double }
	for word, own := range steps {
		alone := func(p plane) bool { return p.paired == 0 }
		under := slices.IndexFunc(b.planes, func(p plane) bool { return alone(p) && slices.EqualFunc(p.steps, own, twice) })
		over := slices.IndexFunc(b.planes, func(p plane) bool { return alone(p) && slices.EqualFunc(own, p.steps, twice) })
		switch {
		case slices.Max(own) == 0:
		case under >= 0:
			b.planes[under].double, b.planes[under].paired = word, ^uint64(0)
		case over >= 0:
			b.planes[over] = plane{single: word, double: b.planes[over].single, paired: ^uint64(0), steps: own}
		default:
			b.planes = append(b.planes, plane{single: word, steps: own})
		}
	}
	return b
}

func (b *Block) portableUpdate(state []uint64) {
	running := b.running[:VectorSize*b.vectors]
	for i := range b.planes {
		p := &b.planes[i]
		singles, doubles := state[p.single], state[p.double]&p.paired
		for changed := (singles ^ p.singles) | (doubles ^ p.doubles); changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros64(changed)
			change := uint16(singles>>bit&1 - p.singles>>bit&1 + 2*(doubles>>bit&1-p.doubles>>bit&1))
			for k, step := range p.steps[bit*len(running):][:len(running)] {
				running[k] += change * step
			}
		}
		p.singles, p.doubles = singles, doubles
	}
	for k, index := range running {
		b.indexes[k] = min(index, b.limits[k])
	}
}

// Tables is the entries of a block's tables in one phase. The narrow ones come first, and each kind
// is a multiple of four.
type Tables struct {
	Narrow [][]int16 // in steps
	Step   int
	Wide   [][]int32
}
