package gdl

import (
	"slices"
	"strconv"
	"strings"

	"zenith/theory"
)

// board is the grid that some arguments of a fact range over. The last two are a column and a row. Any
// before them pick one of several panels, which are drawn side by side and then one above another.
type board struct {
	fact theory.Predicate
	axes [][]theory.Term

	squares     []theory.Term
	coordinates map[uint64]int   // the place in squares of each list of coordinates
	lists       [][]theory.Term  // the coordinates of each square
	places      map[uint64]point // where each square is drawn
}

// point is a square's column and row, or the way from one square to another. Rows count upwards.
type point struct{ x, y int }

func (b *board) area() int {
	area := 1
	for _, axis := range b.axes {
		area *= len(axis)
	}
	return area
}

// layOut names and places the squares, a row at a time.
func (b *board) layOut(prefix string) {
	b.squares, b.lists, b.coordinates, b.places = nil, nil, map[uint64]int{}, map[uint64]point{}
	panels, xs, ys := b.axes[:len(b.axes)-2], b.axes[len(b.axes)-2], b.axes[len(b.axes)-1]
	across, up := 1, 1
	if len(panels) > 0 {
		across = len(panels[0])
	}
	if len(panels) > 1 {
		up = len(panels[1])
	}
	for y := range up * len(ys) {
		for x := range across * len(xs) {
			panel := []int{x / len(xs), y / len(ys)}
			var list []theory.Term
			for i, axis := range panels {
				list = append(list, axis[panel[i]])
			}
			list = append(list, xs[x%len(xs)], ys[y%len(ys)])
			square := theory.Make(prefix + b.columnLabel(x) + b.rowLabel(y))
			b.coordinates[theory.ListOf(list...).Hash()], b.places[square.Hash()] = len(b.squares), point{x + panel[0], y + panel[1]}
			b.squares, b.lists = append(b.squares, square), append(b.lists, list)
		}
	}
}

func areLetters(axis []theory.Term) bool {
	return !slices.ContainsFunc(axis, func(t theory.Term) bool { return len(t.Name) != 1 || t.Name < "a" || t.Name > "z" })
}

// columnLabel is the sheet's own letter if every column has one, and otherwise counts from a.
func (b *board) columnLabel(x int) string {
	const letters = 'z' - 'a' + 1
	if len(b.axes) == 2 && areLetters(b.axes[0]) {
		return b.axes[0][x].Name
	}
	return strings.Repeat(string(rune('a'+x%letters)), 1+x/letters)
}

// rowLabel is the sheet's own number if every row has one, and otherwise counts from 1.
func (b *board) rowLabel(y int) string {
	if low, _, isRange := rangeOf(b.axes[1]); len(b.axes) == 2 && isRange && low >= 0 {
		return b.axes[1][y].String()
	}
	return strconv.Itoa(y + 1)
}

// rules defines the squares. The first row is drawn at the bottom.
func (b *board) rules() []rule {
	var places, cells []rule
	top := b.places[b.squares[len(b.squares)-1].Hash()].y
	for i, name := range b.squares {
		at := b.places[name.Hash()]
		places = append(places, rule{head: theory.Make(atName, append([]theory.Term{name}, b.lists[i]...)...)})
		cells = append(cells, rule{head: theory.Make(theory.Cell.Name, name, theory.Int(at.x+1), theory.Int(top-at.y+1))})
	}
	anywhere := places[0].head.Predicate().Goal()
	anywhere.Args[0] = theory.Var("Square")
	return slices.Concat([]rule{{head: theory.Make(squareName, anywhere.Args[0]), body: []theory.Term{anywhere}}}, places, cells)
}

// holds reports whether some values for each coordinate all lie on the board.
func (b *board) holds(values func(axis int) []theory.Term) bool {
	for i, axis := range b.axes {
		if slices.ContainsFunc(values(i), func(v theory.Term) bool { return !slices.ContainsFunc(axis, v.Equal) }) {
			return false
		}
	}
	return true
}
