package features

import (
	"math/bits"
	"slices"
)

const (
	vectorSize = 16 // indexes
	blockSize  = 12 * vectorSize
)

// indexBlock keeps the indexes of some tables up to date as a state changes.
// The generated assembly knows its layout.
type indexBlock struct {
	*indexVectors
	planes  []plane
	vectors int
}

// indexVectors holds no pointers, so the allocator starts it on a cache line.
type indexVectors struct {
	running [blockSize]uint16
	limits  [blockSize]uint16 // the last entry of each table
	indexes [blockSize]uint16 // within the limits even if a cell holds two things
}

func (b indexBlock) clone() indexBlock {
	return indexBlock{new(*b.indexVectors), slices.Clone(b.planes), b.vectors}
}

// plane is a word of the state and perhaps a second, whose bits add twice as much to every index.
type plane struct {
	single, double   int
	paired           uint64   // all ones if there is a second word
	singles, doubles uint64   // as they were last seen
	steps            []uint16 // for each bit of the first word, what it adds to every index
}

// newIndexBlock takes the sizes of up to blockSize tables and, for each word of
// the state, its steps. Those are padded to whole vectors.
func newIndexBlock(sizes []int, steps [][]uint16) indexBlock {
	b := indexBlock{indexVectors: new(indexVectors), vectors: len(steps[0]) / 64 / vectorSize}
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

func (b *indexBlock) portableUpdate(state []uint64) {
	running := b.running[:vectorSize*b.vectors]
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
