package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/bench"
	"zenith/internal/harness"
)

func newBenchTheoriesCommand() *cobra.Command {
	options := bench.Options{Seeds: []uint64{1}}
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "theories THEORY...",
		Short: "Measure discovery on other games of two players",
		Long: `Theories runs a discovery for each theory, and has its model search three plies against:

  raw facts   the same search, with the weights that 'discover --method raw' learns
  MCTS        Monte Carlo tree search, given the model's mean time for each move

In a game as small as tic-tac-toe it also tries every reply to the model. If SWI-Prolog is
installed, it times random games there and on the compiled rules.`,
		Example: `  zenith bench theories connect-four hex
  zenith bench theories my-game.pl my-sheet.kif --match-games 100 --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) (err error) {
			if err := checkBench(cmd, options); err != nil {
				return err
			}
			if options.Zenith, err = os.Executable(); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			options.Progress = harness.NewProgress(cmd.ErrOrStderr())
			results, err := bench.Theories(ctx, options, names)
			if err != nil {
				return orInterrupted(ctx, err, "")
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), results)
			}
			return printTheories(cmd.OutOrStdout(), results)
		},
	}
	cmd.Flags().Uint64Var(&options.Seeds[0], "seed", 1, "the seed of the discoveries")
	addBenchFlags(cmd, &options, &asJSON)
	return cmd
}

func printTheories(w io.Writer, results []bench.TheoryResult) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "Theory\tseconds\tCPU seconds\tMiB\tagainst raw facts\tagainst MCTS\tms a move, and MCTS's\trandom moves a second\ttimes SWI-Prolog")
	var notes []string
	for _, r := range results {
		speed := "-\t-"
		if p := r.Playouts; p != nil {
			speed = fmt.Sprintf("%.0f\t%.0f", p.Compiled, p.Compiled/p.Prolog)
		}
		fmt.Fprintf(table, "%s\t%.0f\t%.0f\t%d\t%s\t%s\t%.2f, %.2f\t%s\n", r.Theory, r.Cost.Seconds, r.Cost.CPUSeconds, r.Cost.PeakBytes>>20,
			scoreOf(r.Raw), scoreOf(r.MCTS), 1e3*r.MCTS.Thinking[0], 1e3*r.MCTS.Thinking[1], speed)
		if r.Losses != nil {
			notes = append(notes, fmt.Sprintf("%s: against every reply, the model loses %d games.\n", r.Theory, *r.Losses))
		}
		if len(r.Known) > 0 {
			notes = append(notes, fmt.Sprintf("%s: the known features are %s.\n", r.Theory, strings.Join(r.Known, ", ")))
		}
	}
	fmt.Fprint(table, strings.Join(notes, ""))
	return table.Flush()
}
