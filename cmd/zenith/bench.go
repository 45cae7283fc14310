package main

import (
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/bench"
	"zenith/cmd/internal/matches"
	"zenith/features/discover"
	"zenith/internal/harness"
)

func newBenchCommand() *cobra.Command {
	var options bench.Options
	var seeds []uint
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure what a discovery costs, finds and achieves",
		Long: `Bench runs a discovery for each seed, and measures these parts of it:

  discovery   time, peak memory, candidates, active features, and known features derived
  match       the score against --peer, at depth 4 and exact at 10
  speed       compiled features against SWI-Prolog, with their values checked equal
  renamed     the same match, after discovery from rules whose every name is changed
  league      the Othello League's test: one ply and 10% random moves, against weighted
  rival       the score against --rival, both at depth 4 and exact at 10
  rival-deep  the same at depth 8 and exact at 16
  rival-timed the same at 50 ms a move
  solve       the solver on --endings, beside --solver, on one thread and on two

It takes some minutes a seed. A part that lacks its peer is skipped, with the reason.`,
		Example: `  zenith bench
  zenith bench --seeds 1 --parts discovery,match --json
  zenith bench --model builtin --parts speed
  zenith bench --peer './my-engine --depth 4' --out results
  zenith bench --model builtin --rival ./engine --parts rival,rival-timed
  zenith bench --parts solve --endings endings.obf --solver './engine --solve'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			for _, seed := range seeds {
				if !slices.Contains(options.Seeds, uint64(seed)) {
					options.Seeds = append(options.Seeds, uint64(seed))
				}
			}
			if err := checkBench(cmd, options); err != nil {
				return err
			}
			if options.Time > 0 && !cmd.Flags().Changed("games") {
				options.Games = 0
			}
			if options.Zenith, err = os.Executable(); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			options.Progress = harness.NewProgress(cmd.ErrOrStderr())
			report, err := bench.Run(ctx, options)
			if err != nil {
				return orInterrupted(ctx, err, "")
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), report)
			}
			return printBench(cmd.OutOrStdout(), report, options.Model)
		},
	}
	flags := cmd.Flags()
	flags.UintSliceVar(&seeds, "seeds", []uint{1, 2, 3}, "the `SEEDS` of the discoveries")
	flags.StringSliceVar(&options.Parts, "parts", bench.Parts(), "the `PARTS` to measure")
	flags.DurationVar(&options.Time, "time", 0, "time for each discovery, as in discover")
	flags.StringVar(&options.Rival, "rival", "", "a GTP command, to which bench adds --depth and --exact, or --time")
	flags.StringVar(&options.Endings, "endings", "", "an OBF file for the solver")
	flags.StringVar(&options.Solver, "solver", "", "a command that acts as 'zenith solve --json' does, to which bench adds --threads")
	flags.StringVar(&options.Peer, "peer", "", "the opponent, as in match (default: gtp-rhino -b 0 -m 4 -e 10 -w 10)")
	flags.StringVar(&options.Model, "model", "", "measure this model in place of new discoveries")
	addBenchFlags(cmd, &options, &asJSON)
	cmd.AddCommand(newBenchTheoriesCommand())
	return cmd
}

func addBenchFlags(cmd *cobra.Command, options *bench.Options, asJSON *bool) {
	flags := cmd.Flags()
	flags.IntVar(&options.Games, "games", defaultGames, "games in each discovery")
	flags.IntVar(&options.MatchGames, "match-games", 400, "games in each match")
	flags.StringVar(&options.Dir, "out", "", "an empty or new folder in which to keep the runs")
	flags.IntVar(&options.Threads, "threads", 0, "threads to work on (default: every core)")
	flags.BoolVar(asJSON, "json", false, "print the figures as JSON")
}

func checkBench(cmd *cobra.Command, o bench.Options) error {
	for _, part := range o.Parts {
		if !slices.Contains(bench.Parts(), part) {
			return usagef("--parts takes %s, not %q", strings.Join(bench.Parts(), ", "), part)
		}
	}
	switch {
	case o.Model != "" && slices.ContainsFunc([]string{"seeds", "games", "time", "out"}, cmd.Flags().Changed):
		return usagef("--model takes the place of new discoveries, so --seeds, --games, --time and --out do not apply")
	case o.Games < 1 || o.Games > discover.MaxGames:
		return usagef("--games must be from 1 to %d", discover.MaxGames)
	case cmd.Flags().Changed("time") && o.Time < time.Second:
		return usagef("--time must be at least 1s")
	case o.MatchGames < 1 || o.MatchGames > matches.MaxGames:
		return usagef("--match-games must be from 1 to %d", matches.MaxGames)
	}
	return checkThreads(o.Threads)
}
