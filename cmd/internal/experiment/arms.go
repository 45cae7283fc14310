package experiment

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"zenith/features"
	"zenith/features/discover"
	"zenith/transform"
)

// Experiment is one question, and the arms that answer it.
type Experiment struct {
	Name, Title, Question string
	TakesTheories         bool // its arms are theories that the user names
	arms                  []arm
}

// arm is one way to learn. Experiments that have an arm of the same key share its trials.
type arm struct {
	key, label string
	method     string                 // the default, if empty
	vary       func(*discover.Method) // may be nil
	tree       *treeLearner           // if ID3 takes the LTU's place
	inherits   bool                   // it starts with the default arm's active features, and makes no others
	theory     string                 // if not the experiment's own
}

var (
	defaultArm = arm{key: "default", label: "default"}
	paperArm   = arm{key: "paper", label: "paper", method: "paper"}
	rawArm     = arm{key: "raw", label: "LTU on raw facts", method: discover.RawMethod}
	rawTreeArm = arm{key: "id3-raw", label: "ID3 on raw facts", method: discover.RawMethod, tree: &treeLearner{offered: all}}
)

func (a arm) called(label string) arm {
	a.label = label
	return a
}

// All lists the experiments of Fawcett (1991, §4.1 and §4.2).
func All() []Experiment {
	return []Experiment{
		{Name: "methods", Title: "The default method against the paper's", Question: "What do the changes since 1991 gain?",
			arms: []arm{defaultArm, paperArm, rawArm}},
		{Name: "critics", Title: "The paper's features and raw facts, under each critic", Question: "Does the 1991 method owe its results to its features or to its critic?",
			arms: []arm{
				paperArm.called("paper's features, paper's critic"),
				{key: "raw-winners", label: "raw facts, paper's critic", method: discover.RawMethod, vary: takeCriticOf("paper")},
				{key: "paper-returns", label: "paper's features, λ-returns", method: "paper", vary: takeCriticOf(discover.RawMethod)},
				rawArm.called("raw facts, λ-returns"),
			}},
		{Name: "transformations", Title: "Each transformation left out", Question: "Which transformations does discovery need?",
			arms: ablations()},
		{Name: "size", Title: "The size of the feature set", Question: "How few active features will do?",
			arms: slices.Concat(sizes(defaultArm, 3, 6, discover.DefaultSize, 24), sizes(paperArm, 15, 30, 60))},
		{Name: "id3", Title: "ID3 with numeric splits in place of the LTU", Question: "Are the features useful only to a linear threshold unit?",
			arms: []arm{
				defaultArm.called("LTU in the cycle"),
				{key: "id3", label: "ID3 in the cycle", tree: &treeLearner{offered: newAndBest}},
				{key: "id3-inherited", label: "ID3 on the LTU's features", inherits: true, tree: &treeLearner{offered: inherited}},
				rawTreeArm, rawArm,
			}},
		{Name: "baselines", Title: "Data-driven construction, as in FRINGE and CITRE", Question: "Can conjunctions of raw facts do what the theory does?",
			arms: []arm{
				defaultArm.called("Zenith"),
				{key: "fringe", label: "FRINGE", method: discover.RawMethod, tree: &treeLearner{offered: all, construct: fringe}},
				{key: "citre", label: "CITRE", method: discover.RawMethod, tree: &treeLearner{offered: mostUseful, construct: citre}},
				rawTreeArm, rawArm,
			}},
		{Name: "theories", Title: "Othello as others wrote it", Question: "How much depends on the way that the rules are written?",
			TakesTheories: true},
	}
}

// With gives an experiment that takes theories an arm for each, after that of its own theory.
func (e Experiment) With(own string, theories []string) Experiment {
	if e.TakesTheories {
		e.arms = []arm{defaultArm.called(filepath.Base(own))}
		for _, path := range theories {
			e.arms = append(e.arms, arm{key: "theory", label: filepath.Base(path), theory: path})
		}
	}
	return e
}

// takeCriticOf gives a method the way in which another turns games into pairs, and its phases.
func takeCriticOf(name string) func(*discover.Method) {
	other, _ := discover.MethodNamed(name) // it is built in
	return func(m *discover.Method) {
		m.Critic, m.Phases, m.Lambda = other.Critic, other.Phases, other.Lambda
		m.DetourLength, m.DetourMoves, m.Evenness = other.DetourLength, other.DetourMoves, other.Evenness
	}
}

func ablations() []arm {
	var names []string
	for _, t := range transform.All() {
		names = append(names, t.Name)
	}
	for _, d := range transform.Definers() {
		names = append(names, d.Name)
	}
	for _, c := range append(transform.SetCombinations(), transform.Or) {
		names = append(names, c.Name)
	}
	arms := []arm{defaultArm.called("with all")}
	for _, name := range append(names, "curve", "map", "table") {
		arms = append(arms, arm{key: "without-" + name, label: "without " + name, vary: func(m *discover.Method) {
			m.Transformations = slices.DeleteFunc(m.Transformations, func(t transform.Transformation) bool { return t.Name == name })
			m.Definers = slices.DeleteFunc(m.Definers, func(d transform.Definer) bool { return d.Name == name })
			m.Forms = slices.DeleteFunc(m.Forms, func(kind features.ShapeKind) bool { return features.Shape{Kind: kind}.Form() == name })
			m.Uncombined = []string{name}
		}})
	}
	return arms
}

// sizes varies an arm's limit on active features.
func sizes(base arm, limits ...int) []arm {
	usual, _ := base.settle() // its method is built in
	var arms []arm
	for _, limit := range limits {
		a := base.called(fmt.Sprintf("%s, %d features", base.label, limit))
		if limit != usual.MaxActive {
			a.key, a.vary = fmt.Sprint(base.key, "-", limit), func(m *discover.Method) { m.MaxActive = limit }
		}
		arms = append(arms, a)
	}
	return arms
}

// settle returns the arm's method. No arm trains tables.
func (a arm) settle() (discover.Method, error) {
	m, err := discover.MethodNamed(cmp.Or(a.method, discover.DefaultMethod))
	if m.TableGames = 0; a.vary != nil {
		a.vary(&m)
	}
	if a.inherits {
		m.Develop, m.Explore, m.Definers = 0, 0, nil
	}
	return m, err
}

// inherited offers the features that the run was given.
func inherited(e discover.Evidence) []int {
	return bestFirst(e, func(i int) bool { return e.Features[i].Derivations[0].Transformation == discover.UserFeature })
}
