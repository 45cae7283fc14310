package gdl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zenith/theory"
)

// helper is a static relation that the translation made of a rule's arithmetic on coordinates.
type helper struct {
	rules   []rule
	purpose string // the move, fact or relation that the rule was about
}

// nameHelper names a helper for what its tuples turn out to be on the board, such as diagonal_step, or
// else for the sheet's own relations in it, such as smaller_row. Where that name is taken it
// adds what the helper is for, or else its line in the sheet.
func (s *sheet) nameHelper(h helper, tuples [][]theory.Term) string {
	name := cmp.Or(s.board.describe(tuples), sheetWords(h))
	if purposeful := name + "_for_" + h.purpose; s.names.taken[name] && !s.names.taken[purposeful] && !strings.Contains(name, h.purpose) {
		name = purposeful
	}
	return s.names.predicate(name, fmt.Sprint("_line_", h.rules[0].place.Line))
}

// sheetWords joins the names of the relations that a helper calls, and says which coordinate they are about.
func sheetWords(h helper) string {
	var words []string
	var asked [2]bool
	for _, r := range h.rules {
		uses := theory.Occurrences(r.terms()...)
		theory.EachCall(r.body, func(call theory.Term, denied bool) {
			word := strings.TrimSuffix(call.Name, "_of")
			switch {
			case call.Name == atName:
				for axis, coordinate := range call.Args[len(call.Args)-2:] {
					asked[axis] = asked[axis] || uses[coordinate.Name] != 1
				}
				return
			case len(call.Args) == 1 && len(r.body) > 3: // most likely a test for a coordinate
				return
			case call.Calls(theory.Equals):
				word = "same"
			}
			if denied {
				word = "not_" + word
			}
			if !slices.Contains(words, word) {
				words = append(words, word)
			}
		})
	}
	const mostWords = 2
	about := map[[2]bool]string{{true, false}: "column", {false, true}: "row"}[asked]
	if len(words) == 0 || len(words) > mostWords {
		return h.purpose + "_" + cmp.Or(about, "squares")
	}
	return strings.Join(words, "_and_") + "_" + cmp.Or(about, "squares")
}

// describe returns a name that is true of the squares in each of some tuples, or "".
func (b *board) describe(tuples [][]theory.Term) string {
	var shapes [][]point
	for _, tuple := range tuples {
		var shape []point
		for _, value := range tuple {
			if at, isSquare := b.places[value.Hash()]; isSquare {
				shape = append(shape, at)
			}
		}
		if len(shapes) > 0 && len(shape) != len(shapes[0]) {
			return ""
		}
		shapes = append(shapes, shape)
	}
	switch {
	case len(shapes) == 0 || len(shapes[0]) == 0:
		return ""
	case len(shapes[0]) == 1 && len(b.axes) > 2:
		return ""
	case len(shapes[0]) == 1:
		return b.describeSquares(tuples, shapes)
	}
	var steps []point
	for _, shape := range shapes {
		if len(shape) > 2 {
			slices.SortFunc(shape, func(a, b point) int { return cmp.Or(a.x-b.x, a.y-b.y) })
		}
		step := point{shape[1].x - shape[0].x, shape[1].y - shape[0].y}
		for i, at := range shape {
			if at != (point{shape[0].x + i*step.x, shape[0].y + i*step.y}) {
				return ""
			}
		}
		if !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	if len(shapes[0]) == 2 {
		return describeSteps(steps)
	}
	if line := lineOf(steps); line != "" {
		return fmt.Sprintf("%s_of_%d", strings.Replace(line, "any", "line", 1), len(shapes[0]))
	}
	return ""
}

// describeSquares names a relation with one square in each tuple.
func (b *board) describeSquares(tuples [][]theory.Term, shapes [][]point) string {
	for axis, word := range []string{"column", "row"} {
		var lines []string
		isCoordinate := len(tuples[0]) == 2 && len(tuples) == len(b.places)
		for i, shape := range shapes {
			coordinate, label := b.axes[0][shape[0].x], b.columnLabel(shape[0].x)
			if axis == 1 {
				coordinate, label = b.axes[1][shape[0].y], b.rowLabel(shape[0].y)
			}
			isCoordinate = isCoordinate && slices.ContainsFunc(tuples[i], coordinate.Equal)
			if !slices.Contains(lines, label) {
				lines = append(lines, label)
			}
		}
		slices.Sort(lines)
		switch all := len(b.axes[axis]); {
		case isCoordinate:
			return word + "_of"
		case len(lines) == all-1 && len(tuples[0]) == 1 && all > 3:
			return "not_in_" + word + "_" + b.missingLabel(axis, lines)
		case len(lines) <= 2 && len(tuples) >= len(lines)*len(b.places)/all:
			return "in_" + word + "_" + strings.Join(lines, "_or_")
		}
	}
	return ""
}

func (b *board) missingLabel(axis int, present []string) string {
	label := []func(int) string{b.columnLabel, b.rowLabel}[axis]
	i := 0
	for slices.Contains(present, label(i)) {
		i++
	}
	return label(i)
}

func every(steps []point, holds func(point) bool) bool {
	return !slices.ContainsFunc(steps, func(p point) bool { return !holds(p) })
}

func abs(n int) int { return max(n, -n) }

// lineOf names the narrowest kind of line along which all of some steps go, or returns "".
func lineOf(steps []point) string {
	switch {
	case slices.Contains(steps, point{}):
		return ""
	case every(steps, func(p point) bool { return p.y == 0 }):
		return "row"
	case every(steps, func(p point) bool { return p.x == 0 }):
		return "column"
	case every(steps, func(p point) bool { return p.x == p.y }):
		return "rising_diagonal"
	case every(steps, func(p point) bool { return p.x == -p.y }):
		return "falling_diagonal"
	case every(steps, func(p point) bool { return abs(p.x) == abs(p.y) }):
		return "diagonal"
	case every(steps, func(p point) bool { return p.x*p.y == 0 }):
		return "straight"
	case every(steps, func(p point) bool { return p.x*p.y == 0 || abs(p.x) == abs(p.y) }):
		return "any"
	}
	return ""
}

// describeSteps names the ways from one square to another.
func describeSteps(steps []point) string {
	if every(steps, func(p point) bool { return abs(p.x*p.y) == 2 }) {
		return "knight_leap"
	}
	line := lineOf(steps)
	if line == "" {
		return ""
	}
	heading := func(p point) string {
		return []string{"down_", "", "up_"}[1+cmp.Compare(p.y, 0)] + []string{"left_", "", "right_"}[1+cmp.Compare(p.x, 0)]
	}
	way := strings.TrimPrefix(line+"_", "any_")
	switch first := steps[0]; {
	case every(steps, func(p point) bool { return heading(p) == heading(first) }):
		way = heading(first)
	case every(steps, func(p point) bool { return p.y*first.y > 0 }):
		way = heading(point{0, first.y}) + cmp.Or(way, "wide_")
	}
	for length, word := range []string{"step", "jump"} {
		if every(steps, func(p point) bool { return max(abs(p.x), abs(p.y)) == length+1 }) {
			return way + word
		}
	}
	return way + "line"
}
