package features

import (
	"slices"

	"zenith/features/internal/indexes"
	"zenith/theory/compile"
)

// Flat is a model's evaluation for one mover, laid open for writing out in another language. The
// score is the phase's offset, plus an entry of each CountScores, Folded and Copies.
type Flat struct {
	compile.Listing                     // count 0 is the progress, and count 1+i selects from CountScores[i]
	ReadsLegal      [compile.Roles]bool // whose legal moves the listing takes as inputs
	PhaseOf         []uint8             // by progress
	CountScores     []ByPhase
	Folded          []FoldedLookup
	Copies          []TableLookup
}

// ByPhase is a list of scores for each phase.
type ByPhase [][]int32

// Digits says how a state selects an entry. A digit is a list of exclusive bits of the state, and
// its value is the place, from 1, of the one that holds, or 0. The first digit is least significant.
type Digits [][]int

// FoldedLookup is the terms of some features that read the same few facts.
type FoldedLookup struct {
	Digits
	Scores ByPhase
}

// TableLookup is one symmetric copy of a table feature.
type TableLookup struct {
	Digits
	Table *Table
}

// Flatten compiles the model for the states in which one role is to move. Its scores must fit 32 bits.
func (m *Model) Flatten(mover int, help Help) (*Flat, error) {
	counts := *m
	counts.Features = slices.DeleteFunc(m.Active(), func(f *Feature) bool { return f.Table != nil })
	tables := slices.DeleteFunc(m.Active(), func(f *Feature) bool { return f.Table == nil })
	help.OneFactACell = help.OneFactACell || len(tables) > 0
	c := m.Rules.NewCompiler()
	e, _, err := counts.compile(c, mover, help, false)
	if err != nil {
		return nil, err
	}
	flat := &Flat{Listing: e.kernel.Listing(), ReadsLegal: e.legal, PhaseOf: e.phaseOf, CountScores: make([]ByPhase, len(e.counted))}
	folded := make([]FoldedLookup, len(e.lookups.tables))
	for _, phase := range e.phases {
		scores := phase()
		for i, count := range scores.counted {
			byCount := make([]int32, len(count.byCount))
			for n, score := range count.byCount {
				byCount[n] = int32(score)
			}
			flat.CountScores[i] = append(flat.CountScores[i], byCount)
		}
		for i, t := range e.lookups.tables { // with no table features, all are wide
			folded[i] = FoldedLookup{t.digits, append(folded[i].Scores, scores.tables[i/indexes.BlockSize].Wide[i%indexes.BlockSize])}
		}
	}
	for i, t := range e.lookups.tables {
		if t.addends != nil { // the others are padding
			flat.Folded = append(flat.Folded, folded[i])
		}
	}
	copies, err := newFolding(c, mover, tables, false)
	if err != nil {
		return nil, err
	}
	for _, t := range copies.tables {
		flat.Copies = append(flat.Copies, TableLookup{copies.bitsOf(t), t.base})
	}
	return flat, nil
}

func (f *folding) bitsOf(t *foldTable) Digits {
	bits := make(Digits, len(t.digits))
	for i, digit := range t.digits {
		bits[i] = f.digits[digit]
	}
	return bits
}
