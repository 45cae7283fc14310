//go:build !purego

package features

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/lookupgen indexes_amd64.s

var vectorised = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

func (b *indexBlock) update(state []uint64) {
	if vectorised {
		vectorUpdate(b, &state[0])
	} else {
		b.portableUpdate(state)
	}
}

func (b *indexBlock) sum(t *blockTables) (total int) {
	if len(t.narrow) > 0 {
		total = t.step * sum16(t.narrow, &b.indexes[0])
	}
	if len(t.wide) > 0 {
		total += sum32(t.wide, &b.indexes[len(t.narrow)])
	}
	return total
}

//go:noescape
func vectorUpdate(b *indexBlock, state *uint64)

// The sums take a positive multiple of four tables, and run on any amd64 processor.
//
//go:noescape
func sum16(tables [][]int16, indexes *uint16) int

//go:noescape
func sum32(tables [][]int32, indexes *uint16) int
