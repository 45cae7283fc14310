package othello

// stableDiscs returns some of the discs that can never be flipped: those that, along each axis,
// lie on a full line or touch the border or another such disc. They bound the final score.
func stableDiscs(discs, empty uint64) uint64 {
	const sides, ends = fileA | fileH, rank1 | rank8
	across := sides | ^spread(empty, 1, fileA, fileH)
	down := ends | ^spread(empty, 8, 0, 0)
	falling := border | ^spread(empty, 9, fileA, fileH)
	rising := border | ^spread(empty, 7, fileH, fileA)
	var stable uint64
	for {
		next := discs & (across | stable<<1 | stable>>1) & (down | stable<<8 | stable>>8) &
			(falling | stable<<9 | stable>>9) & (rising | stable<<7 | stable>>7)
		if next == stable {
			return stable
		}
		stable = next
	}
}

// spread returns the lines along one axis that meet a set. A step
// up the board cannot land on wrapUp, nor a step down on wrapDown.
func spread(set uint64, step uint, wrapUp, wrapDown uint64) uint64 {
	up, down := ^wrapUp, ^wrapDown
	for range 3 {
		set |= up&(set<<step) | down&(set>>step)
		up, down, step = up&(up<<step), down&(down>>step), 2*step
	}
	return set
}
