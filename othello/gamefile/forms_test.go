package gamefile

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"zenith/internal/testgame"
	"zenith/othello"
)

const (
	fourteen = "f5d6c3d3c4f4f6g5e6d7e3c5f3e7"
	rows     = "--O-OX--\n-O-OXXO-\n--OXOOOX\n-OOOXOO-\n-OOOOXOX\n-OOOOXXX\n-OOOOOOX\nXO-OOOOX\n"
	sgfText  = "(;GM[2]FF[4]C[a \\] and a ) in a remark]PB[Ann]SZ[8]AB[E4][D5]AW[D4][E5]PL[B]\n" +
		"(;B[f5];W[d6];B[c3];W[d3];B[c4];W[f4];B[f6]\n(;W[g5];B[e6];W[d7];B[e3];W[c5];B[f3];W[eg])\n(;W[f3]))\n(;B[d3]))"
)

// wrapped breaks the game of fourteen moves into lines of a width.
func wrapped(width int) (lines string) {
	for line := range slices.Chunk([]byte(fourteen), width) {
		lines += string(line) + "\n"
	}
	return lines
}

func questText() string {
	moves := `{"t":1,"m":"` + strings.ReplaceAll(wrapped(2), "\n", "\"},\n{\"m\":\"") + `-"},{"s":"LOSE:RESIGN"}`
	return `{"gtype":"reversi","players":[{"name":"A}"},{"name":"B"}],"position":{"moves":[` + moves + `]}}`
}

func TestFormsOfOneGame(t *testing.T) {
	for _, text := range []string{
		wrapped(14), wrapped(2), wrapped(7), "Ｆ５ｄ６\u3000" + fourteen[4:], "Ann v Bo: " + fourteen,
		startCells + " X " + strings.ToUpper(fourteen), startCells + " Black\n" + fourteen[:2] + " ; no more\n" + fourteen,
		"[8 " + startCells + " *] " + fourteen, sgfText, questText(), "[\n" + questText() + "\n]",
	} {
		if got := summary(text); len(got) == 0 || got[len(got)-1] != fourteen || len(got) > 1 && !strings.Contains(text, "no more") {
			t.Errorf("%q: %q", text, got)
		}
		if got := summary(text + "\n" + shortest); len(got) < 2 || got[len(got)-1] != shortest {
			t.Errorf("%q and another game: %q", text, got)
		}
	}
	if got := summary("f5d6c3\nd3\nc4e3"); !slices.Equal(got, []string{"f5d6c3", "d3", "c4e3"}) {
		t.Errorf("lines that are games of their own: %q", got)
	}
}

func TestFormsOfOneBoard(t *testing.T) {
	cells := strings.ReplaceAll(rows, "\n", "")
	want := testgame.Must(othello.ParsePosition(cells + " X"))
	upsideDown := strings.Split(want.Diagram(), "\n")
	slices.Reverse(upsideDown)
	spaced := strings.NewReplacer("\n", " ", "X", "*").Replace(rows)
	for _, text := range []string{
		rows + "X", rows + "\nBlack to move", strings.TrimSpace(rows) + " X", cells + "\nX", "Puzzle\n--------\n\nSee\n" + rows + "X",
		"[8 " + spaced + "*]", "BO[8 " + spaced + "*]", "8 " + spaced + "*",
		want.Diagram() + "\nX", strings.Join(upsideDown, "\n") + "\nX", strings.ReplaceAll(want.Diagram(), "-", ".") + "\nblack",
		strings.NewReplacer("X", "●", "O", "○", "-", "－").Replace(rows + "X"),
	} {
		if g, err := Parse(text); err != nil || g.End != want || !g.IsPosition() {
			t.Errorf("%q: %v, %v", text, g.End, err)
		}
	}
}

func TestRefusalsGiveTheTrueCause(t *testing.T) {
	for text, want := range map[string]string{
		rows:                                "the side to move, X or O, is missing",
		rows[:36] + "X":                     "stops after 4 of its 8 rows",
		"*" + rows[1:] + "X":                "both X and *",
		"[10 ---------- ----O*---- *]":      "its board has size 10",
		"[not a tag]":                       "is not a PGN tag",
		"[Setup \"" + startCells + "\"]":    "the side to move",
		"(;GM[1]FF[4];B[dd])":               "SGF's game number 1",
		"(;GM[2]SZ[6];B[e4])":               "its board has size 6",
		"(;GM[2];B[f5]":                     "does not end with )",
		`{"moves": "f5"}`:                   "not a game of Othello Quest",
		"f5d6c3d3c4f4f6\ng5e6a1":            "line 1: move 10: white cannot play a1",
		"see " + fourteen + "\n" + shortest: "text before the moves",
	} {
		if got := summary(text); len(got) == 0 || !strings.Contains(got[0], want) {
			t.Errorf("%q: got %q, want %s", text, got, want)
		}
	}
}

func TestArgumentsMayBeRecords(t *testing.T) {
	for want, arguments := range map[string][]string{
		fourteen:                  strings.Fields(wrapped(2)),
		fourteen + " " + shortest: {fourteen, shortest},
		"f5d6":                    {" " + startCells, "X", "f5d6"},
	} {
		var got []string
		for _, g := range testgame.Must(Collect(Open(nil, arguments...))).Games {
			got = append(got, g.Transcript())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: %q", arguments, got)
		}
	}
	if _, err := Collect(Open(nil, "f5d6.txt")); err == nil || !strings.Contains(err.Error(), "f5d6.txt") {
		t.Errorf("a missing file: %v", err)
	}
}

func TestAWrappedGameMayArriveSlowly(t *testing.T) {
	a := testgame.Must(Collect(OpenWhole(iotest.OneByteReader(strings.NewReader(wrapped(14))), StandardInput)))
	if len(a.Games) != 1 || a.Games[0].Transcript() != fourteen {
		t.Errorf("%+v", a)
	}
}
