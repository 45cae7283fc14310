//go:build !amd64 || purego

package indexes

// Update brings the indexes up to date with a state.
func (b *Block) Update(state []uint64) { b.portableUpdate(state) }

// Sum adds up the entry that each index selects.
func (b *Block) Sum(t *Tables) int {
	return t.Step*sum(t.Narrow, b.indexes[:]) + sum(t.Wide, b.indexes[len(t.Narrow):])
}

// sum adds up an entry of each table.
func sum[T int16 | int32](tables [][]T, indexes []uint16) int {
	total := 0
	for i, table := range tables {
		total += int(table[indexes[i]])
	}
	return total
}
