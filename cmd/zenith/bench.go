package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"zenith/features/discover"
	"zenith/internal/arena"
	"zenith/internal/bench"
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

All of it takes some minutes a seed. A part that lacks its peer is skipped, with the reason.`,
		Example: `  zenith bench
  zenith bench --seeds 1 --parts discovery,match --json
  zenith bench --model builtin --parts speed
  zenith bench --peer './my-engine --depth 4' --out results`,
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
	flags.IntVar(&options.Games, "games", defaultGames, "games in each discovery")
	flags.IntVar(&options.MatchGames, "match-games", 400, "games in each match")
	flags.StringVar(&options.Peer, "peer", "", "the opponent, as in match (default: gtp-rhino -b 0 -m 4 -e 10 -w 10)")
	flags.StringVar(&options.Model, "model", "", "measure this model in place of new discoveries")
	flags.StringVar(&options.Dir, "out", "", "an empty or new folder in which to keep the runs")
	flags.IntVar(&options.Threads, "threads", 0, "threads to work on (default: every core)")
	flags.BoolVar(&asJSON, "json", false, "print the figures as JSON")
	return cmd
}

func checkBench(cmd *cobra.Command, o bench.Options) error {
	for _, part := range o.Parts {
		if !slices.Contains(bench.Parts(), part) {
			return usagef("--parts takes %s, not %q", strings.Join(bench.Parts(), ", "), part)
		}
	}
	switch {
	case o.Model != "" && slices.ContainsFunc([]string{"seeds", "games", "out"}, cmd.Flags().Changed):
		return usagef("--model takes the place of new discoveries, so --seeds, --games and --out do not apply")
	case o.Games < 1 || o.Games > discover.MaxGames:
		return usagef("--games must be from 1 to %d", discover.MaxGames)
	case o.MatchGames < 1 || o.MatchGames > arena.MaxMatchGames:
		return usagef("--match-games must be from 1 to %d", arena.MaxMatchGames)
	}
	return checkThreads(o.Threads)
}

// benchRow is one figure of one result.
type benchRow struct{ label, value string }

func benchRows(r bench.Result, hasPeer bool) []benchRow {
	var rows []benchRow
	add := func(label, format string, args ...any) {
		rows = append(rows, benchRow{label, fmt.Sprintf(format, args...)})
	}
	score := func(label string, m *harness.MatchResult) {
		add(fmt.Sprintf("%s, %d games", label, m.Games), "%.1f%% (%.0f to %.0f)", 100*m.Score.Mean, 100*m.Score.Low, 100*m.Score.High)
	}
	if c := r.Cost; c != nil {
		add("Time", "%.1f s", c.Seconds)
		add("CPU time", "%.1f s", c.CPUSeconds)
		if c.PeakBytes > 0 {
			add("Peak memory", "%d MiB", c.PeakBytes>>20)
		}
	}
	if f := r.Found; f != nil {
		add("Distinct candidates", "%d", f.Candidates)
		add("Active features", "%d", f.Active)
		missing := ""
		if len(f.Missing) > 0 {
			missing = ", not " + strings.Join(f.Missing, ", ")
		}
		add("Known features derived", "%d of %d%s", len(f.Known), len(f.Known)+len(f.Missing), missing)
		add("CORNER with no square named", "%s", map[bool]string{true: "yes", false: "no"}[f.CornerFromRules])
	}
	if r.Match != nil {
		score("Against the peer", r.Match)
	}
	if r.Renamed != nil && hasPeer {
		score("Renamed, against the peer", r.Renamed)
	} else if r.Renamed != nil {
		score("Renamed, against the original", r.Renamed)
	}
	if s := r.Speed; s != nil {
		add("A feature, compiled", "%.1f ns", s.CompiledNanos)
		add("A feature, in SWI-Prolog", "%.0f ns", s.PrologNanos)
		add("Compiled is faster by", "%.0f times", s.Ratio)
	}
	return rows
}

// printBench gives each result a column.
func printBench(w io.Writer, report *bench.Report, model string) error {
	var lines []string
	for column, r := range report.Results {
		heading := benchRow{fmt.Sprintf("%d games, %d threads", report.Games, report.Threads), fmt.Sprint("seed ", r.Seed)}
		if model != "" {
			heading = benchRow{"Model", model}
		}
		for i, row := range append([]benchRow{heading}, benchRows(r, report.Peer != "")...) {
			if column == 0 {
				lines = append(lines, row.label)
			}
			lines[i] += "\t" + row.value
		}
	}
	if report.Peer != "" && (report.Skipped[bench.Match] == "" || report.Skipped[bench.Renamed] == "") {
		lines = append(lines, "", fmt.Sprintf("The peer is %s. Zenith plays at %s.", report.Peer, describeLimits(bench.MatchLimits)))
	}
	for _, part := range bench.Parts() {
		if reason := report.Skipped[part]; reason != "" {
			lines = append(lines, fmt.Sprintf("Skipped %s: %s.", part, reason))
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, strings.Join(lines, "\n"))
	return table.Flush()
}
