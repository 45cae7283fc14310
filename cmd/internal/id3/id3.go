// Package id3 grows a decision tree as Quinlan (1986) does, with thresholds on numeric attributes.
// It knows only numbers.
package id3

import (
	"math"
	"slices"
)

// significance is the value of χ² with one degree of freedom at p = 0.01. A split must pass it.
const significance = 6.63

// Node is a tree. An example is positive if its value is above zero.
type Node struct {
	Value    float64 // the mean of the examples that came here
	Positive bool    // most of them were

	// A node that is no leaf sends an example to Above if its attribute exceeds the threshold.
	Attribute, Threshold int
	Gain                 float64 // in nats, summed over the node's examples
	Below, Above         *Node
}

// Test is a step on the way from the root.
type Test struct {
	Attribute int
	Above     bool
}

// Data is a column for each attribute, and a value for each example.
type Data struct {
	Columns [][]int16
	Values  []float64
}

type grower struct {
	Data
	smallestLeaf int
	positive     []int32
	low, high    []int16
	nLogN        []float64
	tally        [][2]int32 // the negative and positive examples at each level of one attribute
}

func newGrower(d Data, smallestLeaf int) (g *grower, all []int32) {
	g = &grower{Data: d, smallestLeaf: smallestLeaf, positive: make([]int32, len(d.Values)), nLogN: make([]float64, len(d.Values)+1)}
	for i, value := range d.Values {
		if all = append(all, int32(i)); value > 0 {
			g.positive[i] = 1
		}
		g.nLogN[i+1] = float64(i+1) * math.Log(float64(i+1))
	}
	for _, column := range d.Columns {
		g.low, g.high = append(g.low, slices.Min(column)), append(g.high, slices.Max(column))
	}
	return g, all
}

// Grow makes a tree from at least one example. No split leaves fewer than smallestLeaf on a side.
func Grow(d Data, smallestLeaf int) *Node {
	g, all := newGrower(d, smallestLeaf)
	return g.grow(all)
}

// Gains returns what the best split of each attribute would gain at the root.
func Gains(d Data) []float64 {
	g, all := newGrower(d, 1)
	gains := make([]float64, len(d.Columns))
	for a := range gains {
		_, gains[a] = g.split(a, all)
	}
	return gains
}

func (g *grower) grow(examples []int32) *Node {
	n, positives := &Node{}, 0
	for _, e := range examples {
		n.Value += g.Values[e] / float64(len(examples))
		positives += int(g.positive[e])
	}
	n.Positive = 2*positives > len(examples)
	if positives == 0 || positives == len(examples) || len(examples) < 2*g.smallestLeaf {
		return n
	}
	for a := range g.Columns {
		if threshold, gain := g.split(a, examples); gain > n.Gain {
			n.Attribute, n.Threshold, n.Gain = a, threshold, gain
		}
	}
	if 2*n.Gain < significance { // twice the gain is the likelihood-ratio form of χ²
		return &Node{Value: n.Value, Positive: n.Positive}
	}
	var below, above []int32
	for _, e := range examples {
		if int(g.Columns[n.Attribute][e]) > n.Threshold {
			above = append(above, e)
		} else {
			below = append(below, e)
		}
	}
	n.Below, n.Above = g.grow(below), g.grow(above)
	return n
}

func (g *grower) entropy(classes [2]int32) float64 {
	return g.nLogN[classes[0]+classes[1]] - g.nLogN[classes[0]] - g.nLogN[classes[1]]
}

// split finds the threshold on an attribute that gains the most information.
func (g *grower) split(attribute int, examples []int32) (threshold int, gain float64) {
	column, low := g.Columns[attribute], int(g.low[attribute])
	levels := int(g.high[attribute]) - low + 1
	tally := slices.Grow(g.tally[:0], levels)[:levels]
	g.tally = tally
	clear(tally)
	for _, e := range examples {
		tally[int(column[e])-low][g.positive[e]]++
	}
	var all, below [2]int32
	for _, t := range tally {
		all[0], all[1] = all[0]+t[0], all[1]+t[1]
	}
	for level, t := range tally {
		below[0], below[1] = below[0]+t[0], below[1]+t[1]
		above := [2]int32{all[0] - below[0], all[1] - below[1]}
		if int(min(below[0]+below[1], above[0]+above[1])) < g.smallestLeaf {
			continue
		}
		if here := g.entropy(all) - g.entropy(below) - g.entropy(above); here > gain {
			threshold, gain = low+level, here
		}
	}
	return threshold, gain
}

// Leaf returns where an example ends up.
func (n *Node) Leaf(attribute func(int) int) *Node {
	for n.Below != nil {
		if attribute(n.Attribute) > n.Threshold {
			n = n.Above
		} else {
			n = n.Below
		}
	}
	return n
}

// Walk visits every node with the tests that lead to it.
func (n *Node) Walk(visit func(n *Node, path []Test)) { n.walk(nil, visit) }

func (n *Node) walk(path []Test, visit func(*Node, []Test)) {
	visit(n, path)
	if path = slices.Clip(path); n.Below != nil {
		n.Below.walk(append(path, Test{n.Attribute, false}), visit)
		n.Above.walk(append(path, Test{n.Attribute, true}), visit)
	}
}
