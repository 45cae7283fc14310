//go:build !purego

package othello

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/kernelgen kernels_amd64.s

// The kernels run as AVX2 assembly where the processor has it, and otherwise as portable Go.
var vectorised = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

// AVX-512 plays eight moves at once, and shortens the solver's chains of dependent instructions.
var wide = vectorised && cpu.X86.HasBMI2 && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512CD && cpu.X86.HasAVX512BW &&
	cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512VPOPCNTDQ

func legalMoves(b Board) uint64 {
	if vectorised {
		return vectorMoves(b)
	}
	return portableMoves(b)
}

func flips(b Board, s Square) uint64 {
	if vectorised {
		return vectorFlips(b, s)
	}
	return portableFlips(b, s)
}

// expand fills children with the results of the given moves. It may overwrite expansionSlack more.
func expand(b Board, moves uint64, children []child) {
	switch {
	case wide:
		wideExpand(b, moves, &children[:len(children)+expansionSlack][0])
	case vectorised:
		vectorExpand(b, moves, &children[0])
	default:
		portableExpand(b, moves, children)
	}
}

// expandRanked is expand, and gives each child its quick rank.
func expandRanked(b Board, moves uint64, children []child) {
	if wide {
		wideExpandRanked(b, moves, &children[:len(children)+expansionSlack][0])
		return
	}
	expand(b, moves, children)
	rankQuickly(children)
}

func solveShallow(b Board, moves uint64, alpha int, cache *shallowCache) (score, nodes int) {
	switch empty := b.empty(); {
	case !vectorised || empty&(empty-1) == 0:
		return portableShallow(b, moves, alpha)
	case wide:
		return wideShallow(b, moves, oddQuarters(empty), alpha, cache)
	default:
		return vectorShallow(b, moves, oddQuarters(empty), alpha, cache)
	}
}

func vectorMoves(b Board) uint64

func vectorFlips(b Board, s Square) uint64

// vectorExpand needs at least one move, and room for a child for each.
//
//go:noescape
func vectorExpand(b Board, moves uint64, children *child)

// vectorShallow needs from two to eight empty squares.
//
//go:noescape
func vectorShallow(b Board, moves, odd uint64, alpha int, cache *shallowCache) (score, nodes int)

//go:noescape
func wideExpand(b Board, moves uint64, children *child)

//go:noescape
func wideExpandRanked(b Board, moves uint64, children *child)

//go:noescape
func wideShallow(b Board, moves, odd uint64, alpha int, cache *shallowCache) (score, nodes int)

const cacheBits = 11

// shallowCache is one thread's table for each of vectorShallow's top two levels.
// Its bounds hold for ever, so it is never cleared.
type shallowCache [2][1 << cacheBits]cacheEntry

type cacheEntry struct {
	Board
	lower, upper int32 //nolint:unused // the assembly uses them
}
