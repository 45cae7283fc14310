package gamefile

import (
	"regexp"
	"strings"
)

var (
	treeStart = regexp.MustCompile(`^\d*\s*\(\s*;`) // GGF or SGF
	jsonStart = regexp.MustCompile(`^(\[\s*)?\{\s*("|$)|^\[$`)
	// An SGF variation opens as a record does, but with a move.
	variationStart = regexp.MustCompile(`^\(\s*;\s*[BW]\[`)
)

// bracketed is a record of GGF, SGF or JSON, which runs over any lines until its first bracket closes.
type bracketed struct {
	text    strings.Builder
	line    int
	isJSON  bool
	depth   int
	quoted  bool // inside a property's value, or a string
	escaped bool
}

// add takes a line, and returns what follows the record's end in it.
func (b *bracketed) add(line string) (rest string, ended bool) {
	opening, closing, quote, unquote := "(", ")", byte('['), byte(']')
	if b.isJSON {
		opening, closing, quote, unquote = "{[", "}]", '"', '"'
	}
	for i := range len(line) {
		switch c := line[i]; {
		case b.escaped:
			b.escaped = false
		case b.quoted:
			b.quoted, b.escaped = c != unquote, c == '\\'
		case c == quote:
			b.quoted = true
		case c == opening[0] || c == opening[len(opening)-1]:
			b.depth++
		case c == closing[0] || c == closing[len(closing)-1]:
			if b.depth--; b.depth == 0 {
				b.text.WriteString(line[:i+1])
				return line[i+1:], true
			}
		}
	}
	b.text.WriteString(line)
	if !b.isJSON && strings.HasSuffix(line, "];)") { // GGF has no escapes, and a name may hold a bracket
		return "", true
	}
	b.text.WriteByte(' ')
	return "", b.text.Len() > MaxRecordBytes
}

func (t *textReader) addBracketed(line string) {
	for line != "" {
		if t.bracketed == nil {
			t.bracketed = &bracketed{line: t.line, isJSON: jsonStart.MatchString(line)}
		}
		rest, ended := t.bracketed.add(line)
		if !ended {
			return
		}
		t.closeBracketed()
		if line = strings.TrimLeft(rest, " \t,"); !treeStart.MatchString(line) && !jsonStart.MatchString(line) {
			return // a remark
		}
	}
}

func (t *textReader) closeBracketed() {
	b := t.bracketed
	if t.bracketed = nil; b == nil {
		return
	}
	switch text := strings.TrimSpace(b.text.String()); {
	case b.isJSON:
		for g, err := range parseQuest(text) {
			t.put(b.line, g, err)
		}
	case isSGF(text):
		g, err := parseSGF(text)
		t.put(b.line, g, err)
	default:
		g, err := parseWithoutKomi(text)
		t.put(b.line, g, err)
	}
}
