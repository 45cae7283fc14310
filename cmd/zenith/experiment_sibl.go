package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge/dealfile"
	"zenith/bridge/thesis"
	"zenith/internal/harness"
)

func newSIBLCommand() *cobra.Command {
	e := thesis.Experiment{Protocol: thesis.Protocol{Folds: 10, Orders: 10}, Playouts: 100, Samples: 8}
	deals := 200
	var contractName, out string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "sibl [FILE...]",
		Short: "Shih's thesis (2000): sequential instance-based learning of declarer play",
		Long: `Run the experiments of Shih's thesis on bridge records, or on 200 built-in 3NT deals, and set each
result beside the thesis's and beside trivial rules. It takes some minutes, most of them in playing deals out.`,
		Example: `  zenith experiment sibl
  zenith experiment sibl --orders 1 --playouts 0    # a quick look
  zenith experiment sibl robots.pbn --json`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			contract, err := parseBridgeContract(contractName)
			if err != nil {
				return err
			}
			records, err := readBridgeRecords(cmd, dealfile.Reader{}, paths)
			if err != nil {
				return err
			}
			chosen := thesis.Select(records, contract, deals, e.Seed)
			if len(chosen) < len(records) {
				fmt.Fprintf(cmd.ErrOrStderr(), "Taking %d of the %d records: those with play, as --contract %s and --deals %d allow.\n", len(chosen), len(records), contractName, deals)
			}
			var run *harness.Run
			if out != "" {
				if run, err = harness.CreateRun(out); err != nil {
					return err
				}
				defer func() { _ = run.Close() }() // it only unlocks
			}
			e.Progress = harness.NewProgress(cmd.ErrOrStderr())
			results, err := stoppable(cmd, func(ctx context.Context) (*thesis.Results, error) { return e.Run(ctx, chosen) })
			if e.Progress.Clear(); err != nil {
				return err
			}
			if run != nil { // if this fails, the results are still printed
				err = harness.WriteFileFunc(run.Path(thesis.ResultsFile), func(w io.Writer) error { return printJSON(w, results) })
			}
			if asJSON {
				return errors.Join(err, printJSON(cmd.OutOrStdout(), results))
			}
			printSIBLRatios(cmd.OutOrStdout(), results)
			printSIBLBehaviour(cmd.OutOrStdout(), results)
			printSIBLClaims(cmd.OutOrStdout(), results)
			return err
		},
	}
	cmd.Flags().StringVar(&contractName, "contract", "3NT", `take the records in this contract, or "any"`)
	bridgeCountFlag(cmd, &deals, "deals", 2, maxBridgeDeals, "the most deals to take, at random")
	bridgeCountFlag(cmd, &e.Folds, "folds", 2, maxBridgeFolds, "folds to split the deals into")
	bridgeCountFlag(cmd, &e.Orders, "orders", 1, maxBridgeFolds, "orders in which each fold's examples are learned")
	bridgeCountFlag(cmd, &e.Playouts, "playouts", 0, maxBridgeDeals, "the most deals to play out, for the trick and deal ratios")
	bridgeCountFlag(cmd, &e.Samples, "samples", 1, maxBridgeSamples, "the most layouts that the teacher solves for each card in those")
	bridgeWorkFlags(cmd, &e.Seed, &e.Threads)
	cmd.Flags().StringVar(&out, "out", "", "an empty or new folder in which to keep the results, for zenith report")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// siblFigure writes one of the thesis's figures, or a dash if it gives none.
func siblFigure(figure float64) string {
	if figure == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2f", figure)
}

func printSIBLRatios(w io.Writer, r *thesis.Results) {
	fmt.Fprintf(w, "%d deals, %d plays, %d runs (the thesis: 200, 5200, 100)\n\n", r.Deals, r.Plays, r.Runs)
	fmt.Fprintf(w, `Play ratios. Under "any" a learner may name any class, as in the thesis; under "playable", only
one that the hand holds. Always "x" scores %.3f, the lowest card %.3f and a random card %.3f;
at %.0f%% of the plays every card is right.
`, r.Baselines.AlwaysSmall, r.Baselines.Lowest, r.Baselines.Random, 100*r.Baselines.NoChoice)
	for i, ratio := range r.Ratios {
		if i == 0 || ratio.Section != r.Ratios[i-1].Section {
			fmt.Fprintf(w, "\n%-54s %6s %9s %7s\n", ratio.Section, "any", "playable", "thesis")
		}
		fmt.Fprintf(w, "  %-52s %6.3f %9.3f %7s\n", ratio.Name, ratio.AnyClass, ratio.Playable, siblFigure(ratio.Thesis))
	}
	fmt.Fprintf(w, "\n%-46s %6s %7s %8s %7s\n", "What settled a choice (Figures 4-7, 4-9)", "share", "thesis", "ratio", "thesis")
	for _, d := range r.Decisions {
		fmt.Fprintf(w, "  %-44s %6.3f %7.2f %8.3f %7.2f\n", d.Learner+": "+d.Basis, d.Share, d.ThesisShare, d.Ratio, d.ThesisRatio)
	}
	fmt.Fprintf(w, "\n%-27s %7s %7s %8s %11s %8s %7s\n", "Cost of a run (Table 4-16)", "stored", "thesis", "trusted", "attributes", "seconds", "thesis")
	for _, c := range r.Costs {
		fmt.Fprintf(w, "  %-25s %7.0f %7.0f %8.0f %11.1f %8.3f %7.0f\n", c.Name, c.Stored, c.ThesisStored, c.Trusted, c.Weighed, c.Seconds, c.ThesisSeconds)
	}
}

func printSIBLBehaviour(w io.Writer, r *thesis.Results) {
	fmt.Fprintf(w, "\n%-33s %6s %7s %9s %7s %12s\n", "Tactics in a run (section 4.2.4)", "found", "thesis", "SIBL-SSM", "thesis", "lowest card")
	for _, t := range r.Tactics {
		fmt.Fprintf(w, "  %-31s %6.1f %7.0f %9.1f %7.0f %12.1f\n", t.Name, t.Found, t.ThesisFound, t.Reproduced, t.ThesisReproduced, t.Lowest)
	}
	if r.PlayedOut > 0 {
		fmt.Fprintf(w, "\n%-46s %12s %11s %7s\n", fmt.Sprintf("Declaring %d deals against the teacher", r.PlayedOut), "trick ratio", "deal ratio", "thesis")
		for _, p := range r.Playouts {
			fmt.Fprintf(w, "  %-44s %12.3f %11.3f %7s\n", p.Name, p.TrickRatio, p.DealRatio, siblFigure(p.Thesis))
		}
		fmt.Fprintln(w, "  The teacher chooses the suit of every lead and discard.")
	}
}

func printSIBLClaims(w io.Writer, r *thesis.Results) {
	fmt.Fprintf(w, "\nSign tests: the gain in play ratio, runs won and lost, and the verdict fold by fold at p < 0.05\n")
	fmt.Fprintf(w, "%-38s %6s  %-34s %s\n", "", "thesis", "any", "playable")
	spell := func(t thesis.SignTest) string {
		return fmt.Sprintf("%+.3f %3d-%-3d p=%.3f %s", t.Gain, t.Wins, t.Losses, t.FoldP, t.Verdict)
	}
	var failed []string
	for _, c := range r.Claims {
		claim := c.Better + " over " + c.Worse
		fmt.Fprintf(w, "  %-36s %+6.2f  %-34s %s\n", claim, c.Thesis, spell(c.AnyClass), spell(c.Playable))
		if !c.Reproduces {
			failed = append(failed, claim)
		}
	}
	if failed != nil {
		fmt.Fprintf(w, "\nThese gains do not reproduce under the thesis's own rule (\"any\"):\n  %s\n", strings.Join(failed, "\n  "))
	}
}
