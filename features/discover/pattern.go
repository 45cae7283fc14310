package discover

import (
	"math"
	"slices"

	"zenith/features"
	"zenith/ltu"
	"zenith/theory/compile"
	"zenith/theory/game"
	"zenith/transform"
)

// A pattern is a table small enough to draw: it has a few cells, and a column for each configuration.
const (
	mostPatternCells   = 4
	mostPatternEntries = 81
	mostPatterns       = 300
)

// patternLayout says what a pattern learns. Configurations that a symmetry ties together share a column.
type patternLayout struct {
	*ltu.Table
	classOf []int
	penalty [][]float64
}

// patternRidge holds the weight of one configuration to those that have the same in most of their cells.
const patternRidge = 100

func (p *pool) patternLayout(c features.Clause) (*patternLayout, error) {
	shape, err := p.grid.Indexed(c.Cells())
	if err != nil {
		return nil, err
	}
	classOf, first := shape.Classes()
	digitsOf := func(entry int) (digits []int) {
		for range shape.Copies[0] {
			digits, entry = append(digits, entry%shape.Radix), entry/shape.Radix
		}
		return digits
	}
	members := make([][][]int, len(first))
	for entry, class := range classOf {
		members[class] = append(members[class], digitsOf(entry))
	}
	penalty := penaltyOf(len(first), func(a, b int) (covariance float64) {
		for _, other := range members[b] {
			same, opposite := 1.0, 1.0
			for position, digit := range members[a][0] {
				if digit != other[position] {
					same *= 1 - ownVariation
				}
				if shape.Opposite == nil {
					opposite = 0
				} else if shape.Opposite[digit] != other[position] {
					opposite *= 1 - ownVariation
				}
			}
			covariance += same - (1-float64(differenceRidge)/sumRidge)*opposite
		}
		return covariance / float64(len(members[b])) / patternRidge
	})
	return &patternLayout{shape, classOf, penalty}, nil
}

// eachColumn writes into values, for each column in turn, how many copies of the pattern show it.
func (l *patternLayout) eachColumn(digits [][]uint8, values []float32, filled func()) {
	shown := slices.Collect(slices.Chunk(make([]uint8, len(l.penalty)*max(1, len(values))), max(1, len(values))))
	entries := make([]uint8, len(values))
	for _, cells := range l.Copies {
		clear(entries)
		for _, cell := range slices.Backward(cells) {
			for i, digit := range digits[cell][:len(entries)] {
				entries[i] = entries[i]*uint8(l.Radix) + digit
			}
		}
		for i, entry := range entries {
			shown[l.classOf[entry]][i]++
		}
	}
	for _, counts := range shown {
		for i, n := range counts[:len(values)] {
			values[i] = float32(n)
		}
		filled()
	}
}

func (l *patternLayout) store(f *features.Feature, e features.Encoding, phases []int, weights [][]float64) {
	steps := make([][]int16, len(weights))
	for phase, byClass := range weights {
		for _, class := range l.classOf {
			steps[phase] = append(steps[phase], int16(max(math.MinInt16, min(math.MaxInt16, math.Round(byClass[class]*game.Unit/float64(e.Step()))))))
		}
		copies := float64(len(l.Copies)*e.Step()) / game.Unit
		f.Min, f.Max = min(f.Min, copies*float64(slices.Min(steps[phase]))), max(f.Max, copies*float64(slices.Max(steps[phase])))
	}
	f.SetTable(e.NewTable(phases, steps))
}

// digits returns what each cell holds in each example.
func (e *examples) digits(grid *features.Grid, rules *compile.Rules) [][]uint8 {
	e.readDigits.Do(func() {
		e.byCell = make([][]uint8, grid.Digits())
		for cell := range e.byCell {
			e.byCell[cell] = make([]uint8, len(e.states))
			for i, s := range e.states {
				digit, _ := grid.Digit(s, rules.Mover(s), cell)
				e.byCell[cell][i] = uint8(digit)
			}
		}
	})
	return e.byCell
}

func (p *pool) isPattern(c features.Clause) bool {
	cells := len(c.Cells())
	return p.grid != nil && cells > 0 && cells <= mostPatternCells && math.Pow(float64(p.grid.Radix), float64(cells+p.grid.Digits()-len(p.rules.Board.Cells))) <= mostPatternEntries
}

// makePatterns tabulates the single cells that the goal counts, and grows them a cell at a time while
// they are easy enough to say. It does so once.
func (g *generator) makePatterns() error {
	if g.grid == nil || !slices.Contains(g.method.Forms, features.Tabulated) || slices.ContainsFunc(g.Candidates, isTable) {
		return nil
	}
	var patterns []*candidate
	add := func(transformation string, made []features.Clause, parent *candidate) {
		for _, c := range made {
			if !g.isPattern(c) || c.Effort(g.rules) > g.method.MaxEffort || len(patterns) == mostPatterns {
				continue
			}
			shape, err := g.grid.Indexed(c.Cells())
			if _, seen := g.Seen[c.Key(g.grid.Symmetries)]; err == nil && !seen {
				derivation := features.Derivation{Transformation: transformation, Parents: []features.Parent{parent.asParent()}, Clause: c}
				patterns = append(patterns, g.table(offer{Derivation: derivation, shape: shape}))
			}
		}
	}
	for _, c := range g.filter(func(c *candidate) bool { return len(c.Forms) > 0 && c.Forms[0].Distance == 0 }) {
		compiler := g.workers[0].compiler
		compiler.Recycle()
		count, err := c.Compile(compiler)
		if err != nil {
			return err
		}
		add(transform.TabulateName, g.knowledge.Tabulate(compiler, count, 1), c)
	}
	for i := 0; i < len(patterns) && len(patterns) < mostPatterns; i++ {
		if c := patterns[i]; len(c.Clause.Cells()) < mostPatternCells {
			add(transform.GrowName, g.knowledge.Grow(c.Clause), c)
		}
	}
	return nil
}
