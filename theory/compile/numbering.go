package compile

import "slices"

// numbering gives each distinct hash the next number. Grounding spends most of its time here, and
// its keys are already well mixed, so this is a bare open-addressed table and not a map.
type numbering struct {
	hashes []uint64 // by number
	slots  []int32  // a number plus one, or zero
}

// newNumbering returns a numbering that has room for some hashes.
func newNumbering(room int) numbering {
	size := 4
	for size < 2*room {
		size *= 2
	}
	return numbering{make([]uint64, 0, room), make([]int32, size)}
}

func (n *numbering) clone() numbering {
	return numbering{slices.Clone(n.hashes), slices.Clone(n.slots)}
}

func (n *numbering) slot(hash uint64) *int32 {
	for i := hash; ; i++ {
		if slot := &n.slots[i&uint64(len(n.slots)-1)]; *slot == 0 || n.hashes[*slot-1] == hash {
			return slot
		}
	}
}

// find returns the number of a hash, or -1.
func (n *numbering) find(hash uint64) int32 { return *n.slot(hash) - 1 }

// add returns the number of a hash, and whether it is new.
func (n *numbering) add(hash uint64) (int32, bool) {
	slot := n.slot(hash)
	if *slot != 0 {
		return *slot - 1, false
	}
	n.hashes = append(n.hashes, hash)
	if *slot = int32(len(n.hashes)); 2*len(n.hashes) > len(n.slots) {
		n.slots = make([]int32, 4*len(n.slots))
		for i, h := range n.hashes {
			*n.slot(h) = int32(i + 1)
		}
	}
	return int32(len(n.hashes) - 1), true
}

// truncate forgets all but the first hashes.
func (n *numbering) truncate(size int) {
	for i := len(n.hashes) - 1; i >= size; i-- {
		*n.slot(n.hashes[i]) = 0
	}
	n.hashes = n.hashes[:size]
}

// buckets sorts the numbers from 0 to len(keys)-1 by their keys, which are below size.
type buckets struct{ starts, members []int32 }

func newBuckets(keys []int32, size int) buckets {
	b := buckets{make([]int32, size+2), make([]int32, len(keys))}
	for _, key := range keys {
		b.starts[key+2]++
	}
	for key := range size {
		b.starts[key+2] += b.starts[key+1]
	}
	for i, key := range keys {
		b.members[b.starts[key+1]] = int32(i)
		b.starts[key+1]++
	}
	return b
}

func (b buckets) of(key int32) []int32 { return b.members[b.starts[key]:b.starts[key+1]] }
