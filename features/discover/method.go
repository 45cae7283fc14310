package discover

import (
	"fmt"
	"os"
	"strconv"

	"zenith/transform"
)

// Critic is a way to turn games into preference pairs.
type Critic uint8

const (
	// Returns ranks the positions of each phase by their λ-returns.
	Returns Critic = iota
	// WinnersMoves prefers each move of a game's winner to its siblings.
	WinnersMoves
)

// Method is the settings of the cycle that make it one system or another.
type Method struct {
	Transformations []transform.Transformation
	Critic          Critic
	Phases          int
	Cycles          int
	MaxActive       int

	// Develop is how many new features a cycle makes from those of highest worth, and Explore how
	// many it makes from those nearest to the goal, whatever their worth.
	Develop, Explore int

	// Turnover makes every new feature active, with its values scaled to [-1, 1], and retires as
	// many old ones by |weight| / cost. Otherwise features enter and leave by their effect on error.
	Turnover bool
}

// DefaultMethod is the name of the method that works best.
const DefaultMethod = "default"

// MethodNames lists the methods that MethodNamed knows.
func MethodNames() []string { return []string{DefaultMethod, "paper"} }

// MethodNamed returns the default method, or the system of Fawcett (1991).
func MethodNamed(name string) (Method, error) {
	switch name {
	case DefaultMethod:
		return Method{Transformations: transform.All(), Phases: int(knob("PHASES", 8)), Cycles: int(knob("CYCLES", 12)), MaxActive: 100, Develop: int(knob("DEV", 800)), Explore: int(knob("EXP", 200))}, nil
	case "paper":
		return Method{Transformations: transform.Paper(), Critic: WinnersMoves, Phases: 1, Cycles: 25, MaxActive: 30, Develop: 10, Turnover: true}, nil
	}
	return Method{}, fmt.Errorf("there is no method %q; choose from %v", name, MethodNames())
}

func knob(name string, usual float64) float64 {
	if x, err := strconv.ParseFloat(os.Getenv("Z_"+name), 64); err == nil {
		return x
	}
	return usual
}
