package sibl

import (
	"maps"
	"math"
	"math/bits"
	"slices"
)

// Trees is the decision-tree variant: a tree for each length of context, of which the one that
// reaches the most confident leaf decides. Besides the context's columns, a tree may test its
// dynamic attributes: the convergence, consistency and recency of the context's own states,
// each taken against the state that follows it.
type Trees struct {
	corpus *Corpus
	roots  []*node // by length, from 1
}

// node is a test, or a leaf if it has no branches.
type node struct {
	counts  []int // training instances, by class
	test    test
	yes, no *node
}

// test asks whether a feature is at most a value, if it is ordered, or else equal to it.
type test struct {
	feature int
	value   float64
	ordered bool
}

func (t test) passes(features []float64) bool {
	return features[t.feature] == t.value || t.ordered && features[t.feature] < t.value
}

const (
	dynamicAttributes = 3
	minLeaf           = 8 // the fewest instances on either side of a test
)

// example is an instance as a tree sees it.
type example struct {
	features []float64
	class    Class
}

// TrainTrees grows a tree for each length of context up to window.
func TrainTrees(corpus *Corpus, instances []int, window int) *Trees {
	t := &Trees{corpus: corpus}
	for states := 1; states <= window; states++ {
		g := grower{ordered: slices.Repeat([]bool{true}, dynamicAttributes), classes: int(slices.Max(corpus.classes)) + 1}
		for _, col := range corpus.columns[:corpus.widths[states]] {
			g.ordered = append(g.ordered, col.domain.Kind == Numeric)
		}
		examples := make([]example, len(instances))
		for i, instance := range instances {
			examples[i] = example{t.features(corpus.codesOf(instance), states), corpus.classes[instance]}
		}
		t.roots = append(t.roots, g.grow(examples))
	}
	return t
}

// features returns a context's dynamic attributes and then its columns, as numbers or as codes.
func (t *Trees) features(codes []code, states int) []float64 {
	c := t.corpus
	features := make([]float64, dynamicAttributes)
	changes := Candidate{Differences: make([]float64, states)}
	later := make([]code, c.widths[1]) // by attribute, in the state after the one at hand
	for i, col := range c.columns[:c.widths[states]] {
		if col.domain.Kind == Numeric {
			features = append(features, col.domain.values[codes[i]].Number)
		} else {
			features = append(features, float64(codes[i]))
		}
		if col.age > 0 {
			changes.Differences[col.age] += float64(col.domain.squares[codes[i]][later[col.index]])
		}
		later[col.index] = codes[i]
	}
	metrics := SSM{Precision: 1}
	features[0] = metrics.round(changes.convergence(states))
	features[1], features[2] = float64(metrics.consistency(changes)), float64(metrics.recency(changes))
	return features
}

// Choose returns the allowed class of greatest confidence, for the last of an episode's states so far.
func (t *Trees) Choose(states []State, allowed ClassSet) Class {
	codes := t.corpus.nearestCodes(states)
	best, most := Class(bits.TrailingZeros64(uint64(allowed))), 0.0
	for i, at := range t.roots {
		for features := t.features(codes, i+1); at.yes != nil; {
			if at.test.passes(features) {
				at = at.yes
			} else {
				at = at.no
			}
		}
		if class, confidence := at.verdict(allowed); confidence > most {
			best, most = class, confidence
		}
	}
	return best
}

// nearestCodes codes a context, putting the nearest known value for one that the corpus lacks.
func (c *Corpus) nearestCodes(states []State) []code {
	codes := make([]code, len(c.columns))
	for i, row := range c.QueryOf(states) {
		squares := row[:len(c.columns[i].domain.values)]
		codes[i] = code(slices.Index(squares, slices.Min(squares)))
	}
	return codes
}

// verdict returns a leaf's commonest allowed class, with Laplace's estimate of its accuracy.
// The estimate is 0 if the leaf has seen no allowed class.
func (n *node) verdict(allowed ClassSet) (class Class, confidence float64) {
	var most, total int
	for c, count := range n.counts {
		if allowed.Has(Class(c)) {
			if total += count; count > most {
				class, most = Class(c), count
			}
		}
	}
	return class, float64(most+bit(most > 0)) / float64(total+2)
}

// Leaves counts the leaves of all the trees.
func (t *Trees) Leaves() (leaves int) {
	for open := slices.Clone(t.roots); len(open) > 0; open = open[1:] {
		if open[0].yes == nil {
			leaves++
		} else {
			open = append(open, open[0].yes, open[0].no)
		}
	}
	return leaves
}

// grower grows a tree from the top down, by the test that gains the most information.
type grower struct {
	ordered []bool // by feature
	classes int
}

func (g grower) grow(examples []example) *node {
	n := &node{counts: make([]int, g.classes)}
	for _, e := range examples {
		n.counts[e.class]++
	}
	// A test must save more than it takes to name it among all those tried.
	least, tried := math.Inf(1), 0
	for feature := range g.ordered {
		g.eachTest(examples, feature, func(t test, yes []int) {
			no := slices.Clone(n.counts)
			for class, count := range yes {
				no[class] -= count
			}
			yesBits, yesCount := entropy(yes)
			noBits, noCount := entropy(no)
			if tried++; min(yesCount, noCount) >= minLeaf && yesBits+noBits < least {
				n.test, least = t, yesBits+noBits
			}
		})
	}
	if whole, _ := entropy(n.counts); whole-least <= math.Log2(float64(tried+1)) {
		return n
	}
	var yes, no []example
	for _, e := range examples {
		if n.test.passes(e.features) {
			yes = append(yes, e)
		} else {
			no = append(no, e)
		}
	}
	n.yes, n.no = g.grow(yes), g.grow(no)
	return n
}

// eachTest visits the tests of one feature, with the classes of the examples that pass.
func (g grower) eachTest(examples []example, feature int, visit func(t test, passing []int)) {
	byValue := map[float64][]int{}
	for _, e := range examples {
		counts := byValue[e.features[feature]]
		if counts == nil {
			counts = make([]int, g.classes)
			byValue[e.features[feature]] = counts
		}
		counts[e.class]++
	}
	passing := make([]int, g.classes)
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		if !g.ordered[feature] {
			clear(passing)
		}
		for class, count := range byValue[value] {
			passing[class] += count
		}
		visit(test{feature, value, g.ordered[feature]}, passing)
	}
}

// entropy returns the bits that it takes to give the classes of some instances, and their number.
func entropy(counts []int) (length float64, total int) {
	for _, count := range counts {
		if count > 0 {
			length, total = length-float64(count)*math.Log2(float64(count)), total+count
		}
	}
	return length + float64(total)*math.Log2(float64(max(total, 1))), total
}
