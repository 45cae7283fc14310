package export

import (
	"fmt"
	"slices"

	"zenith/features"
)

// store lays out the numbers that the programs of both movers read, and keeps equal ones once.
type store struct {
	offsets int // where the phases' offsets lie in wide

	wide   features.ByPhase // as differences, which passes undo
	passes []pass
	narrow [][]int16 // by phase
	rows   []row
	steps  int // words, once every row has been given its 256 values

	places map[string]int
	tables map[*features.Table]int
}

// row is what each bit of a byte adds to each of some words of indexes.
type row [][8]uint64

// pass is one digit of a table in wide. A folded table is a sum of terms that read few digits each,
// so taking from every entry the one whose digit is 0, for each digit in turn, leaves mostly zeros.
type pass struct{ at, size, stride, radix int }

func newStore(m *features.Model) *store {
	s := &store{
		wide: make(features.ByPhase, len(m.Offsets)), narrow: make([][]int16, len(m.Offsets)),
		places: map[string]int{}, tables: map[*features.Table]int{},
	}
	var offsets features.ByPhase
	for _, offset := range m.Offsets {
		offsets = append(offsets, []int32{int32(offset)})
	}
	s.offsets = s.wideAt(offsets, nil)
	return s
}

// place returns where something with this description was put, and calls put if it is new.
func (s *store) place(description string, put func() int) int {
	if _, ok := s.places[description]; !ok {
		s.places[description] = put()
	}
	return s.places[description]
}

func (s *store) wideAt(scores features.ByPhase, digits features.Digits) int {
	var passes []pass
	at, stride := len(s.wide[0]), 1
	for _, digit := range digits {
		passes = append(passes, pass{at, len(scores[0]), stride, 1 + len(digit)})
		stride *= 1 + len(digit)
	}
	differences, description := make(features.ByPhase, len(scores)), encoder{}
	for _, p := range passes {
		description.add(p.radix)
	}
	for phase := range scores {
		entries := slices.Clone(scores[phase])
		for _, p := range passes {
			for i := range entries {
				if digit := i / p.stride % p.radix; digit > 0 {
					entries[i] -= entries[i-digit*p.stride]
				}
			}
		}
		differences[phase] = entries
		for _, entry := range entries {
			description.add(int(entry))
		}
	}
	return s.place(fmt.Sprint(len(passes), description.finish()), func() int {
		for phase, entries := range differences {
			s.wide[phase] = append(s.wide[phase], entries...)
		}
		s.passes = append(s.passes, passes...)
		return at
	})
}

func (s *store) narrowAt(t *features.Table) int {
	if _, ok := s.tables[t]; !ok {
		s.tables[t] = len(s.narrow[0])
		for phase := range s.narrow {
			s.narrow[phase] = append(s.narrow[phase], t.Weights(phase)...)
		}
	}
	return s.tables[t]
}

func (s *store) rowAt(r row) int {
	return s.place(fmt.Sprint(r), func() int {
		s.rows, s.steps = append(s.rows, r), s.steps+256*len(r)
		return s.steps - 256*len(r)
	})
}

// allSteps gives every row its 256 values.
func (s *store) allSteps() []uint64 {
	all := make([]uint64, 0, s.steps+1)
	for _, r := range s.rows {
		for value := range 256 {
			for _, steps := range r {
				var sum uint64
				for bit, step := range steps {
					sum += step * uint64(value>>bit&1)
				}
				all = append(all, sum)
			}
		}
	}
	return append(all, 0)
}

// encode writes the store in the order in which the templates read it.
func (s *store) encode() []string {
	var e encoder
	for _, r := range s.rows {
		e.add(len(r))
		for bit := range 8 {
			for _, steps := range r {
				for n := range fields {
					e.add(int(uint16(steps[bit] >> (16 * n))))
				}
			}
		}
	}
	before := make([]int16, len(s.narrow[0]))
	for phase, weights := range s.narrow {
		for i, weight := range weights {
			e.add(int(weight) - int(before[i]))
		}
		for _, entry := range s.wide[phase] {
			e.add(int(entry))
		}
		before = weights
	}
	for _, p := range s.passes {
		for _, n := range []int{p.at, p.size, p.stride, p.radix} {
			e.add(n)
		}
	}
	return e.finish()
}

// encoder writes integers in letters that need no escape in any language. A number is any digits
// of base 16 from '@', and then one of base 32 from ']'. An odd number stands for a negative
// integer, and a zero is followed by how many more zeros there are.
type encoder struct {
	lines []string
	line  []byte
	zeros int
}

// lineBytes keeps a string within the 4,095 bytes that every C compiler takes.
const lineBytes = 4000

func (e *encoder) add(n int) {
	if n == 0 {
		e.zeros++
		return
	}
	e.flushZeros()
	e.write(uint64(int64(n)<<1 ^ int64(n)>>63))
}

func (e *encoder) flushZeros() {
	if e.zeros > 0 {
		e.write(0)
		e.write(uint64(e.zeros - 1))
		e.zeros = 0
	}
}

func (e *encoder) write(n uint64) {
	if len(e.line) >= lineBytes {
		e.lines, e.line = append(e.lines, string(e.line)), e.line[:0]
	}
	first := len(e.line)
	e.line = append(e.line, ']'+byte(n%32))
	for n /= 32; n > 0; n /= 16 {
		e.line = append(e.line, '@'+byte(n%16))
	}
	slices.Reverse(e.line[first:])
}

func (e *encoder) finish() []string {
	e.flushZeros()
	return append(e.lines, string(e.line))
}
