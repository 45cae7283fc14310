package explain

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"zenith/features"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Lookup is what a table makes of a state. An inactive table has only its copies.
type Lookup struct {
	Copies int     `json:"copies"` // under the symmetries
	Value  float64 `json:"value"`  // what they add to the mover's score
	Phase  int     `json:"phase"`  // the state's, as an index into Phases
	// Best and Worst are among the configurations that recur in that phase of the model's own games.
	Best  []Configuration `json:"best"`
	Worst []Configuration `json:"worst"`

	Cells []int `json:"-"` // of the first copy
}

// Configuration is one filling of a table's cells.
type Configuration struct {
	Facts []string `json:"facts"` // that hold on the cells, with the first role to move
	Adds  float64  `json:"adds"`

	State game.State `json:"-"`
}

// How configurations are chosen.
const (
	fewestSightings     = 3
	shownConfigurations = 4
)

// tables describes a model's tables by a sample of states.
type tables struct {
	model  *features.Model
	played func() ([][]game.State, error) // by phase
}

func newTables(ctx context.Context, m *features.Model, sample func() ([]game.State, error)) *tables {
	return &tables{m, sync.OnceValues(func() ([][]game.State, error) {
		states, err := sample()
		if err != nil {
			return nil, err
		}
		phases, err := phasesOf(ctx, m, states)
		byPhase := make([][]game.State, len(m.Phases))
		for i, phase := range phases {
			byPhase[phase] = append(byPhase[phase], states[i])
		}
		return byPhase, err
	})}
}

// shapeOf returns a table's copies, and the grid that reads them.
func shapeOf(rules *compile.Rules, f *features.Feature) (*features.Grid, *ltu.Table, error) {
	grid, err := features.GridOf(rules, f)
	if err != nil {
		return nil, nil, err
	}
	shape, err := grid.Shape(f.Clause.Cells())
	return grid, shape, err
}

// Lookup tells what a table makes of a state.
func (g *Guide) Lookup(ctx context.Context, f *features.Feature, s game.State) (*Lookup, error) {
	m, f := g.weighed(f)
	t := g.tables[m]
	grid, shape, err := shapeOf(t.model.Rules, f)
	if err != nil {
		return nil, err
	}
	l := &Lookup{Copies: len(shape.Copies), Best: []Configuration{}, Worst: []Configuration{}, Cells: shape.Copies[0]}
	if f.Table == nil {
		return l, nil
	}
	played, err := t.played()
	if err != nil {
		return nil, err
	}
	phases, err := phasesOf(ctx, t.model, []game.State{s})
	if err != nil {
		return nil, err
	}
	l.Phase = phases[0]
	l.Value = Points(total(copyScores(grid, shape, f.Table.Weights(l.Phase), s)))
	sightings := map[int]int{}
	for _, state := range played[l.Phase] {
		for _, cells := range shape.Copies {
			sightings[leastEntry(grid, shape, state, cells)]++
		}
	}
	maps.DeleteFunc(sightings, func(_, n int) bool { return n < fewestSightings })
	weights := f.Table.Weights(l.Phase)
	entries := slices.SortedFunc(maps.Keys(sightings), func(a, b int) int { return cmp.Or(cmp.Compare(weights[b], weights[a]), a-b) })
	configuration := func(entry int) Configuration {
		state := grid.State(l.Cells, entry)
		return Configuration{names(t.model.Rules.Describe(state)), Points(grid.Step() * int(weights[entry])), state}
	}
	for i := range min(shownConfigurations, (len(entries)+1)/2) {
		l.Best, l.Worst = append(l.Best, configuration(entries[i])), append(l.Worst, configuration(entries[len(entries)-1-i]))
	}
	return l, nil
}

// TableSpread returns, for each phase, the root mean square of what an active table adds to a score.
func (g *Guide) TableSpread(f *features.Feature) ([]float64, error) {
	m, f := g.weighed(f)
	t := g.tables[m]
	grid, shape, err := shapeOf(t.model.Rules, f)
	if err != nil {
		return nil, err
	}
	played, err := t.played()
	spread := make([]float64, len(played))
	for phase, states := range played {
		weights := f.Table.Weights(phase)
		for _, s := range states {
			adds := Points(total(copyScores(grid, shape, weights, s)))
			spread[phase] += adds * adds / float64(len(states))
		}
		spread[phase] = math.Sqrt(spread[phase])
	}
	return spread, err
}

// copyScores returns what each copy of a table adds to the mover's score.
func copyScores(grid *features.Grid, shape *ltu.Table, weights []int16, s game.State) []int {
	scores := make([]int, len(shape.Copies))
	for i, cells := range shape.Copies {
		scores[i] = grid.Step() * int(weights[grid.Entry(s, cells)])
	}
	return scores
}

func total(scores []int) (sum int) {
	for _, score := range scores {
		sum += score
	}
	return sum
}

func phasesOf(ctx context.Context, m *features.Model, states []game.State) ([]int, error) {
	readings, err := read(ctx, m.Rules, states)
	phases := make([]int, len(readings))
	for i, r := range readings {
		phases[i] = m.Phase(r.Progress)
	}
	return phases, err
}

// leastEntry is the same for configurations that are mirror images on the same cells.
func leastEntry(grid *features.Grid, shape *ltu.Table, s game.State, cells []int) int {
	least, image := grid.Entry(s, cells), make([]int, len(cells))
	for _, tie := range shape.Ties {
		for i, place := range tie {
			image[i] = cells[place]
		}
		least = min(least, grid.Entry(s, image))
	}
	return least
}

// tableRange returns the least and the most that a table's copies can add up to.
func tableRange(rules *compile.Rules, f *features.Feature) (bounds [2]float64) {
	grid, shape, err := shapeOf(rules, f)
	if err != nil || f.Table == nil { // an inactive table adds nothing
		return bounds
	}
	for phase := range f.Table.Phases {
		weights := f.Table.Weights(phase)
		for end, weight := range []int16{slices.Min(weights), slices.Max(weights)} {
			if sum := Points(len(shape.Copies) * grid.Step() * int(weight)); end == 0 {
				bounds[0] = min(bounds[0], sum)
			} else {
				bounds[1] = max(bounds[1], sum)
			}
		}
	}
	return bounds
}

func (p *Page) writeLookup(out *strings.Builder, style Style) {
	d, l := NewDiagram(p.guide.model.Rules, style), p.Table
	fmt.Fprintf(out, "\n%s\n", style.paint(bold, fmt.Sprintf("Its squares, in one of %d symmetric copies", l.Copies)))
	for _, line := range d.Lines(p.state, Marks{Framed: l.Cells}) {
		fmt.Fprintln(out, strings.TrimRight(line, " "))
	}
	if p.feature.Table == nil {
		return
	}
	fmt.Fprintf(out, "\n  Here the copies add %+.2f for %s, to move.\n", l.Value, d.Piece(p.guide.model.Rules.Mover(p.state)))
	for _, group := range []struct {
		word string
		list []Configuration
	}{{"Best", l.Best}, {"Worst", l.Worst}} {
		heading := fmt.Sprintf("%s that recur in its games, in the phase from progress %d", group.word, p.Phases[l.Phase])
		fmt.Fprintf(out, "\n%s, with %s to move\n", style.paint(bold, heading), d.Piece(0))
		var rows []string
		for _, c := range group.list {
			lines, width := d.patch(c.State, l.Cells)
			for i, line := range append([]string{fmt.Sprintf("%-*s", width, fmt.Sprintf("%+.2f", c.Adds))}, lines...) {
				if i == len(rows) {
					rows = append(rows, "")
				}
				rows[i] += "   " + line
			}
		}
		for _, row := range rows {
			fmt.Fprintln(out, strings.TrimRight(row, " "))
		}
	}
}
