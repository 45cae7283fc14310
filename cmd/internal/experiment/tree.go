package experiment

import (
	"cmp"
	"slices"

	"zenith/cmd/internal/id3"
	"zenith/features"
	"zenith/features/discover"
	"zenith/theory/compile"
	"zenith/theory/game"
)

const (
	smallestLeaf = 40  // positions, of which a game has dozens that are alike
	rejudged     = 300 // inactive features that each tree may choose again
)

// treeLearner puts ID3 in the LTU's place. A position's class is whether its value is positive, and
// a leaf scores the mean value of its positions.
type treeLearner struct {
	rules *compile.Rules
	// offered picks the features for a cycle's tree.
	offered func(e discover.Evidence) []int
	// construct makes new features from the tree. If it is nil, a tree may also test the difference
	// between a feature's two sides.
	construct constructor

	tree       *id3.Node
	attributes []attribute
}

// attribute is one reading of a feature, or the game's progress if feature is nil.
type attribute struct {
	feature    *features.Feature
	index      int // in the evidence
	own, other int // what each side's count is multiplied by
}

func (a attribute) of(own, other int) int {
	if shape := a.feature.Clause.Shape; shape.Kind == features.Parity || shape.Kind == features.AtLeast {
		own, other = int(shape.Of(own)), int(shape.Of(other))
	}
	return a.own*own + a.other*other
}

// bestFirst lists the features that keep accepts, by benefit.
func bestFirst(e discover.Evidence, keep func(i int) bool) (list []int) {
	for i := range e.Features {
		if keep(i) {
			list = append(list, i)
		}
	}
	slices.SortStableFunc(list, func(a, b int) int { return cmp.Compare(e.Features[b].Benefit, e.Features[a].Benefit) })
	return list
}

// newAndBest offers the active features, the new ones, and the best of the rest.
func newAndBest(e discover.Evidence) []int {
	current := func(i int) bool { return e.Features[i].Active() || e.Fresh[i] }
	old := bestFirst(e, func(i int) bool { return !current(i) })
	return append(bestFirst(e, current), old[:min(len(old), rejudged)]...)
}

func (l *treeLearner) learn(e discover.Evidence) (discover.Verdict, error) {
	l.rules = e.Rules
	v := discover.Verdict{Benefits: map[int]float64{}}
	if len(e.Values) == 0 {
		return v, nil
	}
	column := func(value func(example int) int) []int16 {
		values := make([]int16, len(e.Values))
		for i := range values {
			values[i] = int16(value(i))
		}
		return values
	}
	attributes := []attribute{{}}
	data := id3.Data{Values: e.Values, Columns: [][]int16{column(func(i int) int { return int(e.Progress[i]) })}}
	for _, index := range l.offered(e) {
		counts, err := e.Count(index)
		if err != nil {
			return v, err
		}
		f := &features.Feature{Name: e.Features[index].Name, Clause: e.Features[index].Clause} // the pool may rewrite its own
		readings := []attribute{{f, index, 1, 0}, {f, index, 0, 1}}
		if l.construct == nil && max(slices.Max(counts.Own), slices.Max(counts.Other)) > 1 {
			readings = append(readings, attribute{f, index, 1, -1})
		}
		for _, a := range readings {
			attributes = append(attributes, a)
			data.Columns = append(data.Columns, column(func(i int) int { return a.of(int(counts.Own[i]), int(counts.Other[i])) }))
		}
	}
	l.tree, l.attributes = id3.Grow(data, smallestLeaf), attributes
	for i, gain := range id3.Gains(data)[1:] {
		v.Benefits[attributes[i+1].index] = max(v.Benefits[attributes[i+1].index], gain)
	}
	l.tree.Walk(func(n *id3.Node, _ []id3.Test) {
		if a := attributes[n.Attribute]; n.Below != nil && a.feature != nil {
			if !slices.Contains(v.Active, a.index) {
				v.Active, v.Benefits[a.index] = append(v.Active, a.index), 0
			}
			v.Benefits[a.index] += n.Gain
		}
	})
	if l.construct != nil {
		v.Made = l.construct.from(l.tree, attributes)
	}
	return v, nil
}

// evaluators compiles the features of the present tree.
func (l *treeLearner) evaluators() (func() game.Evaluator, error) {
	c, e := l.rules.NewCompiler(), treeEvaluator{rules: l.rules, tree: cmp.Or(l.tree, &id3.Node{}), attributes: l.attributes}
	progress, err := c.Count(features.ProgressQuery(l.rules.Theory), compile.MaxWork)
	outputs, placeOf := compile.Outputs{Counts: progress.Terms[:]}, map[*features.Feature]int{nil: 0}
	e.places = make([]int, len(l.attributes))
	e.tree.Walk(func(n *id3.Node, _ []id3.Test) {
		if n.Below == nil || err != nil {
			return
		}
		f := l.attributes[n.Attribute].feature
		if _, compiled := placeOf[f]; !compiled {
			var count compile.Count
			count, err = f.Compile(c)
			placeOf[f], outputs.Counts = len(outputs.Counts), slices.Concat(outputs.Counts, count.Terms[:])
		}
		e.places[n.Attribute] = placeOf[f]
	})
	if err != nil {
		return nil, err
	}
	kernel := c.Kernel(outputs)
	e.counter = kernel.Vectorize()
	return func() game.Evaluator {
		own := e
		own.registers = make([]uint64, e.counter.Registers())
		return own
	}, nil
}

type treeEvaluator struct {
	rules      *compile.Rules
	tree       *id3.Node
	attributes []attribute
	places     []int // of each attribute's count for the first role, among the counter's results
	counter    *compile.VectorKernel
	registers  []uint64
}

func (e treeEvaluator) Score(s game.State) int {
	copy(e.registers, s)
	e.counter.Run(e.registers)
	mover := e.rules.Mover(s)
	leaf := e.tree.Leaf(func(i int) int {
		own, other := e.registers[e.counter.Result(e.places[i]+mover)], e.registers[e.counter.Result(e.places[i]+1-mover)]
		if e.attributes[i].feature == nil {
			return int(own)
		}
		return e.attributes[i].of(int(own), int(other))
	})
	return int(leaf.Value * game.Unit)
}

// engine plays by the tree as it is when asked.
func (l *treeLearner) engine(g game.Game) discover.Engine {
	return func(_ *features.Model, limits game.Limits) (game.NewPlayer, error) {
		newEvaluator, err := l.evaluators()
		return func() (game.Player, error) { return game.NewMinimax(g.Clone(), newEvaluator(), limits), nil }, err
	}
}
