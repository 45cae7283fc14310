package compile

import (
	"math"
	"slices"
)

// Operand is some lanes of a register, after it is rotated left and perhaps inverted.
type Operand struct {
	Register, Rotate int
	Inverted         bool
	Lanes            uint64
}

// Listing is a kernel's counts as straight-line code, for writing out in another language.
type Listing struct {
	Inputs int         // the first registers: the state, and then each role's legal moves if they are supplied
	Gates  [][]Operand // each register is the OR of its operands, which come before it; nil if unused
	Counts [][]Operand // each count is the number of bits set in its operands
}

// Listing returns the steps that a VectorKernel would run.
func (k *Kernel) Listing() Listing {
	gates, counts, _ := k.simplified()
	l, renamed := Listing{Inputs: k.inputs}, make([]int, len(gates))
	operands := func(c chain) (list []Operand) {
		for _, s := range c.steps {
			list = append(list, Operand{renamed[s.from], int(s.rotate), s.flip != 0, s.lanes})
		}
		return list
	}
	for i, gate := range gates {
		l.Gates = append(l.Gates, operands(gate))
		if gate.none { // OR the halves of the word until every lane has all of it, and invert that
			const all = math.MaxUint64
			for half := 32; half > 0; half /= 2 {
				last := len(l.Gates) - 1
				l.Gates = append(l.Gates, []Operand{{last, 0, false, all}, {last, half, false, all}})
			}
			l.Gates = append(l.Gates, []Operand{{len(l.Gates) - 1, 0, true, all}})
		}
		renamed[i] = len(l.Gates) - 1
	}
	for _, count := range counts {
		var addends []Operand
		for _, o := range operands(count) {
			times := 1 << o.Rotate
			o.Rotate = 0
			addends = append(addends, slices.Repeat([]Operand{o}, times)...)
		}
		l.Counts = append(l.Counts, addends)
	}
	return l
}
