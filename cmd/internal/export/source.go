package export

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"go/token"
	"io"
	"strings"
	"text/template"
	"unicode"

	"zenith/features"
	"zenith/features/explain"
	"zenith/othello"
	"zenith/theory"
	"zenith/theory/compile"
)

//go:embed *.tmpl
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"comment": comment,
	"next":    func(n int) int { return n + 1 },
}).ParseFS(files, "*.tmpl"))

// comment makes a user's text safe at the end of a line comment, in any of the languages.
func comment(text string) string {
	return strings.TrimRight(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '_'
		}
		return r
	}, strings.ReplaceAll(text, "??", "? ?")), `\ `)
}

var (
	goDialect = &dialect{
		word: "%s := %s", index: "%s := int(%s)", score: "%s := %s",
		not: "^", rotate: "bits.RotateLeft64(%s, %d)", count: "bits.OnesCount64(%s)", constant: "%#x",
		byteOf: "int(uint8(%s))", fieldOf: "int(uint16(%s))", widen: "int(%s)",
	}
	cDialect = &dialect{
		word: "const uint64_t %s = %s", index: "const size_t %s = %s", score: "int64_t %s = %s",
		not: "~", rotate: "rotate(%s, %d)", count: "ones(%s)", constant: "%#xULL",
		byteOf: "(size_t)(uint8_t)(%s)", fieldOf: "(size_t)(uint16_t)(%s)", widen: "%s", end: ";",
	}
)

// source is what the templates for Go, C and Python are filled with.
type source struct {
	Package    string
	Features   []string
	Facts      []compile.Fact
	Words      int
	Inputs     int
	Movers     []mover // Black first, on an Othello board
	Turns      []int   // the bits that say who is to move
	Board      bool    // the state is an Othello position
	ReadsMoves bool    // the rules are Othello's, and some feature needs the legal moves

	PhaseOf                                   []uint8
	Phases, Narrow, Wide, Steps, Rows, Passes int
	Data                                      []string
}

// mover is the program for one side to move, and where its inputs go.
type mover struct {
	Role               int
	TurnWord           int
	TurnMask           uint64
	Own, Opp           int // the words of the discs
	OwnMoves, OppMoves int // the first words of the legal moves, or 0 if they are not read
	Lines              []string
}

func newSource(m *features.Model, d *dialect) (*source, *store, error) {
	if err := checkRange(m); err != nil {
		return nil, nil, err
	}
	rules, s := m.Rules, newStore(m)
	layout, noBoard := othello.NewLayout(rules)
	_, departure := othello.Standard(rules)
	src := &source{Facts: rules.Facts, Words: rules.Words, Board: noBoard == nil}
	for _, f := range features.ByBenefit(m.Active()) {
		src.Features = append(src.Features, explain.Title(f)+"  "+f.Clause.Brief())
	}
	for _, fact := range rules.Facts {
		if fact.Term.Calls(theory.Turn) {
			src.Turns = append(src.Turns, fact.Bit)
		}
	}
	for colour := range othello.Color(rules.Players()) {
		role := rules.Mover(rules.Start) ^ int(colour)
		flat, err := m.Flatten(role, features.Help{LegalSupplied: departure == nil, OneFactACell: departure == nil})
		if err != nil {
			return nil, nil, err
		}
		side := mover{Role: role, TurnWord: rules.TurnBits[role] / 64, TurnMask: 1 << (rules.TurnBits[role] % 64), Lines: newProgram(d, s, flat)}
		if src.Board {
			side.Own, side.Opp = layout.Word(colour), layout.Word(colour.Other())
		}
		if flat.ReadsLegal[role] {
			side.OwnMoves = rules.Words + role*rules.MoveWords()
		}
		if flat.ReadsLegal[1-role] {
			side.OppMoves = rules.Words + (1-role)*rules.MoveWords()
		}
		src.ReadsMoves = src.ReadsMoves || side.OwnMoves+side.OppMoves > 0
		src.Movers, src.PhaseOf, src.Inputs = append(src.Movers, side), flat.PhaseOf, flat.Inputs
	}
	src.Phases, src.Narrow, src.Wide = len(s.wide), len(s.narrow[0]), len(s.wide[0])
	src.Steps, src.Rows, src.Passes = s.steps, len(s.rows), len(s.passes)
	return src, s, nil
}

// CheckPackage refuses what cannot name a Go package.
func CheckPackage(name string) error {
	if !token.IsIdentifier(name) || name == "_" {
		return fmt.Errorf("%q cannot name a Go package", name)
	}
	return nil
}

// Go writes a model as one file of a Go package.
func Go(w io.Writer, m *features.Model, packageName string) error {
	if err := CheckPackage(packageName); err != nil {
		return err
	}
	src, s, err := newSource(m, goDialect)
	if err != nil {
		return err
	}
	src.Package, src.Data = packageName, s.encode()
	var text bytes.Buffer
	if err := templates.ExecuteTemplate(&text, "go.tmpl", src); err != nil {
		return err
	}
	formatted, err := format.Source(text.Bytes())
	if err == nil {
		_, err = w.Write(formatted)
	}
	return err
}

// C writes a model as one file of C99, which is also C++.
func C(w io.Writer, m *features.Model) error {
	src, s, err := newSource(m, cDialect)
	if err != nil {
		return err
	}
	src.Data = s.encode()
	return templates.ExecuteTemplate(w, "c.tmpl", src)
}
