package explain

import (
	"context"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Page is all that there is to say of one feature.
type Page struct {
	Summary
	Phases []int `json:"phases"` // the progress at which each begins
	// Derivations holds the main ones, each as its steps from the goal.
	Derivations      [][]Step `json:"derivations"`
	OtherDerivations int      `json:"other_derivations"`
	Mover            Tally    `json:"mover"`
	Opponent         Tally    `json:"opponent"`

	feature *features.Feature
	rules   *compile.Rules
	state   game.State
}

// Tally is what a feature counts for one side in a state.
type Tally struct {
	Value   float64    `json:"value"`
	Counted [][]string `json:"counted"` // the values of the counted variables

	cells []int
}

// NewPage describes a feature, and what it counts in a state.
func NewPage(m *features.Model, f *features.Feature, s game.State) (*Page, error) {
	compiler := m.Rules.NewCompiler()
	count, err := f.Compile(compiler)
	if err != nil {
		return nil, err
	}
	tally := func(role int) Tally {
		tuples := compiler.Counted(count, role, s)
		t := Tally{Value: f.Clause.Shape.Of(len(tuples)), Counted: [][]string{}}
		for _, tuple := range tuples {
			names := make([]string, len(tuple))
			for i, value := range tuple {
				names[i] = value.String()
				value.Walk(func(part theory.Term) { t.cells = append(t.cells, m.Rules.Board.Index(part)) })
			}
			t.Counted = append(t.Counted, names)
		}
		slices.SortFunc(t.Counted, slices.Compare)
		return t
	}
	mover, index := m.Rules.Mover(s), m.ByName()
	p := &Page{Summary: Summarize(f), Phases: m.Phases, Derivations: [][]Step{}, Mover: tally(mover), Opponent: tally(1 - mover), feature: f, rules: m.Rules, state: s}
	for _, i := range f.MainDerivations() {
		p.Derivations = append(p.Derivations, steps(index, features.Parent{Name: f.Name, Derivation: i}))
	}
	p.OtherDerivations = len(f.Derivations) + f.Unloaded - len(p.Derivations)
	return p, nil
}

// steps follows first parents back from a clause, and returns the way from the goal.
func steps(index map[string]*features.Feature, from features.Parent) []Step {
	var way []Step
	for seen := map[features.Parent]bool{}; !seen[from]; {
		seen[from] = true
		f := index[from.Name]
		if f == nil || from.Derivation >= len(f.Derivations) { // a person removed or rewrote it
			break
		}
		d := f.Derivations[from.Derivation]
		if way = append(way, newStep(f, d)); len(d.Parents) > 0 {
			from = d.Parents[0]
		}
	}
	slices.Reverse(way)
	return way
}

// Example returns a state in which a feature has something to count: of those in some random games,
// the nearest to the middle of its game.
func Example(ctx context.Context, g game.Game, f *features.Feature) (game.State, error) {
	const games = 16
	var states []game.State
	var distances []int
	for i := range games {
		record, err := game.RandomGame(ctx, g, harness.Rand(0, "example", i))
		if err != nil {
			return nil, err
		}
		for ply, s := range record.States {
			middle := len(record.States) / 2
			states, distances = append(states, s), append(distances, max(ply-middle, middle-ply))
		}
	}
	meter, err := features.NewMeter(g.Rules(), []*features.Feature{f})
	if err != nil {
		return nil, err
	}
	readings, err := meter.Read(ctx, states)
	for i, r := range readings {
		if r.Counts[0].Own == 0 {
			distances[i] += game.MaxPlies
		}
	}
	return states[slices.Index(distances, slices.Min(distances))], err
}
