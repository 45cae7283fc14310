package game

import "time"

// Allowance returns the time to spend on a move, given what is left on a clock, what each move adds
// to it, and how many moves it must last.
func Allowance(left, increment time.Duration, moves int) time.Duration {
	const reserve = 50 * time.Millisecond // for delays on the way
	usable := left - min(reserve, left/4)
	return max(time.Millisecond, min(usable, (usable+increment*time.Duration(moves-1))/time.Duration(max(1, moves))))
}
