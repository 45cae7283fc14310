package compile

import (
	"math/bits"
	"slices"
)

// simplified returns the steps of each register and of each count, without those that only pass
// values on or that no count needs. The steps of a count add up their lanes.
func (k *Kernel) simplified() (gates, counts [][]step) {
	gates, readers := make([][]step, k.registers), make([]int, k.registers)
	for _, s := range k.steps {
		readers[s.from]++
	}
	for _, reads := range k.counts {
		for _, r := range reads {
			readers[r.from]++
		}
	}
	for _, s := range k.steps {
		parts := s.through(gates[s.from])
		if len(parts) == 0 || len(parts) > 1 && readers[s.from] > 1 {
			parts = []step{s}
		}
		for _, part := range parts {
			gates[s.to] = merge(gates[s.to], 0, part)
		}
	}
	needed := make([]bool, k.registers)
	for _, reads := range k.counts {
		var count []step
		for _, r := range reads {
			s := step{lanes: r.lanes, from: r.from, flip: int8(r.flip)}
			if parts := s.through(gates[s.from]); len(parts) == 1 {
				s = parts[0]
				s.lanes, s.rotate = bits.RotateLeft64(s.lanes, -int(s.rotate)), 0
			}
			count, needed[s.from] = append(count, s), true
		}
		if count == nil {
			count = []step{{}}
		}
		counts = append(counts, count)
	}
	for register, steps := range slices.Backward(gates) {
		if !needed[register] {
			gates[register] = nil
			continue
		}
		for _, s := range steps {
			needed[s.from] = true
		}
	}
	return gates, counts
}

// through returns steps that do what s does, but read the operands of its operand, whose steps are
// given. It returns none if that cannot be done.
func (s step) through(operand []step) []step {
	var parts []step
	var fed uint64
	for _, inner := range operand {
		lanes := s.lanes & bits.RotateLeft64(inner.lanes, int(s.rotate))
		if lanes == 0 {
			continue
		}
		if s.flip != 0 && fed&lanes != 0 {
			return nil // the inverse of an OR
		}
		fed |= lanes
		parts = append(parts, step{lanes: lanes, from: inner.from, rotate: (s.rotate + inner.rotate) & 63, flip: s.flip ^ inner.flip})
	}
	if fed != s.lanes {
		return nil
	}
	return parts
}

// merge adds a step to those of a register, which begin at first.
func merge(steps []step, first int, next step) []step {
	for i := first; i < len(steps); i++ {
		if old := &steps[i]; old.from == next.from && old.rotate == next.rotate && old.flip == next.flip {
			old.lanes |= next.lanes
			return steps
		}
	}
	return append(steps, next)
}
