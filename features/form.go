package features

import (
	"slices"

	"zenith/theory"
	"zenith/theory/compile"
)

// Entry is the weights of one value of a curve or a list, or of one kind of cell in a map.
type Entry struct {
	At      []theory.Term // the value; or a cell of the kind, after the role in a RoleMap
	Weights []Weight      // one for each phase
}

// formNames is what a model's file calls the shapes that have entries.
var formNames = map[ShapeKind]string{Curve: "curve", Map: "map", RoleMap: "role_map", Listed: "list"}

// HasEntries reports whether a feature of this shape has Entries in place of Weights.
func (s Shape) HasEntries() bool { return formNames[s.Kind] != "" }

// IsMap reports whether the shape weighs each kind of cell on its own.
func (s Shape) IsMap() bool { return s.Kind == Map || s.Kind == RoleMap }

// Form returns how a feature of this shape is weighed: "count", "curve", "map", "list" or "table".
func (s Shape) Form() string {
	switch {
	case s.Kind == Tabulated:
		return "table"
	case s.IsMap():
		return "map"
	case s.HasEntries():
		return formNames[s.Kind]
	default:
		return "count"
	}
}

// CellKinds sorts the cells of a board into the kinds that its symmetries cannot tell apart.
type CellKinds struct {
	Examples [][]theory.Term      // the Entry.At of each kind, in reading order
	Of       [compile.Roles][]int // the kind of each cell, for each role; -1 where there is no cell
}

// NewCellKinds returns the kinds of a Map or a RoleMap.
func NewCellKinds(rules *compile.Rules, shape Shape) *CellKinds {
	k := &CellKinds{}
	for role := range k.Of {
		k.Of[role] = slices.Repeat([]int{-1}, len(rules.Board.Cells))
	}
	for role, name := range rules.Roles[:rules.Players()] {
		for cell, example := range rules.Board.Cells {
			if k.Of[role][cell] >= 0 || rules.Board.Index(example) < 0 {
				continue
			}
			at := []theory.Term{name, example}
			if shape.Kind == Map {
				at = at[1:]
			}
			k.mark(rules, at, len(k.Examples))
			k.Examples = append(k.Examples, at)
		}
	}
	return k
}

// mark gives a kind to every image of an Entry.At.
func (k *CellKinds) mark(rules *compile.Rules, at []theory.Term, kind int) {
	for n := range rules.Symmetries.Len() {
		image := rules.Symmetries.Apply(n, at)
		for role, name := range rules.Roles {
			if cell := rules.Board.Index(image[len(image)-1]); cell >= 0 && (len(image) == 1 || image[0].Equal(name)) {
				k.Of[role][cell] = kind
			}
		}
	}
}

// Parts returns the function by which compile.Split sorts the terms of a count with those cells.
func (k *CellKinds) Parts(cells [compile.Roles][]int) func(role, term, kind int) bool {
	return func(role, term, kind int) bool { return k.Kind(role, cells[role][term]) == kind }
}

// Kind returns the kind of a cell for a role, or -1 for what is no cell.
func (k *CellKinds) Kind(role, cell int) int {
	if cell < 0 {
		return -1
	}
	return k.Of[role][cell]
}

// Kinds returns the place in an active map's Entries of each cell's weights, or nil for any other
// feature. A cell that no entry speaks for has the kind -1, and weighs nothing.
func (f *Feature) Kinds(rules *compile.Rules) *CellKinds {
	if !f.Clause.Shape.IsMap() || !f.Active() {
		return nil
	}
	k := &CellKinds{}
	for role := range k.Of {
		k.Of[role] = slices.Repeat([]int{-1}, len(rules.Board.Cells))
	}
	for i, entry := range f.Entries {
		k.mark(rules, entry.At, i)
		k.Examples = append(k.Examples, entry.At)
	}
	return k
}

// weighedCount is some terms whose number adds to a score: a whole feature, or one kind of cell in a map.
type weighedCount struct {
	*Feature
	compile.Count
	whole int // the terms of the feature that it comes from
}

// weighedCounts compiles some active features that are not tables.
func weighedCounts(c *compile.Compiler, list []*Feature) ([]weighedCount, error) {
	var counts []weighedCount
	for _, f := range Itemised(list) {
		count, err := f.Compile(c)
		if err != nil {
			return nil, err
		}
		kinds := f.Kinds(c.Rules())
		if kinds == nil {
			counts = append(counts, weighedCount{f, count, count.Most()})
			continue
		}
		for i, terms := range compile.Split(count.Terms, len(f.Entries), kinds.Parts(c.Cells(count))) {
			counts = append(counts, weighedCount{&Feature{Name: f.Name, Weights: f.Entries[i].Weights}, compile.Count{Terms: terms}, count.Most()})
		}
	}
	return counts, nil
}
