package features

import (
	"slices"

	"zenith/features/internal/indexes"
	"zenith/theory/compile"
)

// lookups is a set of tables, in blocks. The narrow ones come first: each is a copy of a table
// feature, and reads that feature's own weights. The wide ones have terms folded into them.
type lookups struct {
	tables []lookup // each kind is padded to a multiple of four with tables of one zero
	narrow int
	blocks []indexes.Block
}

type lookup struct {
	size    int
	digits  Digits
	base    *Table
	addends []addend
}

// addend says how many terms of a feature hold at some entries.
type addend struct {
	feature *Feature
	entries []entryCount
}

type entryCount struct {
	entry      uint32
	own, other uint16
}

// finish lays out the tables.
func (f *folding) finish() lookups {
	var narrow, wide []*foldTable
	for _, t := range f.tables {
		if t.parts == nil {
			narrow = append(narrow, t)
		} else {
			wide = append(wide, t)
		}
	}
	padded := func(tables []*foldTable) []*foldTable {
		return append(tables, slices.Repeat([]*foldTable{{}}, -len(tables)&3)...)
	}
	l := lookups{narrow: len(padded(narrow))}
	for tables := range slices.Chunk(slices.Concat(padded(narrow), padded(wide)), indexes.BlockSize) {
		width := (len(tables) + indexes.VectorSize - 1) / indexes.VectorSize * indexes.VectorSize
		steps, sizes := make([]uint16, 64*f.compiler.Rules().Words*width), make([]int, len(tables))
		for i, t := range tables {
			sizes[i] = 1
			for _, digit := range t.digits {
				for k, bit := range f.digits[digit] {
					steps[bit*width+i] += uint16((k + 1) * sizes[i])
				}
				sizes[i] *= 1 + len(f.digits[digit])
			}
			l.tables = append(l.tables, lookup{sizes[i], f.bitsOf(t), t.base, f.addends(t)})
		}
		l.blocks = append(l.blocks, indexes.NewBlock(sizes, slices.Collect(slices.Chunk(steps, 64*width))))
	}
	return l
}

// addends runs the terms folded into a table on a state for each of its entries.
func (f *folding) addends(t *foldTable) []addend {
	if t.parts == nil {
		return nil
	}
	rules := f.compiler.Rules()
	states := make(compile.State, rules.Words, rules.Words*f.entries(t.digits))
	states.Set(rules.TurnBits[f.mover])
	for _, digit := range t.digits {
		lower := states
		for _, bit := range f.digits[digit] {
			first := len(states)
			states = append(states, lower...)
			for at := first; at < len(states); at += rules.Words {
				states[at:].Set(bit)
			}
		}
	}
	batch := rules.NewBatch(slices.Collect(slices.Chunk(states, rules.Words)))
	addends := make([]addend, len(t.parts))
	var counts compile.Counts
	for i, part := range t.parts {
		f.compiler.Circuit(part.terms).Run(batch, &counts)
		addends[i].feature = part.feature
		for entry, own := range counts.Own {
			if other := counts.Other[entry]; own|other != 0 {
				addends[i].entries = append(addends[i].entries, entryCount{uint32(entry), own, other})
			}
		}
	}
	return addends
}

// fill returns the tables' entries for a phase.
func (l *lookups) fill(phase int) []indexes.Tables {
	blocks := make([]indexes.Tables, len(l.blocks))
	for i, t := range l.tables {
		weights := []int16{0}
		block := &blocks[i/indexes.BlockSize]
		if t.base != nil {
			weights, block.Step = t.base.Weights(phase)[:t.size], t.base.Step()
		}
		if i < l.narrow {
			block.Narrow = append(block.Narrow, weights)
			continue
		}
		entries := make([]int32, t.size)
		for entry, weight := range weights {
			entries[entry] = int32(block.Step) * int32(weight)
		}
		for _, a := range t.addends {
			w := a.feature.Weights[phase]
			for _, e := range a.entries {
				entries[e.entry] += int32(w.Own*int(e.own) + w.Other*int(e.other))
			}
		}
		block.Wide = append(block.Wide, entries)
	}
	return blocks
}
