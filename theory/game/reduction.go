package game

import "math"

// logarithms holds ten times the natural logarithm of small numbers.
var logarithms = func() (table [64]int) {
	for n := 1; n < len(table); n++ {
		table[n] = int(math.Round(10 * math.Log(float64(n))))
	}
	return table
}()

// reduction returns how many plies less a move is searched at first, for coming late in the order.
// Where the forcing moves are known, they are spared, and the others can be reduced more.
func (t *Thread) reduction(f *frame, m Move, tried, depth int, onMainLine bool) int {
	if !t.selective || depth < 3 || t.tactics.quiesces && t.tactics.isForcing(f, m) {
		return 0
	}
	hundredths := logarithms[min(depth, len(logarithms)-1)] * logarithms[min(tried, len(logarithms)-1)] / 2
	if t.tactics.quiesces {
		hundredths = hundredths*7/5 + 50
	}
	if onMainLine {
		hundredths = hundredths * 2 / 3
	}
	return min(depth-2, hundredths/100)
}

// mostExtendedPly keeps an endless exchange from being followed for ever.
const mostExtendedPly = 40

// extension returns how many plies more the table's move is searched, for being a recapture on the main line.
func (t *Thread) extension(f *frame, m Move, onMainLine bool) int {
	if onMainLine && t.selective && t.tactics.quiesces && f.ply < mostExtendedPly && t.tactics.isForcing(f, m) && t.tactics.isRecapture(f, m) {
		return 1
	}
	return 0
}
