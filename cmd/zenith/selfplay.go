package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/runs"
	"zenith/features/discover"
	"zenith/internal/harness"
)

type selfPlayFlags struct {
	runs.Plan
	share           int
	out             string
	missing, asJSON bool
}

func newSelfPlayCommand() *cobra.Command {
	var f selfPlayFlags
	cmd := &cobra.Command{
		Use:   "selfplay",
		Short: "Play one share of a round's games, so that many machines can serve one discovery",
		Long: `A run begun with 'zenith discover --shares N' stops before each round of games. Selfplay plays one
numbered share of that round into a file in the run's folder. When all are there, 'zenith discover
--resume' takes them in, learns, and stops before the next round. The model is the same, bit for bit,
as one machine would have made.`,
		Example: `  zenith selfplay --model runs/long --share 3
  zenith selfplay --model runs/long --missing | parallel zenith selfplay --model runs/long --share {}`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.Dir, "model", "", "the run's folder (default: the newest unfinished one under ./runs)")
	flags.IntVar(&f.share, "share", 0, "the share to play, from 1")
	flags.BoolVar(&f.missing, "missing", false, "play nothing, and list the shares that are lost, damaged or not yet played")
	flags.StringVar(&f.out, "out", "", "the file to write (default: where the run looks for it)")
	flags.IntVar(&f.Threads, "threads", 0, "threads to work on (default: every core)")
	flags.BoolVar(&f.asJSON, "json", false, "print the result as JSON")
	return cmd
}

func (f *selfPlayFlags) run(cmd *cobra.Command) (err error) {
	if f.missing == cmd.Flags().Changed("share") {
		return usagef("give either --share or --missing")
	}
	if err := checkThreads(f.Threads); err != nil {
		return err
	}
	if f.Dir == "" {
		if f.Dir, err = discover.NewestUnfinished(); errors.Is(err, harness.ErrNoRun) {
			return fmt.Errorf("no unfinished run under ./%s; name another folder with --model", harness.RunsDir)
		} else if err != nil {
			return err
		}
		notef(cmd, "Using the newest unfinished run, %s.", f.Dir)
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	var round *discover.Sharer
	progress := harness.NewProgress(cmd.ErrOrStderr())
	defer progress.Clear()
	f.Played = func(games int) { progress.Statusf("Game %d of %d", games, round.Size(f.share)) }
	if round, err = runs.OpenRound(ctx, f.Plan); err != nil {
		return orInterrupted(ctx, err, "")
	}
	if f.missing {
		shares, err := round.Missing(ctx)
		if err != nil {
			return orInterrupted(ctx, err, "")
		}
		return f.printMissing(cmd, round.Round, shares)
	}
	if f.share < 1 || f.share > round.Shares {
		return usagef("--share must be from 1 to %d", round.Shares)
	}
	played := playedShare{round.Cycle, f.share, round.Size(f.share), cmp.Or(f.out, round.Path(f.share))}
	if err := round.Play(ctx, f.share, played.File); err != nil {
		return orInterrupted(ctx, err, "; the share was not written")
	}
	if progress.Clear(); f.asJSON {
		return printJSON(cmd.OutOrStdout(), played)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Played share %d of round %d, %d games, into %s.\n", played.Share, played.Cycle, played.Games, played.File)
	return nil
}

type playedShare struct {
	Cycle int    `json:"cycle"`
	Share int    `json:"share"`
	Games int    `json:"games"`
	File  string `json:"file"`
}

func (f *selfPlayFlags) printMissing(cmd *cobra.Command, round discover.Round, shares []int) error {
	if f.asJSON {
		return printJSON(cmd.OutOrStdout(), struct {
			discover.Round
			Missing []int `json:"missing"`
		}{round, shares})
	}
	for _, share := range shares {
		fmt.Fprintln(cmd.OutOrStdout(), share)
	}
	return nil
}

// printWaiting is what discover prints in place of a summary when it stops before a round.
func printWaiting(cmd *cobra.Command, dir string, round discover.Round, asJSON bool) error {
	if asJSON {
		return printJSON(cmd.OutOrStdout(), struct {
			Run     string         `json:"run"`
			Waiting discover.Round `json:"waiting"`
		}{dir, round})
	}
	fmt.Fprintf(cmd.OutOrStdout(), `Round %d waits for %d games. Play each share from 1 to %d, on any machine, and then go on:
  zenith selfplay --model %[4]s --share 1
  zenith discover --resume --out %[4]s
`, round.Cycle, round.Games, round.Shares, shellWord(dir))
	return nil
}
