//go:build !amd64 || purego

package compile

// Run computes the counts.
func (c *VectorKernel) Run(registers []uint64) { c.portableRun(registers) }

func runGates(values []block, next int, operands []Lit, sizes, slots []int32) {
	portableRunGates(values, next, operands, sizes, slots)
}
