package features

import (
	"slices"

	"zenith/ltu"
	"zenith/theory/compile"
)

const (
	// maxFoldEntries keeps the tables that features fold into within a processor's cache.
	maxFoldEntries = 6561
	// maxSeedTerms is the most terms that a feature may have and still get tables made for it.
	// A kernel counts a feature that spans the board in fewer operations.
	maxSeedTerms = 16
)

// folding packs the terms of features into tables. A table is indexed by digits: a digit is a set
// of exclusive bits of the state, and its value says which of them holds, or 0 if none does.
type folding struct {
	compiler *compile.Compiler
	mover    int
	digits   [][]int
	digitOf  map[int]int
	tables   []*foldTable
}

type foldTable struct {
	digits []int
	base   *Table // the table feature that it is a copy of, if any; then its digits are fixed
	parts  []foldPart
}

// foldPart is the terms of one feature that lie in one table.
type foldPart struct {
	feature *Feature
	terms   [compile.Roles][]compile.Lit
}

// foldTerm is a term on its way to a table.
type foldTerm struct {
	feature *Feature
	role    int
	lit     compile.Lit
	digits  []int
}

// newFolding starts with a table for each copy of each table feature.
func newFolding(c *compile.Compiler, mover int, tables []*Feature, oneFactACell bool) (*folding, error) {
	f := &folding{compiler: c, mover: mover, digitOf: map[int]int{}}
	if len(tables) == 0 && !oneFactACell {
		return f, nil
	}
	var encoding Encoding
	if len(tables) > 0 {
		encoding = tables[0].Table.Encoding
	}
	grid, err := encoding.Grid(c.Rules())
	if err != nil {
		return nil, err
	}
	f.digits = slices.Clone(grid.bits[mover])
	for digit, bits := range f.digits {
		for _, bit := range bits {
			f.digitOf[bit] = digit
		}
	}
	for _, feature := range tables {
		shape, err := grid.Indexed(feature.Clause.Cells())
		if err != nil {
			return nil, err
		}
		for _, cells := range shape.Copies {
			f.tables = append(f.tables, &foldTable{digits: cells, base: feature.Table})
		}
	}
	return f, nil
}

// take folds what it can, and reports which features those were.
func (f *folding) take(list []weighedCount) []bool {
	folded := make([]bool, len(list))
	var seeds []foldTerm
	spanning := make([][]foldTerm, len(list))
	for i, count := range list {
		terms, ok := f.termsOf(count.Feature, count.Count)
		ok = ok && len(terms)*largestWeight(count.Feature) <= maxFolded/len(list)
		if ok && count.whole <= maxSeedTerms {
			seeds, folded[i] = append(seeds, terms...), true
		} else if ok {
			spanning[i] = terms
		}
	}
	slices.SortStableFunc(seeds, func(a, b foldTerm) int { return len(b.digits) - len(a.digits) })
	for _, term := range seeds {
		f.place(term)
	}
	for i, terms := range spanning {
		if terms != nil && !slices.ContainsFunc(terms, func(t foldTerm) bool { _, added := f.closest(t.digits); return added > 0 }) {
			folded[i] = true
			for _, term := range terms {
				f.place(term)
			}
		}
	}
	return folded
}

// maxFolded is the most that all the folded features together may add, so that 32 bits hold any sum of entries.
const maxFolded = 1 << 30

func largestWeight(f *Feature) (most int) {
	for _, w := range f.Weights {
		most = max(most, w.Own, -w.Own, w.Other, -w.Other)
	}
	return most
}

// termsOf lists a feature's terms, if its score is their sum and each fits in a table.
func (f *folding) termsOf(feature *Feature, count compile.Count) ([]foldTerm, bool) {
	if feature.Clause.Shape.Kind != Plain {
		return nil, false
	}
	var terms []foldTerm
	for role, lits := range count.Terms {
		for _, lit := range lits {
			term := foldTerm{feature: feature, role: role, lit: lit}
			for _, bit := range f.compiler.Support(lit) {
				if slices.Contains(f.compiler.Rules().TurnBits[:], bit) {
					continue // the mover is known
				}
				if _, ok := f.digitOf[bit]; !ok {
					f.digitOf[bit], f.digits = len(f.digits), append(f.digits, []int{bit})
				}
				term.digits = unite(term.digits, []int{f.digitOf[bit]})
			}
			if f.entries(term.digits) > maxFoldEntries {
				if _, added := f.closest(term.digits); added > 0 {
					return nil, false
				}
			}
			terms = append(terms, term)
		}
	}
	return terms, true
}

// unite returns a followed by the other members of b.
func unite(a, b []int) []int {
	a = slices.Clip(a)
	for _, x := range b {
		if !slices.Contains(a, x) {
			a = append(a, x)
		}
	}
	return a
}

// entries returns the size of a table, or some number past the limit.
func (f *folding) entries(digits []int) int {
	n := 1
	for _, digit := range digits {
		n = min(n*(1+len(f.digits[digit])), ltu.MaxEntries+1)
	}
	return n
}

// closest returns the table that needs the fewest more digits to hold some, and how many that is.
// The table is nil if none has room.
func (f *folding) closest(digits []int) (best *foldTable, added int) {
	added = len(digits) + 1
	for _, t := range f.tables {
		missing := 0
		for _, digit := range digits {
			if !slices.Contains(t.digits, digit) {
				missing++
			}
		}
		if missing == 0 {
			return t, 0
		}
		if missing < added && t.base == nil && f.entries(unite(t.digits, digits)) <= maxFoldEntries {
			best, added = t, missing
		}
	}
	return best, added
}

func (f *folding) place(term foldTerm) {
	t, added := f.closest(term.digits)
	if t == nil || added > 0 && added == len(term.digits) {
		t = &foldTable{}
		f.tables = append(f.tables, t)
	}
	t.digits = unite(t.digits, term.digits)
	i := slices.IndexFunc(t.parts, func(p foldPart) bool { return p.feature == term.feature })
	if i < 0 {
		i, t.parts = len(t.parts), append(t.parts, foldPart{feature: term.feature})
	}
	t.parts[i].terms[term.role] = append(t.parts[i].terms[term.role], term.lit)
}
