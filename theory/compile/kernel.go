package compile

import "math/bits"

// Kernel evaluates gates in one position at a time. It applies to any clause, and is cheap where
// the board is regular: a register holds a family of gates, one for each cell, and one step feeds
// all of them from a shifted register. Goroutines may share it, each with its own registers.
type Kernel struct {
	steps     []step
	inputs    int // the registers of the state and the legal moves
	registers int
	words     []int32  // the register of each output word
	counts    [][]read // what each output count adds up

	// ReadsLegal tells whose legal moves the caller must supply.
	ReadsLegal [Roles]bool
}

// step ORs some lanes of a rotated and perhaps inverted register into the one being made.
type step struct {
	lanes      uint64
	from, to   int32
	rotate     uint8
	flip, keep int8 // all ones or zero; keep is zero at a register's first step
}

// read counts some lanes of a perhaps inverted register, and shifts that number left.
type read struct {
	lanes, flip uint64
	from        int32
	shift       uint8
}

// Outputs says what a Kernel is to compute.
type Outputs struct {
	Bits   []Lit   // packed into words, 64 to each
	Counts [][]Lit // for each list, how many hold

	// LegalSupplied says that the caller will put each role's set of legal moves in the registers
	// after the state, so that the kernel need not work them out.
	LegalSupplied bool
}

// Registers returns how many words of working space Run needs. The state belongs in the first ones.
func (k *Kernel) Registers() int { return k.registers }

// Run computes the outputs.
func (k *Kernel) Run(registers []uint64) {
	var made uint64
	for i := range k.steps {
		s := &k.steps[i]
		made = made&uint64(s.keep) | (bits.RotateLeft64(registers[s.from], int(s.rotate))^uint64(s.flip))&s.lanes
		registers[s.to] = made
	}
}

// Word returns an output word after Run.
func (k *Kernel) Word(registers []uint64, i int) uint64 { return registers[k.words[i]] }

// Count returns an output count after Run.
func (k *Kernel) Count(registers []uint64, i int) int {
	n := 0
	for _, r := range k.counts[i] {
		n += bits.OnesCount64((registers[r.from]^r.flip)&r.lanes) << r.shift
	}
	return n
}

// Operations returns the number of word operations that Run and the counts take.
func (k *Kernel) Operations() int {
	n := len(k.steps)
	for _, reads := range k.counts {
		n += len(reads)
	}
	return n
}
