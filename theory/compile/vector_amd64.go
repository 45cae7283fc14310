//go:build !purego

package compile

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/vectorgen vector_amd64.s

var nibbleOnes = [16]byte{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4} //nolint:unused // the assembly uses it

// slotFields are the shuffles that widen rotate, flip and keep in each of two slots. A byte of 0x80 gives zero.
var slotFields = [3][2]uint64{ //nolint:unused // the assembly uses it
	{0x8080808080808004, 0x808080808080800c},
	{0x0505050505050505, 0x0d0d0d0d0d0d0d0d},
	{0x0606060606060606, 0x0e0e0e0e0e0e0e0e},
}

// Run computes the counts.
func (c *VectorKernel) Run(registers []uint64) {
	if cpu.X86.HasAVX2 {
		vectorRun(c, &registers[:c.Registers()][0])
	} else {
		c.portableRun(registers)
	}
}

//go:noescape
func vectorRun(c *VectorKernel, registers *uint64)

func runGates(values []block, next int, operands []Lit, sizes, slots []int32) {
	if cpu.X86.HasAVX2 {
		vectorRunGates(values, next, operands, sizes, slots)
	} else {
		portableRunGates(values, next, operands, sizes, slots)
	}
}

//go:noescape
func vectorRunGates(values []block, next int, operands []Lit, sizes, slots []int32)
