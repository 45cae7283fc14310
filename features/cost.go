package features

import (
	"slices"

	"zenith/theory/compile"
)

// Cost returns the operations that a count takes for one side in a search, which has the legal
// moves already: one for each term if they fold into tables, and otherwise those of its kernel.
func Cost(c *compile.Compiler, shape Shape, count compile.Count) int {
	terms := count.Terms[0]
	if len(terms) == 0 { // it counts only for the second role
		terms = count.Terms[1]
	}
	tooWide := func(l compile.Lit) bool { return 1<<min(30, len(c.Support(l))) > maxFoldEntries }
	outputs, _ := c.TruncateOutputs(compile.Outputs{Counts: [][]compile.Lit{terms}, LegalSupplied: true}, usualRounds)
	kernel := c.Kernel(outputs)
	if shape.Kind == Plain && count.Most() <= maxSeedTerms && !slices.ContainsFunc(terms, tooWide) {
		return min(count.Most(), kernel.Operations())
	}
	return kernel.Operations()
}
