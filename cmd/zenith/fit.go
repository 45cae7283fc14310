package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/models"
	"zenith/cmd/internal/runs"
	"zenith/internal/harness"
)

type fitFlags struct {
	model     modelFlag
	selection models.Selection
	plan      runs.Plan
	asJSON    bool
}

func newFitCommand() *cobra.Command {
	var f fitFlags
	cmd := &cobra.Command{
		Use:   "fit",
		Short: "Make a new model from your own choice of features",
		Long: `Fit trains the weights of some features on the games of a run, and saves a new model to play and
to compare. The run stays as it is. A model that has no games first plays some.

The features are those in --only and in --features, or else the active ones, less those in
--without. A list is ids or known names with commas between them; "active" stands for all the
active features. A clause in --features replaces the feature of the same name.

With --size alone, the features are those of the run's best model of that size.`,
		Example: `  zenith fit --only moves,frontier,corner --out runs/classic
  zenith fit --size 6
  zenith fit --without corner
  zenith fit --features edited.pl
  zenith fit --only active --features extra.pl`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.model.register(cmd)
	flags := cmd.Flags()
	flags.StringSliceVar(&f.selection.Only, "only", nil, "the `FEATURES` to keep, active or not")
	flags.StringSliceVar(&f.selection.Without, "without", nil, "the `FEATURES` to leave out")
	flags.StringVar(&f.selection.File, "features", "", "a file of clauses, such as an edited features.pl")
	flags.IntVar(&f.plan.Size, "size", 0, "keep the best `N` features")
	flags.StringVar(&f.plan.Dir, "out", "", "an empty or new folder for the model (default: a new one under ./runs)")
	flags.IntVar(&f.plan.Threads, "threads", 0, "threads to work on (default: every core)")
	flags.BoolVar(&f.asJSON, "json", false, "print the summary as JSON")
	return cmd
}

func (f *fitFlags) run(cmd *cobra.Command) error {
	if cmd.Flags().Changed("only") && len(f.selection.Only) == 0 {
		return usagef("--only names no feature")
	}
	if err := cmp.Or(checkSize(cmd, f.plan.Size), checkThreads(f.plan.Threads)); err != nil {
		return err
	}
	f.selection.Size = f.plan.Size
	entrant, a, err := f.model.entrant(cmd)
	if err != nil {
		return err
	}
	chosen, absent, err := entrant.Model.Select(f.selection)
	if err != nil {
		return err
	}
	for _, name := range absent {
		notef(cmd, "--without %s changes nothing: it is not among the features to fit.", name)
	}
	noteEngine(cmd, a)
	ctx, stop := interruptible(cmd)
	defer stop()
	progress := harness.NewProgress(cmd.ErrOrStderr())
	f.plan.Played = func(games int) { progress.Statusf("Playing games to learn from: %d", games) }
	progress.Statusf("Fitting %d features", len(chosen))
	run, err := runs.Fit(ctx, a, entrant.Model, chosen, f.plan)
	progress.Clear()
	if err != nil {
		return orInterrupted(ctx, err, " before anything was written")
	}
	if err := run.Close(); err != nil {
		return err
	}
	return summarize(ctx, cmd, a, &models.Model{Model: run.Model(), Path: run.Folder.Dir}, run.Cycles(), "", f.plan.Threads, f.asJSON)
}
