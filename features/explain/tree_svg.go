package explain

import (
	"encoding/xml"
	"fmt"
	"math"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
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
	headingWidth  = 240 // room for a known name and a worth
	clauseLength  = 90  // in letters
)

const svgStyle = `<style>
text{font:10px 'DejaVu Sans Mono',Menlo,Consolas,monospace;fill:#2b3138}
.title,.note,.edge,.known,.worth{font-family:Helvetica,Arial,'Liberation Sans',sans-serif}
.title{font-size:20px;font-weight:bold}.note{font-size:12px;fill:#59636e}
.edge{font-size:10px;font-style:italic;fill:#59636e}.worth{fill:#59636e}
.known{font-size:12px;font-weight:bold;fill:` + orange + `}
path{fill:none;stroke:#aab3bd}
.id{text-anchor:middle;fill:#59636e}.pill{fill:#fff;stroke:#aab3bd}
.active .id{fill:#fff;font-weight:bold}.active .pill{fill:` + blue + `;stroke:` + blue + `}
.named .pill{stroke:` + orange + `;stroke-width:2}
.bar{fill:` + blue + `}.track{fill:` + paleBlue + `}
</style>
`

// picture draws a tree from left to right. A subject ends a row, which leaves room for its clause,
// and an ancestor shares the row of its first child.
type picture struct {
	body      strings.Builder
	width, y  float64 // y is the middle of the row being drawn
	mostWorth float64
	board     compile.Board
}

// SVG draws the tree. Each feature's tooltip has its whole clause.
func (t *Tree) SVG() string {
	p, active := picture{y: svgHeader, width: 760, board: t.board}, 0
	for _, f := range t.Features {
		if f.Active() {
			p.mostWorth, active = max(p.mostWorth, f.Worth()), active+1
		}
	}
	const root = "the rules"
	p.pill(svgMargin, root, "", "")
	p.y += rowHeight
	p.branches(t.Roots, svgMargin+stemOffset, svgHeader+pillHeight/2)
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0[1]f" height="%.0[2]f" viewBox="0 0 %.0[1]f %.0[2]f">
%[3]s<rect width="100%%" height="100%%" fill="#fff"/>
<text class="title" x="%[4]d" y="36">How the features descend from the goal</text>
<text class="note" x="%[4]d" y="56">Filled: active (%[5]d of %[6]d shown). Orange: has a known name. Lines: transformations. Bars: worth, on a square-root scale.</text>
<text class="note" x="%[4]d" y="72">[Vars]: Conditions counts the values that Vars can take.</text>
%[7]s</svg>
`, p.width+svgMargin, p.y, svgStyle, svgMargin, active, len(t.Features), p.body.String())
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

// branches draws nodes on new rows, each joined to the point above them.
func (p *picture) branches(nodes []*Node, x, top float64) {
	for _, n := range nodes {
		fmt.Fprintf(&p.body, `<path d="M%.1f %.1fV%.1fq0 6 6 6"/>`+"\n", x, top, p.y-6)
		top = p.y - 6
		p.node(n, x+6)
	}
}

// node draws an edge that begins at x, its feature, and the feature's descendants.
func (p *picture) node(n *Node, x float64) {
	length := labelWidth*float64(columns(n.edge())) + 14
	fmt.Fprintf(&p.body, `<path d="M%.1f %.1fh%.1f"/>`+"\n", x, p.y, length)
	p.text("edge", x+5, p.y-4, n.edge())
	class := "inactive"
	if n.Active() {
		class = "active"
	}
	if n.KnownAs != "" {
		class += " named"
	}
	left, bottom, children := x+length, p.y+pillHeight/2, n.Children
	right := p.pill(left, n.Name, class, Title(n.Feature)+", worth "+Figure(n.Worth())+"\n"+n.Clause.String())
	if n.Subject || len(children) == 0 {
		p.caption(n, right+8)
	} else {
		p.node(children[0], right)
		children = children[1:]
	}
	p.branches(children, left+stemOffset, bottom)
}

// thumbnail draws a table's cells on a small board, and returns the x of its right side.
func (p *picture) thumbnail(cells []theory.Term, x float64) float64 {
	const rectangle = `<rect class="%s" x="%.2f" y="%.2f" width="%.2f" height="%.2f"/>` + "\n"
	side := float64(thumbnailSize) / float64(max(1, p.board.Width, p.board.Height))
	top, width := p.y-thumbnailSize/2, side*float64(p.board.Width)
	fmt.Fprintf(&p.body, rectangle, "track", x, top, width, side*float64(p.board.Height))
	for _, name := range cells {
		if cell := p.board.Index(name); cell >= 0 {
			fmt.Fprintf(&p.body, rectangle, "bar", x+side*float64(cell%p.board.Width), top+side*float64(cell/p.board.Width), side-0.5, side-0.5)
		}
	}
	return x + width
}

// caption ends a row with a feature's worth, known name and clause.
func (p *picture) caption(n *Node, x float64) {
	if cells := n.Clause.Cells(); cells != nil {
		x = p.thumbnail(cells, x) + 8
	}
	top, next := p.y-3, x
	if n.Active() && p.mostWorth > 0 {
		const bar = `<rect class="%s" x="%.1f" y="%.1f" width="%.1f" height="5"/>` + "\n"
		fmt.Fprintf(&p.body, bar, "track", x, top-6, float64(barWidth))
		fmt.Fprintf(&p.body, bar, "bar", x, top-6, barWidth*math.Sqrt(max(0, n.Worth())/p.mostWorth))
		next += barWidth + 6
	}
	heading := escape("worth " + Figure(n.Worth()))
	if n.KnownAs != "" {
		heading = `<tspan class="known">` + escape(n.KnownAs) + "</tspan>\u00a0\u00a0" + heading
	}
	fmt.Fprintf(&p.body, `<text class="worth" x="%.1f" y="%.1f">%s</text>`+"\n", next, top, heading)
	p.width = max(p.width, next+headingWidth)
	lines := wrap(n.Clause.Brief(), clauseLength)
	for i, line := range lines {
		p.text("clause", x, top+float64(lineHeight*(i+1)), line)
		p.width = max(p.width, x+letterWidth*float64(columns(line)))
	}
	p.y += float64(rowHeight + lineHeight*(len(lines)-1))
}
