package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/analysis"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// mostReviewed is the number of games past which analyze gives only the survey, unless told otherwise.
const mostReviewed = 20

type analyzeFlags struct {
	model        modelFlag
	search       searchFlags
	game         int
	mistake      float64
	each, asJSON bool
	thoroughness analysis.Thoroughness
}

func newAnalyzeCommand() *cobra.Command {
	var f analyzeFlags
	cmd := &cobra.Command{
		Use:     "analyze FILE...|MOVES",
		Aliases: []string{"analyse"},
		Short:   "Mark a game's mistakes, or measure a model against an archive",
		Long: fmt.Sprintf(`Analyze reads Othello games in WTHOR, GGF, PGN, SGF, Othello Quest's JSON or as transcripts, from
files, from folders, from standard input as -, or as the argument itself.

For each of up to %d games it lists the mistakes, with the discs lost and the reasons for each.
For two games or more it reports how often the model predicts the move played, and how each
feature correlates with winning in each phase.

An unfinished game, a variant or a bad record is counted and named, and the rest is read.`, mostReviewed),
		Example: `  zenith analyze games.txt
  zenith analyze f5d6c3d3c4f4f6g5e6d7 --depth 8
  zenith analyze WTH_2022.wtb --game 17
  zenith analyze wthor/ --depth 1 --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	f.model.register(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.search.Depth, "depth", 0, "plies to search (default: 6 where mistakes are listed, else 1)")
	flags.IntVar(&f.search.Exact, "exact", 0, "solve from this many empty squares (default: as many as take two seconds a game where mistakes are listed, else 0)")
	flags.IntVar(&f.search.Threads, "threads", 0, "searches at a time (default: every core)")
	flags.IntVar(&f.game, "game", 0, "take only this record of a file, counting from 1")
	flags.Float64Var(&f.mistake, "mistake", 4, "the least `DISCS` that a mistake loses; any loss counts where the ending is solved")
	flags.BoolVar(&f.each, "each", false, "list the mistakes of every game, however many")
	flags.BoolVar(&f.asJSON, "json", false, "print one JSON object, with every move and every feature")
	return cmd
}

func (f *analyzeFlags) check(cmd *cobra.Command, paths []string) error {
	if !cmd.Flags().Changed("depth") {
		f.search.Depth = 1
	}
	switch {
	case !(f.mistake >= 0 && f.mistake <= 128):
		return usagef("--mistake must be from 0 to 128 discs")
	case cmd.Flags().Changed("game") && (f.game < 1 || len(paths) > 1):
		return usagef("--game takes a number from 1, and one file")
	}
	return f.search.check(cmd)
}

func (f *analyzeFlags) run(cmd *cobra.Command, paths []string) error {
	if err := f.check(cmd, paths); err != nil {
		return err
	}
	archive, err := gamefile.Collect(f.chosen(gamefile.OpenWhole(cmd.InOrStdin(), paths...)))
	if err != nil {
		return err
	}
	report := analysisReport{Unfinished: listFaults(archive.Unfinished()), Variants: listFaults(archive.Variants), Bad: listFaults(archive.Bad)}
	noteFaults(cmd, "unfinished game", "", archive.Unfinished())
	noteUnread(cmd, archive)
	games := slices.DeleteFunc(archive.Games, func(g gamefile.Game) bool { return g.Transcript() == "" })
	switch report.Games, report.Positions = len(games), len(archive.Games)-len(games); {
	case report.Games == 0 && report.Positions > 0:
		return errors.New("these are positions, with no moves to analyze; eval and solve take positions")
	case report.Games == 0 && f.game > 0:
		return fmt.Errorf("%s has no game %d to analyze", paths[0], f.game)
	case report.Games == 0:
		return errors.New("no games")
	case report.Positions > 0:
		notef(cmd, "%s with no moves left out.", counted(report.Positions, "position"))
	}
	f.each, f.thoroughness.Least = f.each || len(games) <= mostReviewed, int(math.Round(f.mistake*othello.Disc))
	if f.each && !cmd.Flags().Changed("depth") {
		f.search.Depth, f.thoroughness.ConfirmPlies = 6, 2
	}
	if f.each && !cmd.Flags().Changed("exact") {
		f.search.Exact, f.thoroughness.SolveNodes = 14, analysis.DefaultSolveNodes
	}
	m, err := f.model.load(cmd)
	if err != nil {
		return err
	}
	analyst, err := analysis.New(m.Model, f.search.Limits)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	return orInterrupted(ctx, f.report(ctx, cmd, m.Model, analyst, games, report), "")
}

// chosen applies --game.
func (f *analyzeFlags) chosen(records gamefile.Records) gamefile.Records {
	return func(yield func(gamefile.Game, error) bool) {
		for g, err := range records {
			if fault := (*gamefile.Fault)(nil); errors.As(err, &fault) {
				g.Place = fault.Place
			}
			if (f.game == 0 || g.Number == f.game || g.Number == 0) && !yield(g, err) {
				return
			}
		}
	}
}

func (f *analyzeFlags) report(ctx context.Context, cmd *cobra.Command, m *features.Model, analyst *analysis.Analyst, games []gamefile.Game, report analysisReport) error {
	progress := harness.NewProgress(cmd.ErrOrStderr())
	defer progress.Clear()
	limits := game.Limits{Depth: f.search.Depth, Exact: f.search.Exact}
	report.Depth, report.Exact = limits.Depth, limits.Exact
	diagram, glossary := explain.NewDiagram(m.Rules, styleOf(cmd)), explain.NewGlossary(m)
	show := func(text string) error {
		progress.Clear()
		_, err := io.WriteString(cmd.OutOrStdout(), text)
		return err
	}
	for i := 0; f.each && i < len(games); i++ {
		what := fmt.Sprintf("Reviewing game %d of %d", i+1, len(games))
		verdicts, err := harness.During(progress, what, func() ([]analysis.Verdict, error) {
			return analyst.Review(ctx, &games[i], f.thoroughness)
		})
		if err != nil {
			return err
		}
		if f.asJSON {
			report.Reviews = append(report.Reviews, newReviewReport(&games[i], verdicts))
		} else if err := show(reviewText(&games[i], verdicts, limits, diagram, styleOf(cmd))); err != nil {
			return err
		}
	}
	if len(games) > 1 || f.asJSON {
		survey, err := analyst.Survey(ctx, games, func(done int) { progress.Statusf("Surveying game %d of %d", done, len(games)) })
		if err != nil {
			return err
		}
		if report.addSurvey(survey, glossary); !f.asJSON {
			return show(surveyText(survey, len(games), limits, glossary))
		}
		progress.Clear()
		return printJSON(cmd.OutOrStdout(), report)
	}
	return nil
}
