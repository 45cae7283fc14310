package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zenith/cmd/internal/endings"
	"zenith/internal/testgame"
	"zenith/othello"
)

func TestSolve(t *testing.T) {
	// Black's h8 takes the last white disc. White, to move, can only pass.
	cells := strings.Repeat("X", 62) + "O-"
	file := filepath.Join(t.TempDir(), "endings.obf")
	if err := os.WriteFile(file, []byte(cells+" X\r\n"+cells+" Z\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args           []string
		stdin          string
		status         int
		stdout, stderr string
	}{
		{[]string{"--json"}, cells + " X", 0, `{"score":64,"move":"h8",`, ""},
		{[]string{"--json", "-"}, cells + " O", 0, `{"score":-64,"move":"pass",`, ""},
		{[]string{file}, "", 1, "1  h8      +64", "endings.obf: line 2: the side to move is 'Z'"},
		{[]string{file + "x"}, "", 1, "", "endings.obfx"},
		{nil, "", 1, "", "standard input: no positions"},
		{[]string{"--threads", "-1"}, "", 2, "", "--threads must be"},
	} {
		var stdout, stderr strings.Builder
		status := run(t.Context(), append([]string{"solve"}, c.args...), strings.NewReader(c.stdin), &stdout, &stderr)
		if status != c.status || !strings.Contains(stdout.String(), c.stdout) || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("%v: status %d, stdout %q, stderr %q", c.args, status, &stdout, &stderr)
		}
	}
}

func TestSolveGivesEveryMoveAndALineThatEndsInItsScore(t *testing.T) {
	const fforum1 = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
	p := testgame.Must(othello.ParsePosition(fforum1))
	s := testgame.Must(endings.NewSolver(1).Solve(t.Context(), p, true, true))
	var scores []int
	for _, m := range s.Moves {
		scores = append(scores, m.Score/othello.Disc)
	}
	if want := []int{18, 12, 6, 6, 4, -4, -22, -24}; !slices.Equal(scores, want) {
		t.Errorf("the moves score %v, and are published as %v", scores, want)
	}
	end := testgame.Must(p.Replay(s.Line...))
	if lead := end.FinalScore() * (1 - 2*int(end.Mover^p.Mover)); !end.Over() || lead != 18 {
		t.Errorf("the line %v ends in %+d", s.Line, lead)
	}
}
