package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Diagram draws the states of a theory as its Look declares. Where that is silent, the pieces of the
// side that moves first are X, and the others O.
type Diagram struct {
	rules         *compile.Rules
	look          Look
	columns, rows []string // their labels
	names         []string // of the cells, if the theory says how they are written
	colours       [compile.Roles]string
	coloured      bool
	pieces        []*pieceKind
	holes         map[int]bool // the cells on which nothing can ever stand
}

// Marks picks out cells of a diagram, by index.
type Marks struct {
	Framed  []int
	Ringed  []int // unless they are framed
	Starred []int // if they are empty
}

// NewDiagram labels the board with the letters and numbers of the cells' own names if they are
// such, and otherwise from a1 at the top left.
func NewDiagram(rules *compile.Rules, style Style) *Diagram {
	board, look := rules.Board, lookOf(rules.Theory)
	d := &Diagram{
		rules: rules, look: look, columns: make([]string, board.Width), rows: make([]string, board.Height),
		colours: coloursOf(rules, look), coloured: style.Colour, pieces: piecesOf(rules, look), holes: map[int]bool{},
	}
	for cell := range board.Cells {
		d.holes[cell] = true
	}
	for _, fact := range rules.Facts {
		delete(d.holes, fact.Cell)
	}
	if d.labelFromNames() {
		return d
	}
	for x := range d.columns {
		d.columns[x] = strings.Repeat(string(rune('a'+x%26)), 1+x/26)
	}
	for y := range d.rows {
		d.rows[y] = strconv.Itoa(y + 1)
	}
	if slices.ContainsFunc(board.Cells, func(cell theory.Term) bool { return look.Text(Write, cell) != "" }) {
		d.names = make([]string, len(board.Cells))
		for cell, name := range board.Cells {
			if d.exists(cell) {
				d.names[cell] = look.Name(name)
			}
		}
	}
	return d
}

// gridName is a column's letter and a row's number, as in d8 or square_d8, or a column's
// character and a row's capital, as in QS.
var gridName = regexp.MustCompile(`^(?:\w+_)?([a-z\dA-Z])(\d+|[A-Z])$`)

func (d *Diagram) labelFromNames() bool {
	for i, cell := range d.rules.Board.Cells {
		if !d.exists(i) {
			continue
		}
		parts := gridName.FindStringSubmatch(d.look.Name(cell))
		column, row := &d.columns[i%len(d.columns)], &d.rows[i/len(d.columns)]
		if parts == nil || *column != "" && *column != parts[1] || *row != "" && *row != parts[2] {
			return false
		}
		*column, *row = parts[1], parts[2]
	}
	return true
}

func (d *Diagram) exists(cell int) bool {
	return d.rules.Board.Index(d.rules.Board.Cells[cell]) == cell
}

// Look returns the theory's declarations.
func (d *Diagram) Look() Look { return d.look }

// Cell returns the index of the cell that a move names, or -1.
func (d *Diagram) Cell(m game.Move) int { return d.rules.Board.Index(d.rules.Moves[m]) }

// MoveName returns a move as the diagram labels it, or else as the theory writes it.
func (d *Diagram) MoveName(m game.Move) string {
	if cell := d.Cell(m); cell >= 0 {
		return d.CellName(cell)
	}
	return d.look.Name(d.rules.Moves[m])
}

// CellName returns a cell's declared name, or the labels of its column and row.
func (d *Diagram) CellName(cell int) string {
	if d.names != nil {
		return d.names[cell]
	}
	return d.columns[cell%len(d.columns)] + d.rows[cell/len(d.columns)]
}

// Lines draws a state, in lines of equal width. A theory with no board gets its Notes, or a list of its facts.
func (d *Diagram) Lines(s game.State, marks Marks) []string {
	if len(d.columns) == 0 {
		return d.listing(s)
	}
	standing, inner := d.standing(s), d.symbolWidth()
	cellWidth, slant := inner+2, 0
	if d.look.Hexagons {
		cellWidth += cellWidth % 2
		slant = cellWidth / 2
	}
	const labelWidth = 3
	left, right := d.border("left"), d.border("right")
	margin, across := labelWidth+left.width, cellWidth*len(d.columns)
	width := margin + across + right.width + slant*(len(d.rows)-1)
	var lines []string
	add := func(indent int, text string, drawn int) {
		lines = append(lines, blanks(indent)+text+blanks(width-indent-drawn))
	}
	addBorder := func(side string, indent int) {
		if b := d.border(side); b.width > 0 {
			add(indent, strings.Repeat(blanks(inner)+b.piece+blanks(cellWidth-inner-1), len(d.columns)), across)
		}
	}
	if d.names == nil {
		header := ""
		for _, label := range d.columns {
			header += fmt.Sprintf("%-*s", cellWidth, fmt.Sprintf("%*s", inner+1, label))
		}
		add(margin, header, across)
	}
	addBorder("top", margin)
	for y, label := range d.rows {
		if d.names != nil {
			label = ""
		}
		line := fmt.Sprintf("%*s ", labelWidth-1, label) + left.piece + blanks(left.width-1)
		for cell := y * len(d.columns); cell < (y+1)*len(d.columns); cell++ {
			line += d.drawCell(cell, standing[cell], marks, inner, cellWidth)
		}
		add(slant*y, line+blanks(right.width-1)+right.piece, margin+across+right.width)
	}
	addBorder("bottom", margin+slant*(len(d.rows)-1))
	if d.names != nil {
		return d.withKey(lines, min(1, d.border("top").width))
	}
	return lines
}

func blanks(n int) string { return strings.Repeat(" ", max(0, n)) }

// edging is the piece that marks a side of the board as a role's own, and the room that it takes.
type edging struct {
	piece string
	width int
}

func (d *Diagram) border(side string) edging {
	if role := d.borderOwner(side); role != nobody && d.HasPieces(role) {
		return edging{d.Piece(role), 2}
	}
	return edging{}
}

func (d *Diagram) borderOwner(side string) int {
	return slices.IndexFunc(d.rules.Roles[:], func(role theory.Term) bool { return strings.Contains(d.look.Text(Border, role), side) })
}

// withKey writes the cells' names to the right of a board's lines, of which the first few are no rows.
func (d *Diagram) withKey(lines []string, first int) []string {
	width := 1 + columns(slices.MaxFunc(d.names, func(a, b string) int { return columns(a) - columns(b) }))
	for i := range lines {
		key := blanks(width * len(d.columns))
		if y := i - first; 0 <= y && y < len(d.rows) {
			key = ""
			for _, name := range d.names[y*len(d.columns):][:len(d.columns)] {
				key += blanks(width-columns(name)) + name
			}
		}
		lines[i] += "    " + Style{Colour: d.coloured}.paint(faint, key)
	}
	return lines
}

func (d *Diagram) drawCell(cell int, p *pieceKind, marks Marks, inner, width int) string {
	open, end := " ", " "
	if slices.Contains(marks.Framed, cell) {
		open, end = "[", "]"
	} else if slices.Contains(marks.Ringed, cell) {
		open, end = "(", ")"
	}
	text, ink := d.filling(cell, p, marks)
	return d.paint(cell, markInk, open+blanks(inner-columns(text))) + d.paint(cell, ink, text) + d.paint(cell, markInk, end+blanks(width-inner-2))
}

// filling returns what is drawn in a cell, and in which ink.
func (d *Diagram) filling(cell int, p *pieceKind, marks Marks) (text, ink string) {
	switch {
	case p != nil:
		return d.symbol(p), d.ink(p.owner)
	case slices.Contains(marks.Starred, cell):
		return "*", markInk
	case !d.exists(cell) || d.look.Chequered && d.coloured:
		return " ", emptyInk
	case d.holes[cell]:
		return "#", emptyInk
	}
	return ".", emptyInk
}

// patch draws just some cells of a state, in the rectangle that holds them, and returns its width.
func (d *Diagram) patch(s game.State, cells []int) (lines []string, width int) {
	const leastWidth = len("+00.00")
	across, standing, cellWidth := len(d.columns), d.standing(s), d.symbolWidth()+1
	left, right := across, 0
	for _, cell := range cells {
		left, right = min(left, cell%across), max(right, cell%across)
	}
	drawn := cellWidth * (right - left + 1)
	width = max(leastWidth, drawn)
	for y := slices.Min(cells) / across; y <= slices.Max(cells)/across; y++ {
		line := ""
		for cell := y*across + left; cell <= y*across+right; cell++ {
			if text, ink := d.filling(cell, standing[cell], Marks{}); slices.Contains(cells, cell) {
				line += d.paint(cell, ink, text+blanks(cellWidth-columns(text)))
			} else {
				line += blanks(cellWidth)
			}
		}
		lines = append(lines, line+blanks(width-drawn))
	}
	return lines, width
}
