package compile

import (
	"math/bits"
	"slices"
)

// simplifier rewrites a kernel's registers, each as its steps, and numbers them afresh.
type simplifier struct {
	gates  [][]step
	shared []bool // several steps read it, so copying its steps into them would add work
}

// simplified returns the steps of each register and of each count, without those that only pass
// values on or that no output needs. The steps of a count add up their lanes. Each output word is a step
// that reads its register.
func (k *Kernel) simplified() (gates, counts [][]step, words []step) {
	before, readers := make([][]step, k.registers), make([]int, k.registers)
	for _, s := range k.steps {
		before[s.to] = append(before[s.to], s)
		readers[s.from]++
	}
	for _, r := range slices.Concat(k.counts...) {
		readers[r.from]++
	}
	var z simplifier
	renamed := make([]int32, k.registers)
	for register, steps := range before {
		for i := range steps {
			steps[i].from = renamed[steps[i].from]
		}
		renamed[register] = z.add(z.fold(z.factor(z.inline(steps))), readers[register] > 1)
	}
	for _, reads := range k.counts {
		count := make([]step, max(1, len(reads)))
		for i, r := range reads {
			s := step{lanes: r.lanes, from: renamed[r.from], flip: int8(r.flip)}
			if parts := s.through(z.gates[s.from]); len(parts) == 1 {
				s = parts[0]
				s.lanes, s.rotate = bits.RotateLeft64(s.lanes, -int(s.rotate)), 0
			}
			count[i] = s
		}
		counts = append(counts, count)
	}
	for _, register := range k.words {
		words = append(words, step{from: renamed[register]})
	}
	z.keepOnly(append(slices.Concat(counts...), words...))
	return z.gates, counts, words
}

func (z *simplifier) add(steps []step, shared bool) int32 {
	z.gates, z.shared = append(z.gates, steps), append(z.shared, shared)
	return int32(len(z.gates) - 1)
}

// keepOnly empties the registers that some steps do not depend on.
func (z *simplifier) keepOnly(roots []step) {
	needed := make([]bool, len(z.gates))
	for _, s := range roots {
		needed[s.from] = true
	}
	for register := range slices.Backward(z.gates) {
		if !needed[register] {
			z.gates[register] = nil
		}
		for _, s := range z.gates[register] {
			needed[s.from] = true
		}
	}
}

// inline makes an OR of ORs into one.
func (z *simplifier) inline(steps []step) (flat []step) {
	for _, s := range steps {
		parts := s.through(z.gates[s.from])
		if len(parts) == 0 || len(parts) > 1 && z.shared[s.from] {
			parts = []step{s}
		}
		for _, part := range parts {
			flat = mergeNearby(flat, part)
		}
	}
	return flat
}

// factor makes (a AND b) OR (a AND c) OR … into a AND (b OR c OR …).
func (z *simplifier) factor(steps []step) []step {
	pairs, lanes := make([][]step, len(steps)), uint64(0) // each step is the AND of its pair
	for i, s := range steps {
		if s.flip == 0 || len(z.gates[s.from]) != 2 {
			return steps
		}
		if pairs[i] = slices.Concat(s.through(z.gates[s.from][:1]), s.through(z.gates[s.from][1:])); len(pairs[i]) != 2 {
			return steps
		}
		lanes |= s.lanes
	}
	for side := 0; side < 2 && len(steps) > 2; side++ {
		common := pairs[0][side]
		if slices.ContainsFunc(pairs, func(pair []step) bool { return !slices.ContainsFunc(pair, common.readsAs) }) {
			continue
		}
		var others []step
		for _, pair := range pairs {
			others = append(others, pair[1-slices.IndexFunc(pair, common.readsAs)])
		}
		common.lanes, common.flip = lanes, ^common.flip
		notBoth := z.add([]step{common, {lanes: lanes, from: z.add(others, false), flip: -1}}, true)
		return []step{{lanes: lanes, from: notBoth, flip: -1}}
	}
	return steps
}

// foldWidth is how many parts a wide OR is cut into at a time.
const foldWidth = 4

// fold shortens each wide OR into one lane, which would take its operands one after another.
func (z *simplifier) fold(steps []step) (short []step) {
	if len(steps) <= foldWidth*foldWidth {
		return steps
	}
	var narrow [64][]step
	for _, s := range steps {
		if lane := bits.TrailingZeros64(s.lanes); bits.OnesCount64(s.lanes) == 1 {
			narrow[lane] = append(narrow[lane], s)
		} else {
			short = append(short, s)
		}
	}
	for lane, operands := range narrow {
		var overlay []step // the operands in their own lanes, where one step takes many
		for _, s := range operands {
			s.lanes, s.rotate = bits.RotateLeft64(s.lanes, -int(s.rotate)), 0
			overlay = mergeNearby(overlay, s)
		}
		if len(overlay)+foldWidth*foldWidth < len(operands) {
			operands = z.anyLane(overlay, lane)
		}
		short = append(short, operands...)
	}
	return short
}

// anyLane returns steps that tell one lane whether some others give anything. It ORs a word's quarters, three times over.
func (z *simplifier) anyLane(steps []step, lane int) []step {
	for width := 64 / foldWidth; width > 0; width /= foldWidth {
		var lanes uint64
		for _, s := range steps {
			lanes |= s.lanes
		}
		if width > 1 && lanes>>width == 0 {
			continue
		}
		from, to := z.add(steps, true), 0
		if steps = nil; width == 1 {
			to = lane
		}
		for shift := 0; shift < width*foldWidth; shift += width {
			if part := lanes >> shift & (1<<width - 1); part != 0 {
				steps = append(steps, step{lanes: part << to, from: from, rotate: uint8(to-shift) & 63})
			}
		}
	}
	return steps
}

// readsAs reports whether two steps differ only in their lanes.
func (s step) readsAs(other step) bool {
	return s.from == other.from && s.rotate == other.rotate && s.flip == other.flip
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

// mergeNearby is merge among the latest steps alone, so that a very wide OR takes linear time.
func mergeNearby(steps []step, next step) []step {
	return merge(steps, max(0, len(steps)-lookAhead), next)
}

// merge adds a step to those of a register, which begin at first.
func merge(steps []step, first int, next step) []step {
	if i := slices.IndexFunc(steps[first:], next.readsAs); i >= 0 {
		steps[first+i].lanes |= next.lanes
		return steps
	}
	return append(steps, next)
}
