package solver

import (
	"math/bits"
	"slices"
)

// pattern is an answer that holds for all positions of one shape in which certain cards lie alike.
type pattern struct {
	ranks uint64 // those cards
	// odd and late say who holds them, as in position. Their bits 13 to 15, which no card
	// uses, hold the answer.
	odd, late uint64
}

// newPattern packs what a search found. Bit 13 of late is set if the tricks were made.
// The number of tricks is in bits 13 to 15 of odd, and its eights in bit 14 of late.
func newPattern(p *position, need int, made bool, ranks uint64) pattern {
	e := pattern{ranks, p.odd&ranks | uint64(need&7)<<13, p.late&ranks | uint64(need&8)<<11}
	if made {
		e.late |= 1 << 13
	}
	return e
}

func (e *pattern) made() bool { return e.late&(1<<13) != 0 }
func (e *pattern) need() int  { return int(e.odd>>13&7 | e.late>>11&8) }

// settles reports whether the pattern's answer also answers for need tricks.
func (e *pattern) settles(need int) bool {
	if e.made() {
		return need <= e.need()
	}
	return need >= e.need()
}

// bucket lists the patterns of one shape.
type bucket struct {
	shape uint64 // 0 if the bucket is free
	start uint32 // where its patterns are
	count uint16 // their room is the next power of two
	lead  uint8  // the last lead that succeeded, xor noCard
}

const (
	firstBuckets = 1 << 10
	firstRoom    = 2
	maxRoom      = 1 << 12
	// maxPatterns bounds a solver's memory, to about 200 MB. A full table starts again.
	maxPatterns = 1 << 23
)

// table remembers the answers at the start of tricks, by shape.
type table struct {
	buckets  []bucket // open addressing; the length is a power of two
	spare    []bucket
	used     int
	patterns []pattern
}

func (t *table) reset() {
	t.buckets = emptyBuckets(t.buckets, firstBuckets)
	t.used, t.patterns = 0, t.patterns[:0]
}

func emptyBuckets(old []bucket, n int) []bucket {
	if cap(old) < n {
		return make([]bucket, n)
	}
	clear(old[:n])
	return old[:n]
}

// bucket returns a shape's bucket, or the free one that it would take.
func (t *table) bucket(shape uint64) *bucket {
	last := uint64(len(t.buckets) - 1)
	for i := shape * 0x9e3779b97f4a7c15 >> 40; ; i++ {
		if b := &t.buckets[i&last]; b.shape == shape || b.shape == 0 {
			return b
		}
	}
}

// find looks for a pattern that says whether need tricks can be made.
func (t *table) find(b *bucket, p *position, need int) (known, made bool, ranks uint64) {
	list := t.patterns[b.start:][:b.count]
	odd, late := p.odd, p.late
	for i := len(list) - 1; i >= 0; i-- {
		e := &list[i]
		if (e.odd^odd|(e.late^late))&e.ranks == 0 && e.settles(need) {
			found := *e
			front := &list[(i+len(list))/2] // what is used moves towards the start of the scan
			*e, *front = *front, found
			return true, found.made(), found.ranks
		}
	}
	return false, false, 0
}

func (t *table) add(p *position, need int, made bool, ranks uint64) *bucket {
	if len(t.patterns) > maxPatterns {
		t.reset()
	}
	if 2*t.used > len(t.buckets) {
		t.grow()
	}
	b := t.bucket(p.shape)
	if b.shape == 0 {
		t.used++
		*b = bucket{shape: p.shape, start: t.reserve(firstRoom)}
	} else if b.count == maxRoom { // forget the half that has been used least
		list := t.patterns[b.start:][:b.count]
		b.count = uint16(copy(list, list[maxRoom/2-1:]))
	} else if b.count >= firstRoom && bits.OnesCount16(b.count) == 1 {
		start := t.reserve(2 * b.count)
		copy(t.patterns[start:], t.patterns[b.start:][:b.count])
		b.start = start
	}
	t.patterns[b.start+uint32(b.count)] = newPattern(p, need, made, ranks)
	b.count++
	return b
}

func (t *table) reserve(room uint16) uint32 {
	start := len(t.patterns)
	t.patterns = slices.Grow(t.patterns, int(room))[:start+int(room)]
	return uint32(start)
}

func (t *table) grow() {
	old := t.buckets
	t.buckets, t.spare = emptyBuckets(t.spare, 2*len(old)), old
	for _, b := range old {
		if b.shape != 0 {
			*t.bucket(b.shape) = b
		}
	}
}
