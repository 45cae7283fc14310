package othello

// child is the result of one move. The generated assembly knows its layout.
type child struct {
	Board
	moves  uint64 // the replies
	rank   int32  // the child of highest rank is searched first
	square Square
}

// expansionSlack is the room that a list of children needs after its end, since they may be written eight at a time.
const expansionSlack = 7

// portableExpand fills children with the results of the given moves, one for each.
func portableExpand(b Board, moves uint64, children []child) {
	for i := range children {
		s := first(moves)
		moves &= moves - 1
		next := b.after(s, portableFlips(b, s))
		children[i] = child{Board: next, moves: portableMoves(next), square: s}
	}
}

// rankWeights is what a move's quick rank gains for each of several things. A lone square is an empty one with no empty neighbour.
type rankWeights struct {
	reply, cornerReply, loneReply int
	next, loneNext                int // the mover's own moves afterwards
	opening                       int // an empty square beside the mover's discs
	corner                        int // the move takes one
	disc                          int // of the mover's
	anchored                      int // a disc of the mover's on the border, beside a corner that it holds
}

// quickWeights minimise nodes on endings from self-play.
var quickWeights = rankWeights{
	reply: -2000, cornerReply: -2300, loneReply: -2100, next: 600, loneNext: 600,
	opening: -450, corner: 800, disc: -300, anchored: 1500,
}

// rankQuickly favours good moves that leave the opponent little choice, since those are the quickest to prove.
func rankQuickly(children []child) {
	w := &quickWeights
	for i := range children {
		c := &children[i]
		empty, next := c.empty(), legalMoves(c.passed())
		lone := empty &^ adjacent(empty)
		c.rank = int32(w.reply*count(c.moves) + w.cornerReply*count(c.moves&corners) + w.loneReply*count(c.moves&lone) +
			w.next*count(next) + w.loneNext*count(next&lone) + w.opening*count(adjacent(c.Opp)&empty) +
			w.corner*count(c.square.Bit()&corners) + w.disc*count(c.Opp) + w.anchored*count(adjacent(c.Opp&corners)&c.Opp&border))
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
