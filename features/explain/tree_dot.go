package explain

import (
	"fmt"
	"strings"
)

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "&", "&amp;")

func dotString(text string) string { return `"` + dotEscapes.Replace(text) + `"` }

// Dot writes the tree for Graphviz. Dashed edges are a feature's other main derivations.
func (t *Tree) Dot(g *Glossary) string {
	const clauseWidth, root = 44, `"the rules"`
	var out strings.Builder
	out.WriteString(`digraph features {
  rankdir=LR;
  node [shape=box, style="rounded,filled", fillcolor=white, color=gray60, fontname="Helvetica", fontsize=10];
  edge [color=gray50, fontname="Helvetica", fontsize=9];
  ` + root + " [shape=ellipse];\n")
	edges := func(from []string, to, label, attributes string) {
		for _, parent := range from {
			if t.nodes[parent] != nil {
				fmt.Fprintf(&out, "  %s -> %s [label=%s%s];\n", dotString(parent), dotString(to), dotString(label), attributes)
			}
		}
	}
	for _, n := range t.Roots {
		fmt.Fprintf(&out, "  %s -> %s [label=%s];\n", root, dotString(n.Name), dotString(n.first().Transformation))
	}
	for _, f := range t.Features {
		label := g.Name(f) + "\n" + Title(f) + ", worth " + Figure(f.Worth()) + "\n" + strings.Join(wrapClause(f.Clause.Brief(), clauseWidth), "\n")
		attributes := ""
		if g.IsInUse(f) {
			attributes = `, fillcolor="` + paleBlue + `"`
		}
		if f.KnownAs != "" {
			attributes += `, penwidth=2, color="` + orange + `"`
		}
		fmt.Fprintf(&out, "  %s [label=%s%s];\n", dotString(f.Name), dotString(label), attributes)
		first := t.nodes[f.Name].first()
		edges(parentNames(first), f.Name, first.Transformation, "")
		for _, d := range t.otherWays(f) {
			edges(parentNames(d), f.Name, d.Transformation, ", style=dashed")
		}
	}
	out.WriteString("}\n")
	return out.String()
}
