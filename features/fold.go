package features

import (
	"slices"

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

func newFolding(c *compile.Compiler, mover int, exclusive [][]int) *folding {
	f := &folding{compiler: c, mover: mover, digits: slices.Clone(exclusive), digitOf: map[int]int{}}
	for digit, bits := range exclusive {
		for _, bit := range bits {
			f.digitOf[bit] = digit
		}
	}
	return f
}

// take folds what it can, and reports which features those were.
func (f *folding) take(list []*Feature, counts []compile.Count) []bool {
	folded := make([]bool, len(list))
	var seeds []foldTerm
	spanning := make([][]foldTerm, len(list))
	for i, feature := range list {
		terms, ok := f.termsOf(feature, counts[i])
		if ok && counts[i].Most() <= maxSeedTerms {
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
				return nil, false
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
		n = min(n*(1+len(f.digits[digit])), maxFoldEntries+1)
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
		if missing < added && f.entries(unite(t.digits, digits)) <= maxFoldEntries {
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

// lookups is a set of tables, laid end to end.
type lookups struct {
	starts     []uint32 // of each table, padded to a multiple of four with an empty one
	size       int
	indexWords int
	steps      []uint64 // for each bit of the state, what it adds to every index
	addends    []addend
}

// addend says that some terms of a feature hold at an entry.
type addend struct {
	feature *Feature
	entries []entryCount
}

type entryCount struct {
	entry      uint32
	own, other uint16
}

func (l *lookups) stepsOf(bit int) []uint64 { return l.steps[bit*l.indexWords:] }

// finish lays out the tables, and counts each feature's terms at every entry.
func (f *folding) finish() lookups {
	rules := f.compiler.Rules()
	l := lookups{size: 1, indexWords: (len(f.tables) + 3) / 4}
	l.starts, l.steps = make([]uint32, 4*l.indexWords), make([]uint64, 64*rules.Words*l.indexWords)
	var counts compile.Counts
	for i, t := range f.tables {
		l.starts[i] = uint32(l.size)
		states := make([]uint64, rules.Words, rules.Words*f.entries(t.digits))
		compile.State(states).Set(rules.TurnBits[f.mover])
		for _, digit := range t.digits {
			lower := states
			for _, bit := range f.digits[digit] {
				l.stepsOf(bit)[i/4] += uint64(len(states)/rules.Words) << (16 * (i % 4))
				for state := range slices.Chunk(lower, rules.Words) {
					states = append(states, state...)
					compile.State(states[len(states)-rules.Words:]).Set(bit)
				}
			}
		}
		batch := rules.NewBatch(slices.Collect(slices.Chunk(compile.State(states), rules.Words)))
		for _, part := range t.parts {
			f.compiler.Circuit(part.terms).Run(batch, &counts)
			a := addend{feature: part.feature}
			for entry, own := range counts.Own {
				if other := counts.Other[entry]; own|other != 0 {
					a.entries = append(a.entries, entryCount{uint32(l.size + entry), own, other})
				}
			}
			l.addends = append(l.addends, a)
		}
		l.size += batch.Len()
	}
	return l
}

// fill returns the tables' entries for a phase.
func (l *lookups) fill(phase int) []int32 {
	tables := make([]int32, l.size)
	for _, a := range l.addends {
		w := a.feature.Weights[phase]
		for _, e := range a.entries {
			tables[e.entry] += int32(w.Own*int(e.own) + w.Other*int(e.other))
		}
	}
	return tables
}
