//go:build !purego

package othello

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/kernelgen kernels_amd64.s

// The kernels run as AVX2 assembly where the processor has it, and otherwise as portable Go.
var vectorised = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

// AVX-512 shortens the solver's chains of dependent instructions.
var ternary = vectorised && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512CD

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

func expand(b Board, moves uint64, children []child) {
	switch {
	case ternary:
		ternaryExpand(b, moves, &children[0])
	case vectorised:
		vectorExpand(b, moves, &children[0])
	default:
		portableExpand(b, moves, children)
	}
}

func solveShallow(b Board, moves uint64, alpha int, cache *shallowCache) (score, nodes int) {
	switch empty := b.empty(); {
	case !vectorised || empty&(empty-1) == 0:
		return portableShallow(b, moves, alpha)
	case ternary:
		return ternaryShallow(b, moves, oddQuarters(empty), alpha, cache)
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
func ternaryExpand(b Board, moves uint64, children *child)

//go:noescape
func ternaryShallow(b Board, moves, odd uint64, alpha int, cache *shallowCache) (score, nodes int)

// prefetch starts to bring a bucket into the cache.
//
//go:noescape
func prefetch(b *bucket)

const cacheBits = 11

// shallowCache is one thread's table for each of vectorShallow's top two levels.
// Its bounds hold for ever, so it is never cleared.
type shallowCache [2][1 << cacheBits]cacheEntry

type cacheEntry struct {
	Board
	lower, upper int32 //nolint:unused // the assembly uses them
}
