//go:build !purego

package othello

import "testing"

// The other tests run the fastest kernels that the processor has.
func TestPlainVectorKernelsAgreeToo(t *testing.T) {
	defer func(had bool) { wide = had }(wide)
	wide = false
	TestEveryKernelGivesTheSameChildren(t)
	TestShallowSolversGiveTrueBounds(t)
	TestSolverMatchesPlainAlphaBeta(t)
}
