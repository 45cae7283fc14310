package compile

import (
	"cmp"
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
	given  map[int32]location // gates that the caller supplies
	order  []int32
	place  map[int32]int32
	at     []location // by place
}

// Kernel compiles some outputs for one position at a time.
func (c *Compiler) Kernel(out Outputs) (*Kernel, error) {
	words, moveWords := c.rules.Words, c.rules.MoveWords()
	s := scheduler{graph: c.graph, kernel: &Kernel{registers: words + Roles*moveWords}, given: map[int32]location{}}
	for role := range Roles {
		if !out.LegalSupplied {
			break
		}
		legal, err := c.Legal(role)
		if err != nil {
			return nil, err
		}
		for move, l := range legal {
			if l.gate() > c.inputs {
				s.given[l.gate()] = location{int32(words + role*moveWords + move>>6), uint8(move & 63), l&1 == 1}
			}
		}
	}
	zero := s.gatherWord(nil)
	s.given[False.gate()] = location{register: zero}
	s.order, s.place = c.cone(append([][]Lit{out.Bits}, out.Counts...), s.isGiven)
	s.at = make([]location, len(s.order))
	for i, index := range s.order {
		if bit, ok := c.bit(index); ok {
			s.at[i] = location{register: int32(bit >> 6), lane: uint8(bit & 63)}
		} else if at, ok := s.given[index]; ok {
			if s.at[i] = at; at.register != zero {
				s.kernel.ReadsLegal[(int(at.register)-words)/moveWords] = true
			}
		}
	}
	for _, group := range s.groups() {
		s.fill(group)
	}
	for word := range slices.Chunk(out.Bits, 64) {
		s.kernel.words = append(s.kernel.words, s.gatherWord(word))
	}
	for _, terms := range out.Counts {
		s.kernel.counts = append(s.kernel.counts, s.reads(terms))
	}
	return s.kernel, nil
}

func (s *scheduler) isGiven(index int32) bool {
	_, given := s.given[index]
	return given || index <= s.inputs
}

func (s *scheduler) newRegister() int32 {
	s.kernel.registers++
	return int32(s.kernel.registers - 1)
}

// groups splits the gates to compute into sets that can be computed at once, in a working order.
// A family is one set, unless it feeds itself: then it is split into stages.
func (s *scheduler) groups() [][]int32 {
	var inner []int32
	members := map[uint64][]int32{}
	for _, index := range s.order {
		if !s.isGiven(index) {
			inner = append(inner, index)
			members[s.gates[index].family] = append(members[s.gates[index].family], index)
		}
	}
	// Rank each family after those that feed it, as far as cycles allow.
	type turn struct{ stage, rank int }
	turns, visited, ranked := make([]turn, len(s.order)), make([]bool, len(s.order)), 0
	var visit func(index int32)
	visit = func(index int32) {
		if visited[s.place[index]] || s.isGiven(index) {
			return
		}
		family := members[s.gates[index].family]
		for _, member := range family {
			visited[s.place[member]] = true
		}
		for _, member := range family {
			for _, l := range s.operandsOf(member) {
				visit(l.gate())
			}
		}
		ranked++
		for _, member := range family {
			turns[s.place[member]].rank = ranked
		}
	}
	for _, index := range inner {
		visit(index)
	}
	sets := map[turn][]int32{}
	var sequence []turn
	for _, index := range inner {
		own := &turns[s.place[index]]
		for _, l := range s.operandsOf(index) {
			before := turns[s.place[l.gate()]]
			if before.rank >= own.rank {
				before.stage++
			}
			own.stage = max(own.stage, before.stage)
		}
		if sets[*own] == nil {
			sequence = append(sequence, *own)
		}
		sets[*own] = append(sets[*own], index)
	}
	slices.SortFunc(sequence, func(a, b turn) int { return cmp.Or(a.stage-b.stage, a.rank-b.rank) })
	groups := make([][]int32, len(sequence))
	for i, t := range sequence {
		groups[i] = sets[t]
	}
	return groups
}

// fill computes a group in one register, or in more if two of its gates want the same lane.
func (s *scheduler) fill(group []int32) {
	for len(group) > 0 {
		register, first := s.newRegister(), len(s.kernel.steps)
		var taken uint64
		var later []int32
		for _, index := range group {
			lane := s.gates[index].lane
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
	steps := s.kernel.steps[first:]
	for i := range steps {
		if old := &steps[i]; old.from == next.from && old.rotate == next.rotate && old.flip == next.flip {
			old.lanes |= next.lanes
			return
		}
	}
	if len(steps) > 0 {
		next.keep = -1
	}
	s.kernel.steps = append(s.kernel.steps, next)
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

func (s *scheduler) reads(terms []Lit) []read {
	var reads []read
	for _, l := range terms {
		at, flip := s.locate(l)
		i := slices.IndexFunc(reads, func(r read) bool {
			return r.from == at.register && r.flip == flip && r.lanes>>at.lane&1 == 0
		})
		if i < 0 {
			i, reads = len(reads), append(reads, read{flip: flip, from: at.register})
		}
		reads[i].lanes |= 1 << at.lane
	}
	return reads
}
