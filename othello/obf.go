package othello

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Problem is one line of an OBF file: a position, and the exact scores of any of its moves.
type Problem struct {
	Position
	Scores []MoveScore
	Line   int // in the file that it was read from
}

// MoveScore is the final lead in discs that a move gives the side that plays it.
type MoveScore struct {
	Move  Square
	Discs int
}

// String returns the position in OBF: 64 cells by rows, a space, and the side to move.
func (p Position) String() string {
	text := make([]byte, 0, 66)
	for s := range Pass {
		text = append(text, p.cell(s))
	}
	return string(append(text, ' ', "XO"[p.Mover]))
}

// String returns the problem as a line of OBF, without the line's end.
func (p Problem) String() string {
	line := p.Position.String() + ";"
	for _, score := range p.Scores {
		line += fmt.Sprintf(" %s:%+d;", strings.ToUpper(score.Move.String()), score.Discs)
	}
	return line
}

// The letters that programs use for a cell or for the side to move.
const (
	blackLetters = "Xx*Bb"
	whiteLetters = "Oo0Ww"
	emptyLetters = "-._"
)

// ResemblesPosition tells a damaged position, which is mostly cells, from other text.
func ResemblesPosition(line string) bool {
	cells, _, _ := strings.Cut(line, ";")
	found := 0
	for _, letter := range cells {
		if strings.ContainsRune(blackLetters+whiteLetters+emptyLetters, letter) {
			found++
		}
	}
	return found >= 32 || 2*found > len(cells)
}

// ParseProblem reads a line of OBF. Package gamefile reads whole files.
func ParseProblem(line string) (Problem, error) {
	position, err := ParsePosition(line)
	problem := Problem{Position: position}
	for _, field := range strings.Split(line, ";")[1:] {
		name, value, _ := strings.Cut(field, ":")
		move, moveErr := ParseSquare(strings.TrimSpace(name))
		discs, valueErr := strconv.Atoi(strings.TrimSpace(value))
		if moveErr == nil && valueErr == nil { // any other field is a remark
			problem.Scores = append(problem.Scores, MoveScore{move, discs})
		}
	}
	return problem, err
}

// ParsePosition reads 64 cells (X, O or -) and the side to move, in either case and with
// spaces anywhere. It ignores whatever follows a semicolon.
func ParsePosition(text string) (Position, error) {
	text, _, _ = strings.Cut(text, ";")
	fields := strings.FieldsFunc(text, unicode.IsSpace)
	if n := len(fields) - 1; n > 0 && (strings.EqualFold(fields[n], "black") || strings.EqualFold(fields[n], "white")) {
		fields[n] = fields[n][:1]
	}
	letters := []rune(strings.Join(fields, ""))
	var p Position
	for i, letter := range letters[:min(len(letters), 64)] {
		switch {
		case strings.ContainsRune(blackLetters, letter):
			p.Own |= 1 << i
		case strings.ContainsRune(whiteLetters, letter):
			p.Opp |= 1 << i
		case !strings.ContainsRune(emptyLetters, letter):
			return Position{}, fmt.Errorf("cell %v is %q, not X, O or -", Square(i), letter)
		}
	}
	cells := len(letters)
	sideApart := len(fields) > 1 && len(fields[len(fields)-1]) == 1
	if sideApart || cells == 65 {
		cells--
	}
	switch {
	case cells != 64:
		return Position{}, fmt.Errorf("found %d cells, but a position is 64 cells and the side to move", cells)
	case len(letters) == 64:
		return Position{}, errors.New("the side to move, X or O, is missing after the 64 cells")
	case strings.ContainsRune(blackLetters, letters[64]):
		return p, nil
	case strings.ContainsRune(whiteLetters, letters[64]):
		return p.Play(Pass), nil
	}
	return Position{}, fmt.Errorf("the side to move is %q, not X or O", letters[64])
}
