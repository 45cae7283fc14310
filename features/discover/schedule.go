package discover

import (
	"math"
	"slices"
	"time"

	"zenith/theory/game"
)

const (
	fewestGames    = 9 // in a cycle, so that each fold has one
	mostCycleGames = 250_000
)

// schedule says how much each cycle plays, and how deeply.
type schedule struct {
	Settings
	featureCycles, featureGames int
	laterGames                  int // in the cycle after those
	tables                      bool
	branching                   int  // the moves of a usual state
	solved                      bool // the game has a solver
	cutsOff                     bool // it has two players and no chance, so alpha-beta prunes it well
}

func newSchedule(settings Settings, method Method, t *tabulator) schedule {
	s := schedule{Settings: settings, featureGames: settings.Games, laterGames: method.FeatureGames}
	_, s.solved = t.options.StandIn.(game.Solvable)
	s.branching, s.cutsOff = max(2, t.Pool.sample.usualMoves), t.Pool.rules.Players() > 1 && !t.Pool.rules.HasChance
	if s.Games == 0 {
		s.Games, s.featureGames = MaxGames, method.FeatureGames
	}
	if s.tables = t.grid != nil && method.TableGames > 0 && s.Games >= method.FeatureGames+method.TableGames; s.tables {
		s.featureGames, s.laterGames = method.FeatureGames, method.TableGames
	}
	s.featureCycles = min(method.Cycles, (s.featureGames+fewestGames-1)/fewestGames)
	return s
}

// trainsTables reports whether a cycle is one of those that train tables.
func (s schedule) trainsTables(cycle int) bool { return s.tables && cycle > s.featureCycles }

// gamesAfter returns the number of games played by the end of a cycle, given those before it.
func (s schedule) gamesAfter(cycle, before int) int {
	if n := s.featureCycles; cycle <= n {
		even := min(s.featureGames, fewestGames*n)
		planned := even*cycle/n + (s.featureGames-even)*cycle*(cycle+1)/(n*(n+1))
		return max(planned, before+1) // a run that was begun without tables may be ahead of the plan
	}
	games := s.laterGames
	if s.tables {
		games = int(min(mostCycleGames, float64(s.laterGames)*math.Pow(s.growth(), float64(cycle-s.featureCycles-1))))
	}
	if before+games+games/2 > s.Games {
		return s.Games
	}
	return before + games
}

// growth is how many times more games each cycle of tables plays than the last. Without a solver, what
// the end of a game teaches needs more cycles to reach its beginning.
func (s schedule) growth() float64 {
	if s.solved {
		return 1.5
	}
	return 1.3
}

// effort is how hard the searches work until some number of games. Deeper labels pay once there are many,
// and the deepest once the window has no room for more.
type effort struct {
	games  int
	leaves int // of the smallest tree that proves a score
	exact  int
}

var efforts = []effort{{25_000, 50, 10}, {60_000, 100, 12}, {2_000_000, 300, 14}, {math.MaxInt, 1600, 16}}

// limits returns how far the searches of a cycle look.
func (s schedule) limits(cycle, gamesBefore int) game.Limits {
	e := efforts[0]
	if !s.trainsTables(cycle) {
		e.leaves = 0
	} else if s.From == "" { // given games were played by better than a shallow search
		e = efforts[slices.IndexFunc(efforts, func(e effort) bool { return gamesBefore < e.games })]
	}
	// A game without a solver needs quiescence, which only a selective search has.
	return game.Limits{Depth: s.depthWithin(e.leaves), Exact: e.exact, Selective: !s.solved}
}

// mostLeavesOfTwoPlies is where a search of two plies costs too much, even if it is the least that is wanted.
const mostLeavesOfTwoPlies = 600

// depthWithin returns the greatest depth at which a search need visit no more than some leaves. It is
// two if that is more, since one ply sees no reply.
func (s schedule) depthWithin(leaves int) int {
	if s.leastLeaves(2) > mostLeavesOfTwoPlies {
		return 1
	}
	depth := 2
	for s.leastLeaves(depth+1) <= float64(leaves) {
		depth++
	}
	return depth
}

// leastLeaves is the size of the smallest tree that proves a score. Only an opponent's moves can be cut off.
func (s schedule) leastLeaves(depth int) float64 {
	moves := float64(s.branching)
	if !s.cutsOff {
		return math.Pow(moves, float64(depth))
	}
	return math.Pow(moves, float64(depth/2)) + math.Pow(moves, float64((depth+1)/2))
}

// What is still to come costs about this many times what a cycle has spent on learning: the next cycle's
// learning, and then the choice of the final features, or of the readable ones beside tables.
const (
	nextLearning     = 1.3
	finalChoice      = 1
	choiceOfReadable = 4
)

// timeLeft returns what remains of the run's time after some cycles.
func (s schedule) timeLeft(log []Cycle) time.Duration {
	if s.Time == 0 {
		return math.MaxInt64
	}
	left := s.Time
	for _, c := range log {
		left -= duration(c.Seconds)
	}
	return left
}

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

// playingTime returns how long the next cycle may spend on its games, given the cycles so far. It
// keeps back what learning from them, and ending the run, are likely to take.
func (s schedule) playingTime(log []Cycle) time.Duration {
	if s.Time == 0 || len(log) == 0 {
		return s.timeLeft(log)
	}
	learning := func(c Cycle) float64 { return c.Seconds - c.PlayingSeconds }
	ending := finalChoice * learning(log[len(log)-1])
	if s.trainsTables(len(log) + 1) {
		ending = choiceOfReadable * learning(log[s.featureCycles-1])
	}
	return s.timeLeft(log) - duration(nextLearning*learning(log[len(log)-1])+ending)
}

// finished reports whether a run has used up its games or its time.
func (s schedule) finished(log []Cycle) bool {
	if len(log) == 0 {
		return false
	}
	last := log[len(log)-1]
	return last.Games >= s.Games || s.playingTime(log).Seconds() < last.PlayingSeconds/4
}
