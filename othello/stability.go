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

// exposure holds, for each axis, the squares that a move could bracket along it.
type exposure [4]uint64

func exposureTo(empty uint64) exposure {
	return exposure{
		axisOpen[0] & lines(empty, 0, 1), axisOpen[1] & lines(empty, 1, 8),
		axisOpen[2] & lines(empty, 2, 9), axisOpen[3] & lines(empty, 3, 7),
	}
}

// lines returns the lines along one axis that meet a set.
func lines(set uint64, axis int, step uint) uint64 {
	for i := range axisSpread {
		set |= axisSpread[i].up[axis]&(set<<(step&63)) | axisSpread[i].down[axis]&(set>>(step&63))
		step *= 2
	}
	return set
}

// stable returns some of the discs that can never be flipped: those that, along each axis,
// lie on a full line or touch the border or another such disc. They bound the final score.
func (e exposure) stable(discs uint64) uint64 {
	var stable uint64
	for {
		next := discs &^ (e[0]&^(stable<<1|stable>>1) | e[1]&^(stable<<8|stable>>8) |
			e[2]&^(stable<<9|stable>>9) | e[3]&^(stable<<7|stable>>7))
		if next == stable {
			return stable
		}
		stable = next
	}
}
