package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/measure"
	"zenith/bridge/thesis"
	"zenith/internal/harness"
)

// bridgeEvaluation is the flags of bridge evaluate.
type bridgeEvaluation struct {
	measure.Options
	settings thesis.Settings
	orders   int
	model    string
}

func newBridgeEvaluateCommand() *cobra.Command {
	e := bridgeEvaluation{Options: measure.Options{Folds: 10, Playouts: 200}, orders: 10}
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "evaluate [FILE...]",
		Short: "Measure a learner on deals that it has not seen",
		Long: `Split the records by deal into folds, learn from all but one, and test on that, each in turn.
With --model, test a saved model on the deals that it did not learn from.`,
		Example: `  zenith bridge evaluate
  zenith bridge evaluate robots.pbn --learner ssm --json
  zenith bridge evaluate new-match.lin --model my-model`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := checkBridgeLearner(cmd, &e.settings); err != nil {
				return err
			}
			records, err := readBridgeRecords(cmd, dealfile.Reader{}, paths)
			if err != nil {
				return err
			}
			e.Progress = harness.NewProgress(cmd.ErrOrStderr())
			report, err := stoppable(cmd, func(ctx context.Context) (measure.Report, error) { return e.run(ctx, cmd, records) })
			e.Progress.Clear()
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), report)
			}
			printBridgeReport(cmd.OutOrStdout(), report)
			return nil
		},
	}
	addBridgeLearnerFlags(cmd, &e.settings, &e.Size)
	bridgeWorkFlags(cmd, &e.Seed, &e.Threads)
	bridgeCountFlag(cmd, &e.Folds, "folds", 2, maxBridgeFolds, "folds to split the deals into")
	bridgeCountFlag(cmd, &e.orders, "orders", 1, maxBridgeFolds, "orders in which a thesis's learner sees each fold's examples")
	bridgeCountFlag(cmd, &e.Playouts, "playouts", 0, maxBridgeDeals, "the most deals that the default learner plays out, to count the tricks it gives away")
	cmd.Flags().StringVar(&e.model, "model", "", `a run folder, a model file or "builtin" to test, in place of folds`)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.MarkFlagsMutuallyExclusive("model", "learner")
	cmd.MarkFlagsMutuallyExclusive("model", "folds")
	return cmd
}

func (e bridgeEvaluation) run(ctx context.Context, cmd *cobra.Command, records []bridge.Record) (measure.Report, error) {
	switch {
	case e.model != "":
		if file, found := thesis.Find(e.model); found {
			return thesis.Test(ctx, file, records)
		}
		m, err := loadBridgeModel(cmd, e.model)
		if err != nil {
			return measure.Report{}, err
		}
		return measure.Test(ctx, m, records, e.Options)
	case e.settings.Learner == measure.DefaultLearner:
		var err error
		if e.Start, err = bridgeStart(cmd, e.settings); err != nil {
			return measure.Report{}, err
		}
		return measure.CrossValidate(ctx, records, e.Options)
	default:
		return thesis.Protocol{Seed: e.Seed, Folds: e.Folds, Orders: e.orders, Threads: e.Threads, Progress: e.Progress}.Evaluate(ctx, records, e.settings)
	}
}

func printBridgeReport(w io.Writer, r measure.Report) {
	fmt.Fprintf(w, "The %s learner on %d unseen deals, with %d plays by declarer and dummy\n\n", r.Learner, r.Deals, r.Plays)
	const ratio = "%-38s %7.3f %12.3f"
	fmt.Fprintf(w, "%-38s %7s %12s %12s\n", "", "learner", "lowest card", "random card")
	fmt.Fprintf(w, ratio+" %12.3f\n", "Play ratio, given the suit", r.PlayRatio, r.Baselines.Lowest, r.Baselines.Random)
	if r.WholeCard == nil {
		fmt.Fprintf(w, ratio+"\n", "Play ratio, naming any class", r.AnyClass, r.Baselines.AlwaysSmall)
		return
	}
	fmt.Fprintf(w, ratio+"\n", "Whole-card agreement, declarer", r.WholeCard.Declarer, r.WholeCard.LowestDeclarer)
	fmt.Fprintf(w, ratio+"\n", "Whole-card agreement, defence", r.WholeCard.Defence, r.WholeCard.LowestDefence)
	if l := r.GivenAway; l != nil {
		fmt.Fprintf(w, "%-38s %7.2f %12.2f %12.2f\n", "Tricks given away a deal, as declarer", l.Model.Mean, l.Lowest.Mean, l.Random.Mean)
		fmt.Fprintf(w, "\nIn %d deals against double-dummy defence, it gave away %.2f times as many as random play.\n", l.Deals, l.Ratio)
	}
	if r.Parts != nil {
		printBridgeParts(w, r)
	}
}

func printBridgeParts(w io.Writer, r measure.Report) {
	fmt.Fprintf(w, "\n%-38s %10s %9s %8s\n", "", "play ratio", "declarer", "defence")
	row := func(name string, s measure.Score) {
		fmt.Fprintf(w, "%-38s %10.3f %9.3f %8.3f\n", name, s.PlayRatio, s.Declarer, s.Defence)
	}
	row("The LTU alone", r.Parts.LTUAlone)
	row("With precedents of one state", r.Parts.OneState)
	row("With the earlier plays in the suit", measure.Score{PlayRatio: r.PlayRatio, Declarer: r.WholeCard.Declarer, Defence: r.WholeCard.Defence})
	gain := func(e measure.Estimate) string {
		return strings.Replace(fmt.Sprintf("%+.3f (±%.3f)", e.Mean, e.High-e.Mean), "-0.000", "+0.000", 1)
	}
	fmt.Fprintf(w, "\nPrecedents add %s to the play ratio, and the sequence %s.\n", gain(r.Parts.PrecedentsAdd), gain(r.Parts.SequenceAdds))
}
