package nboard

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"zenith/othello"
)

const start = "set game (;GM[Othello]PC[NBoard]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]"

func newServer() Server {
	return Server{Name: "Test", Searcher: othello.NewSearcher(othello.Greedy, nil), Limits: othello.Limits{Depth: 1}}
}

var chatter = regexp.MustCompile(`(?m)^(nodestats .*|status( Thinking| Analyzing)?)\n|/[\d.]+$`)

// The scores are disc counts, which can be checked on a board.
func TestConversations(t *testing.T) {
	const beforePass = start + "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]"
	ending := "set game (;GM[Othello]BO[8 " + strings.Repeat("*", 62) + "O- O]"
	for _, c := range []struct{ name, in, want string }{
		{"greeting", "nboard 2\r\nset contempt 0\r\n\r\nwhatever\r\nlearn\r\nPING 7\r\nquit\r\nping 8", "set myname Test\nlearned\npong 7\n"},
		{"go does not move", "go\ngo\nmove d3/0.5/1.2\ngo", "=== D3/3.00\n=== D3/3.00\n=== C3/0.00\n"},
		{"depth", "set depth 2\ngo", "=== D3/0.00\n"},
		{"hint", start + "B[F5];)\nhint 2\nhint 1", "search F4 0.00 0 1\nsearch D6 0.00 0 1\nsearch F4 0.00 0 1\n"},
		{"a pass", beforePass + ";)\ngo\nmove PA\ngo\n" + beforePass + "B[PA];)\ngo", "=== PA/-3.00\n=== F6/3.00\n=== F6/3.00\n"},
		{"exact", ending + ";)\nhint 3\nmove pa\nhint 1\nmove H8\nhint 1", "search PA -64.00 0 100%\nsearch H8 64.00 0 100%\nsearch PA -64.00 0 100%\n"},
		{"analysis counts passes, for Black", ending + "W[PA]B[H8];)\nanalyze", "analysis 2 64.00\nanalysis 1 64.00\nanalysis 0 64.00\n"},
		{"analysis backs up scores", start + "B[D3]W[C3];)\nanalyze", "analysis 2 3.00\nanalysis 1 3.00\nanalysis 0 3.00\n"},
		{"refusals", "set depth x\nhint\nmove A1\ngo\n" + start + ";)\ngo", "status the depth must be a number from 1, not \"x\"\n" +
			"status hint takes a number of moves, not \"\"\nstatus move 1: black cannot play a1\nstatus " + errNoGame.Error() + "\n=== D3/3.00\n"},
	} {
		var out strings.Builder
		err := newServer().Serve(t.Context(), strings.NewReader(c.in), &out)
		if got := chatter.ReplaceAllString(out.String(), ""); err != nil || got != c.want {
			t.Errorf("%s: %v, and\n%swant\n%s", c.name, err, got, c.want)
		}
	}
}

func TestSearchesThatWouldNeverEndAreStopped(t *testing.T) {
	commands, in := io.Pipe()
	out, replies := io.Pipe()
	done := make(chan error)
	go func() { done <- newServer().Serve(t.Context(), commands, replies) }()
	defer time.AfterFunc(time.Minute, func() { _ = out.Close() }).Stop()
	lines := bufio.NewScanner(out)
	await := func(prefix string) {
		t.Helper()
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), prefix) {
				return
			}
		}
		t.Fatalf("no line began with %q", prefix)
	}
	fmt.Fprintln(in, "set depth 50")
	for i, command := range []string{"hint 4", "go", "analyze"} {
		fmt.Fprintln(in, command)
		await("status ")
		fmt.Fprintln(in, "ping", i)
		await(fmt.Sprint("pong ", i))
	}
	fmt.Fprintln(in, start+"TI[0:01];)\ngo") // the clock stops this one
	await("=== ")
	fmt.Fprintln(in, start+";)\ngo\nquit")
	await("=== ")
	if err := <-done; err != nil {
		t.Error(err)
	}
}
