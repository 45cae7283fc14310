//go:build !amd64 || purego

package ltu

func (t *tile) multiply(rows int) { t.portableMultiply(rows) }
