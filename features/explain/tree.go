// Package explain shows people a model: how its features descend from the goal, what one feature
// counts, and why a move is better than others. It knows no game.
package explain

import (
	"cmp"
	"slices"

	"zenith/features"
)

// Tree arranges some of a model's features under the first parent of their first derivations.
type Tree struct {
	Features []*features.Feature // in the model's order
	Roots    []*Node             // those that come from the goal or from a person

	nodes map[string]*Node
}

// Node is a feature's place in a Tree.
type Node struct {
	*features.Feature
	Children []*Node

	size int // of the subtree
}

// Descendants lists a feature and all that were first derived from it, at any remove.
func Descendants(m *features.Model, of *features.Feature) []*features.Feature {
	var list []*features.Feature
	NewTree(m, m.Features).nodes[of.Name].walk(func(n *Node) { list = append(list, n.Feature) })
	return list
}

// NewTree returns the tree of some features and their ancestors.
func NewTree(m *features.Model, subjects []*features.Feature) *Tree {
	t, lineage := &Tree{nodes: map[string]*Node{}}, m.Lineage(subjects)
	for _, f := range m.Features {
		if lineage[f.Name] {
			t.Features, t.nodes[f.Name] = append(t.Features, f), &Node{Feature: f}
		}
	}
	above := map[*Node]*Node{}
	for _, f := range t.Features {
		n := t.nodes[f.Name]
		var parent *Node
		if parents := n.first().Parents; len(parents) > 0 {
			parent = t.nodes[parents[0].Name]
		}
		for ancestor := parent; ancestor != nil; ancestor = above[ancestor] {
			if ancestor == n { // only an edited file has such a cycle
				parent = nil
			}
		}
		if above[n] = parent; parent == nil {
			t.Roots = append(t.Roots, n)
		} else {
			parent.Children = append(parent.Children, n)
		}
	}
	arrange(t.Roots)
	return t
}

// arrange puts small subtrees first, which keeps each feature near its parent, and returns their total size.
func arrange(nodes []*Node) int {
	total := 0
	for _, n := range nodes {
		n.size = 1 + arrange(n.Children)
		total += n.size
	}
	slices.SortStableFunc(nodes, func(a, b *Node) int { return cmp.Compare(a.size, b.size) })
	return total
}

func (n *Node) walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.walk(visit)
	}
}

func (n *Node) first() features.Derivation { return newStep(n.Feature, 0).Derivation }

// otherWays lists a feature's main derivations from other features than its first parents.
func (t *Tree) otherWays(f *features.Feature) []features.Derivation {
	var ways []features.Derivation
	for _, i := range f.MainDerivations() {
		d := f.Derivations[i]
		names := parentNames(d)
		if i > 0 && len(names) > 0 && t.holds(d) && !slices.Contains(names, f.Name) && !slices.Equal(names, parentNames(f.Derivations[0])) {
			ways = append(ways, d)
		}
	}
	return ways
}

// holds reports whether all the parents of a derivation are in the tree.
func (t *Tree) holds(d features.Derivation) bool {
	return !slices.ContainsFunc(d.Parents, func(p features.Parent) bool { return t.nodes[p.Name] == nil })
}

// Title returns a feature's id, and its known name if it has one.
func Title(f *features.Feature) string {
	if f.KnownAs == "" {
		return f.Name
	}
	return f.Name + " " + f.KnownAs
}
