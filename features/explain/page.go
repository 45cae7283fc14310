package explain

import (
	"context"
	"slices"

	"zenith/features"
	"zenith/features/phrase"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Page is all that there is to say of one feature.
type Page struct {
	Summary
	Sentence string `json:"sentence"`
	Phases   []int  `json:"phases"` // the progress at which each begins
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

// NewPage describes a feature, and what it counts or looks up in a state.
func NewPage(ctx context.Context, m *features.Model, g game.Game, f *features.Feature, s game.State) (p *Page, err error) {
	p = &Page{Summary: Summarize(f), Sentence: Sentence(phrase.New(m.Rules), f.Clause), Phases: m.Phases, Derivations: [][]Step{}, feature: f, rules: m.Rules, state: s}
	index := m.ByName()
	for _, i := range f.MainDerivations() {
		p.Derivations = append(p.Derivations, steps(index, features.Parent{Name: f.Name, Derivation: i}))
	}
	p.OtherDerivations = len(f.Derivations) + f.Unloaded - len(p.Derivations)
	if f.Clause.Cells() != nil {
		p.Table, err = NewTables(ctx, m, g).Lookup(ctx, f, s)
		return p, err
	}
	light, err := NewSpotlight(m.Rules.NewCompiler(), f)
	if err != nil {
		return nil, err
	}
	mover := m.Rules.Mover(s)
	if p.Mover = light.Tally(mover, s); !m.Rules.Solo {
		p.Opponent = light.Tally(1-mover, s)
	}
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
