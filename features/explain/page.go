package explain

import (
	"context"
	"slices"

	"zenith/features"
	"zenith/theory/game"
)

// Page is all that there is to say of one feature.
type Page struct {
	Summary
	Sentence string    `json:"sentence"`
	Verdict  string    `json:"verdict,omitempty"`
	Maps     []HeatMap `json:"maps,omitempty"`
	Curves   []Curve   `json:"curves,omitempty"`
	Phases   []int     `json:"phases"` // the progress at which each begins
	// Derivations holds the main ones, each as its steps from the goal.
	Derivations      [][]Step `json:"derivations"`
	OtherDerivations int      `json:"other_derivations"`
	// A count has a Tally for each side, and a table has a Lookup.
	Mover    *Tally  `json:"mover,omitempty"`
	Opponent *Tally  `json:"opponent,omitempty"`
	Table    *Lookup `json:"table,omitempty"`

	guide   *Guide
	feature *features.Feature
	state   game.State
}

// Page describes a feature, and what it counts or looks up in a state.
func (g *Guide) Page(ctx context.Context, f *features.Feature, s game.State) (*Page, error) {
	meaning, err := g.Meaning(ctx, f)
	if err != nil {
		return nil, err
	}
	m, weighed := g.weighed(f)
	p := &Page{
		Summary: g.Summarize(f), Sentence: Sentence(g.Narrator, f.Clause), Verdict: meaning.Verdict, Maps: meaning.Maps, Curves: meaning.Curves,
		Phases: m.Phases, Derivations: [][]Step{}, guide: g, feature: weighed, state: s,
	}
	if len(f.Derivations) > 0 {
		p.Derivations = NewLines(g.model).Main(f)
	}
	p.OtherDerivations = len(f.Derivations) + f.Unloaded - len(p.Derivations)
	if f.Clause.Cells() != nil {
		p.Table, err = g.Lookup(ctx, f, s)
		return p, err
	}
	light, err := newSpotlight(m.Rules.NewCompiler(), f)
	if err != nil {
		return nil, err
	}
	mover := m.Rules.Mover(s)
	tallies := []**Tally{&p.Mover, &p.Opponent}[:m.Rules.Players()]
	for side, field := range tallies {
		t := light.Tally(mover^side, s)
		t.Named = slices.DeleteFunc(light.namedCells(g.WithSetsUnfolded(f.Clause), mover^side, s), func(cell int) bool { return slices.Contains(t.Cells, cell) })
		*field, p.Range = t, [2]float64{min(p.Range[0], t.Value), max(p.Range[1], t.Value)}
	}
	return p, nil
}
