package explain

import (
	"regexp"
	"slices"
	"strings"

	"zenith/internal/harness"
	"zenith/theory"
)

// Verb says what a declaration is for.
type Verb string

// The verbs of a Look. docs/theory.md describes them.
const (
	Draw   Verb = "draw"   // a fact about a cell: its symbol, and then its picture where there is colour
	Say    Verb = "say"    // a fact: the sentence under the board
	Die    Verb = "die"    // a fact: the face that a die shows
	Colour Verb = "colour" // a role: the colour of its pieces
	Border Verb = "border" // a role: the sides of the board that are its own
	Write  Verb = "write"  // a move or a cell: its name
	Read   Verb = "read"   // a move: further names by which it may be typed
	Letter Verb = "letter" // a fact about a cell: its piece's letter in algebraic notation
)

// Look is how a theory is drawn and its moves are written. A theory declares it in comments, so that
// it is no part of the rules, and models outlive a change to it:
//
//	%% draw piece(white, king, _): K ♚
//	%% write move(From, To): {From}-{To}
type Look struct {
	Hexagons  bool // each row lies half a cell right of the one above
	Chequered bool

	declarations map[Verb][]declaration
}

type declaration struct {
	pattern theory.Term
	text    string
}

var (
	declarationLine = regexp.MustCompile(`(?m)^[ \t]*%%[ \t]+([a-z]+)[ \t]+(.+?):[ \t]+(.*\S)`)
	hexagonsLine    = regexp.MustCompile(`(?mi)^[ \t]*%%[ \t]+the cells are hexagons\b`)
	chequeredLine   = regexp.MustCompile(`(?mi)^[ \t]*%%[ \t]+the board is che(qu|ck)ered\b`)
	placeholder     = regexp.MustCompile(`\{\w+\}`)
)

// lookOf reads a theory's declarations. Other comments are passed over.
func lookOf(t *theory.Theory) Look {
	l := Look{hexagonsLine.MatchString(t.Source), chequeredLine.MatchString(t.Source), map[Verb][]declaration{}}
	for _, line := range declarationLine.FindAllStringSubmatch(t.Source, -1) {
		if pattern, err := theory.ParseTerm(line[2]); err == nil && pattern.Kind != theory.Variable {
			verb := Verb(strings.Replace(line[1], "color", string(Colour), 1))
			l.declarations[verb] = append(l.declarations[verb], declaration{pattern, harness.Printable(line[3])})
		}
	}
	return l
}

// Declares reports whether there is a declaration with any of some verbs.
func (l Look) Declares(verbs ...Verb) bool {
	return slices.ContainsFunc(verbs, func(v Verb) bool { return len(l.declarations[v]) > 0 })
}

// Text returns the text of the first declaration that fits a term, with the name of each variable's
// value in place of that variable in braces. It is "" if none fits.
func (l Look) Text(verb Verb, t theory.Term) string {
	for _, d := range l.declarations[verb] {
		if values := (theory.Bindings{}); values.Match(d.pattern, t, func(string) bool { return true }) {
			return placeholder.ReplaceAllStringFunc(d.text, func(braced string) string {
				if value, ok := values[strings.Trim(braced, "{}")]; ok {
					return l.Name(value)
				}
				return braced
			})
		}
	}
	return ""
}

// Name returns a term as the theory declares that it is written, or else as Prolog writes it, but
// with no quotes round a plain name.
func (l Look) Name(t theory.Term) string {
	if name := l.Text(Write, t); name != "" {
		return name
	}
	if t.IsAtom() {
		return harness.Printable(t.Name)
	}
	return harness.Printable(t.String())
}
