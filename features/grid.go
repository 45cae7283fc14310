package features

import (
	"errors"
	"fmt"
	"slices"

	"zenith/ltu"
	"zenith/theory"
	"zenith/theory/compile"
)

// Grid reads each cell of a board as one digit: 0 if no fact about the cell holds, or else the
// number of the one that does. Facts are numbered as the side to move sees them.
type Grid struct {
	Radix    int
	Opposite []int         // each digit with the sides exchanged
	Facts    []theory.Term // for each digit from 1, written with Player, Opponent and "_" for the cell

	rules *compile.Rules
	bits  [compile.Roles][][]int // by mover and cell, the bit of each digit from 1
}

var errNoGrid = errors.New("tables need a board whose cells can all hold the same things, for either role")

// NewGrid returns the grid of a theory's board.
func NewGrid(rules *compile.Rules) (*Grid, error) {
	if rules.Solo {
		return nil, errors.New("tables need two players")
	}
	g := &Grid{rules: rules, Opposite: []int{0}}
	for _, fact := range rules.Facts {
		if fact.Cell < 0 {
			continue
		}
		general := replace(fact.Term, []theory.Term{rules.Roles[0], rules.Roles[1], rules.Board.Cells[fact.Cell]}, theory.Vars([]string{Player, Opponent, "_"}))
		if !slices.ContainsFunc(g.Facts, general.Equal) {
			g.Facts = append(g.Facts, general)
		}
		if len(g.Facts) > 15 {
			return nil, errNoGrid
		}
	}
	if g.Radix = 1 + len(g.Facts); g.Radix == 1 {
		return nil, errNoGrid
	}
	for _, fact := range g.Facts {
		mirror := theory.Bindings{Player: theory.Var(Opponent), Opponent: theory.Var(Player)}.Replace(fact)
		g.Opposite = append(g.Opposite, 1+slices.IndexFunc(g.Facts, mirror.Equal))
	}
	for mover := range g.bits {
		g.bits[mover] = make([][]int, len(rules.Board.Cells))
		for cell, name := range rules.Board.Cells {
			for _, fact := range g.Facts {
				if bit, ok := rules.Bit(theory.Bindings{Player: rules.Roles[mover], Opponent: rules.Roles[1-mover], "_": name}.Replace(fact)); ok {
					g.bits[mover][cell] = append(g.bits[mover][cell], bit)
				}
			}
			if n := len(g.bits[mover][cell]); n != 0 && n != len(g.Facts) {
				return nil, errNoGrid
			}
		}
	}
	return g, nil
}

// replace returns t with each of some terms replaced by its counterpart.
func replace(t theory.Term, from, to []theory.Term) theory.Term {
	if i := slices.IndexFunc(from, t.Equal); i >= 0 {
		return to[i]
	}
	args := make([]theory.Term, len(t.Args))
	for i, arg := range t.Args {
		args[i] = replace(arg, from, to)
	}
	return t.With(args)
}

// Holds reports whether a cell can hold anything.
func (g *Grid) Holds(cell int) bool { return cell >= 0 && len(g.bits[0][cell]) > 0 }

// Digit returns what a cell holds in a state, and whether that is at most one thing.
func (g *Grid) Digit(s compile.State, mover, cell int) (digit int, single bool) {
	found := 0
	for i, bit := range g.bits[mover][cell] {
		on := int(s[bit>>6] >> (bit & 63) & 1)
		digit, found = max(digit, on*(i+1)), found+on
	}
	return digit, found <= 1
}

// Shape returns the untrained table over some cells. It has a copy for each different set of cells
// that the symmetries make of them.
func (g *Grid) Shape(cells []theory.Term) (*ltu.Table, error) {
	if len(cells) == 0 || len(cells) > ltu.MaxDigits(g.Radix) {
		return nil, fmt.Errorf("a table has from 1 to %d cells", ltu.MaxDigits(g.Radix))
	}
	t := &ltu.Table{Radix: g.Radix, Opposite: g.Opposite}
	var sets [][]int
	for n := range g.rules.Symmetries.Len() {
		var image []int
		for _, name := range g.rules.Symmetries.Apply(n, cells) {
			cell := g.rules.Board.Index(name)
			if !g.Holds(cell) || slices.Contains(image, cell) {
				return nil, fmt.Errorf("a table's cells must be different cells of the board, and %s is not", name)
			}
			image = append(image, cell)
		}
		set := slices.Sorted(slices.Values(image))
		switch slices.IndexFunc(sets, func(other []int) bool { return slices.Equal(other, set) }) {
		case -1:
			sets, t.Copies = append(sets, set), append(t.Copies, image)
		case 0:
			tie := make([]int, len(image))
			for i, cell := range image {
				tie[i] = slices.Index(t.Copies[0], cell)
			}
			if !slices.IsSorted(tie) && !slices.ContainsFunc(t.Ties, func(other []int) bool { return slices.Equal(other, tie) }) {
				t.Ties = append(t.Ties, tie)
			}
		}
	}
	return t, nil
}

// Entry returns the configuration that some cells have in a state.
func (g *Grid) Entry(s compile.State, cells []int) int {
	entry, mover := 0, g.rules.Mover(s)
	for _, cell := range slices.Backward(cells) {
		digit, _ := g.Digit(s, mover, cell)
		entry = entry*g.Radix + digit
	}
	return entry
}

// State returns the state in which some cells have a configuration, the rest are empty, and the
// first role is to move.
func (g *Grid) State(cells []int, entry int) compile.State {
	s := make(compile.State, g.rules.Words)
	s.Set(g.rules.TurnBits[0])
	for _, cell := range cells {
		if digit := entry % g.Radix; digit > 0 {
			s.Set(g.bits[0][cell][digit-1])
		}
		entry /= g.Radix
	}
	return s
}
