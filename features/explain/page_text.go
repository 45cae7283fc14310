package explain

import (
	"fmt"
	"slices"
	"strings"
)

// Text lays the page out for a terminal.
func (p *Page) Text(style Style) string {
	var out strings.Builder
	notes := []string{p.ID, "inactive"}
	if p.Active {
		notes[1] = "active"
	} else if p.Readable {
		notes[1] = "explains the model's moves"
	}
	if known := p.guide.KnownName(p.feature); known != "" {
		notes = append(notes, "known as "+known)
	}
	fmt.Fprintf(&out, "%s (%s)\n\n%s\n", style.paint(bold, WithoutID(p.Name, p.ID)), strings.Join(notes, ", "), style.Paragraph(p.Sentence))
	if p.Verdict != "" {
		fmt.Fprintln(&out, style.Paragraph(capital(p.Verdict)+". "+p.guide.Units()))
	}
	if p.Table != nil {
		p.writeLookup(&out, style)
	} else {
		p.writeBoards(&out, style)
	}
	p.writeWeights(&out, style)
	p.writeClause(&out, style)
	p.writeDerivations(&out, style)
	return out.String()
}

func section(out *strings.Builder, style Style, heading string, lines ...string) {
	fmt.Fprintf(out, "\n%s\n", style.paint(bold, heading))
	for _, line := range lines {
		fmt.Fprintln(out, strings.TrimRight(line, " "))
	}
}

func (p *Page) writeWeights(out *strings.Builder, style Style) {
	switch {
	case len(p.Maps) > 0:
		maps := p.Maps
		if staged := slices.DeleteFunc(slices.Clone(maps), func(m HeatMap) bool { return m.Stage == "" }); len(staged) > 0 {
			maps = staged
		}
		lines, unit := p.guide.diagram.heatMaps(maps, style)
		section(out, style, "What one is worth on each cell, in "+unit, lines...)
	case len(p.Curves) > 0:
		section(out, style, "What each number is worth, against the least", plotCurves(p.Curves[min(1, len(p.Curves)-1):], style)...)
	case len(p.Weights) > 0:
		section(out, style, "Weights: what one unit adds to the mover's score", p.weightRows(style)...)
	}
}

func (p *Page) weightRows(style Style) (rows []string) {
	if p.guide.model.Rules.Solo && p.guide.PhaseName(p.Phases[0]) != "" {
		for i, progress := range p.Phases {
			rows = append(rows, fmt.Sprintf("  %+6.2f  %s", p.Weights[i], p.guide.PhaseName(progress)))
		}
		return rows
	}
	const labelColumns, phaseColumns = 16, 7
	for first, across := 0, max(1, (style.Width-labelColumns)/phaseColumns); first < len(p.Phases); first += across {
		progress, own, other := "  from progress ", "  the mover's   ", "  its opponent's"
		for i := first; i < min(first+across, len(p.Phases)); i++ {
			progress += fmt.Sprintf(" %6d", p.Phases[i])
			own += fmt.Sprintf(" %+6.2f", p.Weights[i])
			other += fmt.Sprintf(" %+6.2f", p.OpponentWeights[i])
		}
		rows = append(rows, []string{progress, own, other}[:1+p.guide.model.Rules.Players()]...)
	}
	return rows
}

func (p *Page) writeClause(out *strings.Builder, style Style) {
	section(out, style, "Its clause", p.feature.Clause.Prolog(p.ID))
	values := "In a sample its values ran"
	if p.Table != nil {
		values = "Its value can be"
	}
	fmt.Fprintf(out, "\nWorth %s = benefit %s / cost %d. %s from %.4g to %.4g.\n", Figure(p.Worth), Figure(p.Benefit), p.Cost, values, p.Range[0], p.Range[1])
}

func (p *Page) writeDerivations(out *strings.Builder, style Style) {
	for i, line := range p.Derivations {
		heading, widest := "Its line from the rules", 0
		if i > 0 {
			heading = "Another line"
		}
		section(out, style, heading)
		for _, step := range line {
			widest = max(widest, columns(step.label()))
		}
		for _, step := range line {
			label, id := fmt.Sprintf("%-*s", widest, step.label()), fmt.Sprintf("%-6s", step.ID)
			indent := 2 + widest + 2 + columns(id) + 1
			clause := strings.Join(wrapClause(step.Derivation.Clause.Brief(), style.Width-indent-2), "\n"+blanks(indent+2))
			fmt.Fprintf(out, "  %s  %s %s\n", style.paint(cyan, label), id, clause)
		}
	}
	if p.OtherDerivations > 0 {
		fmt.Fprintf(out, "\nOther derivations that gave the same values in a sample: %d.\n", p.OtherDerivations)
	}
}

func (p *Page) writeBoards(out *strings.Builder, style Style) {
	rules := p.guide.model.Rules
	d, mover := NewDiagram(rules, style), rules.Mover(p.state)
	tallies := []*Tally{p.Mover, p.Opponent}[:rules.Players()]
	heading, boards := "What it counts", make([][]string, len(tallies))
	for side, t := range tallies {
		boards[side] = d.Lines(p.state, Marks{Framed: t.Cells, Ringed: t.Named})
		if len(t.Named) > 0 {
			heading = "What it counts, in [ ], and what else it asks for, in ( )"
		}
	}
	if len(d.columns) == 0 || rules.Solo {
		section(out, style, heading, boards[0]...)
	} else {
		boards[0] = slices.Insert(boards[0], 0, "    for "+d.Piece(mover)+", to move")
		boards[1] = slices.Insert(boards[1], 0, "    for "+d.Piece(1-mover))
		section(out, style, heading, sideBySide(boards, style.Width)...)
	}
	if legend := d.Legend(); legend != "" {
		fmt.Fprintf(out, "    %s\n", legend)
	}
	for _, note := range d.Notes(p.state) {
		fmt.Fprintf(out, "    %s\n", note)
	}
	fmt.Fprintln(out)
	for side, t := range tallies {
		opening := fmt.Sprintf("  %s has %-6.4g ", d.Piece(mover^side), t.Value)
		list := strings.Join(wrap(t.list(), style.Width-visible(opening)), "\n"+blanks(visible(opening)))
		fmt.Fprintln(out, strings.TrimRight(opening+list, " "))
	}
}

// list writes what is counted, or the first few if there are many.
func (t *Tally) list() string {
	const most = 40
	var tuples []string
	for _, tuple := range t.Counted[:min(most, len(t.Counted))] {
		tuples = append(tuples, strings.ReplaceAll(strings.Join(tuple, "-"), "'", ""))
	}
	if len(t.Counted) > most {
		tuples = append(tuples, fmt.Sprintf("and %d more", len(t.Counted)-most))
	}
	return strings.Join(tuples, " ")
}
