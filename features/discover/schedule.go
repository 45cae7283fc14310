package discover

import (
	"math"
	"time"

	"zenith/theory/game"
)

const (
	fewestGames    = 9 // in a cycle, so that each fold has one
	mostCycleGames = 40_000
	cycleGrowth    = 1.5
)

// schedule says how much each cycle plays, and how deeply.
type schedule struct {
	Settings
	featureCycles, featureGames int
	laterGames                  int // in the cycle after those
	tables                      bool
}

func newSchedule(settings Settings, method Method, canTabulate bool) schedule {
	s := schedule{Settings: settings, featureGames: settings.Games, laterGames: method.FeatureGames}
	if s.Games == 0 {
		s.Games, s.featureGames = MaxGames, method.FeatureGames
	}
	if s.tables = canTabulate && method.TableGames > 0 && s.Games >= method.FeatureGames+method.TableGames; s.tables {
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
		return even*cycle/n + (s.featureGames-even)*cycle*(cycle+1)/(n*(n+1))
	}
	games := s.laterGames
	if s.tables {
		games = int(min(mostCycleGames, float64(s.laterGames)*math.Pow(cycleGrowth, float64(cycle-s.featureCycles-1))))
	}
	if before+games+games/2 > s.Games {
		return s.Games
	}
	return before + games
}

// limits returns how far the searches of a cycle look. Deeper labels pay once there are many games.
func (s schedule) limits(cycle, gamesBefore int) game.Limits {
	switch {
	case !s.trainsTables(cycle):
		return game.Limits{Depth: 2, Exact: 12}
	case gamesBefore < 25_000 || s.From != "": // given games were played by better than a shallow search
		return game.Limits{Depth: 2, Exact: 10}
	case gamesBefore < 60_000:
		return game.Limits{Depth: 3, Exact: 12}
	case gamesBefore < 400_000:
		return game.Limits{Depth: 4, Exact: 14}
	default:
		return game.Limits{Depth: 6, Exact: 16}
	}
}

// playingTime returns how long the next cycle may spend on its games, given the cycles so far. It
// keeps back what learning from them is likely to take.
func (s schedule) playingTime(log []Cycle) time.Duration {
	if s.Time == 0 {
		return math.MaxInt64
	}
	left := s.Time.Seconds()
	for i, c := range log {
		if left -= c.Seconds; i == len(log)-1 {
			left -= 1.3 * (c.Seconds - c.PlayingSeconds)
		}
	}
	return time.Duration(left * float64(time.Second))
}

// finished reports whether a run has used up its games or its time.
func (s schedule) finished(log []Cycle) bool {
	if len(log) == 0 {
		return false
	}
	last := log[len(log)-1]
	return last.Games >= s.Games || s.playingTime(log).Seconds() < last.PlayingSeconds/4
}
