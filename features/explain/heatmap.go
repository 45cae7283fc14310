package explain

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"zenith/features"
	"zenith/features/phrase"
)

// HeatMap is what one of the things that a map counts is worth on each cell.
type HeatMap struct {
	Side  string     `json:"side,omitempty"`  // the role that it is for, if the roles' maps differ
	Stage string     `json:"stage,omitempty"` // "" for the whole game
	Cells []*float64 `json:"cells"`           // by rows; null where the sample has too few cases

	seen  []float64 // the cases on each cell
	kinds []int
}

// fewestCases is how often a kind of cell must be counted in the sample for its weight to be shown.
const fewestCases = 10

func (u *usage) kindWorths(s stage) []worth {
	worths := make([]worth, len(u.feature.Entries))
	for _, r := range u.readings {
		if phase := u.model.Phase(r.Progress); s.has(phase) {
			for kind, n := range r.ByKind[0] {
				u.add(&worths[kind], u.feature.Entries[kind].Weights[phase], float64(n.Own), float64(n.Other))
			}
		}
	}
	return worths
}

// areMirrored reports whether the roles have the same kinds of cell in different places.
func areMirrored(kinds *features.CellKinds) bool {
	sorted := func(role int) []int { return slices.Sorted(slices.Values(kinds.Of[role])) }
	return !slices.Equal(kinds.Of[0], kinds.Of[1]) && slices.Equal(sorted(0), sorted(1))
}

// maps gives one map to both roles where each one's is a mirror image of the other's.
func (u *usage) maps() (maps []HeatMap) {
	kinds := u.feature.Kinds(u.model.Rules)
	first := u.model.Rules.Mover(u.model.Rules.Start)
	roles := []int{first}
	if !u.model.Rules.Solo && !slices.Equal(kinds.Of[0], kinds.Of[1]) && !areMirrored(kinds) {
		roles = append(roles, 1-first)
	}
	for _, s := range append([]stage{u.whole}, u.stages...) {
		worths := u.kindWorths(s)
		for _, role := range roles {
			m := HeatMap{Stage: s.name, kinds: kinds.Of[role], Cells: make([]*float64, len(kinds.Of[role])), seen: make([]float64, len(kinds.Of[role]))}
			if !u.model.Rules.Solo && !slices.Equal(kinds.Of[0], kinds.Of[1]) {
				m.Side = u.Sides[role]
			}
			for cell, kind := range m.kinds {
				if kind >= 0 && worths[kind].seen() >= fewestCases {
					m.Cells[cell], m.seen[cell] = new(worths[kind].value()), worths[kind].seen()/float64(len(m.cellsOf(kind)))
				}
			}
			maps = append(maps, m)
		}
	}
	return maps
}

func (m HeatMap) cellsOf(kind int) (cells []int) {
	for cell, k := range m.kinds {
		if k == kind {
			cells = append(cells, cell)
		}
	}
	return cells
}

// partition is a way to sort cells into places that have names.
type partition struct {
	noun  string // such as "row", or "" if the names need none
	place func(cell int) string
}

// places returns the mean worth in each place, the best first, and the share of the map's variance that they explain.
func (m HeatMap) places(p partition) (list []staged, explained float64) {
	var all, variance, left mean
	means := map[string]*mean{}
	each := func(visit func(place string, worth, weight float64)) {
		for cell, worth := range m.Cells {
			if worth != nil {
				visit(p.place(cell), *worth, math.Sqrt(m.seen[cell]))
			}
		}
	}
	each(func(place string, worth, weight float64) {
		if means[place] == nil {
			means[place], list = &mean{}, append(list, staged{name: place})
		}
		means[place].add(worth, weight)
		all.add(worth, weight)
	})
	each(func(place string, worth, weight float64) {
		variance.add(math.Pow(worth-all.value(), 2), weight)
		left.add(math.Pow(worth-means[place].value(), 2), weight)
	})
	for i := range list {
		list[i].worth = means[list[i].name].value()
	}
	slices.SortStableFunc(list, func(a, b staged) int { return byWorth(b, a) })
	return list, 1 - left.value()/max(variance.value(), math.SmallestNonzeroFloat64)
}

// kindName calls a kind of cell by its first, unless it is just the corners or the centre.
func (d *Diagram) kindName(cells []int) string {
	width, height := len(d.columns), len(d.rows)
	isAll := func(is func(x, y int) bool) bool {
		for cell := range width * height {
			if is(cell%width, cell/width) != slices.Contains(cells, cell) {
				return false
			}
		}
		return true
	}
	switch {
	case isAll(func(x, y int) bool { return (x == 0 || x == width-1) && (y == 0 || y == height-1) }):
		return "the corners"
	case isAll(func(x, y int) bool { return (x == width/2 || x == (width-1)/2) && (y == height/2 || y == (height-1)/2) }):
		return "the centre"
	}
	return d.CellName(cells[0])
}

// where says on which rows, columns or kinds of cell a map is best and worst.
func (d *Diagram) where(m HeatMap, whom string) string {
	const enough = 0.55 // of the variance, for rows or columns to stand for the whole map
	chosen := partition{place: func(cell int) string { return d.kindName(m.cellsOf(m.kinds[cell])) }}
	list, _ := m.places(chosen)
	for _, p := range []partition{
		{"row", func(cell int) string { return d.rows[cell/len(d.columns)] }},
		{"column", func(cell int) string { return d.columns[cell%len(d.columns)] }},
	} {
		if lines, explained := m.places(p); explained > enough && d.names == nil && len(lines) < len(list) {
			chosen, list = p, lines
		}
	}
	if len(list) == 0 {
		return "too rare to judge"
	}
	best, worst := list[0], list[len(list)-1]
	near := func(end staged) string { return chosen.near(list, end, (best.worth-worst.worth)/5) }
	switch {
	case changesSign(list):
		return fmt.Sprintf("good%s on %s, bad on %s", whom, near(best), near(worst))
	case bySize(best, worst) < 0:
		best, worst = worst, best
	}
	var usual mean
	for cell, worth := range m.Cells {
		if worth != nil {
			usual.add(*worth, m.seen[cell])
		}
	}
	switch share := usual.value() / best.worth; {
	case share > 1/notableRatio && worst.worth/usual.value() < 1/notableRatio:
		return fmt.Sprintf("%s%s, about %s each and least on %s", judgement(best.worth), whom, Signed(usual.value()), near(worst))
	case share > 1/notableRatio:
		return fmt.Sprintf("%s%s, about %s each", judgement(best.worth), whom, Signed(usual.value()))
	case share < negligible/2:
		return fmt.Sprintf("%s%s on %s, and worth little elsewhere", judgement(best.worth), whom, near(best))
	}
	return fmt.Sprintf("%s%s, about %s each and most on %s", judgement(best.worth), whom, Signed(usual.value()), near(best))
}

// near names the few places whose worth is within a margin of one end of a sorted list.
func (p partition) near(list []staged, end staged, margin float64) string {
	const most = 3
	nearest := slices.DeleteFunc(slices.Clone(list), func(s staged) bool { return math.Abs(s.worth-end.worth) > math.Abs(margin) || s.worth*end.worth < 0 })
	slices.SortStableFunc(nearest, func(a, b staged) int { return cmp.Compare(math.Abs(a.worth-end.worth), math.Abs(b.worth-end.worth)) })
	var names []string
	var worth mean
	for _, s := range nearest[:min(most, len(nearest))] {
		names = append(names, s.name)
		worth.add(s.worth, 1)
	}
	noun := p.noun
	if noun != "" {
		if slices.Sort(names); len(names) > 1 {
			noun = phrase.Plural(noun)
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s %s (%s)", noun, phrase.Series(names), Signed(worth.value())))
}

// mapVerdict speaks of each role's map, or of both at once if they are best and worst in the same places.
func (u *usage) mapVerdict(maps []HeatMap) string {
	maps = slices.DeleteFunc(slices.Clone(maps), func(m HeatMap) bool { return m.Stage != "" })
	places := func(m HeatMap) string { return figures.ReplaceAllString(u.diagram.where(m, ""), "") }
	if len(maps) == 1 || places(maps[0]) == places(maps[1]) {
		return u.diagram.where(blend(maps), u.whom()) + u.when()
	}
	return u.diagram.where(maps[0], " for "+maps[0].Side) + "; " + u.diagram.where(maps[1], " for "+maps[1].Side) + u.when()
}

var figures = regexp.MustCompile(`[-+][\d.]+`)

// blend averages some maps whose cells are of like kinds.
func blend(maps []HeatMap) HeatMap {
	all := HeatMap{kinds: maps[0].kinds, Cells: make([]*float64, len(maps[0].Cells)), seen: make([]float64, len(maps[0].Cells))}
	for cell := range all.Cells {
		var worth mean
		for _, m := range maps {
			if m.Cells[cell] != nil {
				worth.add(*m.Cells[cell], m.seen[cell])
				all.Cells[cell], all.seen[cell] = new(worth.value()), worth.weight
			}
		}
	}
	return all
}

// HeatMaps draws some maps of one feature side by side, as whole numbers in a unit that it names.
func (d *Diagram) HeatMaps(maps []HeatMap, style Style) (lines []string, unit string) {
	largest := 0.0
	for _, m := range maps {
		for _, worth := range m.Cells {
			if worth != nil {
				largest = max(largest, math.Abs(*worth))
			}
		}
	}
	units := []string{"points", "tenths of a point", "hundredths of a point", "thousandths of a point"}
	scale := 1.0
	for ; len(units) > 1 && largest*scale < 9.95; scale *= 10 {
		units = units[1:]
	}
	blocks := make([][]string, len(maps))
	for i, m := range maps {
		blocks[i] = d.heatMap(m, scale, largest, style)
	}
	return sideBySide(blocks, style.Width), units[0]
}

// heat holds the backgrounds of a cell, from the worst to the best.
var heat = []string{"167", "174", "181", "253", "152", "110", "74"}

func (d *Diagram) heatMap(m HeatMap, scale, largest float64, style Style) []string {
	width := 2 + len(strconv.Itoa(int(math.Round(largest*scale))))
	title, header := m.Stage, "  "
	if m.Side != "" {
		title = strings.TrimSpace("for " + m.Side + " " + m.Stage)
	}
	for _, label := range d.columns {
		header += fmt.Sprintf("%*s", width, label)
	}
	lines := []string{style.paint(faint, header)}
	for y, label := range d.rows {
		line := style.paint(faint, fmt.Sprintf("%2s", label))
		if d.look.Hexagons {
			line = blanks(y*width/2) + line
		}
		for x, worth := range m.Cells[y*len(d.columns):][:len(d.columns)] {
			switch {
			case !d.exists(y*len(d.columns) + x):
				line += blanks(width)
			case worth == nil:
				line += blanks(width-1) + "."
			default:
				strength := math.Copysign(math.Sqrt(math.Abs(*worth)/max(largest, 1/scale)), *worth)
				shade := heat[len(heat)/2+int(math.Round(strength*float64(len(heat)/2)))]
				line += style.paint("38;5;16;48;5;"+shade, fmt.Sprintf("%*d", width, int(math.Round(*worth*scale))))
			}
		}
		lines = append(lines, line)
	}
	if title != "" {
		lines = slices.Insert(lines, 0, "    "+title)
	}
	return lines
}
