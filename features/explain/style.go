package explain

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Style says how text is laid out for its reader.
type Style struct {
	Width  int // in columns
	Colour bool
}

// Terminal attributes.
const (
	bold  = "1"
	faint = "2"
	cyan  = "36"
)

func (s Style) paint(attributes, text string) string {
	if !s.Colour || text == "" {
		return text
	}
	return "\x1b[" + attributes + "m" + text + "\x1b[0m"
}

// narrowest is the least room that a clause gets, even if that overflows the line.
const narrowest = 30

func columns(text string) int { return utf8.RuneCountInString(text) }

// wrap breaks text into lines. It cuts after the last of some separators that leaves a line half
// full, and otherwise between words.
func wrap(text string, width int, separators ...string) []string {
	width = max(width, narrowest)
	var lines []string
	for columns(text) > width {
		head, cut := string([]rune(text)[:width+1]), 0
		for _, separator := range separators {
			cut = max(cut, after(head, separator))
		}
		if cut < width/2 {
			cut = after(head, " ")
		}
		if cut == 0 {
			break
		}
		lines, text = append(lines, text[:cut-1]), text[cut:]
	}
	return append(lines, text)
}

// wrapClause breaks a clause between its conditions where it can.
func wrapClause(text string, width int) []string { return wrap(text, width, "), ", " ; ", "]: ") }

// after returns the index just past the last separator in text, or 0.
func after(text, separator string) int {
	if i := strings.LastIndex(text, separator); i >= 0 {
		return i + len(separator)
	}
	return 0
}

// Paragraph breaks some text into lines.
func (s Style) Paragraph(text string) string { return strings.Join(wrap(text, s.Width), "\n") }

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

var escapes = regexp.MustCompile("\x1b\\[[0-9;]*m")

// visible returns the width of some text that may be painted.
func visible(text string) int { return columns(escapes.ReplaceAllString(text, "")) }

// sideBySide sets blocks of lines next to each other, in as many rows as a width needs.
func sideBySide(blocks [][]string, width int) (lines []string) {
	const gutter = 4
	top, left := 0, 0 // where the next block goes
	for _, block := range blocks {
		widest := 0
		for _, line := range block {
			widest = max(widest, visible(line))
		}
		if left > 0 && left+widest > width {
			lines = append(lines, "")
			top, left = len(lines), 0
		}
		for i, line := range block {
			if top+i == len(lines) {
				lines = append(lines, "")
			}
			lines[top+i] = strings.TrimRight(lines[top+i]+blanks(left-visible(lines[top+i]))+line, " ")
		}
		left += widest + gutter
	}
	return lines
}
