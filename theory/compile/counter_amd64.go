//go:build !purego

package compile

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/countergen counter_amd64.s

var nibbleOnes = [16]byte{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4} //nolint:unused // the assembly uses it

// Run computes the counts.
func (c *Counter) Run(registers []uint64) {
	if cpu.X86.HasAVX2 {
		vectorCount(c, &registers[:c.Registers()][0])
	} else {
		c.portableRun(registers)
	}
}

//go:noescape
func vectorCount(c *Counter, registers *uint64)
