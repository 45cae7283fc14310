package compile

// Operand is some lanes of a register, after it is rotated left and perhaps inverted.
type Operand struct {
	Register, Rotate int
	Inverted         bool
	Lanes            uint64
}

// Listing is a kernel's counts as straight-line code, for writing out in another language.
type Listing struct {
	Inputs int         // the first registers: the state, and then each role's legal moves
	Gates  [][]Operand // each register is the OR of its operands, which come before it; nil if unused
	Counts [][]Operand // each count is the number of bits set in its operands
}

// Listing returns the steps that a VectorKernel would run.
func (k *Kernel) Listing() Listing {
	list := func(chains [][]step) [][]Operand {
		lists := make([][]Operand, len(chains))
		for i, chain := range chains {
			for _, s := range chain {
				lists[i] = append(lists[i], Operand{int(s.from), int(s.rotate), s.flip != 0, s.lanes})
			}
		}
		return lists
	}
	gates, counts, _ := k.simplified()
	return Listing{k.inputs, list(gates), list(counts)}
}
