package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/players"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/othello/builtin"
	"zenith/theory"
	"zenith/theory/game"
)

// Limits on the flags, far above real use.
const (
	maxThreads = 1024
	maxPlies   = 60
)

func checkThreads(threads int) error {
	if threads < 0 || threads > maxThreads {
		return usagef("--threads must be from 1 to %d, or 0 for every core", maxThreads)
	}
	return nil
}

// modelFlag is --model.
type modelFlag struct{ path string }

func (f *modelFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "model", "", "a run folder, a features.pl, or builtin (default: the newest finished run under ./runs, else builtin)")
}

// load reads the model, and says which it is if the user named none.
func (f *modelFlag) load(cmd *cobra.Command) (*models.Model, error) {
	if f.path != "" {
		if harness.Unfinished(f.path) {
			notef(cmd, "The run in %s is unfinished, so this is the model of its last whole cycle.", f.path)
		}
		return models.Load(f.path)
	}
	path, err := models.Default()
	if err != nil {
		return nil, err
	}
	noteDefaultModel(cmd, path)
	return models.Load(path)
}

func noteDefaultModel(cmd *cobra.Command, path string) {
	if path == builtin.Name {
		notef(cmd, "Using the built-in model, since ./%s holds no finished run.", harness.RunsDir)
	} else {
		notef(cmd, "Using the newest run, %s.", path)
	}
	if dir, err := harness.NewestUnfinishedRun(); err == nil {
		notef(cmd, "The run in %s is unfinished: name it with --model, or finish it with 'zenith discover --resume'.", dir)
	}
}

// entrant is load for a command that plays.
func (f *modelFlag) entrant(cmd *cobra.Command) (players.Entrant, *arena.Arena, error) {
	m, err := f.load(cmd)
	if err != nil {
		return players.Entrant{}, nil, err
	}
	entrant, err := players.ForModel(m)
	if err != nil {
		return entrant, nil, err
	}
	a, err := players.For(entrant)
	return entrant, a, err
}

// searchFlags are --depth, --exact, --time, --nodes and --threads.
type searchFlags struct{ game.Limits }

func (f *searchFlags) register(cmd *cobra.Command, depth, exact int, threadsUsage string) {
	cmd.Flags().IntVar(&f.Depth, "depth", depth, "plies to search")
	cmd.Flags().IntVar(&f.Exact, "exact", exact, "play perfectly from this many empty squares")
	cmd.Flags().DurationVar(&f.Time, "time", 0, "time for each move, such as 500ms, in place of the default depth and exact")
	cmd.Flags().IntVar(&f.Nodes, "nodes", 0, "positions to visit for each move: like --time, but with the same result every time")
	cmd.Flags().IntVar(&f.Threads, "threads", 0, threadsUsage+" (default: every core)")
}

func (f *searchFlags) check(cmd *cobra.Command) error {
	switch {
	case f.Depth < 1 || f.Depth > maxPlies:
		return usagef("--depth must be from 1 to %d", maxPlies)
	case f.Exact < 0 || f.Exact > maxPlies:
		return usagef("--exact must be from 0 to %d", maxPlies)
	case cmd.Flags().Changed("time") && f.Time < time.Millisecond:
		return usagef("--time must be at least 1ms")
	case cmd.Flags().Changed("nodes") && f.Nodes < 1:
		return usagef("--nodes must be at least 1")
	}
	return checkThreads(f.Threads)
}

// compiledDepth is the most that a search on compiled rules looks by default, since they are slower.
const compiledDepth = 3

// limits returns the flags as they apply in an arena, and tells the user of any that cannot.
func (f *searchFlags) limits(cmd *cobra.Command, a *arena.Arena) game.Limits {
	limits, given := f.Limits, cmd.Flags().Changed
	limits.Threads = harness.Threads(f.Threads)
	if !a.Standard() {
		noteEngine(cmd, a)
		if given("exact") && f.Exact > 0 {
			notef(cmd, "--exact %d has no effect: only standard Othello has an exact solver.", f.Exact)
		}
		if limits.Exact = 0; !given("depth") {
			limits.Depth = min(limits.Depth, compiledDepth)
		}
	}
	if a.IsBatchProblem() {
		if f.Time > 0 || given("depth") && f.Depth > 1 {
			notef(cmd, "With so many moves, a model and greedy look only one move ahead.")
		}
		limits.Depth = 1
		return limits
	}
	if (f.Time > 0 || f.Nodes > 0) && !given("depth") {
		limits.Depth = 0
	}
	if (f.Time > 0 || f.Nodes > 0) && !given("exact") {
		limits.Exact = 0
	}
	return limits
}

func describeLimits(limits game.Limits) string {
	var parts []string
	if limits.Depth > 0 {
		parts = append(parts, fmt.Sprintf("depth %d", limits.Depth))
	}
	if limits.Exact > 0 {
		parts = append(parts, fmt.Sprintf("exact at %d", limits.Exact))
	}
	if limits.Time > 0 {
		parts = append(parts, fmt.Sprintf("%v a move", limits.Time))
	}
	if limits.Nodes > 0 {
		parts = append(parts, fmt.Sprintf("%d nodes a move", limits.Nodes))
	}
	return strings.Join(parts, ", ")
}

// noteEngine says why the slower engine plays, if a user might expect the faster.
func noteEngine(cmd *cobra.Command, a *arena.Arena) {
	if !a.Standard() && arena.ResemblesOthello(a.Rules()) {
		notef(cmd, "Playing on the compiled rules of %s, which is not standard Othello: %v.", a.Rules().Theory.Name, a.Departure)
	}
}

// notef tells the user something that is not a result.
func notef(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.ErrOrStderr(), format+"\n", args...)
}

// orInterrupted replaces the error of work that Ctrl-C stopped, which may show as a dead engine.
func orInterrupted(ctx context.Context, err error, advice string) error {
	if err != nil && ctx.Err() != nil {
		return errors.New("interrupted" + advice)
	}
	return err
}

// shellWord quotes a word of a command that the user is invited to type.
func shellWord(word string) string {
	if theory.IsName(cmp.Or(strings.NewReplacer("/", "", ".", "", "-", "").Replace(word), " ")) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// styleOf lays text out for standard output.
func styleOf(cmd *cobra.Command) explain.Style {
	out := cmd.OutOrStdout()
	return explain.Style{Width: harness.Width(out), Colour: harness.IsTerminal(out) && os.Getenv("NO_COLOR") == ""}
}
