package compile

import (
	"cmp"
	"math/bits"

	"zenith/theory"
)

// pairing is the gates that each take one operand from each of two families. They are usually grouped
// by the distance between their operands' lanes. But where a few gates of one family each meet many of
// the other, as a test meets every cell of a plane or one number every other, they are grouped by those few.
type pairing struct {
	distances, firstLanes, secondLanes uint64
	gates                              int
}

// placePairs settles the placement of every gate, now that it is known which are needed.
func (s *scheduler) placePairs() {
	s.placed = make([]placement, len(s.order))
	levels, top := make([]int32, len(s.order)), int32(0) // how many paired gates lie below each, in a row
	for i, index := range s.order {
		s.placed[i] = s.gates[index].placement
		if operands := s.operandsOf(index); s.placed[i].paired && len(operands) == 2 && !s.isGiven(index) {
			levels[i] = 1 + max(levels[s.place[operands[0].gate()]], levels[s.place[operands[1].gate()]])
			top = max(top, levels[i])
		}
	}
	byLevel, keys := newBuckets(levels, int(top)+1), newNumbering(16)
	var pairings []pairing
	for level := int32(1); level <= top; level++ {
		for _, i := range byLevel.of(level) {
			key, p, q := s.pairOf(i)
			n, isNew := keys.add(key)
			if isNew {
				pairings = append(pairings, pairing{})
			}
			all := &pairings[n]
			all.gates++
			all.distances, all.firstLanes, all.secondLanes = all.distances|1<<((q-p)&63), all.firstLanes|1<<p, all.secondLanes|1<<q
		}
		for _, i := range byLevel.of(level) {
			key, p, q := s.pairOf(i)
			s.placed[i] = pairings[keys.find(key)].place(key, p, q)
		}
	}
}

// pairOf returns the key of a gate's pairing, and the lanes of its operands.
func (s *scheduler) pairOf(place int32) (key uint64, first, second uint8) {
	operands := s.operandsOf(s.order[place])
	a, b := operands[0], operands[1]
	p, q := s.placed[s.place[a.gate()]], s.placed[s.place[b.gate()]]
	if cmp.Or(cmp.Compare(p.family, q.family), cmp.Compare(p.lane, q.lane)) > 0 {
		a, b, p, q = b, a, q, p
	}
	return theory.Mix(theory.Mix(p.family, q.family), uint64(a&1)<<1|uint64(b&1)), p.lane, q.lane
}

func (all pairing) place(key uint64, first, second uint8) placement {
	firsts, seconds := bits.OnesCount64(all.firstLanes), bits.OnesCount64(all.secondLanes)
	few, many, distances := min(firsts, seconds), max(firsts, seconds), bits.OnesCount64(all.distances)
	switch mostPairs := 2*all.gates > few*many && distances >= many && many > leastSaved; {
	case !mostPairs && leastSaved*few >= distances:
		return placement{family: theory.Mix(key, uint64((second-first)&63)), lane: first}
	case firsts <= seconds:
		return placement{family: theory.Mix(key, 64+uint64(first)), lane: second}
	default:
		return placement{family: theory.Mix(key, 128+uint64(second)), lane: first}
	}
}
