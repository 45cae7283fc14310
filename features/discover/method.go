package discover

import (
	"fmt"

	"zenith/transform"
)

// Critic is a way to turn games into preference pairs.
type Critic uint8

const (
	// Returns ranks the positions of each phase by their λ-returns.
	Returns Critic = iota
	// WinnersMoves prefers each move of a game's winner to its siblings.
	WinnersMoves
	// Siblings ranks the moves of a state by their payoffs. Every method uses it for a game.Wide problem.
	Siblings
)

// Method is the settings of the cycle that make it one system or another.
type Method struct {
	Transformations []transform.Transformation
	Uncombined      []string // the names of any combinations that are left out
	Critic          Critic
	Phases          int
	MaxActive       int
	MaxCost         int // of the active features together

	// A run first has Cycles cycles that make features. If it has games enough, those take
	// FeatureGames, and the rest train tables, in growing cycles of which the first has TableGames.
	// With no TableGames it makes no tables.
	Cycles, FeatureGames, TableGames int

	// Develop is how many new features a cycle makes from those of highest worth, and Explore how
	// many it makes from those nearest to the goal, whatever their worth.
	Develop, Explore int

	// Turnover makes every new feature active, with its values scaled to [-1, 1], and retires as
	// many old ones by |weight| / cost. Otherwise features enter and leave by their effect on error.
	Turnover bool

	// FactsAlone weighs every fact of the state, and makes no other feature.
	FactsAlone bool
}

// The names of the method that works best, and of the baseline that discovers nothing.
const (
	DefaultMethod = "default"
	RawMethod     = "raw"
)

// MethodNames lists the methods that MethodNamed knows.
func MethodNames() []string { return []string{DefaultMethod, "paper", RawMethod} }

// MethodNamed returns the default method, the system of Fawcett (1991), or the baseline.
func MethodNamed(name string) (Method, error) {
	switch name {
	case DefaultMethod:
		return Method{
			Transformations: transform.All(), Phases: 8, MaxActive: 100, MaxCost: 1600,
			Cycles: 14, FeatureGames: 500, TableGames: 2000, Develop: 650, Explore: 70,
		}, nil
	case RawMethod:
		return Method{Phases: 8, Cycles: 14, FeatureGames: 500, FactsAlone: true}, nil
	case "paper":
		return Method{
			Transformations: transform.Paper(), Critic: WinnersMoves, Phases: 1, MaxActive: 30,
			Cycles: 25, FeatureGames: 500, Develop: 10, Turnover: true,
		}, nil
	}
	return Method{}, fmt.Errorf("there is no method %q; choose from %v", name, MethodNames())
}
