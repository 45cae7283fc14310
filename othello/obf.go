package othello

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"zenith/internal/harness"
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
	blackLetters = "Xx*Bb●"
	whiteLetters = "Oo0Ww○"
	emptyLetters = "-._·ー−"
)

func isCell(letter rune) bool {
	return strings.ContainsRune(blackLetters+whiteLetters+emptyLetters, letter)
}

// cellsIn counts the letters before any semicolon that could be cells, and all the letters there.
func cellsIn(line string) (cells, letters int) {
	for _, letter := range line {
		if letter == ';' {
			break
		}
		if letters++; isCell(letter) {
			cells++
		}
	}
	return cells, letters
}

// ResemblesPosition tells a damaged position, which is mostly cells, from other text.
func ResemblesPosition(line string) bool {
	cells, letters := cellsIn(line)
	return cells >= 32 || 2*cells > letters
}

// HoldsBoard reports whether a text is mostly cells, and has about as many as a board.
func HoldsBoard(text string) bool {
	const fewest = 48
	cells, letters := cellsIn(text)
	return cells >= fewest && 5*cells > letters
}

var (
	// sizedBoard matches a board after its size, as GGS writes it: [8 -------- … *].
	sizedBoard = regexp.MustCompile(`(?i)^\s*(?:BO)?\[?8\s([^\]]*)\]?`)
	sideWord   = regexp.MustCompile(`(?i)^\s*(black|white|\S)(\s+to\s+(move|play)\b\.?)?`)
)

func withoutSize(text string) string {
	if !strings.Contains(text[:min(len(text), len(" BO[8"))], "8") {
		return text
	}
	return sizedBoard.ReplaceAllString(text, "$1")
}

// CutPosition splits a text after its 64 cells and its side to move, which it returns as one letter.
// A text that does not begin with those is returned whole.
func CutPosition(text string) (position, rest string) {
	if text = withoutSize(text); len(text) >= 66 && text[64] == ' ' && (len(text) == 66 || text[66] == ';') && !strings.Contains(text[:64], " ") {
		return text[:66], text[66:] // plain OBF, of which files hold millions
	}
	cells := 0
	for i, letter := range text {
		switch {
		case cells == 64:
			if side := sideWord.FindStringSubmatch(text[i:]); side != nil {
				return text[:i] + " " + string([]rune(side[1])[0]), strings.TrimSpace(text[i+len(side[0]):])
			}
			return text, ""
		case isCell(letter):
			cells++
		case !unicode.IsSpace(letter):
			return text, ""
		}
	}
	return text, ""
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
	text, _, _ = strings.Cut(harness.Narrow(text), ";")
	text = withoutSize(text)
	if position, rest := CutPosition(text); rest == "" { // the side may have been a word
		text = position
	}
	fields := strings.FieldsFunc(text, unicode.IsSpace)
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
	if board := string(letters[:min(len(letters), 64)]); strings.Contains(board, "*") && strings.ContainsAny(board, "Xx") {
		return Position{}, errors.New("the board has both X and *; if * marks the legal moves, write - there")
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
