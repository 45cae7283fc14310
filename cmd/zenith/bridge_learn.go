package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/builtin"
	"zenith/bridge/dealfile"
	"zenith/bridge/measure"
	"zenith/bridge/model"
	"zenith/bridge/sibl"
	"zenith/bridge/thesis"
	"zenith/internal/harness"
)

func addBridgeLearnerFlags(cmd *cobra.Command, settings *thesis.Settings) {
	settings.Window, settings.Precision = sibl.DefaultWindow, sibl.DefaultPrecision
	cmd.Flags().StringVar(&settings.Learner, "learner", measure.DefaultLearner, "the default learner, or one of the thesis's: "+strings.Join(thesis.Learners, ", "))
	bridgeCountFlag(cmd, &settings.Window, "window", 1, thesis.MaxWindow, "the most states in a context, for vote, ssm, forward and tree")
	bridgeCountFlag(cmd, &settings.Precision, "precision", 0, thesis.MaxPrecision, "decimal places to which ssm and forward compare")
	cmd.Flags().Bool("fresh", false, "learn which cards are alike from these records alone, not starting from the built-in model")
	cmd.Flags().BoolVar(&settings.Long, "long", false, "show a thesis's learner all four suits")
	cmd.Flags().BoolVar(&settings.SameSuit, "same-suit", false, "take a thesis's learner's earlier states from tricks in the same suit")
}

// checkBridgeLearner refuses an unknown learner, and the thesis's settings with the default one.
func checkBridgeLearner(cmd *cobra.Command, settings *thesis.Settings) error {
	settings.Learner = strings.TrimPrefix(strings.ToLower(settings.Learner), "sibl-")
	if settings.Learner != measure.DefaultLearner {
		if err := settings.Check(); err != nil {
			return usageError{err}
		}
		return nil
	}
	for _, flag := range []string{"window", "precision", "long", "same-suit", "orders"} {
		if cmd.Flags().Changed(flag) {
			return usagef("--%s is for the thesis's learners; choose one with --learner", flag)
		}
	}
	return nil
}

// bridgeStart returns the model whose sense of likeness the default learner starts from, or nil.
func bridgeStart(cmd *cobra.Command, settings thesis.Settings) (*model.Model, error) {
	if fresh, err := cmd.Flags().GetBool("fresh"); fresh || err != nil || settings.Learner != measure.DefaultLearner {
		return nil, err
	}
	return builtin.Model()
}

// bridgeLearned is what bridge learn reports.
type bridgeLearned struct {
	Run     string `json:"run"`
	Learner string `json:"learner"`
	model.Summary
}

func newBridgeLearnCommand() *cobra.Command {
	var settings thesis.Settings
	var options model.Options
	var out string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "learn [FILE...]",
		Short: "Learn to play from records, and save the model",
		Long: `Learn from every card that declarer and the defence chose, in any contract. The model goes to a
new folder under ./runs, where advise and play find it.`,
		Example: `  zenith bridge learn
  zenith bridge learn ~/bridge/records finals.pbn.gz --out my-model`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := checkBridgeLearner(cmd, &settings); err != nil {
				return err
			}
			records, err := readBridgeRecords(cmd, dealfile.Reader{}, paths)
			if err != nil {
				return err
			}
			if len(measure.Played(records)) == 0 {
				return model.ErrNoPlay
			}
			if options.Start, err = bridgeStart(cmd, settings); err != nil {
				return err
			}
			run, err := harness.CreateRun(out)
			if err != nil {
				return err
			}
			options.Progress = harness.NewProgress(cmd.ErrOrStderr())
			learned := bridgeLearned{Run: run.Dir, Learner: settings.Learner}
			learned.Summary, err = stoppable(cmd, func(ctx context.Context) (model.Summary, error) {
				return learnBridgeInto(ctx, run, records, settings, options)
			})
			options.Progress.Clear()
			if err = errors.Join(err, run.Close()); err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), learned)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Learned from %s in %s, and stored %s in %s.\n",
				bridgeCounted(learned.Choices, "choice"), bridgeCounted(learned.Records, "record"), bridgeCounted(learned.Instances, "instance"), run.Dir)
			return nil
		},
	}
	addBridgeLearnerFlags(cmd, &settings)
	bridgeWorkFlags(cmd, &options.Seed, &options.Threads)
	cmd.Flags().StringVar(&out, "out", "", "an empty or new folder for the model (default: a new one under ./runs)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func learnBridgeInto(ctx context.Context, run *harness.Run, records []bridge.Record, settings thesis.Settings, options model.Options) (model.Summary, error) {
	if settings.Learner != measure.DefaultLearner {
		saved, err := harness.During(options.Progress, "Learning", func() (*thesis.Saved, error) {
			return thesis.Learn(ctx, records, settings, options.Seed)
		})
		if err != nil {
			return model.Summary{}, err
		}
		return saved.Summary, harness.WriteFileFunc(run.Path(thesis.FileName), func(w io.Writer) error { return printJSON(w, saved) })
	}
	m, err := model.Learn(ctx, records, options)
	if err != nil {
		return model.Summary{}, err
	}
	return m.Summary(), harness.WriteFileFunc(run.Path(model.FileName), m.Write)
}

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
	addBridgeLearnerFlags(cmd, &e.settings)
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
}
