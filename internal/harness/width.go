package harness

import (
	"cmp"
	"io"
)

// Width returns the columns that text for w should keep within.
func Width(w io.Writer) int {
	const offTerminal = 100
	return cmp.Or(terminalWidth(w), offTerminal)
}
