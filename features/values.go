package features

import (
	"context"
	"fmt"

	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Sided is a feature's count for the side to move and for its opponent.
type Sided struct{ Own, Other int }

// Reading is what some features count in one state.
type Reading struct {
	Progress int
	Counts   []Sided // one for each feature
}

// Score returns the model's score for a reading of some features, which include all the active ones.
func (m *Model) Score(list []*Feature, r Reading) int {
	score := m.Offsets[m.Phase(r.Progress)]
	for i, f := range list {
		score += m.Term(f, r.Progress, r.Counts[i])
	}
	return score
}

// Term returns what one feature adds to a score.
func (m *Model) Term(f *Feature, progress int, count Sided) int {
	if !f.Active() {
		return 0
	}
	w := f.Weights[m.Phase(progress)]
	return f.Contribution(w.Own, count.Own) + f.Contribution(w.Other, count.Other)
}

// Meter reads some features in many states. One goroutine may use it at a time.
type Meter interface {
	Read(ctx context.Context, states []game.State) ([]Reading, error)
}

// compiledMeter runs a circuit for the progress and one for each feature.
type compiledMeter struct {
	rules    *compile.Rules
	progress *compile.Circuit
	circuits []*compile.Circuit
}

// NewMeter compiles some features for batches of states.
func NewMeter(rules *compile.Rules, list []*Feature) (Meter, error) {
	c := rules.NewCompiler()
	progress, err := c.Count(ProgressQuery(rules.Theory), compile.MaxWork)
	if err != nil {
		return nil, err
	}
	meter := compiledMeter{rules: rules, progress: c.Circuit(progress.Terms)}
	for _, f := range list {
		c.Recycle()
		count, err := f.Compile(c)
		if err != nil {
			return nil, err
		}
		meter.circuits = append(meter.circuits, c.Circuit(count.Terms))
	}
	return withTables(meter, rules, list)
}

func (m compiledMeter) Read(ctx context.Context, states []game.State) ([]Reading, error) {
	batch, readings := m.rules.NewBatch(states), make([]Reading, len(states))
	var counts compile.Counts
	m.progress.Run(batch, &counts)
	for i := range readings {
		readings[i] = Reading{int(counts.Own[i]), make([]Sided, len(m.circuits))}
	}
	for k, circuit := range m.circuits {
		circuit.Run(batch, &counts)
		for i := range readings {
			readings[i].Counts[k] = Sided{int(counts.Own[i]), int(counts.Other[i])}
		}
	}
	return readings, ctx.Err()
}

// interpretedMeter asks the interpreter, which defines what a clause means.
type interpretedMeter struct {
	rules       *compile.Rules
	list        []*Feature
	interpreter *theory.Interpreter
}

// NewInterpretedMeter returns a meter that is thousands of times slower than NewMeter's, and that
// compiles no feature.
func NewInterpretedMeter(rules *compile.Rules, list []*Feature) (Meter, error) {
	interpreter, err := theory.NewInterpreter(rules.Theory, rules.Symmetries)
	if err != nil {
		return nil, err
	}
	return withTables(interpretedMeter{rules, list, interpreter}, rules, list)
}

func (m interpretedMeter) Read(ctx context.Context, states []game.State) ([]Reading, error) {
	readings := make([]Reading, len(states))
	for i, s := range states {
		if err := m.interpreter.SetState(m.rules.Describe(s)); err != nil {
			return nil, err
		}
		progress, err := m.count(ctx, ProgressQuery(m.rules.Theory), m.rules.Mover(s))
		if err != nil {
			return nil, err
		}
		readings[i] = Reading{progress.Own, make([]Sided, len(m.list))}
		for k, f := range m.list {
			if readings[i].Counts[k], err = m.count(ctx, f.Clause.Query(), m.rules.Mover(s)); err != nil {
				return nil, fmt.Errorf("feature %s: %w", f.Name, err)
			}
		}
	}
	return readings, nil
}

func (m interpretedMeter) count(ctx context.Context, q compile.Query, mover int) (Sided, error) {
	var counts [compile.Roles]int
	for role := range m.rules.Players() {
		sides := theory.Bindings{Player: m.rules.Roles[role], Opponent: m.rules.Roles[1-role]}
		found, err := m.interpreter.Solve(ctx, sides.Replace(theory.ListOf(theory.Vars(q.Vars)...)), sides.ReplaceAll(q.Conditions)...)
		if err != nil {
			return Sided{}, err
		}
		counts[role] = len(found)
	}
	return Sided{counts[mover], counts[1-mover]}, nil
}

// tableMeter adds the values of tables to another meter's readings, by plain look-ups.
type tableMeter struct {
	Meter
	grid   *Grid
	list   []*Feature
	copies map[int][][]int // by place in list
}

func withTables(counts Meter, rules *compile.Rules, list []*Feature) (Meter, error) {
	m := tableMeter{Meter: counts, list: list, copies: map[int][][]int{}}
	for i, f := range list {
		if f.Clause.Cells() == nil {
			continue
		}
		m.copies[i] = nil // an inactive table has no weights, so its value is zero
		if f.Table == nil {
			continue
		}
		var err error
		if m.grid == nil {
			if m.grid, err = NewGrid(rules); err != nil {
				return nil, err
			}
		}
		shape, err := m.grid.Shape(f.Clause.Cells())
		if err != nil {
			return nil, err
		}
		m.copies[i] = shape.Copies
	}
	return m, nil
}

func (m tableMeter) Read(ctx context.Context, states []game.State) ([]Reading, error) {
	readings, err := m.Meter.Read(ctx, states)
	for k, copies := range m.copies {
		for i, r := range readings {
			r.Counts[k] = Sided{}
			if table := m.list[k].Table; table != nil {
				weights := table.Weights(phaseOf(table.Phases, r.Progress))
				for _, cells := range copies {
					r.Counts[k].Own += TableUnit * int(weights[m.grid.Entry(states[i], cells)])
				}
			}
		}
	}
	return readings, err
}
