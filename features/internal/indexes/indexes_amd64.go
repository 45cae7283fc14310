//go:build !purego

package indexes

import "golang.org/x/sys/cpu"

//go:generate go run ./lookupgen indexes_amd64.s

var vectorised = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

// Update brings the indexes up to date with a state.
func (b *Block) Update(state []uint64) {
	if vectorised {
		vectorUpdate(b, &state[0])
	} else {
		b.portableUpdate(state)
	}
}

// Sum adds up the entry that each index selects.
func (b *Block) Sum(t *Tables) (total int) {
	if len(t.Narrow) > 0 {
		total = t.Step * sum16(t.Narrow, &b.indexes[0])
	}
	if len(t.Wide) > 0 {
		total += sum32(t.Wide, &b.indexes[len(t.Narrow)])
	}
	return total
}

//go:noescape
func vectorUpdate(b *Block, state *uint64)

// The sums take a positive multiple of four tables, and run on any amd64 processor.
//
//go:noescape
func sum16(tables [][]int16, indexes *uint16) int

//go:noescape
func sum32(tables [][]int32, indexes *uint16) int
