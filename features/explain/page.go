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
	// A count has a Tally for each side, and a table has a Lookup.
	Mover    *Tally  `json:"mover,omitempty"`
	Opponent *Tally  `json:"opponent,omitempty"`
	Table    *Lookup `json:"table,omitempty"`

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

// NewPage describes a feature, and what it counts or looks up in a state.
func NewPage(ctx context.Context, m *features.Model, g game.Game, f *features.Feature, s game.State) (p *Page, err error) {
	p = &Page{Summary: Summarize(f), Phases: m.Phases, Derivations: [][]Step{}, feature: f, rules: m.Rules, state: s}
	index := m.ByName()
	for _, i := range f.MainDerivations() {
		p.Derivations = append(p.Derivations, steps(index, features.Parent{Name: f.Name, Derivation: i}))
	}
	p.OtherDerivations = len(f.Derivations) + f.Unloaded - len(p.Derivations)
	if f.Clause.Cells() != nil {
		p.Table, err = newLookup(ctx, m, g, f, s)
		return p, err
	}
	compiler, mover := m.Rules.NewCompiler(), m.Rules.Mover(s)
	count, err := f.Compile(compiler)
	if err != nil {
		return nil, err
	}
	p.Mover, p.Opponent = p.tally(compiler.Counted(count, mover, s)), p.tally(compiler.Counted(count, 1-mover, s))
	return p, nil
}

func (p *Page) tally(tuples [][]theory.Term) *Tally {
	t := &Tally{Value: p.feature.Clause.Shape.Of(len(tuples)), Counted: [][]string{}}
	for _, tuple := range tuples {
		theory.ListOf(tuple...).Walk(func(part theory.Term) { t.cells = append(t.cells, p.rules.Board.Index(part)) })
		t.Counted = append(t.Counted, names(tuple))
	}
	slices.SortFunc(t.Counted, slices.Compare)
	return t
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
