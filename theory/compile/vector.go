package compile

import (
	"cmp"
	"math/bits"
	"slices"
)

// VectorKernel computes the outputs of a Kernel, four steps at a time. Goroutines may share it, each
// with its own registers.
type VectorKernel struct {
	inputs         int    // the registers that the caller fills; each quad writes the next four
	gates, reads   []quad // a read adds up lanes where a gate ORs them
	plain          int    // how many gates come before the first with a none, and so run in a quicker loop
	results, words []int32
}

// quad is four steps that do not depend on each other, in one cache line. The generated assembly knows its layout.
type quad struct {
	slots [4]slot
	lanes [4]uint64
}

type slot struct {
	from             int32
	rotate           uint8
	flip, keep, none int8 // each all ones or zero
}

// Vectorize returns the form of a kernel that is slower to make and faster to run.
func (k *Kernel) Vectorize() *VectorKernel {
	gates, counts, words := k.simplified()
	c := &VectorKernel{inputs: (k.inputs + 3) &^ 3} // so that no vector straddles two cache lines
	at := make([]int32, len(gates))
	for i := range k.inputs {
		at[i] = int32(i)
	}
	c.gates = pack(gates, at, at, c.inputs, true)
	for c.plain < len(c.gates) && !slices.ContainsFunc(c.gates[c.plain].slots[:], func(s slot) bool { return s.none != 0 }) {
		c.plain++
	}
	for _, word := range words {
		c.words = append(c.words, at[word.from])
	}
	c.results = make([]int32, len(counts))
	c.reads = pack(counts, at, c.results, c.inputs+4*len(c.gates), false)
	return c
}

// lookAhead is how far a list of steps or chains is searched for one that fits.
const lookAhead = 256

// pack lays chains of steps side by side, those with the most work after them first. It finds
// operands by from, and notes in to where each chain ends. Linked chains are each other's operands.
func pack(chains []chain, from, to []int32, first int, linked bool) []quad {
	after, ends := make([]int, len(chains)), make([]int, len(from))
	var waiting []int
	for i, c := range slices.Backward(chains) {
		if len(c.steps) == 0 {
			continue
		}
		waiting, after[i] = append(waiting, i), after[i]+len(c.steps)
		if linked {
			ends[i] = unplaced
			for _, s := range c.steps {
				after[s.from] = max(after[s.from], after[i])
			}
		}
	}
	slices.SortStableFunc(waiting, func(a, b int) int { return cmp.Compare(after[b], after[a]) })
	var quads []quad
	for free := make([]int, 4); len(waiting) > 0; {
		now := slices.Min(free)
		lane := slices.Index(free, now)
		next := slices.IndexFunc(waiting[:min(len(waiting), lookAhead)], func(i int) bool { return canBegin(chains[i].steps, ends, now) })
		if next < 0 {
			free[lane]++
			continue
		}
		i := waiting[next]
		copy(waiting[1:], waiting[:next])
		waiting, free[lane] = waiting[1:], now+len(chains[i].steps)
		quads = append(quads, make([]quad, max(0, free[lane]-len(quads)))...)
		for n, s := range chains[i].steps {
			q := &quads[now+n]
			q.slots[lane], q.lanes[lane] = slot{from[s.from], s.rotate, s.flip, -int8(min(n, 1)), 0}, s.lanes
		}
		if chains[i].none {
			quads[free[lane]-1].slots[lane].none = -1
		}
		if to[i] = int32(first + 4*(free[lane]-1) + lane); linked {
			ends[i] = free[lane]
		}
	}
	return quads
}

// unplaced is the end of a chain that is still waiting.
const unplaced = 1 << 30

// canBegin reports whether each step of a chain would find its operand made. It puts the earliest operands first.
func canBegin(chain []step, ends []int, now int) bool {
	if slices.ContainsFunc(chain, func(s step) bool { return ends[s.from] >= now+len(chain) }) {
		return false
	}
	slices.SortStableFunc(chain, func(a, b step) int { return cmp.Compare(ends[a.from], ends[b.from]) })
	for n, s := range chain {
		if ends[s.from] > now+n {
			return false
		}
	}
	return true
}

// Registers returns how many words of working space Run needs. The first ones are as for the Kernel.
func (c *VectorKernel) Registers() int { return c.inputs + 4*(len(c.gates)+len(c.reads)) }

// Inputs returns how many of the first registers the caller fills.
func (c *VectorKernel) Inputs() int { return c.inputs }

// Operations returns the number of word operations that Run takes.
func (c *VectorKernel) Operations() int { return 4 * (len(c.gates) + len(c.reads)) }

// Counts returns how many counts there are.
func (c *VectorKernel) Counts() int { return len(c.results) }

// Result returns the register that holds a count after Run.
func (c *VectorKernel) Result(i int) int { return int(c.results[i]) }

// Word returns the register that holds an output word after Run.
func (c *VectorKernel) Word(i int) int { return int(c.words[i]) }

func (c *VectorKernel) portableRun(registers []uint64) {
	var made [4]uint64
	to := registers[c.inputs:]
	for n := range c.gates {
		q := &c.gates[n]
		for i, s := range q.slots {
			made[i] = made[i]&uint64(s.keep) | bits.RotateLeft64(registers[s.from]^uint64(s.flip), int(s.rotate))&q.lanes[i]
			to[i] = made[i]
			if s.none != 0 {
				to[i] = (made[i]|-made[i])>>63 - 1
			}
		}
		to = to[4:]
	}
	for n := range c.reads {
		q := &c.reads[n]
		for i, s := range q.slots {
			made[i] = made[i]&uint64(s.keep) + uint64(bits.OnesCount64((registers[s.from]^uint64(s.flip))&q.lanes[i]))<<s.rotate
			to[i] = made[i]
		}
		to = to[4:]
	}
}
