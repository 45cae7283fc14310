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
	Counts   []Sided         // one for each feature
	ByKind   map[int][]Sided // for the place in Counts of each active map or list, a count for each of its Entries
}

// Score returns the model's score for a reading of some features, which include all the active ones.
func (m *Model) Score(list []*Feature, r Reading) int {
	score := m.Offsets[m.Phase(r.Progress)]
	for i, f := range list {
		score += m.Term(f, r, i)
	}
	return score
}

// Term returns what the i-th feature of a reading adds to a score.
func (m *Model) Term(f *Feature, r Reading, i int) int {
	phase := m.Phase(r.Progress)
	term := f.Adds(phase, r.Counts[i].Own, true) + f.Adds(phase, r.Counts[i].Other, false)
	for kind, count := range r.ByKind[i][:min(len(r.ByKind[i]), len(f.Entries))] {
		w := f.Entries[kind].Weights[phase]
		term += w.Own*count.Own + w.Other*count.Other
	}
	return term
}

func (r *Reading) setByKind(feature int, counts []Sided) {
	if r.ByKind == nil {
		r.ByKind = map[int][]Sided{}
	}
	r.ByKind[feature] = counts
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
	maps     map[int]mapParts // by place in circuits
}

// mapParts sorts the terms of a map by the kind of their cells.
type mapParts struct {
	kinds   int
	belongs func(role, term, kind int) bool
}

// NewMeter compiles some features for batches of states.
func NewMeter(rules *compile.Rules, list []*Feature) (Meter, error) {
	return withLists(list, func(list []*Feature) (Meter, error) { return newCompiledMeter(rules, list) })
}

func newCompiledMeter(rules *compile.Rules, list []*Feature) (Meter, error) {
	c := rules.NewCompiler()
	progress, err := c.Count(ProgressQuery(rules.Theory), compile.MaxWork)
	if err != nil {
		return nil, err
	}
	meter := compiledMeter{rules: rules, progress: c.Circuit(progress.Terms), maps: map[int]mapParts{}}
	for _, f := range list {
		c.Recycle()
		count, err := f.Compile(c)
		if err != nil {
			return nil, err
		}
		if kinds := f.Kinds(rules); kinds != nil {
			meter.maps[len(meter.circuits)] = mapParts{len(f.Entries), kinds.Parts(c.Cells(count))}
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
		readings[i] = Reading{Progress: int(counts.Own[i]), Counts: make([]Sided, len(m.circuits))}
	}
	for k, circuit := range m.circuits {
		circuit.Run(batch, &counts)
		for i := range readings {
			readings[i].Counts[k] = Sided{int(counts.Own[i]), int(counts.Other[i])}
		}
	}
	for k, parts := range m.maps {
		counts, all := make([]compile.Counts, parts.kinds), make([]Sided, parts.kinds*len(states))
		m.circuits[k].RunSplit(batch, parts.belongs, counts)
		for i := range readings {
			byKind := all[i*parts.kinds:][:parts.kinds]
			for kind := range counts {
				byKind[kind] = Sided{int(counts[kind].Own[i]), int(counts[kind].Other[i])}
			}
			readings[i].setByKind(k, byKind)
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
	interpreter := theory.NewInterpreter(rules.Theory, rules.Symmetries)
	return withLists(list, func(list []*Feature) (Meter, error) {
		return withTables(interpretedMeter{rules, list, interpreter}, rules, list)
	})
}

func (m interpretedMeter) Read(ctx context.Context, states []game.State) ([]Reading, error) {
	readings := make([]Reading, len(states))
	for i, s := range states {
		if err := m.interpreter.SetState(m.rules.Describe(s)); err != nil {
			return nil, err
		}
		mover := m.rules.Mover(s)
		progress, err := m.solve(ctx, ProgressQuery(m.rules.Theory))
		if err != nil {
			return nil, err
		}
		readings[i] = Reading{Progress: len(progress[mover]), Counts: make([]Sided, len(m.list))}
		for k, f := range m.list {
			found, err := m.solve(ctx, f.Clause.Query())
			if err != nil {
				return nil, fmt.Errorf("feature %s: %w", f.Name, err)
			}
			readings[i].Counts[k] = Sided{len(found[mover]), len(found[1-mover])}
			if kinds := f.Kinds(m.rules); kinds != nil {
				readings[i].setByKind(k, m.byKind(kinds, found, mover))
			}
		}
	}
	return readings, nil
}

// solve returns the tuples that a query counts for each role.
func (m interpretedMeter) solve(ctx context.Context, q compile.Query) (found [compile.Roles][]theory.Term, err error) {
	for role := range m.rules.Players() {
		sides := theory.Bindings{Player: m.rules.Roles[role], Opponent: m.rules.Roles[1-role]}
		if found[role], err = m.interpreter.Solve(ctx, sides.Replace(theory.ListOf(theory.Vars(q.Vars)...)), sides.ReplaceAll(q.Conditions)...); err != nil {
			break
		}
	}
	return found, err
}

func (m interpretedMeter) byKind(kinds *CellKinds, found [compile.Roles][]theory.Term, mover int) []Sided {
	counts := make([]Sided, len(kinds.Examples))
	for role, tuples := range found {
		for _, tuple := range tuples {
			switch kind := kinds.Kind(role, m.rules.Board.First(tuple.Args)); {
			case kind < 0:
			case role == mover:
				counts[kind].Own++
			default:
				counts[kind].Other++
			}
		}
	}
	return counts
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
			if m.grid, err = GridOf(rules, f); err != nil {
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
					r.Counts[k].Own += table.Step() * int(weights[m.grid.Entry(states[i], cells)])
				}
			}
		}
	}
	return readings, err
}
