//go:build !purego

package othello

// The tables that the assembly reads.

// The base-2 logarithms of the bytes that a square takes in squareData and lastFlips.
const (
	squareShift = 8
	lastShift   = 11
)

// evenCost is the cost of trying first a square whose quarter has an even number of empties.
const evenCost = 6

type squareInfo struct {
	up, down [4]uint64
	// A byte shuffle and a mask that leave, for each axis, one square of its line in each byte.
	gather, lines [4]uint64
	bit, quarter  uint64
	cost          uint64 // of trying this square first
	_             [1<<squareShift - 19*8]byte
}

var (
	// axisInner holds the squares that a run along each axis can cross without wrapping round.
	axisInner = [4]uint64{innerFiles, everySquare, innerFiles, innerFiles} //nolint:unused // the assembly uses it

	squareData [64]squareInfo

	// lastFlips is by the one empty square, an axis, and the places on that line that the mover
	// lacks. It holds 2 × the discs that the mover would flip + 64 × those that its opponent would.
	lastFlips [64][4][256]uint16
	// lastGain is by the sum of four lastFlips, plus one if the mover leads.
	// It holds the change in the mover's squares by the end of the game.
	lastGain [2048]int8
)

// laneConstants is what the kernels that play eight moves at once need.
type laneConstants struct {
	numbers             [64]uint8    // 0 to 63
	oddCosts, evenCosts [64]uint8    // eight times each square's
	byWords, byPairs    [2][8]uint64 // orders that interleave the low or the high halves of two vectors
	up, down            [4]uint64    // seven steps along each axis from a1 and from h8, wrapping round

	one, lastSquare, corners, border, notFileA, notFileH uint64
}

var laneData = laneConstants{
	byWords: [2][8]uint64{{0, 8, 1, 9, 2, 10, 3, 11}, {4, 12, 5, 13, 6, 14, 7, 15}},
	byPairs: [2][8]uint64{{0, 1, 8, 9, 2, 3, 10, 11}, {4, 5, 12, 13, 6, 7, 14, 15}},
	one:     1, lastSquare: 63, corners: corners, border: border, notFileA: everySquare &^ fileA, notFileH: everySquare &^ fileH,
}

func init() {
	for s := range Pass {
		describeSquare(s)
		cost := uint8(squareData[s].cost)
		laneData.numbers[s], laneData.oddCosts[s], laneData.evenCosts[s] = uint8(s), 8*cost, 8*(cost+evenCost)
	}
	for axis, step := range axisSteps {
		for distance := step; distance < 8*step; distance += step {
			laneData.up[axis] |= 1 << distance
			laneData.down[axis] |= 1 << 63 >> distance
		}
	}
	for sum := range lastGain {
		switch own, opp := sum>>1&31, sum>>6; {
		case own > 0:
			lastGain[sum] = int8(own + 1)
		case opp > 0:
			lastGain[sum] = int8(-opp)
		default:
			lastGain[sum] = int8(sum)
		}
	}
}

func describeSquare(s Square) {
	info := &squareData[s]
	*info = squareInfo{up: rays[s].up, down: rays[s].down, bit: s.Bit(), quarter: oddQuarters(s.Bit())}
	info.cost = uint64(8 - 2*count(s.Bit()&border) - 6*count(s.Bit()&corners))
	for axis := range info.lines {
		line := info.up[axis] | info.down[axis]
		info.gather[axis], info.lines[axis] = 0x0706050403020100, line
		place, others := s/8, occupiedRanks(line)
		if axis == 0 { // a rank lies in one byte, so copy that to all eight
			info.gather[axis], info.lines[axis] = uint64(s/8)*fileA, 0x8040201008040201
			place, others = s%8, 0xff&^(1<<(s%8))
		}
		fillLastFlips(&lastFlips[s][axis], place, others)
	}
}

func occupiedRanks(set uint64) (ranks uint64) {
	for s := range Squares(set) {
		ranks |= 1 << (s / 8)
	}
	return ranks
}

// fillLastFlips works on a copy of the line in the first rank.
func fillLastFlips(table *[256]uint16, place Square, others uint64) {
	flipped := func(b Board) int { return count(flipsUp(b, rays[place].up[0]) | flipsDown(b, rays[place].down[0])) }
	for own := others; ; own = (own - 1) & others {
		b := Board{own, others &^ own}
		table[0xff&^own] = uint16(2*flipped(b) + 64*flipped(b.passed()))
		if own == 0 {
			return
		}
	}
}
