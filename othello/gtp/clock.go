package gtp

import "time"

// clock is one side's time under Canadian byo-yomi: some main time,
// then any number of periods, each for a fixed number of moves.
type clock struct {
	main, period time.Duration
	periodMoves  int

	running bool
	left    time.Duration
	moves   int // still to make in this period; zero during main time
}

const (
	// reserve is kept back for delays, and because front ends round to whole seconds.
	reserve = time.Second
	// instantEmpties is where the rest of a game takes no time worth planning for.
	instantEmpties = 14
)

func (c *clock) reset() {
	unlimited := c.period > 0 && c.periodMoves == 0 || c.main == 0 && c.period == 0
	c.running, c.left, c.moves = !unlimited, c.main, 0
	c.startPeriodIfDue()
}

func (c *clock) set(left time.Duration, moves int) {
	if c.period > 0 && c.periodMoves == 0 { // the protocol's way to say "no limit"
		return
	}
	c.running, c.left, c.moves = true, left, moves
	c.startPeriodIfDue()
}

func (c *clock) startPeriodIfDue() {
	if c.moves == 0 && c.left <= 0 && c.periodMoves > 0 {
		c.left, c.moves = c.left+c.period, c.periodMoves
	}
}

// spend charges a move, for front ends that never send time_left.
func (c *clock) spend(used time.Duration) {
	c.left -= used
	if c.moves > 0 {
		if c.moves--; c.moves == 0 {
			c.left = 0
		}
	}
	c.startPeriodIfDue()
}

// allowance shares the time left among the moves that need it. Zero means no limit.
func (c *clock) allowance(empties int) time.Duration {
	if !c.running {
		return 0
	}
	share := func(total time.Duration, moves int) time.Duration {
		return (total - min(reserve, total/4)) / time.Duration(moves)
	}
	toPlay := max(0, empties-instantEmpties)/2 + 2
	allowance := share(c.left, toPlay)
	if c.moves > 0 {
		allowance = share(c.left, min(c.moves, toPlay))
	} else if c.periodMoves > 0 {
		allowance = max(allowance, share(c.period, c.periodMoves))
	}
	return max(allowance, time.Millisecond)
}
