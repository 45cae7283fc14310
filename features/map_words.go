package features

import (
	"math/bits"
	"slices"

	"zenith/theory/compile"
)

// A search weighs a map a byte at a time. The kernel makes a word with a bit for each cell that the
// map counts, and each byte of it looks up the sum of its cells' weights.

// mapWord is up to 64 of the terms that a map has for one side.
type mapWord struct {
	feature *Feature
	own     bool
	terms   [64]compile.Lit // False where there is none
	kinds   [64]int
}

// mapWordsOf lays a map's terms out, each in the lane of its cell, where the kernel has it already.
func mapWordsOf(c *compile.Compiler, f *Feature, mover int) ([]mapWord, error) {
	count, err := f.Compile(c)
	if err != nil {
		return nil, err
	}
	kinds, cells := f.Kinds(c.Rules()), c.Cells(count)
	var all []mapWord
	for role, terms := range count.Terms {
		var words []mapWord
		for i, term := range terms {
			kind, lane := kinds.Kind(role, cells[role][i]), cells[role][i]&63
			if kind < 0 {
				continue
			}
			at := cells[role][i] >> 6
			for at < len(words) && words[at].terms[lane] != compile.False {
				at++
			}
			words = append(words, slices.Repeat([]mapWord{{feature: f, own: role == mover}}, max(0, at+1-len(words)))...)
			words[at].terms[lane], words[at].kinds[lane] = term, kind
		}
		all = append(all, words...)
	}
	return all, nil
}

// wordScores is what a mapWord adds to the score in one phase.
type wordScores struct {
	register int
	byByte   [8][256]int32
}

func (w *mapWord) fill(scores *wordScores, phase int) {
	for b := range scores.byByte {
		sums := &scores.byByte[b]
		for value := 1; value < len(sums); value++ {
			lane := 8*b + bits.TrailingZeros(uint(value))
			weight := w.feature.Entries[w.kinds[lane]].Weights[phase]
			if sums[value] = sums[value&(value-1)] + int32(weight.Other); w.own {
				sums[value] += int32(weight.Own - weight.Other)
			}
		}
	}
}

func (s *wordScores) of(word uint64) int {
	t := &s.byByte
	return int(t[0][uint8(word)] + t[1][uint8(word>>8)] + t[2][uint8(word>>16)] + t[3][uint8(word>>24)] +
		t[4][uint8(word>>32)] + t[5][uint8(word>>40)] + t[6][uint8(word>>48)] + t[7][uint8(word>>56)])
}
