package author

import (
	"fmt"
	"slices"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
)

// motions are the symmetries of a rectangle, and of a square. Each is given the place of a cell, and its distance from the far sides.
var motions = []struct {
	name string
	move func(x, y, toRight, toBottom int) (int, int)
}{
	{"left-right mirror", func(_, y, r, _ int) (int, int) { return r, y }},
	{"top-bottom mirror", func(x, _, _, b int) (int, int) { return x, b }},
	{"half turn", func(_, _, r, b int) (int, int) { return r, b }},
	{`mirror in the \ diagonal`, func(x, y, _, _ int) (int, int) { return y, x }},
	{"mirror in the / diagonal", func(_, _, r, b int) (int, int) { return b, r }},
	{"quarter turn right", func(x, _, _, b int) (int, int) { return b, x }},
	{"quarter turn left", func(_, y, r, _ int) (int, int) { return y, r }},
}

// describeSymmetries names each symmetry by what it does to the board, or else to the first few constants.
func describeSymmetries(rules *compile.Rules) []string {
	names := []string{"identity"}
	for n := 1; n < rules.Symmetries.Len(); n++ {
		name := motionOf(rules, n)
		if name == "" {
			name = exchanges(rules, n)
		}
		if !rules.Symmetries.Apply(n, rules.Roles[:1])[0].Equal(rules.Roles[0]) {
			name += " with the roles exchanged"
		}
		names = append(names, name)
	}
	return names
}

func motionOf(rules *compile.Rules, n int) string {
	b := rules.Board
	images := rules.Symmetries.Apply(n, b.Cells)
	for _, motion := range motions {
		fits := len(images) > 0 && !slices.EqualFunc(images, b.Cells, theory.Term.Equal)
		for i, image := range images {
			x, y := i%b.Width, i/b.Width
			x, y = motion.move(x, y, b.Width-1-x, b.Height-1-y)
			fits = fits && (b.Index(b.Cells[i]) < 0 || x < b.Width && b.Index(image) == y*b.Width+x)
		}
		if fits {
			return motion.name
		}
	}
	return ""
}

func exchanges(rules *compile.Rules, n int) string {
	const mostShown = 3
	var moved []string
	for _, fact := range rules.Facts {
		for i, image := range rules.Symmetries.Apply(n, fact.Term.Args) {
			text := fmt.Sprint(fact.Term.Args[i], "→", image)
			if image.Equal(fact.Term.Args[i]) || slices.Contains(moved, text) {
				continue
			}
			if len(moved) == mostShown {
				return strings.Join(moved, " ") + " …"
			}
			moved = append(moved, text)
		}
	}
	if moved == nil {
		return "one that changes no fact"
	}
	return strings.Join(moved, " ")
}
