package gamefile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"zenith/othello"
)

const cellPattern = `[-XxOo0*BbWw._●○·ー−]`

var (
	// A row may have its number before it, and then anything after it, as engines print their boards.
	numberedRow = regexp.MustCompile(`^([1-8])[\s|]*((?:` + cellPattern + `[\s|]*){8})(?:$|[\s|1-8])`)
	plainRow    = regexp.MustCompile(`^\|?\s*((?:` + cellPattern + `[\s|]*){8})(?:$|[\s|]\s*(.+))`)
	// Lines that frame a board: the columns' letters, or a rule.
	frameLine = regexp.MustCompile(`(?i)^[\s|]*a[\s|]*b[\s|]*c[\s|]*d[\s|]*e[\s|]*f[\s|]*g[\s|]*h\b|^\+[-+]+$`)
	sideLine  = regexp.MustCompile(`(?i)^(black|white|[XO*BW●○])(\s|;|$)`)
)

// diagram is a board whose rows are still arriving, or that waits for its side to move.
type diagram struct {
	line int
	rows [8]string
	read int
	err  error
}

// takeRow reads a line of a board that is drawn in rows, and reports whether it was one.
func (t *textReader) takeRow(line string) bool {
	d := t.diagram
	if d == nil && len(line) > 1 && line[0] >= 'A' && '1' <= line[1] && line[1] <= '8' { // moves
		return false
	}
	if frameLine.MatchString(line) {
		return true
	}
	if d != nil && d.read == len(d.rows) && sideLine.MatchString(line) && !plainRow.MatchString(line) {
		t.closeDiagram(line)
		return true
	}
	number, cells, after := splitRow(line)
	if d != nil && (cells == "" || d.read == len(d.rows)) {
		t.closeDiagram("")
	}
	if cells == "" {
		return false
	}
	if t.diagram == nil {
		t.closeAll()
		t.diagram = &diagram{line: t.line}
	}
	if d = t.diagram; number == 0 {
		number = d.read + 1
	}
	if d.rows[number-1] != "" {
		d.err = fmt.Errorf("the board has row %d twice", number)
	}
	if d.rows[number-1], d.read = cells, d.read+1; after != "" {
		t.closeDiagram(after)
	}
	return true
}

// splitRow returns a row's number if it has one, its cells, and a side to move if one follows.
func splitRow(line string) (number int, cells, after string) {
	if row := numberedRow.FindStringSubmatch(line); row != nil && !othello.HoldsBoard(line) {
		return int(row[1][0] - '0'), row[2], ""
	}
	if row := plainRow.FindStringSubmatch(line); row != nil && (row[2] == "" || sideLine.MatchString(row[2])) && !othello.HoldsBoard(line) {
		return 0, row[1], row[2]
	}
	return 0, "", ""
}

// closeDiagram ends a board, with the text that gives its side to move.
func (t *textReader) closeDiagram(side string) {
	d := t.diagram
	if t.diagram = nil; d == nil {
		return
	}
	cells := strings.ReplaceAll(strings.Join(d.rows[:], ""), "|", "")
	switch {
	case d.read == 1 && strings.Trim(cells, "-._ ") == "": // a rule under a title
	case d.read < len(d.rows):
		t.put(d.line, Game{}, fmt.Errorf("the board stops after %d of its 8 rows, each of 8 cells", d.read))
	case d.err != nil:
		t.put(d.line, Game{}, d.err)
	case side == "":
		t.put(d.line, Game{}, errors.New("the side to move, X or O, is missing after the 8 rows"))
	default:
		t.hold(d.line, cells+" "+side)
	}
}
