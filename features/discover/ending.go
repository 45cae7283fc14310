package discover

import (
	"zenith/theory"
	"zenith/theory/compile"
)

// costlyEnding is the operations past which the test for the end would price its own parts out of a model.
const costlyEnding = 1600

// ending is a game's test for its end, where that is costly. A search pays for it in every state anyway,
// so a feature that shares its gates is charged only for the rest.
type ending struct{ gates, operations int }

func endingLits(c *compile.Compiler) ([]compile.Lit, error) {
	answers, err := c.Answers(theory.Terminal.Goal())
	var lits []compile.Lit
	for _, answer := range answers {
		lits = append(lits, answer.When)
	}
	return lits, err
}

// newEnding returns nil if the test is cheap, or if it cannot be grounded and so has no gates to share.
func newEnding(c *compile.Compiler) (*ending, error) {
	lits, err := endingLits(c)
	if err != nil {
		return nil, nil //nolint:nilerr // the solver runs it, and reports any fault that play reaches
	}
	kernel, err := c.Kernel(compile.Outputs{Counts: [][]compile.Lit{lits}, LegalSupplied: true})
	if err != nil || kernel.Operations() <= costlyEnding {
		return nil, err
	}
	return &ending{c.Gates(lits), kernel.Operations()}, nil
}

// price returns the cost of one side's count, if most of its gates are the test's.
func (e *ending) price(c *compile.Compiler, count compile.Count) (cost int, shares bool) {
	lits, err := endingLits(c)
	if err != nil { // newEnding has met no error, so this cannot either
		return 0, false
	}
	all, beyond := c.Gates(count.Terms[:]...), c.Gates(lits, count.Terms[0], count.Terms[1])-e.gates
	return beyond * e.operations / e.gates / compile.Roles, 2*beyond < all
}
