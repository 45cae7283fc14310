package explain

import (
	"fmt"
	"strings"
)

// Text draws the tree for a terminal. An ancestor gets one line, and a subject its whole clause.
func (t *Tree) Text(style Style) string {
	var out strings.Builder
	out.WriteString("the rules\n")
	t.writeNodes(&out, t.Roots, "", style)
	fmt.Fprintf(&out, "\n%s\n", style.paint(faint, "● active  ○ inactive  [Vars]: Conditions counts the values that Vars can take"))
	return out.String()
}

func (t *Tree) writeNodes(out *strings.Builder, nodes []*Node, indent string, style Style) {
	for i, n := range nodes {
		branch, inner := "├ ", indent+"│ "
		if i == len(nodes)-1 {
			branch, inner = "└ ", indent+"  "
		}
		t.writeNode(out, n, indent+branch, inner, style)
		t.writeNodes(out, n.Children, inner, style)
	}
}

func (t *Tree) writeNode(out *strings.Builder, n *Node, branch, inner string, style Style) {
	name, emphasis, standing := "○ "+n.Name, faint, ""
	if n.Active() {
		name, emphasis = "● "+n.Name, bold
	}
	if n.Subject {
		standing = "worth " + Figure(n.Worth())
	}
	line, used := style.paint(faint, branch), columns(branch)
	for _, part := range []struct{ attributes, text string }{{cyan, n.edge()}, {emphasis, name}, {yellow, n.KnownAs}, {faint, standing}} {
		if part.text != "" {
			line, used = line+style.paint(part.attributes, part.text)+" ", used+columns(part.text)+1
		}
	}
	clause, room := n.Clause.Brief(), style.Width-used-1
	var below []string
	switch {
	case !n.Subject && room > 0:
		line += " " + style.paint(faint, shorten(clause, room))
	case n.Subject && columns(clause) <= room:
		line += " " + clause
	case n.Subject:
		below = wrap(clause, style.Width-columns(inner)-4)
	}
	for _, d := range t.otherWays(n.Feature) {
		if n.Subject {
			below = append(below, style.paint(faint, fmt.Sprintf("also from %s by %s", strings.Join(parentNames(d), " and "), d.Transformation)))
		}
	}
	fmt.Fprintln(out, strings.TrimRight(line, " "))
	stem := "    "
	if len(n.Children) > 0 {
		stem = "│   "
	}
	for _, text := range below {
		fmt.Fprintln(out, style.paint(faint, inner+stem)+text)
	}
}
