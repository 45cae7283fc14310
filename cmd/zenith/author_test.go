package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zenith/cmd/internal/author"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
)

var tutorialBlock = regexp.MustCompile("(?ms)^```(prolog|session) ?(\\S*)\n(.*?)^```")

// The tutorial's files grow block by block, and each command must print the lines that follow it.
func TestTheTutorialWorks(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs discoveries")
	}
	bash, dir, files, commands := testenv.Program(t, "bash"), t.TempDir(), map[string]string{}, 0
	check(t, os.Symlink(testgame.Must(os.Executable()), filepath.Join(dir, "zenith")))
	for _, block := range tutorialBlock.FindAllStringSubmatch(readFile("../../docs/tutorial.md"), -1) {
		if block[1] == "prolog" {
			files[block[2]] += block[3]
			writeFile(t, filepath.Join(dir, block[2]), files[block[2]])
			continue
		}
		for _, step := range strings.Split("\n"+block[3], "\n$ ")[1:] {
			line, shown, _ := strings.Cut(step, "\n")
			cmd := exec.CommandContext(t.Context(), bash, "-c", line)
			cmd.Dir, cmd.Env = dir, append(os.Environ(), asZenith+"="+cutDown, "PATH="+dir+":"+os.Getenv("PATH"))
			out, err := cmd.CombinedOutput()
			if showsFault := strings.Contains(shown, ".pl:"); showsFault != (err != nil) {
				t.Fatalf("%s: %v\n%s", line, err, out)
			}
			wantText(t, string(out), strings.FieldsFunc(shown, func(r rune) bool { return r == '\n' || r == '…' })...)
			commands++
		}
	}
	if commands < 10 {
		t.Errorf("found only %d commands", commands)
	}
}

func TestCheckFindsWhatOnlyPlayShows(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		status         int
		old, new, want string
	}{
		{1, "next(_, _, mark(X, Y, Player)) :- mark(X, Y, Player).", "", "t.pl:31: the game never ends|t.pl:31: the game does not end.*leads to the same position"},
		{1, "line(_) ; \\+ free(_, _).", "line(_).", `t.pl:17: \w+ has no legal move.*--position "\d-\d `},
		{1, "line(_) ;", "turn(cross) ;", "t.pl:31: the game is over before it begins"},
		{1, "Points = 2 ; Points = 0", "Points = 2", "t.pl:33: .*0 payoffs"},
		{1, "Y, Player)).\nnext(_", "Y, Player)).\nnext(_, _, trun(cross)).\nnext(_", `(?s)does not declare.*t.pl:20: warning: .*did you mean turn/1`},
		{0, "Points = 2", "Points = 0", "t.pl:33: warning: the game seems to have no outcome"},
		{0, "goal(Player) :- line(Player).", "goal(Player) :- line(Player), mark(1, 1, cross), mark(1, 1, nought).", "t.pl:32: warning: goal/1 held at the end of none"},
	} {
		writeFile(t, "t.pl", strings.Replace(testgame.Noughts, c.old, c.new, 1))
		if out, _ := call(t, c.status, "", "theory", "check", "t.pl"); !regexp.MustCompile(c.want).MatchString(out) {
			t.Errorf("with %q for %q: no %s in\n%s", c.new, c.old, c.want, out)
		}
	}
	writeFile(t, "t.pl", testgame.Noughts+"a :- b.\nc :- d.\n")
	out, _ := call(t, 1, "", "theory", "check", "t.pl", "--json")
	wantText(t, out, `"ok":false,"errors":[{"file":"t.pl","line":34,"message":"b/0 is not defined"},{"file":"t.pl","line":35,`)
}

// Random tic-tac-toe is won by the first player 58.5% of the time, drawn 12.7%, and lasts 7.63 moves.
func TestCheckSurveysAKnownGame(t *testing.T) {
	r := callJSON[author.Report](t, "", "theory", "check", "tic-tac-toe", "--games", "4000")
	near := func(got, want, slack float64) bool { return want-slack < got && got < want+slack }
	if !r.OK || len(r.Warnings) > 0 || !near(float64(r.Wins[0])/4000, 0.585, 0.025) || !near(float64(r.Draws)/4000, 0.127, 0.02) ||
		!near(r.Length.Mean, 7.63, 0.07) || r.Branching.Max != 9 || len(r.Symmetries) != 8 || !slices.Contains(r.Symmetries, "quarter turn left") {
		t.Errorf("got %+v and %+v", r, r.Survey)
	}
}

func TestQuery(t *testing.T) {
	for _, c := range [][3]string{
		{"?- flips(x, c3, S).", "f5d6", "S = d4\n"},
		{"owns(P, S), \\+ cell(S, 4, _), cell(S, _, _Row), _Row < 5", "start", "P = x, S = e4\n"},
		{"terminal", "[owns(x, a1), turn(o)]", "true\n"},
		{"legal(x, M), M = pass", startOBF, "false\n"},
	} {
		if out, _ := call(t, 0, "", "theory", "query", c[0], "--position", c[1]); out != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], out, c[2])
		}
	}
	out, _ := call(t, 0, "", "theory", "query", "legal(black, move(a7, To))", "--theory", "breakthrough", "--position", "a2a3", "--json")
	wantText(t, out, `{"answers":[{"To":"a6"},{"To":"b6"}]}`)
	_, message := call(t, 1, "", "theory", "query", "legl(x, M)")
	wantText(t, message, "did you mean legal/2?")
}

func TestARunSaysWhatEachOfTheUsersClausesWasWorth(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a discovery")
	}
	t.Chdir(t.TempDir())
	writeFile(t, "t.pl", testgame.Noughts)
	writeFile(t, "ideas.pl", `
		threat(P, _, V) :- count([X, Y], (free(X, Y), mark(A, Y, P), mark(B, Y, P), A < B), V).
		twin(_, O, V) :- count([X, Y], (mark(A, Y, O), mark(B, Y, O), A \= B, free(X, Y)), V).
		never(P, _, V) :- count([X], (mark(X, 1, P), free(X, 1)), V).
		marks(P, _, V) :- count([X, Y], mark(X, Y, P), V).`)
	ideas := callJSON[runSummary](t, "", "discover", "--theory", "t.pl", "--features", "ideas.pl", "--games", "18", "--out", "run").Ideas
	if len(ideas) != 4 || ideas[0].Offspring == 0 || ideas[0].Cost == 0 || ideas[1].Feature != "threat" || !ideas[2].Constant || ideas[2].Active || !ideas[3].Derived {
		t.Errorf("got %+v", ideas)
	}
	out, _ := call(t, 0, "", "discover", "--resume", "--features", "ideas.pl", "--out", "run")
	wantText(t, out, "Your clauses:", "the same feature as threat", "never varied", "the rules give it too", "it led to")

	writeFile(t, "positions.txt", "Some positions\r\nstart\r\n\r\n2-2 1 1\r\n[mark(2, 2, cross), mark(1, 1, nought), turn(cross)]\r\n")
	out, _ = call(t, 0, "", "eval", "positions.txt", "--model", "run", "--json")
	if lines := strings.Split(out, "\n"); len(lines) != 4 || strings.Replace(lines[1], `"line":4`, `"line":5`, 1) != lines[2] {
		t.Errorf("moves and facts give:\n%s", out)
	}
	out, _ = call(t, 0, "", "show", "marks", "--model", "run", "--position", "22 11 33")
	wantText(t, out, "cross has 2      2-2 3-3")
	out, _ = call(t, 0, "22\n13\nsave games.txt\nsave t.pl\n", "play", "--model", "run", "--side", "Nought")
	wantText(t, out, "cross plays", "last line of games.txt", "t.pl is not a text file of games")
	call(t, 0, "", "eval", "games.txt", "--model", "run")
	call(t, 0, "", "fit", "--model", "run", "--only", "threat,marks", "--out", "refit")
}

func TestARunThatFindsNothingSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "drawn.pl", strings.Replace(testgame.Noughts, "Points = 2", "Points = 0", 1))
	out, _ := call(t, 0, "", "discover", "--theory", "drawn.pl", "--games", "9", "--method", "paper")
	wantText(t, out, "Nothing useful was found", "drawn.pl:33: the game seems to have no outcome")
}

// Grounding the test for the end divides by zero, for nine crosses. Play never does.
func TestDiscoveryNeedsNoGroundedEnding(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "t.pl", testgame.Noughts+"terminal :- count([X, Y], mark(X, Y, cross), N), 1 // (N - 9) > 5.")
	out, _ := call(t, 0, "", "discover", "--theory", "t.pl", "--games", "9", "--method", "paper")
	wantText(t, out, "features are active after 9 games")
}
