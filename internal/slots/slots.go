// Package slots is the memory of the hash tables that a search's threads share without locks.
package slots

import (
	"math/bits"
	"sync/atomic"
)

// Table is some buckets. It has none until it is resized.
type Table struct {
	memory  []Bucket
	buckets []Bucket // the part in use; a small search stays in the processor's cache
}

// Resize makes the table 2^size buckets long. It may keep what it held.
func (t *Table) Resize(size int) {
	if len(t.memory) < 1<<size {
		t.memory = make([]Bucket, 1<<size)
		useHugePages(t.memory)
	}
	t.buckets = t.memory[:1<<size]
}

// Len returns the number of buckets.
func (t *Table) Len() int { return len(t.buckets) }

// Clear empties every slot.
func (t *Table) Clear() { clear(t.buckets) }

// Bucket picks a bucket by the high bits of a hash.
func (t *Table) Bucket(hash uint64) *Bucket {
	index, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// Bucket fills one cache line.
type Bucket [4]Slot

// Find returns the value that is stored under a key.
func (b *Bucket) Find(key uint64) (uint64, bool) {
	for i := range b {
		if found, value := b[i].Load(); found == key {
			return value, true
		}
	}
	return 0, false
}

// Slot holds a value and its key xor that value, so a half-written slot matches no key.
type Slot struct{ check, value atomic.Uint64 }

// Load returns what the slot holds.
func (s *Slot) Load() (key, value uint64) {
	value = s.value.Load()
	return s.check.Load() ^ value, value
}

// Store replaces what the slot holds. Other threads need not see it at once.
func (s *Slot) Store(key, value uint64) { store(s, key^value, value) }

// Prefetch starts to bring the bucket into the processor's cache.
func (b *Bucket) Prefetch() { prefetch(b) }
