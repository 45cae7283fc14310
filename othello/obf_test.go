package othello

import (
	"strings"
	"testing"
)

const startCells = "---------------------------OX------XO---------------------------"

func readAll(text string) (lines []string, err error) {
	for problem, err := range ReadOBF(strings.NewReader(text)) {
		if err != nil {
			return lines, err
		}
		lines = append(lines, problem.String())
	}
	return lines, nil
}

func TestOBFAsPeopleSaveIt(t *testing.T) {
	const clean = startCells + " X; F5:+0; D3:-2;"
	if got := Start().String(); got != startCells+" X" {
		t.Errorf("the start is %s", got)
	}
	for name, text := range map[string]string{
		"clean":         clean + "\n",
		"Windows":       "\ufeff" + clean + "\r\n\r\n",
		"UTF-16":        "\xff\xfe" + strings.Join(strings.Split(clean+"\n", ""), "\x00") + "\x00",
		"old Mac":       "% one\r\r" + clean + "\r",
		"lower case":    strings.ToLower(clean),
		"title":         "\nOpenings of 2020\n\n" + clean,
		"comments":      "% one\n# two\n" + clean + " % three",
		"other letters": strings.NewReplacer("-", ".", "X", "*").Replace(startCells) + "\tBlack ; f5 : 0; a remark; D3:-2",
		"no space":      startCells + "X;F5:+0;D3:-2",
		"rows apart":    startCells[:8] + " " + clean[8:],
	} {
		if lines, err := readAll(text); err != nil || len(lines) != 1 || lines[0] != clean {
			t.Errorf("%s: %q, %v", name, lines, err)
		}
	}
	if p, err := ParsePosition(startCells + " O"); err != nil || p != Start().Play(Pass) {
		t.Errorf("White to move: %v, %v", p, err)
	}
}

func TestOBFErrorsNameLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		startCells:                      "line 1: the side to move, X or O, is missing",
		startCells[1:] + " X":           "line 1: found 63 cells",
		startCells + "- X":              "line 1: found 65 cells",
		"\r\n" + startCells + " Z":      "line 2: the side to move is 'Z'",
		"-?" + startCells[2:] + " X":    "line 1: cell b1 is '?'",
		"hello":                         "line 1: cell a1 is 'h'",
		"XO-- X\n" + startCells + " X":  "line 1: found 4 cells",
		startCells + " X\n\nsome words": "line 3: cell a1 is 's'",
		strings.Repeat("X", 1<<17):      "line 1: longer than",
	} {
		if _, err := readAll(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.70q: error %v, want %s", text, err, want)
		}
	}
}
