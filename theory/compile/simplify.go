package compile

import (
	"math"
	"math/bits"
	"slices"
)

// chain is the steps that make one register.
type chain struct {
	steps []step
	// none makes the register all ones if the steps give nothing, and otherwise zero. So one chain can
	// take the OR of a whole word, or copy one bit to every lane.
	none   bool
	shared bool // several steps read it, so copying its steps into them would add work
}

// simplifier rewrites a kernel's registers, and numbers them afresh.
type simplifier struct {
	gates  []chain
	copies map[step]int32 // the chain that copies each bit
}

// simplified returns the steps of each register and of each count, without those that only pass
// values on or that no output needs. The steps of a count add up their lanes, and their rotation shifts that number. Each output word is a step
// that reads its register.
func (k *Kernel) simplified() (gates, counts []chain, words []step) {
	before, readers := make([][]step, k.registers), make([]int, k.registers)
	for _, s := range k.steps {
		before[s.to] = append(before[s.to], s)
		readers[s.from]++
	}
	for _, r := range slices.Concat(k.counts...) {
		readers[r.from]++
	}
	z := simplifier{copies: map[step]int32{}}
	renamed := make([]int32, k.registers)
	for register, steps := range before {
		for i := range steps {
			steps[i].from = renamed[steps[i].from]
		}
		renamed[register] = z.add(chain{steps: z.split(z.fold(z.broadcast(z.factor(z.inline(steps))))), shared: readers[register] > 1})
	}
	var roots []step
	for _, reads := range k.counts {
		count := make([]step, max(1, len(reads)))
		for i, r := range reads {
			s := step{lanes: r.lanes, from: renamed[r.from], flip: int8(r.flip)}
			if parts := z.through(s); len(parts) == 1 {
				s = parts[0].unrotated()
			}
			s.rotate = r.shift
			count[i] = s
		}
		counts, roots = append(counts, chain{steps: count}), append(roots, count...)
	}
	for _, register := range k.words {
		words = append(words, step{from: renamed[register]})
	}
	z.keepOnly(append(roots, words...))
	return z.gates, counts, words
}

func (z *simplifier) add(c chain) int32 {
	z.gates = append(z.gates, c)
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
			z.gates[register] = chain{}
		}
		for _, s := range z.gates[register].steps {
			needed[s.from] = true
		}
	}
}

// inline makes an OR of ORs into one.
func (z *simplifier) inline(steps []step) (flat []step) {
	for _, s := range steps {
		parts := z.through(s)
		if len(parts) == 0 || len(parts) > 1 && z.gates[s.from].shared {
			parts = []step{s}
		}
		for _, part := range parts {
			if z.gates[part.from].none {
				part.rotate = 0 // its lanes are all alike
			}
			flat = mergeNearby(flat, part)
		}
	}
	return flat
}

// factor makes (a AND b) OR (a AND c) OR … into a AND (b OR c OR …).
func (z *simplifier) factor(steps []step) []step {
	pairs, lanes := make([][]step, len(steps)), uint64(0) // each step is the AND of its pair
	for i, s := range steps {
		operand := z.gates[s.from]
		if s.flip == 0 || len(operand.steps) != 2 || operand.none {
			return steps
		}
		if pairs[i] = slices.Concat(s.through(operand.steps[:1]), s.through(operand.steps[1:])); len(pairs[i]) != 2 {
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
		notBoth := z.add(chain{steps: []step{common, {lanes: lanes, from: z.add(chain{steps: others}), flip: -1}}, shared: true})
		return []step{{lanes: lanes, from: notBoth, flip: -1}}
	}
	return steps
}

// leastSaved is how many steps a further register must save, since it makes the others wait.
const leastSaved = 6

// unrotated returns the step that reads what s does, and leaves it in the same lanes.
func (s step) unrotated() step {
	return step{lanes: bits.RotateLeft64(s.lanes, -int(s.rotate)), from: s.from, flip: s.flip}
}

// broadcast makes one step of those that take the same bit to different lanes.
func (z *simplifier) broadcast(steps []step) (short []step) {
	if len(steps) <= leastSaved {
		return steps
	}
	targets := map[step]uint64{}
	for _, s := range steps {
		if bits.OnesCount64(s.lanes) == 1 {
			targets[s.unrotated()] |= s.lanes
		}
	}
	for _, s := range steps {
		bit := s.unrotated()
		switch lanes := targets[bit]; {
		case bits.OnesCount64(lanes) <= leastSaved:
			short = append(short, s)
		case lanes&-lanes == s.lanes:
			if _, made := z.copies[bit]; !made {
				z.copies[bit] = z.add(chain{steps: []step{bit}, none: true, shared: true})
			}
			short = append(short, step{lanes: lanes, from: z.copies[bit], flip: -1})
		}
	}
	return short
}

// fold shortens each wide OR into one lane, which would take its operands one after another.
func (z *simplifier) fold(steps []step) (short []step) {
	var narrow [64][]step
	for _, s := range steps {
		if lane := bits.TrailingZeros64(s.lanes); bits.OnesCount64(s.lanes) == 1 {
			narrow[lane] = append(narrow[lane], s)
		} else {
			short = append(short, s)
		}
	}
	for lane := range narrow {
		operands := narrow[lane]
		var overlay []step // the operands in their own lanes, where one step takes many
		for _, s := range operands {
			overlay = mergeNearby(overlay, s.unrotated())
		}
		// An OR of wide ORs becomes one, which saves waiting for them.
		nested := len(operands) == len(steps) && len(operands) > 1 && slices.ContainsFunc(operands, func(s step) bool { return z.gates[s.from].none })
		if nested || len(overlay)+leastSaved < len(operands) {
			operands = []step{{lanes: 1 << lane, from: z.add(chain{steps: z.splice(overlay), none: true}), flip: -1}}
		}
		short = append(short, operands...)
	}
	return short
}

// split cuts a very long chain into some that can run side by side.
func (z *simplifier) split(steps []step) (short []step) {
	const longest = 64
	if len(steps) <= longest {
		return steps
	}
	for part := range slices.Chunk(steps, longest/2) {
		short = append(short, step{lanes: math.MaxUint64, from: z.add(chain{steps: part, shared: true})})
	}
	return z.split(short)
}

// splice puts the steps of a short wide OR in place of each step that reads it, among those of another.
func (z *simplifier) splice(steps []step) (flat []step) {
	for _, s := range steps {
		parts := []step{s}
		if operand := z.gates[s.from]; operand.none && s.flip != 0 && len(operand.steps) <= leastSaved {
			parts = operand.steps
		}
		for _, part := range parts {
			flat = mergeNearby(flat, part)
		}
	}
	return flat
}

// through is step.through with the steps of the operand of s.
func (z *simplifier) through(s step) []step {
	if z.gates[s.from].none {
		return nil
	}
	return s.through(z.gates[s.from].steps)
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
