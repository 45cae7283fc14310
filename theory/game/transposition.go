package game

import (
	"math/bits"
	"sync/atomic"
	"time"

	"zenith/internal/slots"
)

// transpositionTable remembers what searches found. Threads may share it.
type transpositionTable struct {
	slots.Table
	age entry
}

// entry is what one search found in one state. From the low bits up it packs the score, the best move,
// the depth, three flags and the table's age.
type entry uint64

const (
	scoreBits  = 28
	depthShift = scoreBits + moveBits
	depthBits  = 7

	atLeast entry = 1 << (depthShift + depthBits)
	atMost        = atLeast << 1
	guess         = atLeast << 2
	ageStep       = atLeast << 3
	ageMask       = ^(ageStep - 1)
)

// newEntry records a search of the window (alpha, beta). A win is stored by its distance from the state.
func newEntry(score, ply, alpha, beta int, best Move, depth int, guessed bool) entry {
	e := entry(shiftWin(score, ply)+infinity) | entry(best)<<scoreBits | entry(depth)<<depthShift
	if score > alpha {
		e |= atLeast
	}
	if score < beta {
		e |= atMost
	}
	if guessed {
		e |= guess
	}
	return e
}

func shiftWin(score, plies int) int {
	switch {
	case score > maxEstimate:
		return score + plies
	case score < -maxEstimate:
		return score - plies
	}
	return score
}

func (e entry) score(ply int) int { return shiftWin(int(e&(1<<scoreBits-1))-infinity, -ply) }
func (e entry) move() Move        { return Move(e >> scoreBits & (1<<moveBits - 1)) }
func (e entry) depth() int        { return int(e >> depthShift & (1<<depthBits - 1)) }
func (e entry) guessed() bool     { return e&guess != 0 }

// settles reports whether the entry's score answers a search of the window (alpha, beta).
func (e entry) settles(score, alpha, beta int) bool {
	return e&atLeast != 0 && (e&atMost != 0 || score >= beta) || e&atMost != 0 && score <= alpha
}

// tableSize returns the base-2 logarithm of the buckets that a search can use well.
func tableSize(p plan) int {
	const smallest, largest = 6, 21 // 4 KiB and 128 MiB
	size := min(3*p.deepest/2+2, largest-2)
	if p.Time > 0 {
		size = 9 + bits.Len64(uint64(p.Time/time.Millisecond))
	} else if p.Nodes > 0 {
		size = bits.Len(uint(p.Nodes)) - 2
	}
	return min(max(size, smallest), largest)
}

// prepare starts a search on 2^size buckets.
func (t *transpositionTable) prepare(size int) {
	t.Resize(size)
	t.age += ageStep
}

// keyOf hashes a state.
func keyOf(s State) uint64 {
	key := uint64(0xa0761d6478bd642f)
	for _, word := range s {
		high, low := bits.Mul64(key^word, 0xe7037ed1a0b428db)
		key = high ^ low
	}
	return key * 0xd6e8feb86659fd93
}

func (t *transpositionTable) find(key uint64) (entry, bool) {
	e, ok := t.Bucket(key).Find(key)
	return entry(e), ok
}

// store takes the state's own slot, else one from an earlier search, else the one that cost least.
func (t *transpositionTable) store(key uint64, e entry) {
	const moveMask = (1<<moveBits - 1) << scoreBits
	b, victim, least := t.Bucket(key), 0, maxDepth+1
	for i := range b {
		found, value := b[i].Load()
		old := entry(value)
		current := old&ageMask == t.age
		if found == key {
			if current && old.depth() > e.depth() && e.guessed() {
				return
			}
			if e&atLeast == 0 { // failing low says little about moves
				e = e&^moveMask | old&moveMask
			}
			victim = i
			break
		}
		worth := 0
		if current {
			worth = old.depth()
		}
		if worth < least {
			victim, least = i, worth
		}
	}
	b[victim].Store(key, uint64(e|t.age))
}

// busyTable holds the keys of the states that threads are searching, so that others can go elsewhere first.
type busyTable [1 << 12]busySlot

type busySlot struct{ key atomic.Uint64 }

// claim marks a state as busy, or returns nil if it already is.
func (b *busyTable) claim(key uint64) *busySlot {
	slot := &b[key>>52]
	if slot.key.Swap(key) == key {
		return nil
	}
	return slot
}

func (s *busySlot) release() {
	if s != nil {
		s.key.Store(0)
	}
}
