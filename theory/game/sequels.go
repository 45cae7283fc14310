package game

// sequels is what a thread has learned of pairs of moves: how often one has settled a state one or two
// plies after another. Each earlier move has a row of credits, by the later move. Rows may overlap,
// so that the table stays in the processor's cache however many moves a game has.
type sequels struct {
	credits []int16 // nil until a search wants them
	moves   int
	wanted  bool
}

const (
	// sequelDepth is the depth from which a selective search visits enough states to learn from.
	sequelDepth = 5
	rowBits     = 16

	mostCredit    = 1 << 14
	creditForAPly = 750 // of the depth at which a move was tried
	mostReward    = mostCredit / 2
)

// prepare says whether the next search is to use the table.
func (s *sequels) prepare(wanted bool, moves int) {
	if s.wanted, s.moves = wanted, moves; wanted && s.credits == nil {
		s.credits = make([]int16, 1<<rowBits+moves)
	}
}

// rows returns the credits of a frame's moves after the last move, and after the one before that.
func (s *sequels) rows(f *frame) (last, earlier []int16) {
	before := [2]Move{NoMove, NoMove}
	if f.parent != nil {
		if before[0] = f.parent.played; f.parent.parent != nil {
			before[1] = f.parent.parent.played
		}
	}
	row := func(back int) []int16 {
		const spread = 0x9e3779b1
		start := uint32((int(before[back])*2+back)*Chance+f.turn) * spread >> (32 - rowBits)
		return s.credits[start:][:s.moves]
	}
	return row(0), row(1)
}

// noteCutoff credits the move that settled a frame's state, and debits those that were tried before it.
func (s *sequels) noteCutoff(f *frame, m Move, depth int) {
	if !s.wanted {
		return
	}
	reward := min(mostReward, creditForAPly*depth)
	move := func(credit *int16, towards int) { *credit += int16((towards - int(*credit)) * reward / mostCredit) }
	last, earlier := s.rows(f)
	move(&last[m], mostCredit)
	move(&earlier[m], mostCredit)
	for _, failed := range f.failed {
		move(&last[failed], -mostCredit)
		move(&earlier[failed], -mostCredit)
	}
}
