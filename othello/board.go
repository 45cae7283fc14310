package othello

// Board holds the discs of the side to move and of its opponent, as sets of squares.
type Board struct {
	Own, Opp uint64
}

// Moves returns the squares on which the side to move may play.
func (b Board) Moves() uint64 { return legalMoves(b) }

// Flips returns the discs that playing on the empty square s would turn over.
func (b Board) Flips(s Square) uint64 {
	if s >= Pass {
		return 0
	}
	return flips(b, s)
}

// Play returns the board that the opponent faces after a legal move, which may be Pass.
func (b Board) Play(s Square) Board { return b.after(s, b.Flips(s)) }

func (b Board) after(s Square, flipped uint64) Board {
	return Board{Own: b.Opp ^ flipped, Opp: b.Own | flipped | s.Bit()}
}

func (b Board) passed() Board { return Board{Own: b.Opp, Opp: b.Own} }

// Legal reports whether the side to move may play s. It may pass only when
// it has no move and its opponent has one.
func (b Board) Legal(s Square) bool {
	if s == Pass {
		return b.Moves() == 0 && !b.Over()
	}
	return b.Moves()&s.Bit() != 0
}

// Over reports whether neither side can move.
func (b Board) Over() bool { return b.Moves() == 0 && b.passed().Moves() == 0 }

// Empties returns the number of empty squares.
func (b Board) Empties() int { return count(b.empty()) }

func (b Board) empty() uint64 { return ^(b.Own | b.Opp) }

// FinalScore returns the lead in discs of the side to move, if the game ends here.
// The empty squares go to the winner.
func (b Board) FinalScore() int {
	switch own, opp := count(b.Own), count(b.Opp); {
	case own > opp:
		return 64 - 2*opp
	case own < opp:
		return 2*own - 64
	}
	return 0
}
