package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory"
)

// asZenith, in the environment, makes the test binary act as the command.
const asZenith = "ZENITH_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if mode := os.Getenv(asZenith); mode != "" {
		prepareExample(mode)
		main()
	}
	os.Exit(m.Run())
}

// call runs a command line that must end with a status.
func call(t *testing.T, status int, stdin string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, messages strings.Builder
	if got := run(t.Context(), args, strings.NewReader(stdin), &out, &messages); got != status {
		t.Fatalf("zenith %q: status %d, want %d\n%s%s", args, got, status, &out, &messages)
	}
	return out.String(), messages.String()
}

// callJSON runs a command line with --json, and decodes the first thing that it prints.
func callJSON[T any](t *testing.T, stdin string, args ...string) (result T) {
	t.Helper()
	out, _ := call(t, 0, stdin, append(args, "--json")...)
	if err := json.NewDecoder(strings.NewReader(out)).Decode(&result); err != nil {
		t.Fatalf("zenith %q: %v in %s", args, err, out)
	}
	return result
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func readFile(path string) string { return string(testgame.Must(os.ReadFile(path))) }

const startOBF = "---------------------------OX------XO--------------------------- X"

// Edits of Othello's theory.
var (
	fewestWins = []string{"Own > Other", "Own < Other"}
	blockedC3  = []string{"square(Square) :- cell(Square, _, _).", `square(Square) :- cell(Square, _, _), Square \= c3.`}
)

// smallModel is simple enough to work out by eye.
const smallModel = `zenith_format(1).
theory(othello, unchecked).
phases([0, 30]).
offsets([0.5, 0]).

f1(Player, Opponent, Value) :- count([Square], owns(Player, Square), Value).
weights(f1, [0.25, 1], [-0.25, -1]).
measured(f1, [known_as(discs)]).
derivation(f1, goal, [], as_above).

f2(Player, Opponent, Value) :- count([Square], legal_move(Player, Square), Value).
measured(f2, [known_as('MOVES')]).
derivation(f2, goal, [], as_above).

f3(Player, Opponent, Value) :- count([Square], legal_move(Player, Square), Count), Value is sqrt(Count).
weights(f3, [3, 3], [-2, -2]).
derivation(f3, reshape, [f2], as_above).

end_of_model.
`

// writeModel saves smallModel in a folder, beside Othello's theory with some edits.
func writeModel(t *testing.T, dir string, edits ...string) string {
	t.Helper()
	writeFile(t, filepath.Join(dir, "theory.pl"), testgame.Othello(t, edits...))
	writeFile(t, filepath.Join(dir, "features.pl"), smallModel)
	writeFile(t, filepath.Join(dir, "inactive.pl"), `zenith_format(1).
f4(Player, Opponent, Value) :- count([Square], blank(Square), Value).
derivation(f4, drop, [f2], as_above).
end_of_inactive.
`)
	return dir
}

func TestTheoryCommands(t *testing.T) {
	list, _ := call(t, 0, "", "theory", "list")
	wantText(t, list, "othello\n")
	shown, _ := call(t, 0, "", "theory", "show", "othello")
	if shown != testgame.Must(theory.Load("othello")).Source {
		t.Errorf("theory show printed:\n%s", shown)
	}
}

func TestBadInputIsNamedAndLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	writeModel(t, "model")
	writeModel(t, "fewest", fewestWins...)
	writeModel(t, "blocked", blockedC3...)
	writeFile(t, "taken/notes.txt", "mine")
	writeFile(t, "unparsed.pl", "role(x).\nrole(o) oops.\n")
	writeFile(t, "endless.pl", testgame.Othello(t, "terminal :- end_of_game.", "terminal :- end_of_game, owns(x, a1), owns(o, a1)."))
	writeFile(t, "cut.pl", smallModel[:strings.Index(smallModel, "f3(")])
	writeFile(t, "model/damaged.pl", strings.Replace(smallModel, "[3, 3]", "[3, three]", 1))
	writeFile(t, "unknown.pl", "mine(Player, Opponent, Value) :- count([S], shiny(S), Value).\n")
	for _, c := range []struct {
		status        int
		stdin         string
		args, message string
	}{
		{1, "", "discover --theory unparsed.pl", "unparsed.pl:2"},
		{1, "", "discover --theory endless.pl", "endless.pl:"},
		{1, "", "discover --theory missing.pl", "missing.pl"},
		{1, "", "discover --features unknown.pl", "unknown.pl:1"},
		{1, "", "discover --opponent nobody", `"nobody" is not a model`},
		{1, "", "discover --out taken", "not empty"},
		{1, "", "discover --out taken/notes.txt/run", "cannot write to taken/notes.txt/run"},
		{1, "", "discover --resume", "no unfinished run"},
		{1, "", "discover --resume --out taken", "holds no run"},
		{2, "", "discover --games 0", "--games must be"},
		{2, "", "discover --time 0s", "--time must be"},
		{2, "", "discover --method magic", "magic"},
		{1, "", "tree --model missing", "no model at missing"},
		{1, "", "tree --model cut.pl", "cut short"},
		{1, "", "tree --model model/damaged.pl", "damaged.pl:16"},
		{2, "", "tree --model model --format png", "--format must be"},
		{1, "", "show --model model nothing", "known names are discs, MOVES"},
		{2, "", "show --model model f1 --position XO", "found 2 cells"},
		{1, startOBF + "\n" + startOBF[1:], "eval --model model", "standard input: line 2: found 63 cells"},
		{1, "", "eval --model model", "no positions"},
		{1, strings.Repeat("X", 64) + " O", "eval --model blocked", "line 1: the theory allows no disc on c3"},
		{2, "", "eval --engine abacus", "--engine must be"},
		{1, "", "fit --model model --without active", "no feature is left"},
		{1, "", "fit --model model --out taken", "not empty"},
		{1, "", "gtp --model fewest", "only standard Othello"},
		{1, "", "match model fewest", "other rules"},
		{1, "", "match blocked weighted", "only standard Othello"},
		{2, "", "match model", "2 arg(s)"},
		{2, "", "match model model --games -1", "--games must be"},
		{2, "", "play --depth 0", "--depth must be"},
		{2, "", "play --side red", "--side must be"},
		{2, "", "bench --parts luck", "--parts takes"},
	} {
		_, message := call(t, c.status, c.stdin, strings.Fields(c.args)...)
		wantText(t, message, c.message)
	}
	if _, err := os.Stat("runs"); err == nil {
		t.Error("a refused command made ./runs")
	}
	if entries := testgame.Must(os.ReadDir("taken")); len(entries) != 1 || readFile("taken/notes.txt") != "mine" {
		t.Errorf("a refused command left %v in the user's folder", entries)
	}
}
