package report

import (
	"context"
	"fmt"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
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
	Steps     []Step                  `json:"steps"` // of every feature's line from the rules

	// The sheet of what was learned.
	Ideas        []string `json:"ideas"` // the ids of its features, the most useful first
	Introduction string   `json:"introduction"`
	BySize       *Panel   `json:"bySize,omitempty"`
	units        string   // what the worths on it mean
}

// Step is one derivation in a line from the rules. Lines that begin alike share their steps.
type Step struct {
	explain.Step
	Before int `json:"before"` // the index of the step before it, or -1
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
	Name     string           `json:"name,omitempty"`
	Meaning  *explain.Meaning `json:"meaning,omitempty"` // of a feature that the model plays or explains with
	Line     int              `json:"line"`              // the index of the last step of its line from the rules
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
	lines    explain.Lines
	diagram  *explain.Diagram
	examples *explain.Examples
	guide    *explain.Guide
}

func examplesOf(ctx context.Context, a *arena.Arena, m *models.Model) (*explain.Examples, error) {
	if m.Bridge != nil {
		return explain.ExamplesAmong(m.Rules, m.Bridge.Examples()), nil
	}
	return explain.NewExamples(ctx, a.Game.Clone())
}

func newExplorer(ctx context.Context, a *arena.Arena, m *models.Model) (*Explorer, error) {
	examples, err := examplesOf(ctx, a, m)
	if err != nil {
		return nil, err
	}
	guide, err := m.Guide(ctx, a)
	if err != nil {
		return nil, err
	}
	d := describer{m.Model, m.ByName(), explain.NewLines(m.Model), explain.NewDiagram(m.Rules, explain.Style{}), examples, guide}
	list, parents := flatten(explain.NewTree(m.Model, m.Features))
	described, err := harness.MapWith(ctx, len(list), harness.Workers(0, m.Rules.NewCompiler), func(c *compile.Compiler, i int) (Feature, error) {
		return d.describe(ctx, c, list[i], parents[i])
	})
	if err != nil {
		return nil, err
	}
	e := &Explorer{
		Frame: d.diagram.Frame(), Sides: arena.SideNames(m.Rules), Phases: m.Phases, Features: described,
		Positions: map[int]explain.Picture{}, Cycles: []Cycle{}, Known: a.KnownNames(), Theory: m.Rules.Theory.Source, units: guide.Units(),
	}
	for _, f := range described {
		if _, ok := e.Positions[f.Position]; !ok {
			e.Positions[f.Position] = d.diagram.Picture(examples.States[f.Position])
		}
	}
	e.addLines(d.lines, list)
	return e, nil
}

// addLines stores the line of each feature, which are in the order of a list.
func (e *Explorer) addLines(lines explain.Lines, list []*features.Feature) {
	type key struct {
		before             int
		id, how, statement string
	}
	indexes := map[key]int{}
	for i, f := range list {
		last := -1
		for _, step := range lines.Of(f) {
			k := key{last, step.ID, fmt.Sprint(step.Transformation, step.Parents), step.Clause}
			if _, stored := indexes[k]; !stored {
				indexes[k], e.Steps = len(e.Steps), append(e.Steps, Step{step, last})
			}
			last = indexes[k]
		}
		e.Features[i].Line = last
	}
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
	for _, line := range d.lines.Main(f) {
		described.Changes = append(described.Changes, explain.NewChange(d.index, d.model.Rules.Symmetries, line[len(line)-1].Derivation))
	}
	inUse := d.guide.IsInUse(f)
	if inUse || f.KnownAs != "" {
		described.Name, described.KnownAs = d.guide.Name(f), d.guide.KnownName(f)
	}
	if inUse {
		meaning, err := d.guide.Meaning(ctx, f)
		if err != nil {
			return described, err
		}
		summary := d.guide.Summarize(f)
		described.Meaning, described.Benefit, described.Range = &meaning, summary.Benefit, summary.Range
		described.Weights, described.OpponentWeights = summary.Weights, summary.OpponentWeights
	}
	if f.Clause.Cells() != nil {
		described.Table, err = d.table(ctx, f, d.examples.States[0])
		return described, err
	}
	described.Position, described.Counts, err = d.examples.For(c, f, inUse || f.KnownAs != "")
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
