package explain

import (
	"fmt"
	"strings"
)

// Text draws the outline for a terminal. It breaks long lines, and cuts none.
func (o *Outline) Text(style Style) string {
	var out strings.Builder
	out.WriteString("the rules\n")
	o.writeBranches(&out, o.roots, "", style)
	fmt.Fprintln(&out)
	if o.known != "" {
		fmt.Fprintln(&out, style.Paragraph(o.known))
	}
	fmt.Fprintln(&out, style.paint(faint, style.Paragraph(o.legend())))
	return out.String()
}

func (o *Outline) legend() string {
	if o.brief {
		return "● active  ○ a step. " + o.guide.Units()
	}
	return "● active  ○ inactive. [Vars]: Conditions counts the values that Vars can take."
}

func (o *Outline) writeBranches(out *strings.Builder, branches []*branch, indent string, style Style) {
	for i, b := range branches {
		fork, inner := "├ ", indent+"│ "
		if i == len(branches)-1 {
			fork, inner = "└ ", indent+"  "
		}
		o.writeBranch(out, b, indent+fork, inner, style)
		o.writeBranches(out, b.children, inner, style)
	}
}

func (o *Outline) writeBranch(out *strings.Builder, b *branch, fork, inner string, style Style) {
	name, note := o.heading(b)
	mark, emphasis := "○", faint
	if b.isInUse() {
		mark, emphasis = "●", bold
	}
	stem := inner + "    "
	if len(b.children) > 0 {
		stem = inner + "│   "
	}
	line, used := style.paint(faint, fork), columns(fork)
	for _, part := range []struct{ attributes, text string }{{emphasis, mark + " " + name}, {faint, note}, {cyan, "by " + b.steps()}} {
		for _, piece := range wrap(part.text, style.Width-columns(stem)) {
			if used+columns(piece) > style.Width && used > columns(fork) {
				fmt.Fprintln(out, strings.TrimSuffix(line, " "))
				line, used = style.paint(faint, stem), columns(stem)
			}
			line, used = line+style.paint(part.attributes, piece)+" ", used+columns(piece)+1
		}
	}
	fmt.Fprintln(out, strings.TrimSuffix(line, " "))
	for _, paragraph := range o.details(b) {
		for _, text := range wrap(paragraph, style.Width-columns(stem)) {
			fmt.Fprintln(out, style.paint(faint, stem)+text)
		}
	}
}
