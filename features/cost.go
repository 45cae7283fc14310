package features

import (
	"slices"

	"zenith/theory/compile"
)

// Cost returns the operations that a count takes for one side in a search, which has the legal
// moves already: one for each term if they fold into tables, and otherwise those of its kernel.
func Cost(c *compile.Compiler, shape Shape, count compile.Count) (int, error) {
	tooWide := func(l compile.Lit) bool { return 1<<min(30, len(c.Support(l))) > maxFoldEntries }
	kernel, err := c.Kernel(compile.Outputs{Counts: count.Terms[:1], LegalSupplied: true})
	if err != nil {
		return 0, err
	}
	if shape.Kind == Plain && count.Most() <= maxSeedTerms && !slices.ContainsFunc(count.Terms[0], tooWide) {
		return min(count.Most(), kernel.Operations()), nil
	}
	return kernel.Operations(), nil
}
