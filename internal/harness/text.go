package harness

import (
	"cmp"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Width returns the columns that text for w should keep within.
func Width(w io.Writer) int {
	const offTerminal = 100
	return cmp.Or(terminalWidth(w), offTerminal)
}

// Printable keeps a file's text from steering the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Narrow turns full-width letters, digits, signs and spaces, as East Asian keyboards type them, into ASCII.
func Narrow(text string) string { return width.Fold.String(text) }
