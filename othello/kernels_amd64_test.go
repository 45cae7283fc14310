//go:build !purego

package othello

import "testing"

// The other tests run the fastest kernels that the processor has.
func TestPlainVectorKernelsAgreeToo(t *testing.T) {
	defer func(had bool) { ternary = had }(ternary)
	ternary = false
	TestShallowSolversGiveTrueBounds(t)
	TestSolverMatchesPlainAlphaBeta(t)
}
