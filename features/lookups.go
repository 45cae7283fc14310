package features

import (
	"slices"

	"zenith/ltu"
	"zenith/theory/compile"
)

// lookups is a set of tables, laid end to end. Copies of a table feature share their entries,
// unless something was folded into them.
type lookups struct {
	starts     []uint32 // of each table, padded to a multiple of four with an empty one
	size       int
	indexWords int
	steps      []uint64 // for each bit of the state, what it adds to every index
	bases      []base
	addends    []addend
}

// base says where the weights of a table feature go.
type base struct {
	table *Table
	start int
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

func (l *lookups) stepsOf(bit int) []uint64 { return l.steps[bit*l.indexWords:] }

// finish lays out the tables.
func (f *folding) finish() lookups {
	l := lookups{size: 1, indexWords: (len(f.tables) + 3) / 4}
	l.starts, l.steps = make([]uint32, 4*l.indexWords), make([]uint64, 64*f.compiler.Rules().Words*l.indexWords)
	shared := map[*Table]uint32{}
	for i, t := range f.tables {
		entries := 1
		for _, digit := range t.digits {
			for k, bit := range f.digits[digit] {
				l.stepsOf(bit)[i/4] += uint64((k+1)*entries) << (16 * (i % 4))
			}
			entries *= 1 + len(f.digits[digit])
		}
		if start, ok := shared[t.base]; ok && t.parts == nil {
			l.starts[i] = start
			continue
		}
		l.starts[i] = uint32(l.size)
		if t.base != nil {
			l.bases = append(l.bases, base{t.base, l.size})
		}
		if t.parts == nil {
			shared[t.base] = l.starts[i]
		} else {
			l.addends = append(l.addends, f.addends(t, l.size)...)
		}
		l.size += entries
	}
	return l
}

// addends runs the terms folded into a table on a state for each of its entries.
func (f *folding) addends(t *foldTable, start int) []addend {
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
				addends[i].entries = append(addends[i].entries, entryCount{uint32(start + entry), own, other})
			}
		}
	}
	return addends
}

// fill returns the tables' entries for a phase, with room at the end for any index at all.
func (l *lookups) fill(phase int) []int32 {
	tables := make([]int32, l.size+ltu.MaxEntries)
	for _, b := range l.bases {
		for entry, weight := range b.table.Weights(phase) {
			tables[b.start+entry] = TableUnit * int32(weight)
		}
	}
	for _, a := range l.addends {
		w := a.feature.Weights[phase]
		for _, e := range a.entries {
			tables[e.entry] += int32(w.Own*int(e.own) + w.Other*int(e.other))
		}
	}
	return tables
}
