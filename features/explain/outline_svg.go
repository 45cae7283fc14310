package explain

import (
	"encoding/xml"
	"fmt"
	"math"
	"strings"

	"zenith/theory"
)

// The picture's colours.
const (
	blue     = "#1f5fa8"
	paleBlue = "#dbe9f9"
	orange   = "#c2500a"
)

// The picture's measures, in pixels. A letter is one of the monospaced font of ids and clauses.
const (
	svgMargin     = 24
	svgHeader     = 96
	rowHeight     = 34
	lineHeight    = 13
	pillHeight    = 18
	letterWidth   = 6.1
	labelWidth    = 5.4 // a letter of an edge's label
	stemOffset    = 10  // from a pill's left end to the line down to its children
	thumbnailSize = 28
	barWidth      = 60
	clauseLength  = 110 // in letters
)

const svgStyle = `<style>
text{font:10px 'DejaVu Sans Mono',Menlo,Consolas,monospace;fill:#2b3138}
.title,.note,.edge,.worth{font-family:Helvetica,Arial,'Liberation Sans',sans-serif}
.title{font-size:20px;font-weight:bold}.note{font-size:12px;fill:#59636e}
.edge{font-size:10px;font-style:italic;fill:#59636e}.worth{fill:#59636e}
path{fill:none;stroke:#aab3bd}
.id{text-anchor:middle;fill:#59636e}.pill{fill:#fff;stroke:#aab3bd}
.active .id{fill:#fff;font-weight:bold}.active .pill{fill:` + blue + `;stroke:` + blue + `}
.named .pill{stroke:` + orange + `;stroke-width:2}
.bar{fill:` + blue + `}.track{fill:` + paleBlue + `}
</style>
`

// picture draws an outline from left to right, with a row for each branch.
type picture struct {
	*Outline
	body        strings.Builder
	width, y    float64 // y is the middle of the row being drawn
	mostBenefit float64
}

// SVG draws the outline. Each feature's tooltip has its whole clause.
func (o *Outline) SVG() string {
	p := picture{Outline: o, y: svgHeader, width: 760}
	for _, f := range o.guide.readable.Active() {
		p.mostBenefit = max(p.mostBenefit, f.Benefit)
	}
	p.pill(svgMargin, "the rules", "", "")
	p.y += rowHeight
	p.branches(o.roots, svgMargin+stemOffset, svgHeader+pillHeight/2)
	for _, line := range wrap(o.known, clauseLength) {
		p.text("note", svgMargin, p.y, line)
		p.y += lineHeight + 3
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0[1]f" height="%.0[2]f" viewBox="0 0 %.0[1]f %.0[2]f">
%[3]s<rect width="100%%" height="100%%" fill="#fff"/>
<text class="title" x="%[4]d" y="36">How the features descend from the goal</text>
<text class="note" x="%[4]d" y="56">Filled: active. Orange: has a known name. Lines: transformations. Bars: benefit, on a square-root scale.</text>
<text class="note" x="%[4]d" y="72">%[5]s</text>
%[6]s</svg>
`, p.width+svgMargin, p.y, svgStyle, svgMargin, escape(o.guide.Units()), p.body.String())
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder does not fail
	return out.String()
}

func (p *picture) text(class string, x, y float64, text string) {
	fmt.Fprintf(&p.body, `<text class="%s" x="%.1f" y="%.1f">%s</text>`+"\n", class, x, y, escape(text))
}

// pill draws a name on the current row, and returns the x of its right end.
func (p *picture) pill(x float64, name, class, tooltip string) float64 {
	width := letterWidth*float64(columns(name)) + 14
	fmt.Fprintf(&p.body, `<g class="%s"><title>%s</title><rect class="pill" x="%.1f" y="%.1f" width="%.1f" height="%d" rx="9"/>`,
		class, escape(tooltip), x, p.y-pillHeight/2, width, pillHeight)
	p.text("id", x+width/2, p.y+3.5, name)
	p.body.WriteString("</g>\n")
	return x + width
}

// branches draws branches on new rows, each joined to the point above them.
func (p *picture) branches(list []*branch, x, top float64) {
	for _, b := range list {
		fmt.Fprintf(&p.body, `<path d="M%.1f %.1fV%.1fq0 6 6 6"/>`+"\n", x, top, p.y-6)
		top = p.y - 6
		p.branch(b, x+6)
	}
}

// branch draws an edge that begins at x, its feature, and the feature's descendants.
func (p *picture) branch(b *branch, x float64) {
	length := labelWidth*float64(columns(b.steps())) + 14
	fmt.Fprintf(&p.body, `<path d="M%.1f %.1fh%.1f"/>`+"\n", x, p.y, length)
	p.text("edge", x+5, p.y-4, b.steps())
	class := "inactive"
	if b.isInUse() {
		class = "active"
	}
	if b.knownAs != "" {
		class += " named"
	}
	name, note := p.heading(b)
	left, bottom := x+length, p.y+pillHeight/2
	right := p.pill(left, name, class, b.Clause)
	p.caption(b, note, left+2*stemOffset, right+8)
	p.branches(b.children, left+stemOffset, bottom)
}

// thumbnail draws a table's cells on a small board, and returns the x of its right side.
func (p *picture) thumbnail(cells []theory.Term, x float64) float64 {
	const rectangle = `<rect class="%s" x="%.2f" y="%.2f" width="%.2f" height="%.2f"/>` + "\n"
	board := p.guide.model.Rules.Board
	side := float64(thumbnailSize) / float64(max(1, board.Width, board.Height))
	top, width := p.y-thumbnailSize/2, side*float64(board.Width)
	fmt.Fprintf(&p.body, rectangle, "track", x, top, width, side*float64(board.Height))
	for _, name := range cells {
		if cell := board.Index(name); cell >= 0 {
			fmt.Fprintf(&p.body, rectangle, "bar", x+side*float64(cell%board.Width), top+side*float64(cell/board.Width), side-0.5, side-0.5)
		}
	}
	return x + width
}

// caption ends a row at x with a feature's benefit and note, and writes its details below, from left.
func (p *picture) caption(b *branch, note string, left, x float64) {
	if cells := b.feature.Clause.Cells(); cells != nil {
		x = p.thumbnail(cells, x) + 8
	}
	if b.isInUse() && p.mostBenefit > 0 && Form(b.feature) != "table" {
		const bar = `<rect class="%s" x="%.1f" y="%.1f" width="%.1f" height="5"/>` + "\n"
		fmt.Fprintf(&p.body, bar, "track", x, p.y-2, float64(barWidth))
		fmt.Fprintf(&p.body, bar, "bar", x, p.y-2, barWidth*math.Sqrt(min(1, max(0, b.feature.Benefit)/p.mostBenefit)))
		x += barWidth + 6
	}
	p.text("worth", x, p.y+3.5, note)
	p.width = max(p.width, x+letterWidth*float64(columns(note)))
	for _, paragraph := range p.details(b) {
		for _, line := range wrap(paragraph, clauseLength) {
			p.y += lineHeight
			p.text("clause", left, p.y+lineHeight-3, line)
			p.width = max(p.width, left+letterWidth*float64(columns(line)))
		}
	}
	p.y += rowHeight
}
