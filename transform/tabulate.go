package transform

import (
	"fmt"
	"slices"

	"zenith/features"
	"zenith/theory"
	"zenith/theory/compile"
)

// The names of the transformations that make and change tables.
const (
	TabulateName = "tabulate"
	GrowName     = "grow"
	MergeName    = "merge"
	TrimName     = "trim"
)

// Tabulate makes tables, of at most some cells, over the cells that a count's terms depend on. A term
// that depends on more gives those of its parts. No table lies inside another.
func (k *Knowledge) Tabulate(c *compile.Compiler, count compile.Count, most int) []features.Clause {
	cellOf := map[int]int{}
	for _, fact := range k.rules.Facts {
		cellOf[fact.Bit] = fact.Cell
	}
	cellsOf := func(support []int) []int {
		var cells []int
		for _, bit := range support {
			if cell := cellOf[bit]; cell >= 0 && !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
		slices.Sort(cells)
		return cells
	}
	var sets [][]int
	listed := map[string]bool{}
	for _, support := range c.Supports(count.Terms[0], func(support []int) bool { return len(cellsOf(support)) <= most }) {
		if cells := cellsOf(support); !listed[fmt.Sprint(cells)] {
			sets, listed[fmt.Sprint(cells)] = append(sets, cells), true
		}
	}
	slices.SortStableFunc(sets, func(a, b []int) int { return len(b) - len(a) })
	var kept [][]int
	var made []features.Clause
	for _, set := range sets {
		if len(set) == 0 || slices.ContainsFunc(kept, func(larger []int) bool {
			return !slices.ContainsFunc(set, func(cell int) bool { return !slices.Contains(larger, cell) })
		}) {
			continue
		}
		names := make([]theory.Term, len(set))
		for i, cell := range set {
			names[i] = k.rules.Board.Cells[cell]
		}
		kept, made = append(kept, set), append(made, k.tableOf(names))
	}
	return k.distinct(made)
}

// Grow adds to a table one cell that a static operational relation links to it: alone, and with its
// images under the symmetries that keep the table in place. The cells with the most links come first.
func (k *Knowledge) Grow(table features.Clause) []features.Clause {
	cells := table.Cells()
	var made []features.Clause
	for _, cell := range k.neighbours(cells) {
		balanced := cells
		for n := range k.roleKeeping.Len() {
			if len(union(cells, k.roleKeeping.Apply(n, cells))) == len(cells) {
				balanced = union(balanced, k.roleKeeping.Apply(n, []theory.Term{cell}))
			}
		}
		made = append(made, k.tableOf(union(cells, []theory.Term{cell})), k.tableOf(balanced))
	}
	return k.distinct(made)
}

// neighbours lists the other cells that are linked to some: first those with the most links to them,
// and among equals those with the most links by way of one more cell.
func (k *Knowledge) neighbours(cells []theory.Term) []theory.Term {
	linksTo := func(these []theory.Term, cell theory.Term) (links int) {
		for _, other := range these {
			if k.linked()[[2]uint64{other.Hash(), cell.Hash()}] {
				links++
			}
		}
		return links
	}
	near := slices.DeleteFunc(slices.Clone(k.rules.Board.Cells), func(cell theory.Term) bool {
		return slices.ContainsFunc(cells, cell.Equal) || linksTo(cells, cell) == 0
	})
	closeness := map[uint64]int{}
	for _, cell := range near {
		closeness[cell.Hash()] = linksTo(cells, cell)*len(k.rules.Board.Cells) + linksTo(near, cell)
	}
	slices.SortStableFunc(near, func(a, b theory.Term) int { return closeness[b.Hash()] - closeness[a.Hash()] })
	return near
}

// Merge joins two tables, in each position in which they overlap.
func (k *Knowledge) Merge(table, other features.Clause) []features.Clause {
	cells := table.Cells()
	var made []features.Clause
	for n := range k.roleKeeping.Len() {
		if all := union(cells, k.roleKeeping.Apply(n, other.Cells())); len(all) > len(cells) && len(all) < len(cells)+len(other.Cells()) {
			made = append(made, k.tableOf(all))
		}
	}
	return k.distinct(made)
}

// Trim drops one of a table's cells.
func (k *Knowledge) Trim(table features.Clause, position int) features.Clause {
	return k.tableOf(splice(table.Cells(), position))
}

func union(a, b []theory.Term) []theory.Term {
	return slices.Concat(a, slices.DeleteFunc(slices.Clone(b), func(t theory.Term) bool { return slices.ContainsFunc(a, t.Equal) }))
}

// tableOf returns the table over the image of some cells that comes first in reading order.
func (k *Knowledge) tableOf(cells []theory.Term) features.Clause {
	return features.TableOf(slices.SortedFunc(slices.Values(k.plainestUnder(k.roleKeeping, cells)), k.compareConstants))
}

func (k *Knowledge) distinct(clauses []features.Clause) []features.Clause {
	seen := map[features.Key]bool{}
	return slices.DeleteFunc(clauses, func(c features.Clause) bool {
		key := c.Key(k.roleKeeping)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}
