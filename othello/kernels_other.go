//go:build !amd64 || purego

package othello

func legalMoves(b Board) uint64 { return portableMoves(b) }

func flips(b Board, s Square) uint64 { return portableFlips(b, s) }

func expand(b Board, moves uint64, children []child) { portableExpand(b, moves, children) }

func expandRanked(b Board, moves uint64, children []child) {
	portableExpand(b, moves, children)
	rankQuickly(children)
}

func solveShallow(b Board, moves uint64, alpha int, _ *shallowCache) (score, nodes int) {
	return portableShallow(b, moves, alpha)
}

type shallowCache struct{}
