package features

import (
	"errors"
	"fmt"
	"slices"

	"zenith/ltu"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Grid reads each cell of a board as one digit: 0 if no fact about the cell holds, or else the
// number of the one that does.
//
// So that both roles can share a table's weights, the second reads the board as if it were the first:
// through the symmetry that exchanges them, if the rules have one, and otherwise with their facts
// exchanged. Where the roles are too different for that, the Encoding is ByMover.
type Grid struct {
	Encoding
	Radix      int
	Opposite   []int             // each digit with the sides exchanged; nil unless the roles are alike
	Facts      []theory.Term     // for each digit from 1, written with Player, Opponent and "_" for the cell
	Symmetries theory.Symmetries // those that make a table's copies: they leave each role as it is

	rules *compile.Rules
	bits  [compile.Roles][][]int // by mover and cell, the bit of each digit from 1
}

var errNoGrid = fmt.Errorf("tables need a board whose cells hold from 1 to %d kinds of thing", ltu.MaxRadix-1)

// GridFor returns the grid on which new tables of a game are made.
func GridFor(g game.Game) (*Grid, error) {
	const stepsInStakes = 1280
	rules := g.Rules()
	e := Encoding{ByMover: exchanging(rules) < 0 && !game.RolesAlike(g)}
	if step := max(1, g.Kind().Stakes/stepsInStakes); step < TableUnit {
		e.FineStep = step
	}
	return e.Grid(rules)
}

// NewGrid returns the grid of the zero Encoding.
func NewGrid(rules *compile.Rules) (*Grid, error) { return Encoding{}.Grid(rules) }

// GridOf returns the grid that a table feature is read on.
func GridOf(rules *compile.Rules, f *Feature) (*Grid, error) {
	if f.Table == nil {
		return NewGrid(rules)
	}
	return f.Table.Grid(rules)
}

// exchanging returns the number of the first symmetry that exchanges the roles, or -1.
func exchanging(rules *compile.Rules) int {
	for n := range rules.Symmetries.Len() {
		if !rules.Symmetries.Apply(n, rules.Roles[:1])[0].Equal(rules.Roles[0]) {
			return n
		}
	}
	return -1
}

// Grid returns the grid of a theory's board.
func (e Encoding) Grid(rules *compile.Rules) (*Grid, error) {
	g := &Grid{Encoding: e, rules: rules, Symmetries: rules.Symmetries.Fixing(rules.Roles[0])}
	for _, fact := range rules.Facts {
		if fact.Cell < 0 {
			continue
		}
		general := replace(fact.Term, []theory.Term{rules.Roles[0], rules.Roles[1], rules.Board.Cells[fact.Cell]}, theory.Vars([]string{Player, Opponent, "_"}))
		if !slices.ContainsFunc(g.Facts, general.Equal) {
			g.Facts = append(g.Facts, general)
		}
		if len(g.Facts) >= ltu.MaxRadix {
			return nil, errNoGrid
		}
	}
	if g.Radix = 1 + len(g.Facts); g.Radix == 1 {
		return nil, errNoGrid
	}
	if rules.Players() > 1 && !e.ByMover && exchanging(rules) < 0 {
		g.Opposite = []int{0}
		for _, fact := range g.Facts {
			mirror := theory.Bindings{Player: theory.Var(Opponent), Opponent: theory.Var(Player)}.Replace(fact)
			g.Opposite = append(g.Opposite, 1+slices.IndexFunc(g.Facts, mirror.Equal))
		}
	}
	return g, g.findBits()
}

// findBits gives a fact that its cell cannot have, such as a pawn on the last row, a bit that is never set.
func (g *Grid) findBits() error {
	rules, never := g.rules, neverSet(g.rules)
	for mover := range g.bits {
		g.bits[mover] = make([][]int, len(rules.Board.Cells))
		for cell := range rules.Board.Cells {
			bits, found := slices.Repeat([]int{never}, len(g.Facts)), false
			for i := range bits {
				if bit, ok := rules.Bit(g.Fact(mover, cell, 1+i)); ok {
					bits[i], found = bit, true
				}
			}
			if found && slices.Contains(bits, -1) {
				return errors.New("tables need a board whose cells can all hold the same things")
			} else if found {
				g.bits[mover][cell] = bits
			}
		}
		if g.ByMover {
			g.bits[mover] = append(g.bits[mover], rules.TurnBits[1:])
		}
	}
	return nil
}

// neverSet returns a bit of a state that stands for no fact, or -1.
func neverSet(rules *compile.Rules) int {
	used := make(compile.State, rules.Words)
	for _, fact := range rules.Facts {
		used.Set(fact.Bit)
	}
	for bit := 64*rules.Words - 1; bit >= 0; bit-- {
		if !used.Has(bit) && !slices.Contains(rules.TurnBits[:], bit) {
			return bit
		}
	}
	return -1
}

// Fact returns what makes a cell read as a digit from 1, when a role is to move.
func (g *Grid) Fact(mover, cell, digit int) theory.Term {
	roles, exchange := g.rules.Roles, exchanging(g.rules)
	if mover == 1 && g.Opposite != nil {
		roles[0], roles[1] = roles[1], roles[0]
	}
	fact := theory.Bindings{Player: roles[0], Opponent: roles[1], "_": g.rules.Board.Cells[cell]}.Replace(g.Facts[digit-1])
	if mover == 1 && !g.ByMover && exchange >= 0 {
		return fact.With(g.rules.Symmetries.Apply(exchange, fact.Args))
	}
	return fact
}

// Digits returns the number of digits in a state: one for each cell, and one more for the mover if the grid is ByMover.
func (g *Grid) Digits() int { return len(g.bits[0]) }

// MostCells returns the size of the largest table.
func (g *Grid) MostCells() int {
	return ltu.MaxDigits(g.Radix) - (g.Digits() - len(g.rules.Board.Cells))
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

// Bits returns the bit that makes a cell read as each digit from 1, when a role is to move.
func (g *Grid) Bits(mover, cell int) []int { return g.bits[mover][cell] }

// Digit returns what a cell holds in a state, and whether that is at most one thing.
func (g *Grid) Digit(s compile.State, mover, cell int) (digit int, single bool) {
	found := 0
	for i, bit := range g.bits[mover][cell] {
		on := int(s[bit>>6] >> (bit & 63) & 1)
		digit, found = max(digit, on*(i+1)), found+on
	}
	return digit, found <= 1
}

// IsCrowded reports whether some cell holds more than one thing, which no digit can stand for.
func (g *Grid) IsCrowded(s compile.State) bool {
	for cell := range g.Digits() {
		if _, single := g.Digit(s, 0, cell); !single {
			return true
		}
	}
	return false
}

// Shape returns the untrained table over some cells. It has a copy for each different set of cells
// that the symmetries make of them.
func (g *Grid) Shape(cells []theory.Term) (*ltu.Table, error) {
	if len(cells) == 0 || len(cells) > g.MostCells() {
		return nil, fmt.Errorf("a table has from 1 to %d cells", g.MostCells())
	}
	t := &ltu.Table{Radix: g.Radix, Opposite: g.Opposite}
	var sets [][]int
	for n := range g.Symmetries.Len() {
		var image []int
		for _, name := range g.Symmetries.Apply(n, cells) {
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

// Indexed is Shape with all the digits that select a weight. If the grid is ByMover, the last is the mover.
func (g *Grid) Indexed(cells []theory.Term) (*ltu.Table, error) {
	t, err := g.Shape(cells)
	if err != nil || !g.ByMover {
		return t, err
	}
	for i := range t.Copies {
		t.Copies[i] = append(t.Copies[i], len(g.rules.Board.Cells))
	}
	for i := range t.Ties {
		t.Ties[i] = append(t.Ties[i], len(cells))
	}
	return t, nil
}

// Entry returns the configuration that some cells have in a state.
func (g *Grid) Entry(s compile.State, cells []int) int {
	entry, mover := 0, g.rules.Mover(s)
	if g.ByMover {
		entry = mover
	}
	for _, cell := range slices.Backward(cells) {
		digit, _ := g.Digit(s, mover, cell)
		entry = entry*g.Radix + digit
	}
	return entry
}

// State returns the state in which some cells have a configuration, the rest are empty, and the
// first role is to move, unless the entry is the second's.
func (g *Grid) State(cells []int, entry int) compile.State {
	s := make(compile.State, g.rules.Words)
	for _, cell := range cells {
		if digit := entry % g.Radix; digit > 0 {
			s.Set(g.bits[0][cell][digit-1])
		}
		entry /= g.Radix
	}
	if g.rules.Players() > 1 {
		s.Set(g.rules.TurnBits[min(1, entry)])
	}
	return s
}
