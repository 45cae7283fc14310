package report

import (
	"context"

	"zenith/cmd/internal/arena"
	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Explorer is a model's features, for the page to arrange as a tree.
type Explorer struct {
	Frame     explain.Frame           `json:"frame"`
	Sides     [compile.Roles]string   `json:"sides"`
	Phases    []int                   `json:"phases"`
	Features  []Feature               `json:"features"`  // in the tree's order: each comes before its descendants
	Positions map[int]explain.Picture `json:"positions"` // those that the features' examples name
	Cycles    []Cycle                 `json:"cycles"`
	Known     []string                `json:"known"` // the names that a feature of this game could earn
	Theory    string                  `json:"theory"`
}

// Cycle is what the explorer needs of a cycle of the run.
type Cycle struct {
	Games   int      `json:"games"`
	Entered []string `json:"entered"`
	Left    []string `json:"left"`
}

// Feature is all that the page says of one feature.
type Feature struct {
	ID       string           `json:"id"`
	Parent   int              `json:"parent"` // its index, or -1
	Active   bool             `json:"active,omitempty"`
	KnownAs  string           `json:"knownAs,omitempty"`
	Brief    string           `json:"brief"`
	Prolog   string           `json:"prolog"`
	Sentence string           `json:"sentence"`
	Gist     string           `json:"gist,omitempty"` // of an active feature
	Benefit  float64          `json:"benefit"`
	Cost     int              `json:"cost"`
	Range    [2]float64       `json:"range"`
	Made     int              `json:"made,omitempty"` // in which cycle, if the run recorded it
	Changes  []explain.Change `json:"changes"`        // its main derivations
	Ways     int              `json:"ways"`           // all its derivations

	Weights         []float64 `json:"weights,omitempty"`
	OpponentWeights []float64 `json:"opponentWeights,omitempty"`

	Position int               `json:"position"`
	Counts   []explain.Glimpse `json:"counts,omitempty"` // there, for the mover and perhaps for its opponent
	Table    *Table            `json:"table,omitempty"`
}

// Table is what the page says of a table.
type Table struct {
	Cells  []int           `json:"cells"`
	Copies int             `json:"copies"`
	Value  float64         `json:"value"`
	Phase  int             `json:"phase"`
	Spread []float64       `json:"spread,omitempty"`
	Best   []Configuration `json:"best,omitempty"`
	Worst  []Configuration `json:"worst,omitempty"`
}

// Configuration is one filling of a table's cells.
type Configuration struct {
	explain.Picture
	Adds float64 `json:"adds"`
}

// describer holds what the descriptions of a model's features share.
type describer struct {
	model    *features.Model
	index    map[string]*features.Feature
	diagram  *explain.Diagram
	examples *explain.Examples
	guide    *explain.Guide
}

func newExplorer(ctx context.Context, a *arena.Arena, m *features.Model) (*Explorer, error) {
	examples, err := explain.NewExamples(ctx, a.Game.Clone())
	if err != nil {
		return nil, err
	}
	guide, err := explain.NewGuide(ctx, m, a.Game.Clone(), nil)
	if err != nil {
		return nil, err
	}
	d := describer{m, m.ByName(), explain.NewDiagram(m.Rules, explain.Style{}), examples, guide}
	list, parents := flatten(explain.NewTree(m, m.Features))
	described, err := harness.MapWith(ctx, len(list), harness.Workers(0, m.Rules.NewCompiler), func(c *compile.Compiler, i int) (Feature, error) {
		return d.describe(ctx, c, list[i], parents[i])
	})
	e := &Explorer{
		Frame: d.diagram.Frame(), Sides: arena.SideNames(m.Rules), Phases: m.Phases, Features: described,
		Positions: map[int]explain.Picture{}, Cycles: []Cycle{}, Known: a.KnownNames(), Theory: m.Rules.Theory.Source,
	}
	for _, f := range described {
		if _, ok := e.Positions[f.Position]; !ok {
			e.Positions[f.Position] = d.diagram.Picture(examples.States[f.Position])
		}
	}
	return e, err
}

// flatten lists a tree's features, each before its descendants, and the index of each one's parent.
func flatten(tree *explain.Tree) (list []*features.Feature, parents []int) {
	var add func(nodes []*explain.Node, parent int)
	add = func(nodes []*explain.Node, parent int) {
		for _, n := range nodes {
			list, parents = append(list, n.Feature), append(parents, parent)
			add(n.Children, len(list)-1)
		}
	}
	add(tree.Roots, -1)
	return list, parents
}

func (d describer) describe(ctx context.Context, c *compile.Compiler, f *features.Feature, parent int) (described Feature, err error) {
	described = Feature{
		ID: f.Name, Parent: parent, Active: f.Active(), KnownAs: f.KnownAs, Brief: f.Clause.Brief(), Prolog: f.Clause.Prolog(f.Name),
		Sentence: explain.Sentence(d.guide.Narrator, f.Clause), Benefit: f.Benefit, Cost: f.Cost, Range: [2]float64{f.Min, f.Max},
		Changes: []explain.Change{}, Ways: len(f.Derivations),
	}
	for _, i := range f.MainDerivations() {
		described.Changes = append(described.Changes, explain.NewChange(d.index, d.model.Rules.Symmetries, f.Derivations[i]))
	}
	if f.Active() {
		described.Gist = d.guide.Phrase(f)
	}
	if f.Clause.Cells() != nil {
		described.Table, err = d.table(ctx, f, d.examples.States[0])
		return described, err
	}
	if f.Active() {
		summary := d.guide.Summarize(f)
		described.Weights, described.OpponentWeights = summary.Weights, summary.OpponentWeights
	}
	described.Position, described.Counts, err = d.examples.For(c, f, f.Active() || f.KnownAs != "")
	return described, err
}

func (d describer) table(ctx context.Context, f *features.Feature, s game.State) (*Table, error) {
	l, err := d.guide.Lookup(ctx, f, s)
	if err != nil {
		return nil, err
	}
	draw := func(list []explain.Configuration) (drawn []Configuration) {
		for _, c := range list {
			drawn = append(drawn, Configuration{d.diagram.Picture(c.State), c.Adds})
		}
		return drawn
	}
	t := &Table{Cells: l.Cells, Copies: l.Copies, Value: l.Value, Phase: l.Phase, Best: draw(l.Best), Worst: draw(l.Worst)}
	if f.Active() {
		t.Spread, err = d.guide.TableSpread(f)
	}
	return t, err
}
