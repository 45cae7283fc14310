package discover

import (
	"errors"

	"zenith/features"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

var errCrowdedCell = errors.New("a cell holds two things at once, so it cannot be part of a table")

// digitReader reads states as the digits of a grid.
type digitReader struct {
	rules   *compile.Rules
	digitOf [compile.Roles][]cellDigit // by mover and bit
}

// cellDigit is what a fact makes its cell read. It is zero for a fact of no cell.
type cellDigit struct{ cell, digit int }

func newDigitReader(rules *compile.Rules, grid *features.Grid) *digitReader {
	r := &digitReader{rules: rules}
	for mover := range r.digitOf {
		r.digitOf[mover] = make([]cellDigit, 64*rules.Words)
		for cell := range grid.Digits() {
			for i, bit := range grid.Bits(mover, cell) {
				r.digitOf[mover][bit] = cellDigit{cell, 1 + i}
			}
		}
	}
	return r
}

func (r *digitReader) read(s game.State, into ltu.Digits, example int) (err error) {
	digitOf := r.digitOf[r.rules.Mover(s)]
	s.Each(func(bit int) {
		if d := digitOf[bit]; d.digit > 0 && !into.Set(d.cell, example, d.digit) {
			err = errCrowdedCell
		}
	})
	return err
}
