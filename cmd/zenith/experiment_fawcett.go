package main

import (
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/experiment"
	"zenith/cmd/internal/matches"
	"zenith/internal/harness"
	"zenith/othello"
)

func newFawcettCommand(e experiment.Experiment) *cobra.Command {
	var plan experiment.Plan
	var asJSON bool
	use, args, example := e.Name, cobra.NoArgs, "  zenith experiment "+e.Name
	if e.TakesTheories {
		use, args, example = use+" FILE...", cobra.MinimumNArgs(1), example+" reversi.kif othello-comp2007.kif"
	}
	cmd := &cobra.Command{
		Use:   use,
		Short: "Fawcett (1991): " + e.Title,
		Long: e.Title + ". " + e.Question + `

Each row of the result is a way to learn, tried with several seeds. A trial takes about as long as
a discovery. Each is kept in --out as it ends, so experiments share their trials, and after Ctrl-C
or a crash the same command goes on from there. 'zenith report' draws the folder's results.`,
		Example: example + "\n" + example + " --games 100 --seeds 2 --json",
		Args:    args,
		RunE: func(cmd *cobra.Command, paths []string) error {
			switch {
			case plan.Games < 1 || plan.Games > experiment.MaxGames:
				return usagef("--games must be from 1 to %d", experiment.MaxGames)
			case plan.Seeds < 1 || plan.Seeds > experiment.MaxSeeds:
				return usagef("--seeds must be from 1 to %d", experiment.MaxSeeds)
			case plan.MatchGames < 1 || plan.MatchGames > matches.MaxGames:
				return usagef("--match-games must be from 1 to %d", matches.MaxGames)
			case plan.Dir == "":
				return usagef("--out names no folder")
			}
			if err := checkThreads(plan.Threads); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			plan.Build = version()
			plan.Started = func(label string, seed uint64) { notef(cmd, "Learning: %s, seed %d.", label, seed) }
			results, err := e.With(plan.Theory, paths).Run(ctx, plan)
			if err != nil {
				return orInterrupted(ctx, err, "; the finished trials are kept, and the same command goes on")
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), experiment.Book{Experiments: []experiment.Results{results}})
			}
			_, err = io.WriteString(cmd.OutOrStdout(), describeExperiment(results, plan.Dir))
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&plan.Theory, "theory", othello.TheoryName, "the rules: a built-in theory's name, or a file")
	flags.IntVar(&plan.Games, "games", defaultGames, "games that each trial learns from")
	flags.IntVar(&plan.Seeds, "seeds", 3, "trials for each row")
	flags.IntVar(&plan.MatchGames, "match-games", 400, "games against each opponent, for each trial")
	flags.StringVar(&plan.Dir, "out", filepath.Join(harness.RunsDir, "experiments"), "a new or empty folder, or an earlier experiment's")
	flags.IntVar(&plan.Threads, "threads", 0, "threads to work on (default: every core)")
	flags.BoolVar(&asJSON, "json", false, "print the results, with every trial, as JSON")
	return cmd
}

func describeExperiment(r experiment.Results, dir string) string {
	var out strings.Builder
	writeRows := func(rows [][]string) {
		table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		for _, row := range rows {
			fmt.Fprintln(table, "  "+strings.Join(row, "\t"))
		}
		_ = table.Flush() // a Builder cannot fail
	}
	fmt.Fprintf(&out, "%s\n%s\n\n", r.Title, strings.ReplaceAll(r.Method(), ". ", ".\n"))
	writeRows(r.Table())
	fmt.Fprintf(&out, "\nThe score against %s:\n", r.Baseline)
	plot := [][]string{{"", fmt.Sprintf("%-24s%-23s100%%", "0%", "50%")}}
	for _, a := range r.Arms {
		plot = append(plot, []string{a.Label, plotInterval(a.Baseline)})
	}
	writeRows(plot)
	if known := r.KnownTable(); known != nil {
		fmt.Fprintf(&out, "\n%s\n", experiment.KnownCaption)
		writeRows(known)
	}
	fmt.Fprintf(&out, "\nFor plots of all the results in the folder:\n  zenith report %s\n", shellWord(dir))
	return out.String()
}

// plotInterval draws a share and its interval on a scale of 50 columns.
func plotInterval(e harness.Estimate) string {
	column := func(share float64) int { return int(math.Round(50 * share)) }
	line := []rune(strings.Repeat("·    ", 10) + "·")
	for i := column(e.Low); i <= column(e.High); i++ {
		line[i] = '─'
	}
	line[column(e.Mean)] = '●'
	return string(line)
}
