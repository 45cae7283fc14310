package compile

import (
	"math/bits"
	"slices"
)

// location is where a kernel finds a gate.
type location struct {
	register int32
	lane     uint8
	inverted bool
}

// scheduler assigns gates to the lanes of registers, and writes the steps that fill them.
type scheduler struct {
	*graph
	kernel *Kernel
	supply *legalSupply
	order  []int32
	placed []placement  // by place
	at     []location   // by place
	later  map[step]int // where each step is, past the first few of its register, by all but its lanes
}

// fewSteps is how many steps are quicker to scan than to look up.
const fewSteps = 32

// Kernel compiles some outputs for one position at a time.
func (c *Compiler) Kernel(out Outputs) *Kernel {
	words, moveWords := c.rules.Words, c.rules.MoveWords()
	s := scheduler{graph: c.graph, kernel: &Kernel{inputs: words}, supply: &legalSupply{}, later: map[step]int{}}
	if out.LegalSupplied {
		s.supply, s.kernel.inputs = c.supply(), words+Roles*moveWords
	}
	s.kernel.registers = s.kernel.inputs
	s.order = c.cone(append([][]Lit{out.Bits}, out.Counts...), s.supply.has)
	s.at = make([]location, len(s.order))
	for i, index := range s.order {
		bit, isInput := c.bit(index)
		switch {
		case isInput:
			s.at[i] = location{register: int32(bit >> 6), lane: uint8(bit & 63)}
		case s.supply.has(index):
			bit = int(s.supply.bits[index].gate() - 1)
			s.at[i] = location{int32(bit >> 6), uint8(bit & 63), s.supply.bits[index]&1 == 1}
			s.kernel.ReadsLegal[(bit>>6-words)/moveWords] = true
		case index == False.gate():
			s.at[i] = location{register: s.gatherWord(nil)}
		}
	}
	s.placePairs()
	for _, group := range s.groups() {
		s.fill(group)
	}
	for word := range slices.Chunk(out.Bits, 64) {
		s.kernel.words = append(s.kernel.words, s.gatherWord(word))
	}
	for _, terms := range out.Counts {
		s.kernel.counts = append(s.kernel.counts, s.reads(terms))
	}
	return s.kernel
}

func (s *scheduler) isGiven(index int32) bool { return index <= s.inputs || s.supply.has(index) }

func (s *scheduler) newRegister() int32 {
	s.kernel.registers++
	return int32(s.kernel.registers - 1)
}

// groups splits the gates to compute into sets that can be computed at once, in a working order.
// A family is one set, unless it feeds itself: then it is split into stages.
func (s *scheduler) groups() [][]int32 {
	families, familyOf := newNumbering(64), make([]int32, len(s.order))
	families.add(0) // of the gates that are given
	for i, index := range s.order {
		if !s.isGiven(index) {
			familyOf[i], _ = families.add(s.placed[i].family)
		}
	}
	// Rank each family after those that feed it, as far as cycles allow.
	members := newBuckets(familyOf, len(families.hashes))
	ranks, visited, ranked := make([]int, len(families.hashes)), make([]bool, len(families.hashes)), 0
	var visit func(family int32)
	visit = func(family int32) {
		if family == 0 || visited[family] {
			return
		}
		visited[family] = true
		for _, member := range members.of(family) {
			for _, l := range s.operandsOf(s.order[member]) {
				visit(familyOf[s.place[l.gate()]])
			}
		}
		ranked++
		ranks[family] = ranked
	}
	for _, family := range familyOf {
		visit(family)
	}
	stages, sets := make([]int, len(s.order)), make([][]int32, ranked)
	for i, index := range s.order {
		if familyOf[i] == 0 {
			continue
		}
		for _, l := range s.operandsOf(index) {
			before := s.place[l.gate()]
			if ranks[familyOf[before]] >= ranks[familyOf[i]] {
				stages[i] = max(stages[i], stages[before]+1)
			}
			stages[i] = max(stages[i], stages[before])
		}
		turn := stages[i]*ranked + ranks[familyOf[i]] - 1
		sets = append(sets, make([][]int32, max(0, turn+1-len(sets)))...)
		sets[turn] = append(sets[turn], index)
	}
	return sets
}

// fill computes a group in one register, or in more if two of its gates want the same lane.
func (s *scheduler) fill(group []int32) {
	for len(group) > 0 {
		register, first := s.newRegister(), len(s.kernel.steps)
		var taken uint64
		var later []int32
		for _, index := range group {
			lane := s.placed[s.place[index]].lane
			if taken>>lane&1 == 1 {
				later = append(later, index)
				continue
			}
			taken |= 1 << lane
			s.at[s.place[index]] = location{register: register, lane: lane}
			for _, l := range s.operandsOf(index) {
				s.feed(first, register, lane, l)
			}
		}
		group = later
	}
}

func (s *scheduler) locate(l Lit) (location, uint64) {
	at := s.at[s.place[l.gate()]]
	if at.inverted {
		l = l.Not()
	}
	return at, l.flip()
}

// feed ORs a literal into a lane of the register whose steps begin at first.
func (s *scheduler) feed(first int, register int32, lane uint8, l Lit) {
	at, flip := s.locate(l)
	next := step{lanes: 1 << lane, from: at.register, to: register, rotate: (lane - at.lane) & 63, flip: int8(flip)}
	if l.gate() == False.gate() {
		next.rotate = 0
	}
	if len(s.kernel.steps) > first {
		next.keep = -1
	}
	steps := s.kernel.steps
	if len(steps)-first < fewSteps || slices.ContainsFunc(steps[first:first+fewSteps], next.readsAs) {
		s.kernel.steps = merge(steps, first, next)
		return
	}
	source := next
	source.lanes = 0
	if i, ok := s.later[source]; ok {
		steps[i].lanes |= next.lanes
		return
	}
	s.later[source], s.kernel.steps = len(steps), append(steps, next)
}

func (s *scheduler) gatherWord(lits []Lit) int32 {
	register, first := s.newRegister(), len(s.kernel.steps)
	for lane, l := range lits {
		if l != False {
			s.feed(first, register, uint8(lane), l)
		}
	}
	if len(s.kernel.steps) == first {
		s.kernel.steps = append(s.kernel.steps, step{to: register}) // another kernel may have used it
	}
	return register
}

// reads adds up some terms. One that is there many times, as in a sum, is read once for each binary digit of that number.
func (s *scheduler) reads(terms []Lit) []read {
	var reads []read
	for len(terms) > 0 {
		l, times := terms[0], 1
		for times < len(terms) && terms[times] == l {
			times++
		}
		terms = terms[times:]
		at, flip := s.locate(l)
		for digits := uint(times); digits != 0; digits &= digits - 1 {
			shift := uint8(bits.TrailingZeros(digits))
			i := slices.IndexFunc(reads, func(r read) bool {
				return r.from == at.register && r.flip == flip && r.shift == shift && r.lanes>>at.lane&1 == 0
			})
			if i < 0 {
				i, reads = len(reads), append(reads, read{flip: flip, from: at.register, shift: shift})
			}
			reads[i].lanes |= 1 << at.lane
		}
	}
	return reads
}
