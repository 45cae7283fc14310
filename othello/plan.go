package othello

import (
	"math/bits"
	"time"
)

// stage is one pass of iterative deepening.
type stage struct {
	depth      int // toEnd for the solver
	confidence confidence
}

const (
	// solverLead is about how many plies further the solver sees than the mid-game search, in equal time.
	solverLead = 11
	// rehearsalEmpties is where a pruned solution starts to repay its cost, by guiding the exact one.
	rehearsalEmpties = 16
)

// plan lists the stages of a search. Each orders the moves for the next.
func plan(limits Limits, empties int, selective bool) []stage {
	depth := max(1, limits.Depth)
	open := limits.Time > 0 && limits.Depth <= 0
	stages := make([]stage, 0, 8)
	switch {
	case open || limits.Time > 0 && empties <= max(depth, limits.Exact):
		midgame := certain
		if selective && open {
			midgame = bold
		}
		for d := 1; d <= max(1, empties-solverLead); d++ {
			stages = append(stages, stage{d, midgame})
		}
		for c := midgame; c < certain && empties > solverLead+3; c++ {
			stages = append(stages, stage{toEnd, c})
		}
	case empties > max(depth, limits.Exact):
		for d := 2 - depth%2; d <= depth; d += 2 {
			stages = append(stages, stage{d, certain})
		}
		return stages
	case empties >= rehearsalEmpties:
		stages = append(stages, stage{toEnd, bold})
	}
	return append(stages, stage{toEnd, certain})
}

// tableSizes returns the base-2 logarithms of the buckets that a search can use well.
func tableSizes(limits Limits, empties int, last stage) (midgame, endgame int) {
	const smallest, largest = 6, 21 // 4 KiB and 128 MiB
	switch {
	case limits.Time > 0:
		midgame = 8 + bits.Len64(uint64(limits.Time/time.Millisecond))
		endgame = midgame + 1
	case last.depth == toEnd:
		midgame, endgame = empties-8, max(empties-5, 4*empties/3-13)
	default:
		midgame = 3*last.depth/2 + 1
	}
	return min(max(midgame, smallest), largest-1), min(max(endgame, smallest), largest)
}
