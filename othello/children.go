package othello

// child is the result of one move. The generated assembly knows its layout.
type child struct {
	Board
	moves  uint64 // the replies
	rank   int32  // the child of highest rank is searched first
	square Square
}

// portableExpand fills children with the results of the given moves, one for each.
func portableExpand(b Board, moves uint64, children []child) {
	for i := range children {
		s := first(moves)
		moves &= moves - 1
		next := b.after(s, portableFlips(b, s))
		children[i] = child{Board: next, moves: portableMoves(next), square: s}
	}
}

// bringBestForward swaps the child of highest rank to the front. Most nodes
// are settled by their first child, so a full sort would be wasted.
func bringBestForward(children []child) {
	best, rank := 0, children[0].rank
	for i := 1; i < len(children); i++ {
		if r := children[i].rank; r > rank {
			best, rank = i, r
		}
	}
	children[0], children[best] = children[best], children[0]
}

func sortByRank(children []child) {
	for i := range children {
		bringBestForward(children[i:])
	}
}
