package explain

import (
	"fmt"
	"strings"

	"zenith/features"
)

// Text lays the page out for a terminal.
func (p *Page) Text(style Style) string {
	var out strings.Builder
	standing := "inactive"
	if p.Active {
		standing = "active"
	}
	fmt.Fprintf(&out, "%s (%s)\n\n%s\n\n", style.paint(bold, Title(p.feature)), standing, p.feature.Clause.Prolog(p.ID))
	fmt.Fprintf(&out, "%s\n\n", strings.Join(wrap(p.Sentence, style.Width), "\n"))
	fmt.Fprintf(&out, "Worth %s = benefit %s / cost %d. Values from %.4g to %.4g.\n", Figure(p.Worth), Figure(p.Benefit), p.Cost, p.Range[0], p.Range[1])
	if len(p.Weights) > 0 {
		p.writeWeights(&out, style)
	}
	p.writeDerivations(&out, style)
	if p.Table != nil {
		p.writeLookup(&out, style)
	} else {
		p.writeBoards(&out, style)
	}
	return out.String()
}

func (p *Page) writeWeights(out *strings.Builder, style Style) {
	const labelColumns, phaseColumns = 16, 7
	fmt.Fprintf(out, "\n%s\n", style.paint(bold, "Weights: what one unit adds to the mover's score"))
	for first, across := 0, max(1, (style.Width-labelColumns)/phaseColumns); first < len(p.Phases); first += across {
		progress, own, other := "  from progress ", "  the mover's   ", "  its opponent's"
		for i := first; i < min(first+across, len(p.Phases)); i++ {
			progress += fmt.Sprintf(" %6d", p.Phases[i])
			own += fmt.Sprintf(" %+6.2f", p.Weights[i])
			other += fmt.Sprintf(" %+6.2f", p.OpponentWeights[i])
		}
		fmt.Fprintln(out, strings.Join([]string{progress, own, other}[:1+p.rules.Players()], "\n"))
	}
}

func (p *Page) writeDerivations(out *strings.Builder, style Style) {
	for i, way := range p.Derivations {
		heading := "Derivation"
		if i > 0 {
			heading = "Another derivation"
		}
		fmt.Fprintf(out, "\n%s\n", style.paint(bold, heading))
		labels, widest := make([]string, len(way)), 0
		for k, step := range way {
			labels[k] = strings.Join(append([]string{step.Transformation}, step.Parents[min(1, len(step.Parents)):]...), " ")
			widest = max(widest, columns(labels[k]))
		}
		for k, step := range way {
			label, id := fmt.Sprintf("%-*s", widest, labels[k]), fmt.Sprintf("%-6s", step.ID)
			indent := 2 + widest + 2 + columns(id) + 1
			clause := strings.Join(wrap(step.brief, style.Width-indent-2), "\n"+strings.Repeat(" ", indent+2))
			fmt.Fprintf(out, "  %s  %s %s\n", style.paint(cyan, label), id, clause)
		}
	}
	if p.OtherDerivations > 0 {
		fmt.Fprintf(out, "\nOther derivations that give the same values: %d.\n", p.OtherDerivations)
	}
}

func (p *Page) writeBoards(out *strings.Builder, style Style) {
	d, mover := NewDiagram(p.rules, style), p.rules.Mover(p.state)
	fmt.Fprintf(out, "\n%s\n", style.paint(bold, "What it counts"))
	left := d.Lines(p.state, Marks{Framed: p.Mover.Cells})
	if len(d.columns) == 0 || p.rules.Solo {
		fmt.Fprintln(out, strings.Join(left, "\n"))
	} else {
		right := d.Lines(p.state, Marks{Framed: p.Opponent.Cells})
		const caption = "for ?, to move"
		gap := strings.Repeat(" ", max(1, columns(left[0])+5-len(caption)))
		fmt.Fprintf(out, "    for %s, to move%sfor %s\n", d.Piece(mover), gap, d.Piece(1-mover))
		for i := range left {
			fmt.Fprintln(out, strings.TrimRight(left[i]+"     "+right[i], " "))
		}
		if legend := d.Legend(); legend != "" {
			fmt.Fprintf(out, "    %s\n", legend)
		}
	}
	fmt.Fprintln(out)
	for side, tally := range []*Tally{p.Mover, p.Opponent}[:p.rules.Players()] {
		var tuples []string
		for _, tuple := range tally.Counted {
			tuples = append(tuples, strings.Join(tuple, "-"))
		}
		list := shorten(strings.Join(tuples, " "), max(narrowest, style.Width-16))
		fmt.Fprintln(out, strings.TrimRight(fmt.Sprintf("  %s has %-6.4g %s", d.Piece(mover^side), tally.Value, list), " "))
	}
}

// Table lists features with their clauses, under a heading for each.
func Table(list []*features.Feature, style Style) string {
	const indent = "      "
	var out strings.Builder
	for _, f := range list {
		fmt.Fprintf(&out, "  %s  %s\n%s%s\n", style.paint(bold, Title(f)), style.paint(faint, fmt.Sprintf("benefit %s, cost %d", Figure(f.Benefit), f.Cost)),
			indent, strings.Join(wrap(f.Clause.Brief(), style.Width-len(indent)), "\n"+indent))
	}
	return out.String()
}
