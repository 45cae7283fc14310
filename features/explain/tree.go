// Package explain shows people a model: how its features descend from the goal, what one feature
// counts, and why a move is better than others. It knows no game.
package explain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zenith/features"
	"zenith/theory/compile"
)

// Tree arranges some of a model's features under the first parent of their first derivations.
type Tree struct {
	Features []*features.Feature // in the model's order
	Roots    []*Node             // those that come from the goal or from a person

	nodes map[string]*Node
	board compile.Board
}

// Node is a feature's place in a Tree.
type Node struct {
	*features.Feature
	Children []*Node
	// Subject tells a feature that the tree is about from one that is there as an ancestor.
	Subject bool

	size int // of the subtree
}

// Notable lists the features that are active or have a known name. It leaves out an inactive one
// that only counts for the other side what another does.
func Notable(m *features.Model) []*features.Feature {
	named := map[string]bool{}
	for _, f := range m.Features {
		named[f.KnownAs] = true
	}
	return slices.DeleteFunc(slices.Clone(m.Features), func(f *features.Feature) bool {
		return !f.Active() && (f.KnownAs == "" || f.KnownAs != OwnName(f) && named[OwnName(f)])
	})
}

// OwnName returns a feature's known name, whichever side it counts for.
func OwnName(f *features.Feature) string { return strings.TrimPrefix(f.KnownAs, "opponent's ") }

// Descendants lists a feature and all that were first derived from it, at any remove.
func Descendants(m *features.Model, of *features.Feature) []*features.Feature {
	var list []*features.Feature
	NewTree(m, m.Features).nodes[of.Name].walk(func(n *Node) { list = append(list, n.Feature) })
	return list
}

// NewTree returns the tree of some features and their ancestors.
func NewTree(m *features.Model, subjects []*features.Feature) *Tree {
	t, lineage := &Tree{nodes: map[string]*Node{}, board: m.Rules.Board}, m.Lineage(subjects)
	for _, f := range m.Features {
		if lineage[f.Name] {
			t.Features, t.nodes[f.Name] = append(t.Features, f), &Node{Feature: f}
		}
	}
	for _, f := range subjects {
		t.nodes[f.Name].Subject = true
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

// writtenByHand stands for the transformation of a feature that has no derivation.
const writtenByHand = "user"

func (n *Node) first() features.Derivation {
	if len(n.Derivations) == 0 {
		return features.Derivation{Transformation: writtenByHand, Clause: n.Clause}
	}
	return n.Derivations[0]
}

// edge labels the line from a node's parent: the transformation, and any second parent.
func (n *Node) edge() string {
	d := n.first()
	if len(d.Parents) < 2 {
		return d.Transformation
	}
	return d.Transformation + " " + strings.Join(parentNames(d)[1:], ", ")
}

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

func parentNames(d features.Derivation) []string {
	names := make([]string, len(d.Parents))
	for i, p := range d.Parents {
		names[i] = p.Name
	}
	return names
}

// Title returns a feature's id, and its known name if it has one.
func Title(f *features.Feature) string {
	if f.KnownAs == "" {
		return f.Name
	}
	return f.Name + " " + f.KnownAs
}

// Figure writes a measure to two significant digits, with no exponent.
func Figure(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 2, 64), 64) // it was just formatted
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
