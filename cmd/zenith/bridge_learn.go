package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/measure"
	"zenith/bridge/model"
	"zenith/bridge/sibl"
	"zenith/bridge/thesis"
	"zenith/internal/harness"
)

func addBridgeLearnerFlags(cmd *cobra.Command, settings *thesis.Settings, size *int) {
	*size = model.DefaultSize
	bridgeCountFlag(cmd, size, "size", 1, model.MaxSize, "the most features that the default learner keeps")
	settings.Window, settings.Precision = sibl.DefaultWindow, sibl.DefaultPrecision
	cmd.Flags().StringVar(&settings.Learner, "learner", measure.DefaultLearner, "the default learner, or one of the thesis's: "+strings.Join(thesis.Learners, ", "))
	bridgeCountFlag(cmd, &settings.Window, "window", 1, thesis.MaxWindow, "the most states in a context, for vote, ssm, forward and tree")
	bridgeCountFlag(cmd, &settings.Precision, "precision", 0, thesis.MaxPrecision, "decimal places to which ssm and forward compare")
	cmd.Flags().Bool("fresh", false, "discover features from the rules and these records alone, not going on from the built-in model's")
	cmd.Flags().BoolVar(&settings.Long, "long", false, "show a thesis's learner all four suits")
	cmd.Flags().BoolVar(&settings.SameSuit, "same-suit", false, "take a thesis's learner's earlier states from tricks in the same suit")
}

// checkBridgeLearner refuses an unknown learner, and the thesis's settings with the default one.
func checkBridgeLearner(cmd *cobra.Command, settings *thesis.Settings) error {
	settings.Learner = strings.TrimPrefix(strings.ToLower(settings.Learner), "sibl-")
	if settings.Learner != measure.DefaultLearner {
		if cmd.Flags().Changed("size") {
			return usagef("--size is for the default learner; the thesis's have fixed attributes")
		}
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

// bridgeStart returns the model whose features the default learner starts from, or nil.
func bridgeStart(cmd *cobra.Command, settings thesis.Settings) (*model.Model, error) {
	if fresh, err := cmd.Flags().GetBool("fresh"); fresh || err != nil || settings.Learner != measure.DefaultLearner {
		return nil, err
	}
	return model.Builtin()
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
		Long: `Learn from every card that declarer and the defence chose, in any contract. Features are derived
from the rules of card play and weighed on those choices, and the cards become precedents. The model
goes to a new folder under ./runs, where advise and play find it.`,
		Example: `  zenith bridge learn
  zenith bridge learn ~/bridge/records finals.pbn.gz --out my-model
  zenith bridge learn --fresh --size 20`,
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
			err = run.Fill(func(string) (err error) {
				learned.Summary, err = stoppable(cmd, func(ctx context.Context) (model.Summary, error) {
					return learnBridgeInto(ctx, run, records, settings, options)
				})
				return err
			})
			options.Progress.Clear()
			if err = errors.Join(err, run.Close()); err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), learned)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Learned from %s in %s, and stored %s in %s.\n",
				counted(learned.Choices, "choice"), counted(learned.Records, "record"), counted(learned.Instances, "instance"), run.Dir)
			if learned.Features > 0 {
				fmt.Fprintf(cmd.OutOrStdout(), "It plays by %s. To read them: zenith tree --model %s\n", counted(learned.Features, "feature"), run.Dir)
			}
			return nil
		},
	}
	addBridgeLearnerFlags(cmd, &settings, &options.Size)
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
	options.Dir = run.Dir
	m, err := model.Learn(ctx, records, options)
	if err != nil {
		return model.Summary{}, err
	}
	return m.Summary(), harness.WriteFileFunc(run.Path(model.FileName), m.Write)
}
