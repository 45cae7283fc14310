package othello

import "math/bits"

// Sets of squares.
const (
	everySquare = 1<<64 - 1
	fileA       = 0x0101010101010101
	fileH       = fileA << 7
	rank1       = 0xff
	rank8       = rank1 << 56
	innerFiles  = ^uint64(fileA | fileH)
	border      = fileA | fileH | rank1 | rank8
	corners     = (fileA | fileH) & (rank1 | rank8)
)

// axisSteps are the bits between neighbours on a rank, a file and the two diagonals.
var axisSteps = [4]uint64{1, 8, 9, 7}

// rayPair holds a set of squares for each way along each axis: towards h8, and towards a1.
type rayPair struct{ up, down [4]uint64 }

// rays holds the squares that each square sees.
var rays = func() (table [64]rayPair) {
	ray := func(s, dx, dy int) (set uint64) {
		for x, y := s%8+dx, s/8+dy; x >= 0 && x < 8 && y >= 0 && y < 8; x, y = x+dx, y+dy {
			set |= 1 << (8*y + x)
		}
		return set
	}
	for s := range table {
		for axis, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			table[s].up[axis] = ray(s, step[0], step[1])
			table[s].down[axis] = ray(s, -step[0], -step[1])
		}
	}
	return table
}()

func portableMoves(b Board) uint64 {
	inner := b.Opp & innerFiles // a run that touched the side would wrap round
	return b.empty() & (runsUp(b.Own, inner, 1) | runsDown(b.Own, inner, 1) |
		runsUp(b.Own, b.Opp, 8) | runsDown(b.Own, b.Opp, 8) |
		runsUp(b.Own, inner, 9) | runsDown(b.Own, inner, 9) |
		runsUp(b.Own, inner, 7) | runsDown(b.Own, inner, 7))
}

// runsUp returns the squares one step past each part of a run of opp that starts beside own.
func runsUp(own, opp uint64, step uint) uint64 {
	run, pairs := opp&(own<<step), opp&(opp<<step)
	run |= opp & (run << step)
	run |= pairs & (run << (2 * step))
	return (run | pairs&(run<<(2*step))) << step
}

func runsDown(own, opp uint64, step uint) uint64 {
	run, pairs := opp&(own>>step), opp&(opp>>step)
	run |= opp & (run >> step)
	run |= pairs & (run >> (2 * step))
	return (run | pairs&(run>>(2*step))) >> step
}

func portableFlips(b Board, s Square) uint64 {
	r := &rays[s%64]
	return flipsUp(b, r.up[0]) | flipsUp(b, r.up[1]) | flipsUp(b, r.up[2]) | flipsUp(b, r.up[3]) |
		flipsDown(b, r.down[0]) | flipsDown(b, r.down[1]) | flipsDown(b, r.down[2]) | flipsDown(b, r.down[3])
}

// flipsUp finds the nearest square of a ray that is not the opponent's.
// If the mover owns it, all before it flip.
func flipsUp(b Board, ray uint64) uint64 {
	stops := ray &^ b.Opp
	stop := stops & -stops
	flipped := ray & (stop - 1)
	if stop&b.Own == 0 {
		flipped = 0
	}
	return flipped
}

func flipsDown(b Board, ray uint64) uint64 {
	stop := uint64(1) << ((bits.Len64(ray&^b.Opp|1) - 1) & 63)
	flipped := ray & (-stop << 1)
	if stop&ray&b.Own == 0 {
		flipped = 0
	}
	return flipped
}

// adjacent returns the squares that are next to some member of a set.
func adjacent(set uint64) uint64 {
	sideways := (set&^fileH)<<1 | (set&^fileA)>>1
	return sideways | (set|sideways)<<8 | (set|sideways)>>8
}
