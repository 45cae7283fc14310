package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/author"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/runs"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/theory"
	"zenith/theory/gdl"
)

// defaultGames is the length of the run that takes under a minute.
const defaultGames = 500

// gcPercent saves memory at little cost, since a run's positions and columns hold no pointers. A long
// run keeps gigabytes of them, so it can spare only a small share for garbage.
func (f *discoverFlags) gcPercent() int {
	const manyGames = 100_000
	if f.Games >= manyGames || f.Time >= 10*time.Minute {
		return 10
	}
	return 50
}

type discoverFlags struct {
	runs.Plan
	theory         string
	from           []string
	resume, asJSON bool
}

func newDiscoverCommand() *cobra.Command {
	var f discoverFlags
	cmd := &cobra.Command{
		Use:   "discover",
		Short: "Derive a game's features from its rules, and learn their weights by playing",
		Long: `Discover starts from a theory's goal, derives features by transforming clauses, and keeps those
that help it to judge the positions of its own games. The default run takes under a minute.

The run goes into a new folder under ./runs, or into --out, and is saved after every cycle.
After Ctrl-C or a crash, --resume ends with the model that an unbroken run would have made.`,
		Example: `  zenith discover --games 500
  zenith discover --seed 2 --out runs/second
  zenith discover --size 6
  zenith discover --time 30m
  zenith discover --from wthor/*.wtb
  zenith discover --games 400000 --shares 10 --out runs/long
  zenith discover --resume
  zenith discover --theory fewest.pl
  zenith discover --method paper --opponent weighted`,
		Args: func(cmd *cobra.Command, args []string) error {
			if f.from == nil {
				return cobra.NoArgs(cmd, args)
			}
			f.from = append(f.from, args...)
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.IntVar(&f.Games, "games", defaultGames, "games to learn from")
	flags.DurationVar(&f.Time, "time", 0, "learn for about this long, such as 30m, and from as many games as fit")
	flags.StringVar(&f.theory, "theory", othello.TheoryName, "the rules: a built-in theory's name, or a file")
	flags.Uint64Var(&f.Seed, "seed", 1, "the same seed gives the same model")
	flags.StringVar(&f.Dir, "out", "", "an empty or new folder for the run (default: a new one under ./runs)")
	flags.BoolVar(&f.resume, "resume", false, "go on with the run in --out, or with the newest unfinished one under ./runs")
	flags.StringVar(&f.Method, "method", discover.DefaultMethod, "default, paper for the system of 1991, or raw to weigh only the facts of the state")
	flags.IntVar(&f.Size, "size", 0, fmt.Sprintf("the most features in the readable model (default %d)", discover.DefaultSize))
	flags.StringVar(&f.Opponent, "opponent", "", "a player to learn against, as in match (default: its own earlier model)")
	flags.StringVar(&f.Features, "features", "", "a file of your own clauses to start with")
	flags.StringArrayVar(&f.from, "from", nil, "learn from the Othello `GAMES` in some files or folders, in place of playing")
	flags.IntVar(&f.Shares, "shares", 0, "stop before each round of games, for 'zenith selfplay' to play in this many shares")
	flags.IntVar(&f.Threads, "threads", 0, "threads to work on (default: every core)")
	flags.BoolVar(&f.asJSON, "json", false, "print the summary as JSON")
	// These fail only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("theory", cobra.FixedCompletions(theory.Names(), cobra.ShellCompDirectiveDefault))
	_ = cmd.RegisterFlagCompletionFunc("method", cobra.FixedCompletions(discover.MethodNames(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (f *discoverFlags) check(cmd *cobra.Command) error {
	f.Method = strings.ToLower(f.Method)
	if _, err := discover.MethodNamed(f.Method); err != nil {
		return usageError{err}
	}
	if f.Games < 1 || f.Games > discover.MaxGames {
		return usagef("--games must be from 1 to %d", discover.MaxGames)
	}
	if cmd.Flags().Changed("time") {
		if f.Time < time.Second {
			return usagef("--time must be at least 1s")
		}
		if !cmd.Flags().Changed("games") {
			f.Games = 0
		}
	}
	if f.Shares < 0 || f.Shares > discover.MaxShares {
		return usagef("--shares must be from 1 to %d, or 0 to play every game here", discover.MaxShares)
	}
	if f.Shares > 0 && f.Time > 0 {
		return usagef("--shares needs a set number of --games, so it takes no --time")
	}
	if f.From = strings.Join(f.from, " "); f.from != nil {
		if f.Opponent != "" {
			return usagef("--from plays no games, so it takes no --opponent")
		}
		if !cmd.Flags().Changed("games") {
			f.Games = 0
		}
	}
	return cmp.Or(checkSize(cmd, f.Size), checkThreads(f.Threads))
}

func checkSize(cmd *cobra.Command, size int) error {
	if cmd.Flags().Changed("size") && (size < 1 || size > discover.MaxSize) {
		return usagef("--size must be from 1 to %d", discover.MaxSize)
	}
	return nil
}

func (f *discoverFlags) run(cmd *cobra.Command) error {
	if err := f.check(cmd); err != nil {
		return err
	}
	if f.resume {
		if err := f.adoptSettings(cmd); err != nil {
			return err
		}
	}
	progress := harness.NewProgress(cmd.ErrOrStderr())
	a, err := harness.During(progress, "Reading the rules", func() (*arena.Arena, error) { return arena.Open(f.theory) })
	if err != nil {
		return err
	}
	if f.from != nil && !f.resume {
		if f.Given, err = readLessons(cmd, a, f.from); err != nil {
			return err
		}
		f.Games = min(cmp.Or(f.Games, len(f.Given)), len(f.Given))
	}
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(f.gcPercent()))
	}
	noteEngine(cmd, a)
	ctx, stop := interruptible(cmd)
	defer stop()
	model, cycles, err := f.discover(ctx, progress, a)
	if waiting := (discover.Waiting{}); errors.As(err, &waiting) {
		return printWaiting(cmd, f.Dir, waiting.Round, f.asJSON)
	}
	if errors.Is(err, discover.ErrFinished) {
		notef(cmd, "The run in %s had already finished.", f.Dir)
		if model, err = features.Load(f.Dir); err == nil {
			err = model.LoadInactive(f.Dir)
		}
		if err == nil {
			cycles, err = discover.ReadLog(f.Dir)
		}
	}
	if errors.Is(err, discover.ErrNoFeature) {
		return errors.New(strings.Join(append([]string{err.Error()}, author.Causes(ctx, a.Rules())...), "\n"))
	}
	if err != nil {
		return err
	}
	if err := summarize(ctx, cmd, a, &models.Model{Model: model, Path: f.Dir}, cycles, f.Features, f.Threads, f.asJSON); err != nil {
		return fmt.Errorf("%w; the run is complete in %s", orInterrupted(ctx, err, ""), f.Dir)
	}
	return nil
}

func (f *discoverFlags) discover(ctx context.Context, progress *harness.Progress, a *arena.Arena) (*features.Model, []discover.Cycle, error) {
	defer progress.Clear()
	var run *runs.Run
	f.Played = func(games int) { progress.Statusf("Game %d of %s", games, describeLength(f.Settings)) }
	f.Finished = func(c discover.Cycle) { progress.Linef("%s", describeCycle(c, run.Model())) }
	open := runs.Start
	if f.resume {
		open = runs.Resume
	}
	run, err := harness.During(progress, "Making the first features", func() (*runs.Run, error) { return open(ctx, a, f.Plan) })
	if errors.Is(err, harness.ErrNotEmpty) {
		err = fmt.Errorf("%w; choose another --out, or add --resume to go on with a run", err)
	}
	if err != nil {
		return nil, nil, orInterrupted(ctx, err, " before anything was written")
	}
	defer func() { _ = run.Close() }() // it only unlocks
	f.Dir, f.Given = run.Folder.Dir, nil
	if f.resume {
		progress.Linef("Resuming %s after cycle %d.", f.Dir, len(run.Cycles()))
	} else {
		progress.Linef("Discovering the features of %s from %s, in %s.", f.theory, describeLength(f.Settings), f.Dir)
	}
	progress.Linef("cycle    games  accuracy  candidates  active  new")
	_, err = harness.During(progress, "Playing, and weighing features", func() (struct{}, error) { return struct{}{}, run.Run(ctx) })
	if errors.Is(err, discover.ErrIncomplete) {
		return nil, nil, fmt.Errorf("%w\nRemove any file that is named above. To list the shares to play again:\n  zenith selfplay --model %s --missing", err, shellWord(f.Dir))
	} else if err != nil {
		return nil, nil, fmt.Errorf("%w\nEvery finished cycle is saved. To go on:\n  zenith discover --resume --out %s", orInterrupted(ctx, err, ""), shellWord(f.Dir))
	}
	return run.Model(), run.Cycles(), nil
}

func describeLength(s discover.Settings) string {
	switch {
	case s.Time == 0:
		return fmt.Sprintf("%d games", s.Games)
	case s.Games == 0:
		return fmt.Sprintf("as many games as fit in %v", s.Time)
	default:
		return fmt.Sprintf("up to %d games in %v", s.Games, s.Time)
	}
}

// describeCycle counts the features that entered, and names the known ones among them.
func describeCycle(c discover.Cycle, m *features.Model) string {
	line := fmt.Sprintf("%5d %8d  %7.1f%%  %10d  %6d  %3d", c.Number, c.Games, 100*c.Accuracy, c.Candidates, c.Active, len(c.Entered))
	var known []string
	index := m.ByName()
	for _, name := range c.Entered {
		if f := index[name]; f != nil && f.KnownAs != "" {
			known = append(known, f.KnownAs)
		}
	}
	if len(known) > 0 {
		line += "  with " + strings.Join(known, ", ")
	}
	return line
}

// adoptSettings finds the run to resume, and takes its settings if no flag contradicts them.
func (f *discoverFlags) adoptSettings(cmd *cobra.Command) (err error) {
	if f.Dir == "" {
		if f.Dir, err = discover.NewestUnfinished(); errors.Is(err, harness.ErrNoRun) {
			return fmt.Errorf("no unfinished run under ./%s; name another folder with --out", harness.RunsDir)
		} else if err != nil {
			return err
		}
	}
	saved, err := discover.ReadSettings(f.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s holds no run to resume; leave out --resume to start one", f.Dir)
	} else if err != nil {
		return err
	}
	given := cmd.Flags().Changed
	for _, setting := range []struct{ flag, asked, saved string }{
		{"games", fmt.Sprint(f.Games), fmt.Sprint(saved.Games)},
		{"time", f.Time.String(), saved.Time.String()},
		{"seed", fmt.Sprint(f.Seed), fmt.Sprint(saved.Seed)},
		{"size", fmt.Sprint(f.Size), fmt.Sprint(cmp.Or(saved.Size, discover.DefaultSize))},
		{"method", f.Method, saved.Method},
		{"from", shellWord(f.From), shellWord(saved.From)},
		{"opponent", shellWord(f.Opponent), shellWord(saved.Opponent)},
	} {
		if given(setting.flag) && setting.asked != setting.saved {
			return usagef("the run in %s began with --%s %s, and cannot go on with %s", f.Dir, setting.flag, setting.saved, setting.asked)
		}
	}
	own := filepath.Join(f.Dir, features.TheoryFile)
	if given("theory") {
		if err := requireSameTheory(f.theory, own); err != nil {
			return err
		}
	}
	if given("shares") {
		saved.Shares = f.Shares
	}
	f.Settings, f.theory = saved, own
	return nil
}

func requireSameTheory(asked, own string) error {
	first, err := gdl.Load(asked)
	if err != nil {
		return err
	}
	second, err := gdl.Load(own)
	if err == nil && first.Fingerprint() != second.Fingerprint() {
		return usagef("the run began with the rules in %s, and cannot go on with --theory %s", own, asked)
	}
	return err
}
