//go:build !amd64 || purego

package compile

// Run computes the counts.
func (c *VectorKernel) Run(registers []uint64) { c.portableRun(registers) }
