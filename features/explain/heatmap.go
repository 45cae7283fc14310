package explain

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"zenith/features"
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
			if u.isSettled() {
				m.centre()
			}
			maps = append(maps, m)
		}
	}
	return maps
}

// isSettled reports whether the progress of a game decides how many things a feature counts, though
// that number changes. Only the differences between its cells then mean anything.
func (u *usage) isSettled() bool {
	counts := map[int]features.Sided{}
	for _, r := range u.readings {
		if known, seen := counts[r.Progress]; seen && known != r.Counts[0] {
			return false
		}
		counts[r.Progress] = r.Counts[0]
	}
	return len(counts) > 1 && len(u.readings) > 2*len(counts)
}

// centre takes the worth of an average cell off each.
func (m HeatMap) centre() {
	var usual mean
	for _, worth := range m.Cells {
		if worth != nil {
			usual.add(*worth, 1)
		}
	}
	for _, worth := range m.Cells {
		if worth != nil {
			*worth -= usual.value()
		}
	}
}

func (m HeatMap) cellsOf(kind int) (cells []int) {
	for cell, k := range m.kinds {
		if k == kind {
			cells = append(cells, cell)
		}
	}
	return cells
}

// heatMaps draws some maps of one feature side by side, as whole numbers in a unit that it names.
func (d *Diagram) heatMaps(maps []HeatMap, style Style) (lines []string, unit string) {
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
