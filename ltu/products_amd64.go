//go:build !purego

package ltu

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/productgen products_amd64.s

func (t *tile) multiply(rows int) {
	if cpu.X86.HasAVX {
		vectorTile(&t.left, &t.right, rows, &t.sums)
	} else {
		t.portableMultiply(rows)
	}
}

//go:noescape
func vectorTile(left *[tileLeft]*float32, right *[tileRight]*float32, rows int, sums *[tileLeft][tileRight]float32)
