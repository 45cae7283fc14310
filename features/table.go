package features

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"sync"

	inflate "github.com/klauspost/compress/flate" // reads the same format, faster

	"zenith/theory"
	"zenith/theory/game"
)

// TableUnit is the score of one step in a table's weights, unless its Encoding is finer.
const TableUnit = 50

// Encoding says how a table's weights are laid out. All the tables of a model have the same.
type Encoding struct {
	FineStep int  // the score of one step, in a game whose payoffs are small; zero means TableUnit
	ByMover  bool // each role has its own weights, and both read the board as the first does
}

// Step returns the score of one step in a weight.
func (e Encoding) Step() int { return cmp.Or(e.FineStep, TableUnit) }

// tabulated is the goal that stands for a table in a clause: tabulated(Cells, Player, Value).
var tabulated = theory.Predicate{Name: "tabulated", Arity: 3}

// TableOf returns the clause of the table over some cells.
func TableOf(cells []theory.Term) Clause {
	vars := make([]theory.Term, len(cells))
	for i := range vars {
		vars[i] = theory.Var(fmt.Sprint("Cell", i+1))
	}
	return Clause{Conditions: []theory.Term{theory.Make(theory.Symmetric.Name, theory.ListOf(vars...), theory.ListOf(cells...))}, Shape: Shape{Kind: Tabulated}}
}

// Cells returns a table's cells, or nil for any other clause.
func (c Clause) Cells() []theory.Term {
	if c.Shape.Kind != Tabulated {
		return nil
	}
	_, cells := c.Pins()
	return cells
}

// Table is the weights of a table feature, in steps, for each phase and configuration. The
// feature's value is the sum of the weights that its symmetric copies look up.
//
// Weights stay compressed until a phase is asked for. The middle phase is stored as it is; any other
// is stored as its difference from the phases that bound it when the range is halved again and again.
type Table struct {
	Encoding
	Phases  []int // as in its Model
	Entries int
	Packed  [][]byte // by phase: zigzag varints, deflated

	lock     sync.Mutex
	unpacked map[int][]int16
}

// NewTable packs some weights of the zero Encoding.
func NewTable(phases []int, weights [][]int16) *Table { return Encoding{}.NewTable(phases, weights) }

// NewTable packs some weights.
func (e Encoding) NewTable(phases []int, weights [][]int16) *Table {
	t := &Table{Encoding: e, Phases: phases, Entries: len(weights[0]), Packed: make([][]byte, len(weights)), unpacked: map[int][]int16{}}
	for phase, own := range weights {
		t.unpacked[phase] = own
	}
	packer, _ := flate.NewWriter(nil, flate.HuffmanOnly) // the level is valid
	for phase, own := range weights {
		var plain []byte
		for i, guess := range t.guess(phase) {
			plain = binary.AppendVarint(plain, int64(own[i]-guess))
		}
		var packed bytes.Buffer
		packer.Reset(&packed)
		_, _ = packer.Write(plain) // writing to memory cannot fail
		_ = packer.Close()
		t.Packed[phase] = packed.Bytes()
	}
	return t
}

// guess returns what the phases that bound one predict of it.
func (t *Table) guess(phase int) []int16 {
	before, after := -1, len(t.Packed)
	for middle := (before + after) / 2; middle != phase; middle = (before + after) / 2 {
		if middle < phase {
			before = middle
		} else {
			after = middle
		}
	}
	guess := make([]int16, t.Entries)
	switch first, last := before < 0, after == len(t.Packed); {
	case first && last:
	case first:
		copy(guess, t.weights(after))
	case last:
		copy(guess, t.weights(before))
	default:
		a, b := t.weights(before), t.weights(after)
		for i := range guess {
			guess[i] = int16((int(a[i]) + int(b[i])) / 2)
		}
	}
	return guess
}

// Weights returns the weights of a phase. The caller must not change them.
func (t *Table) Weights(phase int) []int16 {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.weights(phase)
}

func (t *Table) weights(phase int) []int16 {
	if t.unpacked[phase] != nil {
		return t.unpacked[phase]
	}
	inflated := make(chan []byte, 1)
	go func() {
		// The file's checksum was tested when it was read, so the stream is as it was written.
		plain := bytes.NewBuffer(make([]byte, 0, t.Entries+t.Entries/4))
		_, _ = plain.ReadFrom(io.LimitReader(inflate.NewReader(bytes.NewReader(t.Packed[phase])), int64(binary.MaxVarintLen16*t.Entries)))
		inflated <- plain.Bytes()
	}()
	weights := t.guess(phase)
	addVarints(weights, <-inflated)
	if t.unpacked == nil {
		t.unpacked = map[int][]int16{}
	}
	t.unpacked[phase] = weights
	return weights
}

// addVarints adds a series of varints to some weights.
func addVarints(weights []int16, varints []byte) {
	at := 0
	for i := 0; i < len(weights) && at < len(varints); i++ {
		if b := int16(varints[at]); b < 0x80 { // nearly all are one byte
			weights[i] += b>>1 ^ -(b & 1)
			at++
			continue
		}
		difference, size := binary.Varint(varints[at:])
		weights[i] += int16(difference)
		at += max(0, size)
	}
}

// SetTable makes a table feature active.
func (f *Feature) SetTable(t *Table) {
	f.Table, f.Weights = t, make([]Weight, len(t.Packed))
	for phase := range f.Weights {
		f.Weights[phase].Own = game.Unit // its value is in points already
	}
}
