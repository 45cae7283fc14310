package explain

import (
	"maps"
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Frame is what all the pictures of a theory's states share. Without a board it has no columns.
type Frame struct {
	Columns   []string              `json:"columns"`
	Rows      []string              `json:"rows"`
	Names     []string              `json:"names,omitempty"` // by cell, if they are not those of column and row
	Holes     []int                 `json:"holes"`           // the cells on which nothing can ever stand
	First     int                   `json:"first"`           // the role that moves first
	Solo      bool                  `json:"solo"`
	Kinds     []string              `json:"kinds"`             // each symbol, and the fact that it stands for
	Colours   [compile.Roles]string `json:"colours"`           // by role, as CSS names them
	Borders   map[string]int        `json:"borders,omitempty"` // the role that owns the top, bottom, left or right
	Hexagons  bool                  `json:"hexagons"`          // each row lies half a cell right of the one above
	Chequered bool                  `json:"chequered"`         // the cell at the bottom left is dark
}

// Picture is a state for a program to draw.
type Picture struct {
	Cells   string         `json:"cells"`             // by rows: the digit of the role that has a piece there, or "."
	Symbols map[int]string `json:"symbols,omitempty"` // by cell: of a piece that is more than a disc
	Facts   []string       `json:"facts,omitempty"`   // the declared sentences, or the facts about no cell besides the turn
	Dice    []int          `json:"dice,omitempty"`
	Mover   int            `json:"mover"`
}

// Frame describes the board.
func (d *Diagram) Frame() Frame {
	frame := Frame{
		Columns: d.columns, Rows: d.rows, Names: d.names, Holes: append([]int{}, slices.Sorted(maps.Keys(d.holes))...),
		First: d.rules.Mover(d.rules.Start), Solo: d.rules.Solo, Kinds: []string{}, Colours: d.colours, Borders: map[string]int{},
		Hexagons: d.look.Hexagons, Chequered: d.look.Chequered,
	}
	for _, side := range []string{"top", "bottom", "left", "right"} {
		if role := d.borderOwner(side); role != nobody {
			frame.Borders[side] = role
		}
	}
	for _, kind := range d.pieces {
		if d.needsLegend(kind) {
			frame.Kinds = append(frame.Kinds, kind.picture+" "+kind.pattern.String())
		}
	}
	return frame
}

// Picture describes a state.
func (d *Diagram) Picture(s game.State) Picture {
	p, cells := Picture{Symbols: map[int]string{}, Facts: d.said(s), Dice: d.dice(s), Mover: d.rules.Mover(s)}, []byte{}
	for _, owner := range d.contents(s) {
		cells = append(cells, ".01"[owner-nobody])
	}
	for cell, kind := range d.standing(s) {
		if kind != nil && kind.picture != disc {
			p.Symbols[cell] = kind.picture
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
