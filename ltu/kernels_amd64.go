//go:build !purego

package ltu

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/kernelgen kernels_amd64.s

func (t *tile) multiply(rows int) {
	if cpu.X86.HasAVX {
		vectorTile(&t.left, &t.right, rows, &t.sums)
	} else {
		t.portableMultiply(rows)
	}
}

//go:noescape
func vectorTile(left *[tileLeft]*float32, right *[tileRight]*float32, rows int, sums *[tileLeft][tileRight]float32)

func combine(sources []digitSource, radix, mask uint16, out *[stride]uint16) {
	if cpu.X86.HasAVX2 {
		vectorCombine(sources, radix, mask, out)
	} else {
		portableCombine(sources, radix, mask, out)
	}
}

// vectorCombine goes on to a multiple of indexedAtOnce examples, for which the columns have room.
//
//go:noescape
func vectorCombine(sources []digitSource, radix, mask uint16, out *[stride]uint16)
