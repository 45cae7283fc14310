package explain

import (
	"regexp"
	"slices"

	"zenith/theory"
	"zenith/theory/game"
)

// Frame is what all the pictures of a theory's states share. Without a board it has no columns.
type Frame struct {
	Columns  []string `json:"columns"`
	Rows     []string `json:"rows"`
	Holes    []int    `json:"holes"` // the cells on which nothing can ever stand
	First    int      `json:"first"` // the role that moves first
	Solo     bool     `json:"solo"`
	Kinds    []string `json:"kinds"`    // each symbol, and the fact that it stands for
	Hexagons bool     `json:"hexagons"` // each row lies half a cell right of the one above
}

// hexagons is the comment with which a theory asks for that shape of cell.
var hexagons = regexp.MustCompile(`(?mi)^[ \t]*%%[ \t]+the cells are hexagons\b`)

// Picture is a state for a program to draw.
type Picture struct {
	Cells   string         `json:"cells"`             // by rows: the digit of the role that has a piece there, or "."
	Symbols map[int]string `json:"symbols,omitempty"` // by cell: of a piece that is not a role's first kind
	Facts   []string       `json:"facts,omitempty"`   // those that are about no cell, besides the turn
	Mover   int            `json:"mover"`
}

// Frame describes the board.
func (d *Diagram) Frame() Frame {
	frame, used := Frame{d.columns, d.rows, []int{}, d.rules.Mover(d.rules.Start), d.rules.Solo, []string{}, hexagons.MatchString(d.rules.Theory.Source)}, map[int]bool{}
	for _, fact := range d.rules.Facts {
		used[fact.Cell] = true
	}
	for cell := range d.rules.Board.Cells {
		if !used[cell] {
			frame.Holes = append(frame.Holes, cell)
		}
	}
	for _, kind := range d.pieces {
		if kind.symbol != "" {
			frame.Kinds = append(frame.Kinds, kind.symbol+" "+kind.pattern.String())
		}
	}
	return frame
}

// Picture describes a state.
func (d *Diagram) Picture(s game.State) Picture {
	p, cells := Picture{Symbols: map[int]string{}, Mover: d.rules.Mover(s)}, []byte{}
	for _, owner := range d.contents(s) {
		cells = append(cells, ".01"[owner-nobody])
	}
	for cell, kind := range d.standing(s) {
		if kind != nil && kind.symbol != "" {
			p.Symbols[cell] = kind.symbol
		}
	}
	for _, fact := range d.rules.Facts {
		if s.Has(fact.Bit) && fact.Cell < 0 && !slices.Contains(d.rules.TurnBits[:], fact.Bit) {
			p.Facts = append(p.Facts, fact.Term.String())
		}
	}
	p.Cells = string(cells)
	return p
}

// Ends returns the cell that a move leaves and the one that it lands on, or -1 for either. If the
// move names no cell, it lands where its maker gains a single piece.
func (d *Diagram) Ends(m game.Move, before, after game.State) (from, to int) {
	switch named := cellsIn(d.rules.Board, []theory.Term{d.rules.Moves[m]}); {
	case len(named) > 1:
		return named[0], named[len(named)-1]
	case len(named) == 1:
		return -1, named[0]
	}
	mover, old := d.rules.Mover(before), d.contents(before)
	var left, gained []int
	for cell, owner := range d.contents(after) {
		if owner == mover && old[cell] != mover {
			gained = append(gained, cell)
		} else if owner != mover && old[cell] == mover {
			left = append(left, cell)
		}
	}
	only := func(cells []int) int {
		if len(cells) != 1 {
			return -1
		}
		return cells[0]
	}
	return only(left), only(gained)
}
