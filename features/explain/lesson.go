package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"zenith/features"
)

// Lesson is what a person can learn from a model: its readable features, the most useful first.
type Lesson struct {
	Features []*features.Feature
	Meanings []Meaning
	Pieces   string // what each kind is worth in all, in a game that has several

	guide *Guide
}

// Lesson describes the readable features.
func (g *Guide) Lesson(ctx context.Context) (*Lesson, error) {
	l := &Lesson{Features: features.ByBenefit(g.readable.Active()), guide: g}
	for _, f := range l.Features {
		meaning, err := g.Meaning(ctx, f)
		if err != nil {
			return nil, err
		}
		l.Meanings = append(l.Meanings, meaning)
	}
	var err error
	l.Pieces, err = g.pieceValues(ctx)
	return l, err
}

// Text lists the first features in words, and draws the maps that move the score most.
func (l *Lesson) Text(style Style) string {
	const mostListed, mostMaps, indent = 16, 2, "      "
	var out strings.Builder
	listed := l.Meanings[:min(mostListed, len(l.Meanings))]
	for i, m := range listed {
		fmt.Fprintf(&out, "%3d. %s %s\n", i+1, style.paint(bold, WithoutID(m.Name, l.Features[i].Name)), style.paint(faint, "("+l.Features[i].Name+")"))
		for _, line := range wrap(cmp.Or(m.Account(), m.Phrase), style.Width-len(indent)) {
			fmt.Fprintln(&out, indent+line)
		}
	}
	if more := len(l.Meanings) - len(listed); more > 0 {
		fmt.Fprintf(&out, "     and %d more, which the tree lists\n", more)
	}
	if l.Pieces != "" {
		fmt.Fprintf(&out, "\n%s\n", style.Paragraph(l.Pieces))
	}
	fmt.Fprintf(&out, "\n%s\n", style.paint(faint, style.Paragraph(l.guide.Units())))
	maps := slices.DeleteFunc(slices.Clone(listed), func(m Meaning) bool { return len(m.Maps) == 0 })
	slices.SortStableFunc(maps, func(a, b Meaning) int { return cmp.Compare(b.Spread, a.Spread) })
	var blocks [][]string
	for _, m := range maps[:min(mostMaps, len(maps))] {
		whole := slices.DeleteFunc(slices.Clone(m.Maps), func(h HeatMap) bool { return h.Stage != "" })
		lines, unit := l.guide.diagram.heatMaps(whole, style)
		blocks = append(blocks, append([]string{style.paint(bold, m.Name), style.paint(faint, "in "+unit)}, lines...))
	}
	if len(blocks) > 0 {
		fmt.Fprintf(&out, "\n%s\n", strings.Join(sideBySide(blocks, style.Width), "\n"))
	}
	return out.String()
}
