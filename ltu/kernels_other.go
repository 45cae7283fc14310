//go:build !amd64 || purego

package ltu

func (t *tile) multiply(rows int) { t.portableMultiply(rows) }

func combine(sources []digitSource, radix, mask uint16, out *[stride]uint16) {
	portableCombine(sources, radix, mask, out)
}
