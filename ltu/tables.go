package ltu

import "slices"

// Table gives a weight to each configuration of some digits, in each phase. It stands for one
// input for each configuration, of which each copy of the table switches on exactly one.
type Table struct {
	Radix  int     // a digit is below this
	Copies [][]int // the digits that each copy reads, least significant first
	// Ties lists rearrangements of a copy's digits that must leave its weight as it is. They form a
	// group, of which the identity is left out.
	Ties [][]int
	// Opposite maps each digit to the one that means the same for the other side. A configuration's
	// weight is drawn towards minus that of its opposite. It may be nil.
	Opposite []int
	Weights  [][]float32 // by phase, then by configuration
}

// MaxEntries is the most configurations that a table can have.
const MaxEntries = 1 << 16

// MaxDigits returns the most digits that a table of some radix can read.
func MaxDigits(radix int) int {
	digits := 0
	for size := radix; size <= 256; size *= radix {
		digits += 2
	}
	return digits
}

// Entries returns the number of configurations.
func (t *Table) Entries() int { return power(t.Radix, len(t.Copies[0])) }

func power(base, exponent int) int {
	n := 1
	for range exponent {
		n *= base
	}
	return n
}

// reindex lists, for each configuration of some digits, the sum of place(position, digit) over them.
func reindex(radix, digits int, place func(position, digit int) int) []uint16 {
	list := []uint16{0}
	for position := range digits {
		lower := slices.Clone(list)
		list = list[:0]
		for digit := range radix {
			step := uint16(place(position, digit))
			for _, index := range lower {
				list = append(list, index+step)
			}
		}
	}
	return list
}

// tied returns, for each tie, the configuration that it makes of each configuration.
func (t *Table) tied() [][]uint16 {
	maps := make([][]uint16, len(t.Ties))
	for i, tie := range t.Ties {
		maps[i] = reindex(t.Radix, len(tie), func(position, digit int) int { return digit * power(t.Radix, tie[position]) })
	}
	return maps
}

// opposites returns the opposite of each configuration, or nil if they have none.
func (t *Table) opposites() []uint16 {
	if t.Opposite == nil {
		return nil
	}
	return reindex(t.Radix, len(t.Copies[0]), func(position, digit int) int { return t.Opposite[digit] * power(t.Radix, position) })
}

// share replaces each number by the mean of those that are tied to it.
func share(values, scratch []float32, tied [][]uint16) {
	if len(tied) == 0 {
		return
	}
	copy(scratch, values)
	for _, tie := range tied {
		for i, other := range tie {
			values[i] += scratch[other]
		}
	}
	for i := range values {
		values[i] /= float32(1 + len(tied))
	}
}

// nearestCopy returns the copy of another table that shares the most digits with t's first.
func (t *Table) nearestCopy(other *Table) []int {
	return slices.MaxFunc(other.Copies, func(a, b []int) int { return t.shares(a) - t.shares(b) })
}

func (t *Table) shares(digits []int) int {
	return len(slices.DeleteFunc(slices.Clone(digits), func(digit int) bool { return !slices.Contains(t.Copies[0], digit) }))
}

func (t *Table) overlap(other *Table) int { return t.shares(t.nearestCopy(other)) }

// Inherit gives t the weights of another table, as far as its first copy reads the same digits as
// some copy of the other. A digit that only the other reads is averaged out.
func (t *Table) Inherit(from *Table) {
	mine := t.Copies[0]
	theirs := t.nearestCopy(from)
	shared := reindex(t.Radix, len(mine), func(position, digit int) int {
		if at := slices.Index(theirs, mine[position]); at >= 0 {
			return digit * power(t.Radix, at)
		}
		return 0
	})
	var lost []int
	for at, digit := range theirs {
		if !slices.Contains(mine, digit) {
			lost = append(lost, at)
		}
	}
	others := reindex(t.Radix, len(lost), func(position, digit int) int { return digit * power(t.Radix, lost[position]) })
	scale := float32(len(from.Copies)) / float32(len(t.Copies)*len(others))
	tied, scratch := t.tied(), make([]float32, len(shared))
	t.Weights = make([][]float32, len(from.Weights))
	for phase, old := range from.Weights {
		t.Weights[phase] = make([]float32, len(shared))
		for i, base := range shared {
			for _, offset := range others {
				t.Weights[phase][i] += scale * old[base+offset]
			}
		}
		share(t.Weights[phase], scratch, tied)
	}
}
