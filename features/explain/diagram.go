package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zenith/theory/compile"
	"zenith/theory/game"
)

// Diagram draws the states of a theory that says where its cells lie. The pieces of the side that
// moves first are X, and the others O.
type Diagram struct {
	rules         *compile.Rules
	columns, rows []string // their labels
	colour        bool
	pieces        []*pieceKind
}

// Marks picks out cells of a diagram, by index.
type Marks struct {
	Framed  []int
	Starred []int // if they are empty
}

// NewDiagram labels the board with the letters and numbers of the cells' own names if they are
// such, and otherwise from a1 at the top left.
func NewDiagram(rules *compile.Rules, style Style) *Diagram {
	board := rules.Board
	d := &Diagram{rules, make([]string, board.Width), make([]string, board.Height), style.Colour, piecesOf(rules)}
	if d.labelFromNames() {
		return d
	}
	for x := range d.columns {
		d.columns[x] = strings.Repeat(string(rune('a'+x%26)), 1+x/26)
	}
	for y := range d.rows {
		d.rows[y] = strconv.Itoa(y + 1)
	}
	return d
}

func (d *Diagram) labelFromNames() bool {
	for i, cell := range d.rules.Board.Cells {
		if !d.exists(i) {
			continue
		}
		letters := strings.TrimRight(cell.String(), "0123456789")
		digits := cell.String()[len(letters):]
		column, row := &d.columns[i%len(d.columns)], &d.rows[i/len(d.columns)]
		if len(letters) != 1 || digits == "" || *column != "" && *column != letters || *row != "" && *row != digits {
			return false
		}
		*column, *row = letters, digits
	}
	return true
}

func (d *Diagram) exists(cell int) bool {
	return d.rules.Board.Index(d.rules.Board.Cells[cell]) == cell
}

// Cell returns the index of the cell that a move names, or -1.
func (d *Diagram) Cell(m game.Move) int { return d.rules.Board.Index(d.rules.Moves[m]) }

// MoveName returns a move as the diagram labels it, or else as the theory writes it.
func (d *Diagram) MoveName(m game.Move) string {
	if cell := d.Cell(m); cell >= 0 {
		return d.CellName(cell)
	}
	return game.MoveName(d.rules, m)
}

// CellName returns the labels of a cell's column and row.
func (d *Diagram) CellName(cell int) string {
	return d.columns[cell%len(d.columns)] + d.rows[cell/len(d.columns)]
}

// nobody is the owner of a cell that holds no role's piece.
const nobody = -1

// contents tells whose piece each cell holds.
func (d *Diagram) contents(s game.State) []int {
	cells := slices.Repeat([]int{nobody}, len(d.rules.Board.Cells))
	for cell, p := range d.standing(s) {
		if p != nil {
			cells[cell] = p.owner
		}
	}
	return cells
}

// Pieces counts a role's pieces.
func (d *Diagram) Pieces(s game.State, role int) int {
	return len(slices.DeleteFunc(d.contents(s), func(owner int) bool { return owner != role }))
}

// The colours of a board, from the 256 that terminals share.
const (
	cloth     = "48;5;28"
	markInk   = cloth + ";38;5;226"
	emptyInk  = cloth + ";38;5;22"
	firstInk  = cloth + ";38;5;16"
	secondInk = cloth + ";38;5;231"
)

// Piece returns a role's piece as the diagram draws it.
func (d *Diagram) Piece(role int) string {
	letter, ink := "O", secondInk
	if role == d.rules.Mover(d.rules.Start) {
		letter, ink = "X", firstInk
	}
	if d.colour {
		return d.paint(ink, "●")
	}
	return letter
}

func (d *Diagram) paint(ink, text string) string { return Style{Colour: d.colour}.paint(ink, text) }

// Lines draws a state, in lines of equal width. A theory with no board gets a list of its facts.
func (d *Diagram) Lines(s game.State, marks Marks) []string {
	if len(d.columns) == 0 {
		return d.facts(s)
	}
	header := "   "
	for _, label := range d.columns {
		header += fmt.Sprintf("%2s ", label)
	}
	lines, contents := []string{header}, d.standing(s)
	for y, label := range d.rows {
		line := fmt.Sprintf("%2s ", label)
		for cell := y * len(d.columns); cell < (y+1)*len(d.columns); cell++ {
			open, end := " ", " "
			if slices.Contains(marks.Framed, cell) {
				open, end = "[", "]"
			}
			line += d.paint(markInk, open) + d.symbol(cell, contents[cell], marks) + d.paint(markInk, end)
		}
		lines = append(lines, line)
	}
	return lines
}

func (d *Diagram) symbol(cell int, p *pieceKind, marks Marks) string {
	switch {
	case p != nil:
		return d.draw(p)
	case slices.Contains(marks.Starred, cell):
		return d.paint(markInk, "*")
	case !slices.ContainsFunc(d.rules.Facts, func(f compile.Fact) bool { return f.Cell == cell }):
		return d.paint(emptyInk, "#") // nothing can ever stand here
	default:
		return d.paint(emptyInk, ".")
	}
}

func (d *Diagram) facts(s game.State) []string {
	var lines []string
	for _, fact := range d.rules.Describe(s) {
		lines = append(lines, "  "+fact.String())
	}
	return lines
}
