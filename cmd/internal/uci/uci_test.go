package uci

import (
	"context"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"zenith/internal/testgame"
	"zenith/theory/compile"
	"zenith/theory/game"
)

type even struct{}

func (even) Score(game.State) int { return 0 }

func serverOf(name string) Server {
	g := testgame.Must(game.Load(name))
	return Server{Name: "Test", Game: g, Search: game.NewMinimax(g.Clone(), even{}, game.Limits{}), Threads: 1}
}

// TestMain lets the test's own program stand in for another engine.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "engine" {
		testgame.Must(0, serverOf(os.Args[2]).Serve(context.Background(), os.Stdin, os.Stdout))
		return
	}
	os.Exit(m.Run())
}

func TestServerAnswers(t *testing.T) {
	server := serverOf("connect-four")
	for input, want := range map[string]string{
		"uci\r\nisready\r\n": `^id name Test\n(.*\n)+uciok\nreadyok\n$`,
		"position startpos moves d1 a1 d2 a2 d3 b1\ngo depth 3":       `score mate 1 .* pv d4\nbestmove d4\n$`,
		"position startpos moves P@d1 a1 d2 a2 D3\ngo nodes 200":      `bestmove d4\n$`,
		"position startpos moves d1 a1 d2 a2 d3\ngo wtime 1 btime 90": `bestmove d4\n$`,
		"position startpos moves d1 a1 d2 a2 d3 a3 d4\ngo depth 1":    `bestmove 0000\n$`,
		"position startpos moves d1 d1\ngo depth 1":                   `^info string move 2, "d1", is not legal\n.*\nbestmove 0000\n$`,
		"go infinite\nisready\nstop\nquit\nisready":                   `readyok\n(.*\n)*bestmove [a-g]1\n$`,
		"joho isready\n\nucinewgame\ngo movetime 5":                   `^readyok\n(info depth \d+ score cp 0 .*\n)+bestmove [a-g]1\n$`,
	} {
		var out strings.Builder
		if err := server.Serve(t.Context(), strings.NewReader(input), &out); err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("%q: got %q, %v; want %s", input, out.String(), err, want)
		}
	}
}

func TestClientPlaysAGameAndNamesWhatIsWrong(t *testing.T) {
	g := testgame.Must(game.Load("breakthrough"))
	for rest, want := range map[string]string{
		"breakthrough Threads=1 'go=depth 1'": "",
		"breakthrough Hash=64":                `has no option "Hash"; it has Threads`,
		"connect-four":                        "is it set to play this game?",
	} {
		command := testgame.Must(ParseCommand("'" + os.Args[0] + "' engine " + rest))
		client, err := command.Start(t.Context(), g, game.Limits{Depth: 1}, time.Minute)
		if err == nil {
			_, err = game.NewRecord(g).Finish(t.Context(), g, [compile.Roles]game.Player{client, client})
			testgame.Must(0, client.Close())
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", rest, err, want)
		}
	}
}

func FuzzServer(f *testing.F) {
	server := serverOf("tic-tac-toe")
	f.Add("uci\nposition startpos moves b2 a1\ngo wtime 10 btime -3 movestogo 0\nsetoption name Threads value 2\ngo\nstop")
	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		_ = server.Serve(t.Context(), strings.NewReader(input), &out) // only a panic or a hang is a fault
	})
}
