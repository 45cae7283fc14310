package explain

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"zenith/features/phrase"
)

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

// partitionFor picks rows or columns if they explain most of some maps, and else the kinds of cell.
func (d *Diagram) partitionFor(maps []HeatMap) partition {
	most := 0.5 // of the variance
	chosen := partition{place: func(cell int) string { return d.kindName(maps[0].cellsOf(maps[0].kinds[cell])) }}
	kinds, _ := maps[0].places(chosen)
	for _, p := range []partition{
		{"row", func(cell int) string { return d.rows[cell/len(d.columns)] }},
		{"column", func(cell int) string { return d.columns[cell%len(d.columns)] }},
	} {
		var explained mean
		lines, _ := maps[0].places(p)
		for _, m := range maps {
			_, share := m.places(p)
			explained.add(share, 1)
		}
		if explained.value() > most && d.names == nil && len(lines) < len(kinds) {
			chosen, most = p, explained.value()
		}
	}
	return chosen
}

// where says in which places a map is best and worst.
func (p partition) where(m HeatMap, whom string) string {
	list, _ := m.places(p)
	if len(list) == 0 {
		return "too rare to judge"
	}
	best, worst := list[0], list[len(list)-1]
	near := func(end staged) string { return p.near(list, end, (best.worth-worst.worth)/5) }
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
	p := u.diagram.partitionFor(maps)
	places := func(m HeatMap) string { return figures.ReplaceAllString(p.where(m, ""), "") }
	if len(maps) == 1 || places(maps[0]) == places(maps[1]) {
		return p.where(blend(maps), u.whom()) + u.when()
	}
	return p.where(maps[0], " for "+maps[0].Side) + "; " + p.where(maps[1], " for "+maps[1].Side) + u.when()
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
