//go:build unix

package main

import (
	"context"
	"errors"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"zenith/internal/harness"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
)

var (
	kills     = flag.Int("kills", 6, "how often to kill each command")
	discovery = flag.String("discovery", "--theory noughts.pl --method paper --games 36", "the discovery to kill")
)

// process prepares the command in a process of its own.
func process(ctx context.Context, args string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, testgame.Must(os.Executable()), strings.Fields(args)...)
	cmd.Env = append(os.Environ(), asZenith+"=1")
	return cmd
}

func drafts(dir string) []string {
	return append(testgame.Must(filepath.Glob(dir+"/.*.tmp")), testgame.Must(filepath.Glob(dir+"/*/.*.tmp"))...)
}

// killSomewhere runs a command until a random moment, and reports whether it had to be killed.
// Since few moments fall in the writing of a file, half the time it waits for one that does.
func killSomewhere(t *testing.T, rng *rand.Rand, args, dir string, span time.Duration, files int) bool {
	ctx, kill := context.WithCancel(t.Context())
	defer kill()
	if rng.IntN(2) == 0 {
		defer time.AfterFunc(time.Duration(rng.Float64()*float64(span)), kill).Stop()
	} else {
		seen, last := map[string]bool{}, rng.IntN(files)+len(drafts(dir))
		go func() {
			for ctx.Err() == nil && len(seen) <= last {
				time.Sleep(200 * time.Microsecond)
				for _, draft := range drafts(dir) {
					seen[draft] = true
				}
			}
			kill()
		}()
	}
	cmd := process(ctx, args)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState != nil && cmd.ProcessState.ExitCode() > 0 {
		t.Fatalf("zenith %s: %v\n%s", args, err, out)
	}
	return cmd.ProcessState == nil || !cmd.ProcessState.Success()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestKilledCommandsLoseNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("runs many processes")
	}
	t.Chdir(t.TempDir())
	writeFile(t, "noughts.pl", testgame.Noughts)
	writeFile(t, "deals.pbn", someDeals(t))
	for _, c := range []struct {
		name, start string
		files       int      // about how many it writes
		result      string   // the file that makes the run one to open
		same        []string // the files that every run must end with
		open        []string
	}{
		{"discover", "discover " + *discovery + " --out ", 16, "features.pl", []string{"features.pl", "inactive.pl", "games/0002.tsv"},
			[]string{"tree --all --model ", "report --out - "}},
		{"bridge learn", "bridge learn deals.pbn --out ", 1, "bridge.model", []string{"bridge.model"},
			[]string{"bridge advise --after 1 --model "}},
		{"experiment", "experiment sibl deals.pbn --folds 2 --orders 1 --playouts 0 --out ", 1, "experiment.json", nil,
			[]string{"report --out - "}},
	} {
		t.Run(c.name, func(t *testing.T) {
			whole, dir, began := t.TempDir(), "", time.Now()
			check(t, process(t.Context(), c.start+whole).Run())
			span, rng, finished := time.Since(began), harness.Rand(1, c.name, 0), 0
			for killed := 0; killed < *kills || dir != ""; {
				if dir == "" {
					dir = filepath.Join(t.TempDir(), "run")
				}
				args := c.start + dir
				if exists(dir + "/settings.json") {
					args += " --resume"
				}
				if killed >= *kills {
					check(t, process(t.Context(), args).Run())
				} else if killSomewhere(t, rng, args, dir, span, c.files) {
					killed++
				}
				if !exists(filepath.Join(dir, c.result)) {
					continue
				}
				for _, open := range c.open {
					call(t, 0, "", strings.Fields(open+dir)...)
				}
				if exists(dir + "/checkpoint.gob.gz") {
					continue
				}
				for _, file := range c.same {
					if readFile(filepath.Join(dir, file)) != readFile(filepath.Join(whole, file)) {
						t.Errorf("after %d kills, %s is not that of an unbroken run", killed, file)
					}
				}
				if left := drafts(dir); len(left) > 0 {
					t.Errorf("drafts are left: %v", left)
				}
				dir, finished = "", finished+1
			}
			t.Logf("%d kills in %d runs", *kills, finished)
		})
	}
}

// fails runs a process that must end with status 1, and returns its messages.
func fails(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var messages strings.Builder
	cmd.Stderr = &messages
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != exitFailure {
		t.Errorf("%v: %v\n%s", cmd.Args[1:], err, &messages)
	}
	return messages.String()
}

// closedPipe returns the writing end of a pipe that nobody reads.
func closedPipe(t *testing.T) *os.File {
	r, w, err := os.Pipe()
	check(t, errors.Join(err, r.Close()))
	t.Cleanup(func() { check(t, w.Close()) })
	return w
}

func TestLostOutputIsAFailure(t *testing.T) {
	outputs := map[string]*os.File{"broken pipe": closedPipe(t)}
	if full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0); err == nil {
		outputs["no space left"] = full
	}
	for cause, out := range outputs {
		for _, args := range []string{"--help", "theory list", "bridge convert"} {
			cmd := process(t.Context(), args)
			cmd.Stdout = out
			wantText(t, fails(t, cmd), "zenith: cannot write to standard output: "+cause)
		}
	}
}

func TestAFailedSummarySaysThatTheRunIsComplete(t *testing.T) {
	dir := t.TempDir()
	call(t, 0, "", "discover", "--theory", "tic-tac-toe", "--method", "raw", "--games", "9", "--out", dir)
	writeFile(t, filepath.Join(dir, "sizes.json"), "{")
	_, stderr := call(t, exitFailure, "", "discover", "--resume", "--out", dir)
	wantText(t, stderr, "; the run is complete in "+dir)
}

func TestFaultsOfARunsFolder(t *testing.T) {
	if testing.Short() {
		t.Skip("runs discoveries")
	}
	t.Chdir(t.TempDir())
	writeFile(t, "noughts.pl", testgame.Noughts)
	const start = "discover --theory noughts.pl --method paper --games 18 --out "
	deaf := process(t.Context(), start+"whole")
	deaf.Stderr = closedPipe(t) // nobody hears of its progress, and it still ends
	check(t, deaf.Run())

	// A limit on the size of files stands in for a disk that fills: first at the start, and then in the first cycle.
	within := func(kilobytes, args string) string {
		cmd := process(t.Context(), args)
		cmd.Path = testenv.Program(t, "bash")
		cmd.Args = append([]string{"bash", "-c", "ulimit -f " + kilobytes + `; exec "$0" "$@"`}, cmd.Args...)
		return fails(t, cmd)
	}
	wantText(t, within("0", start+"full"), "cannot write full/", "file too large")
	call(t, 0, "", strings.Fields(start+"full --shares 1")...) // the folder still counts as empty
	wantText(t, within("2", start+"full --resume --shares 0"), "cannot write full/", "--resume --out full")

	held := testgame.Must(harness.OpenRun("full"))
	_, messages := call(t, 1, "", strings.Fields(start+"full --resume")...)
	wantText(t, messages, "another process is using the run")
	check(t, held.Close())

	for file, damage := range map[string][2]string{
		"full/checkpoint.gob.gz": {readFile("full/checkpoint.gob.gz")[:200], "checkpoint.gob.gz is damaged"},
		"full/settings.json":     {strings.Replace(readFile("full/settings.json"), `"format": 1`, `"format": 2`, 1), "format version 2"},
	} {
		sound := readFile(file)
		writeFile(t, file, damage[0])
		_, messages := call(t, 1, "", strings.Fields(start+"full --resume")...)
		wantText(t, messages, damage[1])
		writeFile(t, file, sound)
	}
	if check(t, os.Chmod("full", 0o555)); errors.Is(os.Mkdir("full/probe", 0o777), fs.ErrPermission) { // nothing stops root
		for _, args := range []string{start + "full --resume", start + "full/inner", "bridge learn --out full/inner"} {
			_, messages := call(t, 1, "", strings.Fields(args)...)
			wantText(t, messages, "cannot ", "permission denied")
		}
	}
	check(t, os.Chmod("full", 0o755))

	call(t, 0, "", strings.Fields(start+"full --resume")...)
	if readFile("full/features.pl") != readFile("whole/features.pl") {
		t.Error("the faults changed the model")
	}
}
