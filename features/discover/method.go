package discover

import (
	"fmt"

	"zenith/features"
	"zenith/theory"
	"zenith/transform"
)

// Critic is a way to turn games into preference pairs.
type Critic uint8

const (
	// Returns ranks the positions of each phase by their λ-returns.
	Returns Critic = iota
	// WinnersMoves prefers each move of a game's winner to its siblings.
	WinnersMoves
	// Siblings ranks the moves of a state by their payoffs. Every method uses it for a game.BatchProblem.
	Siblings
)

// Method is the settings of the cycle that make it one system or another.
type Method struct {
	Transformations []transform.Transformation
	Definers        []transform.Definer
	Uncombined      []string             // the names of any combinations that are left out
	Forms           []features.ShapeKind // in which a count may also be weighed; Tabulated allows patterns
	Critic          Critic
	Phases          int

	// A finished model has at most MaxActive features. Until then a run keeps at least Working.
	MaxActive, Working int

	// An active feature has at most MaxConditions conditions, and a features.Clause.Effort of at most MaxEffort.
	MaxConditions int
	MaxEffort     float64

	// MakesSense, if set, rules out further clauses that a reader could do nothing with.
	MakesSense func(*theory.Theory, features.Clause) bool

	// To be active, a feature must remove a share of the error that the others leave: LinePrice, and
	// EffortPrice times the cube of its effort, and OperationPrice for each operation that it costs a search.
	// ColumnPrice is for each weight that it has in a phase.
	LinePrice, EffortPrice, OperationPrice, ColumnPrice float64

	// Chance is how many examples' worth of error a useless weight is taken to explain, and Caution
	// holds back features that cancel each other. See ltu.NewSelection and ltu.Input.
	Chance, Caution float64

	// Lambda is the weight of the next position's value in a position's own; the rest is its search's.
	Lambda float64

	// A game is studied along detours of at most DetourLength searched positions. In the last cycle,
	// those of one game have about DetourMoves legal moves in all.
	DetourLength, DetourMoves int

	// Evenness is how many other games a detour is offered, to start from the most even.
	Evenness int

	// Each candidate is first tried on TrialExamples examples, with the phases in TrialStages groups.
	// Zero suits a dozen features that learn from values.
	TrialExamples, TrialStages int

	// Retried is how many old candidates are tried again in each cycle.
	Retried int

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

const lambda = 0.85

// MethodNames lists the methods that MethodNamed knows.
func MethodNames() []string { return []string{DefaultMethod, "paper", RawMethod} }

// MethodNamed returns the default method, the system of Fawcett (1991), or the baseline.
func MethodNamed(name string) (Method, error) {
	switch name {
	case DefaultMethod:
		return Method{
			Transformations: transform.All(), Definers: transform.Definers(), Phases: 8,
			Forms:     []features.ShapeKind{features.Curve, features.Map, features.RoleMap, features.Listed, features.Tabulated},
			MaxActive: DefaultSize, Working: 14, MaxConditions: 4, MaxEffort: 7, MakesSense: isOneIdea,
			LinePrice: 0.0012, EffortPrice: 0.000037, OperationPrice: 0.000016, Chance: 0.8, Caution: 0.06, Retried: 30,
			Lambda: 0.9, DetourLength: 16, DetourMoves: 2600, Evenness: 2,
			Cycles: 10, FeatureGames: 500, TableGames: 2000, Develop: 220, Explore: 70,
		}, nil
	case RawMethod:
		return Method{Phases: 8, Lambda: 0.9, DetourLength: 16, DetourMoves: 2600, Evenness: 2, Cycles: 10, FeatureGames: 500, FactsAlone: true}, nil
	case "paper":
		return Method{
			Transformations: transform.Paper(), Critic: WinnersMoves, Phases: 1, MaxActive: 30, Lambda: lambda,
			Cycles: 25, FeatureGames: 500, Develop: 10, Turnover: true,
		}, nil
	}
	return Method{}, fmt.Errorf("there is no method %q; choose from %v", name, MethodNames())
}

func (m Method) workingSize() int { return max(m.MaxActive, m.Working) }

func (m Method) price(effort float64, operations int) float64 {
	return m.LinePrice + m.EffortPrice*effort*effort*effort + m.OperationPrice*float64(operations)
}

func (p *pool) makesSense(c features.Clause) bool {
	return p.method.MakesSense == nil || p.method.MakesSense(p.rules.Theory, c)
}

// isOneIdea rules out a product of two ideas, such as "my discs, when the opponent can move".
func isOneIdea(t *theory.Theory, c features.Clause) bool { return c.IsConnected(t) }

// chooses reports whether the method selects its active features.
func (m Method) chooses() bool { return !m.Turnover && !m.FactsAlone }
