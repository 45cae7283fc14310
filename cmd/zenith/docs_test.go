package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"zenith/bridge/builtin"
	"zenith/bridge/dealfile"
	"zenith/internal/harness"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/othello"
)

// The values of asZenith for a command that a reader has copied.
const (
	parseOnly = "parse" // check the call, and do nothing
	cutDown   = "small" // check the call, and do it at the least size
)

// leastSizes is added to the calls of a command, and of those under it, where they have such flags.
var leastSizes = map[string][]string{
	"zenith":                 {"--depth=1", "--exact=0", "--listen=127.0.0.1:0"},
	"zenith discover":        {"--games=9"},
	"zenith match":           {"--games=2"},
	"zenith bench":           {"--seeds=1", "--games=2", "--match-games=2"},
	"zenith network":         {"--problems=2"},
	"zenith bridge advise":   {"--effort=0.01"},
	"zenith bridge deal":     {"--deals=1", "--samples=1"},
	"zenith bridge evaluate": {"--playouts=0", "--folds=2"},
	"zenith bridge play":     {"--samples=1", "--effort=0.01"},
	"zenith experiment":      {"--games=9", "--seeds=1", "--match-games=2"},
	"zenith experiment sibl": {"--deals=4", "--folds=2", "--orders=1", "--playouts=0"},
}

// stopper is the standard output of a server, which it stops once it has given its address.
type stopper struct{ stop context.CancelFunc }

func (s stopper) Write(data []byte) (int, error) {
	s.stop()
	return len(data), nil
}

// prepareExample checks and changes os.Args for a mode of asZenith.
func prepareExample(mode string) {
	if mode != parseOnly && mode != cutDown {
		return
	}
	cmd, rest, err := newRootCommand(io.Discard).Find(os.Args[1:])
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	if err == nil {
		err = cmd.ParseFlags(rest)
	}
	if err == nil && !cmd.Flags().Changed("help") {
		err = cmd.ValidateArgs(cmd.Flags().Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitWrongCall)
	} else if mode == parseOnly {
		os.Exit(0)
	}
	given := cmd.Flags().Changed
	var fixed []string
	if given("resume") || given("model") && cmd.Name() == "bench" {
		fixed = []string{"games", "seeds"} // by the run
	}
	for parent := cmd; parent != nil; parent = parent.Parent() {
		for _, size := range leastSizes[parent.CommandPath()] {
			if name, _, _ := strings.Cut(size[2:], "="); cmd.Flags().Lookup(name) != nil && !slices.Contains(fixed, name) {
				os.Args = append(os.Args, size)
			}
		}
	}
	if cmd.Name() == "bench" && cmd.Flags().Lookup("parts") != nil && !given("parts") && !given("model") {
		os.Args = append(os.Args, "--parts=discovery,match")
	}
	if given("shares") {
		os.Args = append(os.Args, "--shares=2")
	}
	if cmd.Name() == "discover" && !given("method") && (given("shares") || given("from") || given("theory")) {
		os.Args = append(os.Args, "--method=paper") // it makes far fewer features
	}
	if cmd.Name() == "serve" {
		ctx, stop := context.WithCancel(context.Background())
		os.Exit(run(ctx, os.Args[1:], os.Stdin, stopper{stop}, os.Stderr))
	}
}

// fakeSbatch runs a job at once, and a job array in turn.
const fakeSbatch = `#!/bin/sh
tasks=0
while [ "${1#--}" != "$1" ]; do
  case $1 in --array=*) tasks=$(seq 0 "${1#*=0-}") ;; esac
  shift
done
for task in $tasks; do SLURM_ARRAY_TASK_ID=$task sh "$@" >&2 || exit; done
echo 1
`

// readersShell returns a function that runs a line of shell in a folder, with zenith on the path.
func readersShell(t *testing.T, mode string) func(t *testing.T, dir, line string) {
	if runtime.GOOS == "windows" {
		t.Skip("the examples are for a Unix shell")
	}
	bash, bin := testenv.Program(t, "bash"), t.TempDir()
	testenv.Program(t, "parallel")
	check(t, os.Symlink(testgame.Must(os.Executable()), filepath.Join(bin, "zenith")))
	check(t, os.WriteFile(filepath.Join(bin, "sbatch"), []byte(fakeSbatch), 0o700))
	return func(t *testing.T, dir, line string) {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), bash, "-e", "-c", line)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), asZenith+"="+mode, "HOME="+dir, "MAX_TASKS=2", "PATH="+bin+":"+os.Getenv("PATH"))
		var messages strings.Builder
		cmd.Stderr = &messages
		// A failure inside a pipe or a loop leaves no status, but it does leave its message.
		if err := cmd.Run(); err != nil || strings.Contains("\n"+messages.String(), "\nzenith: ") {
			t.Errorf("%s\n%v\n%s", line, err, &messages)
		} else if spent := cmd.ProcessState.UserTime().Seconds(); spent > 1 {
			t.Logf("%.1f s of processor: %s", spent, line)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func everyCommand(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, child := range cmd.Commands() {
		all = append(all, everyCommand(child)...)
	}
	return all
}

func TestEveryHelpHasExamples(t *testing.T) {
	for _, cmd := range everyCommand(newRootCommand(io.Discard)) {
		help, _ := call(t, 0, "", append(strings.Fields(cmd.CommandPath())[1:], "--help")...)
		if _, examples, _ := strings.Cut(help, "\nExamples:\n"); cmd.Example == "" || !strings.Contains(cmd.Example, cmd.CommandPath()) || !strings.HasPrefix(examples, cmd.Example) {
			t.Errorf("%s --help has no example", cmd.CommandPath())
		}
	}
}

func TestTheExamplesInHelpAreRightCalls(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a process for each")
	}
	parse, carryOut, dir := readersShell(t, parseOnly), readersShell(t, cutDown), t.TempDir()
	for _, cmd := range everyCommand(newRootCommand(io.Discard)) {
		for line := range strings.Lines(cmd.Example) {
			for _, match := range outputs.FindAllStringSubmatch(line, -1) {
				check(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(match[1])), 0o777))
			}
			if ownInput.MatchString(line) {
				carryOut(t, dir, line)
			} else {
				parse(t, dir, line)
			}
		}
	}
}

// ownInput matches an example that spells out a position, a game or a deal, which must then be a sound one.
var ownInput = regexp.MustCompile(`^ *(echo|printf) [^|]*\| zenith [^./]*$|--(deal|ending|position)[ =]['"][-N]`)

func TestVersionAndCompletion(t *testing.T) {
	out, _ := call(t, 0, "", "--version")
	wantText(t, out, "zenith ", runtime.Version())
	out, _ = call(t, 0, "", "completion", "bash")
	wantText(t, out, "__start_zenith")
	out, _ = call(t, 0, "", cobra.ShellCompRequestCmd, "discover", "--theory", "")
	wantText(t, out, "othello\n")
}

var (
	shellBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```")
	// A command is a loop, or a line with its continuations. Other lines are what a command printed.
	shellCommand = regexp.MustCompile(`(?m)^(?:\$ )?((?:while|for) .*; do\n(?s:.*?)\ndone|(?:\w+=\S+ )*(?:zenith|sh|go|echo|printf|cat|sed|cp) (?:.*\\\n)*.*)$`)
	outputs      = regexp.MustCompile(`(?:>|--out) *([\w./-]+)`)
	paths        = regexp.MustCompile(`(--[a-z]+ )?(~?[\w.*/-]+\.[a-z]{3}(?:\.gz)?|~?[\w.*/-]+\.pl|~?[\w-]*/[\w/-]*)(?:[\s']|$)`)
)

// Each page's commands run in order, in a folder of their own that holds the files which they mention.
func TestTheManualsCommandsRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs discoveries")
	}
	root, shell, model := testgame.Must(filepath.Abs("../..")), readersShell(t, cutDown), t.TempDir()
	testenv.Program(t, "gtp-rhino")
	call(t, 0, "", "discover", "--games", "9", "--out", model)
	commands := 0
	for _, page := range slices.Concat(testgame.Must(filepath.Glob(root+"/*.md")), testgame.Must(filepath.Glob(root+"/docs/*.md"))) {
		if filepath.Base(page) == "tutorial.md" { // its own test also checks what each command prints
			continue
		}
		var lines []string
		for _, block := range shellBlock.FindAllStringSubmatch(readFile(page), -1) {
			for _, match := range shellCommand.FindAllStringSubmatch(block[2], -1) {
				if slices.Contains([]string{"", "sh", "bash", "console", "session"}, block[1]) {
					lines = append(lines, match[1])
				}
			}
		}
		commands += len(lines)
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			r := reader{t, t.TempDir(), model}
			check(t, os.Symlink(filepath.Join(root, "docs"), filepath.Join(r.dir, "docs")))
			for _, line := range lines {
				if strings.HasPrefix(line, "go ") {
					checkGoCommand(t, root, line)
					continue
				}
				r.provide(line)
				shell(t, r.dir, line)
			}
		})
	}
	if commands < 50 {
		t.Errorf("found only %d commands", commands)
	}
}

// checkGoCommand checks that a call of go names packages that exist. Those calls run tests, or have tests of their own.
func checkGoCommand(t *testing.T, root, line string) {
	for _, word := range strings.Fields(line) {
		if _, err := os.Stat(filepath.Join(root, strings.TrimSuffix(word, "..."))); strings.HasPrefix(word, "./") && err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}

// reader is someone who follows a page of the manual, and has files of their own.
type reader struct {
	t          *testing.T
	dir, model string
}

// provide makes the files and runs that a command reads, unless an earlier command has.
func (r reader) provide(line string) {
	line, _, _ = strings.Cut(line, " # ")
	for _, match := range outputs.FindAllStringSubmatch(line, -1) {
		check(r.t, os.MkdirAll(filepath.Join(r.dir, filepath.Dir(match[1])), 0o777))
	}
	for _, match := range paths.FindAllStringSubmatch(outputs.ReplaceAllString(line, ""), -1) {
		flag, name := match[1], strings.NewReplacer("*", "0", "~/", "").Replace(match[2])
		path := filepath.Join(r.dir, name)
		if _, err := os.Stat(path); err == nil || filepath.IsAbs(name) || strings.HasSuffix(name, "/shares") {
			continue
		}
		switch extension := filepath.Ext(name); {
		case strings.HasPrefix(name, "runs/") && extension == "":
			check(r.t, os.CopyFS(path, os.DirFS(r.model)))
		case extension == ".pl" && flag == "--features ":
			writeFile(r.t, path, "mine(Player, _, Value) :- count([S], (owns(Player, S), neighbor(S, _, N), blank(N)), Value).\n")
		case extension == ".pl":
			writeFile(r.t, path, testgame.Othello(r.t))
		case extension == ".kif":
			writeFile(r.t, path, readFile("../../theory/gdl/testdata/rooks.kif"))
		case extension == ".obf":
			writeFile(r.t, path, strings.Repeat("X", 62)+"O- X\n")
		case strings.Contains(line, "bridge") || strings.Contains(line, "sibl"):
			writeFile(r.t, orInside(path, "deals.pbn"), someDeals(r.t))
		default:
			writeFile(r.t, orInside(path, "games.txt"), someGames()) // the readers go by content, not by name
		}
	}
}

// orInside returns a path, or a file inside it if it names a folder.
func orInside(path, file string) string {
	if filepath.Ext(path) == "" {
		return filepath.Join(path, file)
	}
	return path
}

func someDeals(t *testing.T) string {
	var pbn strings.Builder
	check(t, dealfile.WritePBN(&pbn, testgame.Must(builtin.Deals())[:8]))
	return pbn.String()
}

func someGames() string {
	var text strings.Builder
	for i := range 20 {
		rng := harness.Rand(1, "manual", i)
		for p := othello.Start(); !p.Over(); p = p.SkipPass() {
			move := p.RandomMove(rng)
			text.WriteString(move.String())
			p = p.Play(move)
		}
		text.WriteString("\n")
	}
	return text.String()
}
