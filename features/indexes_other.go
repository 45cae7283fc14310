//go:build !amd64 || purego

package features

func (b *indexBlock) update(state []uint64) { b.portableUpdate(state) }

func (b *indexBlock) sum(t *blockTables) int {
	return t.step*sum(t.narrow, b.indexes[:]) + sum(t.wide, b.indexes[len(t.narrow):])
}

// sum adds up an entry of each table.
func sum[T int16 | int32](tables [][]T, indexes []uint16) int {
	total := 0
	for i, table := range tables {
		total += int(table[indexes[i]])
	}
	return total
}
