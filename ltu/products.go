package ltu

import "unsafe"

// Nearly all the time of training goes into the dot products of columns. They are taken a tile at a
// time, over few enough rows to stay in the processor's cache.
const (
	tileLeft, tileRight = 4, 2
	lanes               = 8 // the rows of a group are padded to a multiple of this
	rowsAtOnce          = 512
)

// tile is some columns from one row on, and their products.
type tile struct {
	left  [tileLeft]*float32
	right [tileRight]*float32
	sums  [tileLeft][tileRight]float32
}

// portableMultiply adds in the same order as the assembly, so that both round alike.
func (t *tile) portableMultiply(rows int) {
	for i, first := range t.left {
		for j, second := range t.right {
			var s [lanes]float32
			left, right := unsafe.Slice(first, rows), unsafe.Slice(second, rows)
			for row, x := range left {
				s[row%lanes] += float32(x * right[row])
			}
			t.sums[i][j] = (s[0] + s[1] + (s[2] + s[3])) + (s[4] + s[5] + (s[6] + s[7]))
		}
	}
}

// span is the rows from first up to end.
type span struct{ first, end int }

// addProducts adds to sums[i][j] the dot product of left[i] and right[j] over some rows. A row of
// sums may be shorter than right, and none is shorter than the one before it.
func addProducts(sums [][]float64, left, right []Column, rows span) {
	var t tile
	for first := rows.first; first < rows.end; first += rowsAtOnce {
		for i := 0; i < len(left); i += tileLeft {
			block := sums[i:min(i+tileLeft, len(left))]
			for a := range t.left {
				t.left[a] = &left[min(i+a, len(left)-1)].rows[first]
			}
			for j := 0; j < len(block[len(block)-1]); j += tileRight {
				t.right[0], t.right[1] = &right[j].rows[first], &right[min(j+1, len(right)-1)].rows[first]
				t.multiply(min(rowsAtOnce, rows.end-first))
				for a, row := range block {
					for b := range min(tileRight, len(row)-j) {
						row[j+b] += float64(t.sums[a][b])
					}
				}
			}
		}
	}
}

// triangle is the lower half of a symmetric matrix, by rows.
type triangle [][]float64

func newTriangle(n int) triangle {
	t, room := make(triangle, n), make([]float64, n*(n+1)/2)
	for i := range t {
		t[i], room = room[:i+1:i+1], room[i+1:]
	}
	return t
}

func (t triangle) at(i, j int) float64 { return t[max(i, j)][min(i, j)] }

// gram returns the dot products of some columns with each other.
func gram(columns []Column, rows []span) triangle {
	t := newTriangle(len(columns))
	for _, s := range rows {
		addProducts(t, columns, columns, s)
	}
	return t
}
