package explain

import (
	"strings"
	"unicode/utf8"

	"zenith/features"
)

// Style says how text is laid out for its reader.
type Style struct {
	Width  int // in columns
	Colour bool

	briefs map[*features.Feature]string // if not nil, the clauses that have been written
}

// Remembering returns a style that writes each clause only once, for one goroutine with many tables to print.
func (s Style) Remembering() Style {
	s.briefs = map[*features.Feature]string{}
	return s
}

func (s Style) brief(f *features.Feature) string {
	text, known := s.briefs[f]
	if !known {
		if text = f.Clause.Brief(); s.briefs != nil {
			s.briefs[f] = text
		}
	}
	return text
}

// Terminal attributes.
const (
	bold   = "1"
	faint  = "2"
	yellow = "1;33"
	cyan   = "36"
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

// wrap breaks a clause into lines, between conditions where it can and otherwise between words.
func wrap(text string, width int) []string {
	width = max(width, narrowest)
	var lines []string
	for columns(text) > width {
		head := string([]rune(text)[:width+1])
		cut := max(after(head, "), "), after(head, " ; "), after(head, "]: "))
		if cut < width/3 {
			cut = after(head, " ")
		}
		if cut == 0 {
			break
		}
		lines, text = append(lines, text[:cut-1]), text[cut:]
	}
	return append(lines, text)
}

// after returns the index just past the last separator in text, or 0.
func after(text, separator string) int {
	if i := strings.LastIndex(text, separator); i >= 0 {
		return i + len(separator)
	}
	return 0
}

// shorten keeps as much of a clause as fits in width.
func shorten(text string, width int) string {
	if columns(text) <= width {
		return text
	}
	return string([]rune(text)[:max(0, width-1)]) + "…"
}
