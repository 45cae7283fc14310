package othello

// stabilitySurplus is how far, in final lead, the opponent's discs must exceed those
// needed for a cut-off before enough of them are likely to be stable.
const stabilitySurplus = 20

var (
	// axisOpen holds the squares that have a neighbour on both sides along each axis.
	axisOpen = [4]uint64{innerFiles, ^uint64(rank1 | rank8), ^uint64(border), ^uint64(border)}

	// axisSpread holds the squares that one, two and four steps along an axis can land on.
	axisSpread = func() (landings [3]rayPair) {
		for i := range landings {
			for s, ray := range rays {
				for axis, step := range axisSteps {
					landings[i].up[axis] |= ray.up[axis] & (1 << s << (step << i))
					landings[i].down[axis] |= ray.down[axis] & (1 << s >> (step << i))
				}
			}
		}
		return landings
	}()
)

// stableDiscs returns some of the discs that can never be flipped: those that, along each axis,
// lie on a full line or touch the border or another such disc. They bound the final score.
func stableDiscs(discs, empty uint64) uint64 {
	across, down, falling, rising := exposed(empty, 0), exposed(empty, 1), exposed(empty, 2), exposed(empty, 3)
	var stable uint64
	for {
		next := discs &^ (across&^(stable<<1|stable>>1) | down&^(stable<<8|stable>>8) |
			falling&^(stable<<9|stable>>9) | rising&^(stable<<7|stable>>7))
		if next == stable {
			return stable
		}
		stable = next
	}
}

// exposed returns the squares that a move could bracket along one axis.
func exposed(empty uint64, axis int) uint64 {
	for i := range axisSpread {
		step := axisSteps[axis] << i & 63
		empty |= axisSpread[i].up[axis]&(empty<<step) | axisSpread[i].down[axis]&(empty>>step)
	}
	return empty & axisOpen[axis]
}
