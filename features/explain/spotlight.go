package explain

import (
	"context"
	"slices"
	"sync"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Tally is what a feature counts for one side in a state.
type Tally struct {
	Value   float64    `json:"value"`
	Counted [][]string `json:"counted"` // the values of the counted variables
	// Cells are those that it counts or, if it counts something else, those that make it hold.
	Cells []int `json:"-"`
	Named []int `json:"-"` // the other cells that its conditions speak of
}

// Spotlight shows what one feature counts. It lasts until its compiler is recycled.
type Spotlight struct {
	compiler  *compile.Compiler
	shape     features.Shape
	count     compile.Count
	witnesses func() (compile.Count, error)
}

// newSpotlight compiles a feature that is not a table, with some conditions put before its own.
func newSpotlight(c *compile.Compiler, f *features.Feature, first ...theory.Term) (*Spotlight, error) {
	limited := *f
	limited.Clause.Conditions = slices.Concat(first, f.Clause.Conditions)
	count, err := limited.Compile(c)
	return &Spotlight{c, f.Clause.Shape, count, sync.OnceValues(func() (compile.Count, error) {
		vars, examples := f.Clause.Pins()
		if len(cellsIn(c.Rules().Board, examples)) == 0 {
			calls := slices.DeleteFunc(slices.Clone(f.Clause.Conditions), func(t theory.Term) bool { return t.Kind != theory.Compound || t.Calls(theory.Count) })
			vars = slices.DeleteFunc(theory.VarNames(calls...), features.IsSide)
		}
		return c.Count(compile.Query{Vars: vars, Conditions: limited.Clause.Conditions}, compile.MaxWork)
	})}, err
}

// Tally counts for a role in a state.
func (l *Spotlight) Tally(role int, s game.State) *Tally {
	tuples := l.compiler.Counted(l.count, role, s)
	t := &Tally{Value: l.shape.Of(len(tuples)), Counted: make([][]string, len(tuples)), Cells: l.cells(tuples, role, s)}
	for i, tuple := range tuples {
		t.Counted[i] = names(tuple)
	}
	slices.SortFunc(t.Counted, slices.Compare)
	return t
}

// Glimpse is a Tally in brief, for a picture.
type Glimpse struct {
	Value   float64  `json:"value"`
	Cells   []int    `json:"cells,omitempty"`
	Counted []string `json:"counted,omitempty"` // the first few, if there is no cell to show
}

// Glimpse counts for a role in a state.
func (l *Spotlight) Glimpse(role int, s game.State) Glimpse {
	const few = 12
	tuples := l.compiler.Counted(l.count, role, s)
	g := Glimpse{Value: hundredths(l.shape.Of(len(tuples))), Cells: l.cells(tuples, role, s)}
	for _, tuple := range tuples[:min(few, len(tuples))] {
		if len(g.Cells) == 0 && len(tuple) > 0 {
			g.Counted = append(g.Counted, theory.Join(tuple))
		}
	}
	return g
}

func (l *Spotlight) cells(tuples [][]theory.Term, role int, s game.State) []int {
	board := l.compiler.Rules().Board
	cells := cellsIn(board, tuples...)
	if len(cells) == 0 && len(tuples) > 0 && len(board.Cells) > 0 {
		if witnesses, err := l.witnesses(); err == nil { // with too many to compile, none is lit
			cells = cellsIn(board, l.compiler.Counted(witnesses, role, s)...)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// namedCells lists the cells that a clause's variables stand for where its conditions hold.
func (l *Spotlight) namedCells(c features.Clause, role int, s game.State) (cells []int) {
	calls := slices.DeleteFunc(slices.Clone(c.Conditions), func(t theory.Term) bool { return t.Kind != theory.Compound || t.Calls(theory.Count) })
	uses := theory.Occurrences(c.Conditions...)
	for _, name := range theory.VarNames(calls...) {
		if features.IsSide(name) || uses[name] == 1 {
			continue
		}
		if count, err := l.compiler.Count(compile.Query{Vars: []string{name}, Conditions: c.Conditions}, compile.MaxWork); err == nil { // with too many to compile, none is lit
			cells = append(cells, cellsIn(l.compiler.Rules().Board, l.compiler.Counted(count, role, s)...)...)
		}
	}
	return cells
}

// cellsIn lists the cells that some terms name, in order.
func cellsIn(board compile.Board, tuples ...[]theory.Term) []int {
	var cells []int
	for _, tuple := range tuples {
		theory.ListOf(tuple...).Walk(func(part theory.Term) {
			if cell := board.Index(part); cell >= 0 {
				cells = append(cells, cell)
			}
		})
	}
	return cells
}

// Examples is the states of some random games, those nearest to the middle of their game first.
// Goroutines may share it.
type Examples struct {
	States []game.State

	batch *compile.Batch
}

// NewExamples plays the games.
func NewExamples(ctx context.Context, g game.Game) (*Examples, error) {
	const games = 8
	var byDistance [][]game.State
	for i := range games {
		record, err := game.RandomGame(ctx, g, harness.Rand(0, "example", i))
		if err != nil {
			return nil, err
		}
		middle := len(record.States) / 2
		for len(byDistance) <= middle {
			byDistance = append(byDistance, nil)
		}
		for ply, s := range record.States {
			distance := max(ply-middle, middle-ply)
			byDistance[distance] = append(byDistance[distance], s)
		}
	}
	return ExamplesAmong(g.Rules(), slices.Concat(byDistance...)), nil
}

// ExamplesAmong is for a theory whose own games are not typical.
func ExamplesAmong(rules *compile.Rules, states []game.State) *Examples {
	return &Examples{states, rules.NewBatch(states)}
}

// For returns the index of the first state in which a feature has something to count, or else 0,
// and what it counts there for the mover and, if asked, for its opponent. That doubles the work.
func (e *Examples) For(c *compile.Compiler, f *features.Feature, bothSides bool) (at int, counts []Glimpse, err error) {
	rules := c.Rules()
	var oneSide []theory.Term
	if !bothSides {
		oneSide = append(oneSide, theory.Make(theory.Equals.Name, theory.Var(features.Player), rules.Roles[rules.Mover(e.States[0])]))
	}
	c.Recycle()
	l, err := newSpotlight(c, f, oneSide...)
	if err != nil {
		return 0, nil, err
	}
	own := l.Glimpse(rules.Mover(e.States[0]), e.States[0])
	if own.Value == 0 { // for most, the first will do
		var all compile.Counts
		c.Circuit(l.count.Terms).Run(e.batch, &all)
		at = max(0, slices.IndexFunc(all.Own, func(n uint16) bool { return l.shape.Of(int(n)) > 0 }))
		own = l.Glimpse(rules.Mover(e.States[at]), e.States[at])
	}
	if !bothSides || rules.Solo {
		return at, []Glimpse{own}, nil
	}
	return at, []Glimpse{own, l.Glimpse(1-rules.Mover(e.States[at]), e.States[at])}, nil
}
