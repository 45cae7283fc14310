package explain

import (
	"slices"
	"strconv"
	"strings"

	"zenith/theory"
	"zenith/theory/game"
)

// declaresFacts reports whether the theory says which facts to show, so that no other is.
func (d *Diagram) declaresFacts() bool { return d.look.Declares(Draw, Say, Die) }

// said returns the declared sentences about a state, or else its facts that are about no cell and not the turn.
func (d *Diagram) said(s game.State) []string {
	var texts []string
	for _, fact := range d.rules.Facts {
		switch {
		case !s.Has(fact.Bit):
		case d.declaresFacts():
			if text := d.look.Text(Say, fact.Term); text != "" {
				texts = append(texts, capital(text))
			}
		case fact.Cell < 0 && !fact.Term.Calls(theory.Turn):
			texts = append(texts, fact.Term.String())
		}
	}
	return texts
}

// dice returns the faces that a state's dice show.
func (d *Diagram) dice(s game.State) []int {
	var faces []int
	for _, fact := range d.rules.Describe(s) {
		if face, err := strconv.Atoi(d.look.Text(Die, fact)); err == nil {
			faces = append(faces, face)
		}
	}
	return faces
}

// pips draws the faces of a die from one to six, in three rows each.
var pips = [][3]string{
	{"     ", "  o  ", "     "},
	{"o    ", "     ", "    o"},
	{"o    ", "  o  ", "    o"},
	{"o   o", "     ", "o   o"},
	{"o   o", "  o  ", "o   o"},
	{"o   o", "o   o", "o   o"},
}

func drawDice(faces []int) []string {
	if len(faces) == 0 {
		return nil
	}
	var rows [3][]string
	for _, face := range faces {
		drawn := [3]string{blanks(5), strconv.Itoa(face), blanks(5)}
		if 1 <= face && face <= len(pips) {
			drawn = pips[face-1]
		}
		for i, row := range drawn {
			rows[i] = append(rows[i], "| "+blanks((5-len(row))/2)+row+blanks((6-len(row))/2)+" |")
		}
	}
	rim := strings.Join(slices.Repeat([]string{"+-------+"}, len(faces)), " ")
	return []string{rim, strings.Join(rows[0], " "), strings.Join(rows[1], " "), strings.Join(rows[2], " "), rim}
}

// Notes returns the lines that go under a board: the dice, and what else holds that no cell shows.
// A theory with no board has none, since Lines gives them.
func (d *Diagram) Notes(s game.State) []string {
	if len(d.columns) == 0 {
		return nil
	}
	said := d.said(s)
	if !d.declaresFacts() && len(said) > 0 {
		return []string{"Also: " + strings.Join(said, ", ")}
	}
	return append(drawDice(d.dice(s)), said...)
}

// listing shows a state of a theory that has no board.
func (d *Diagram) listing(s game.State) []string {
	var lines []string
	if d.declaresFacts() {
		lines = append(drawDice(d.dice(s)), d.said(s)...)
	} else {
		for _, fact := range d.rules.Describe(s) {
			lines = append(lines, fact.String())
		}
	}
	for i := range lines {
		lines[i] = "  " + lines[i]
	}
	return lines
}
