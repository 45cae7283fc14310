package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/compare"
	"zenith/cmd/internal/models"
	"zenith/features/explain"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// The positions on which runs are compared.
const (
	mostCompared                = 40_000
	firstMiddleMove, lastMiddle = 21, 40
)

type compareFlags struct {
	on     []string
	least  float64
	asJSON bool
}

func newCompareCommand() *cobra.Command {
	var f compareFlags
	cmd := &cobra.Command{
		Use:   "compare RUN RUN...",
		Short: "Show which features several runs share, and which each has alone",
		Long: fmt.Sprintf(`Compare finds the ideas that recur in runs of one game. Two features are twins if their values
correlate closely, however their clauses are written and whichever side they count for.

The values are taken from quick games that each run plays. For Othello, --on takes them from
recorded games instead, before each of moves %d to %d.`, firstMiddleMove, lastMiddle),
		Example: `  zenith compare runs/first runs/second
  zenith compare runs/first builtin --on games.txt`,
		Args: cobra.MinimumNArgs(2),
		RunE: f.run,
	}
	cmd.Flags().StringArrayVar(&f.on, "on", nil, "a file or folder of Othello `GAMES` to measure on; may be repeated")
	cmd.Flags().Float64Var(&f.least, "twin", 0.9, "the least correlation of twins")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print the same as JSON")
	return cmd
}

func (f *compareFlags) run(cmd *cobra.Command, paths []string) error {
	if !(f.least > 0 && f.least <= 1) {
		return usagef("--twin must be over 0 and at most 1")
	}
	list := make([]*models.Model, len(paths))
	for i, path := range paths {
		m, err := models.Load(path)
		if err != nil {
			return err
		}
		if list[i] = m; m.Rules.Theory.Fingerprint() != list[0].Rules.Theory.Fingerprint() {
			return fmt.Errorf("%s and %s have different rules", paths[0], path)
		}
	}
	states, err := f.positions(cmd, list)
	if err != nil {
		return err
	}
	runs := make([]compare.Run, len(list))
	for i, m := range list {
		if runs[i], err = compare.NewRun(cmd.Context(), m.Path, m.Model, states); err != nil {
			return err
		}
	}
	c := compare.Runs(runs, len(states), f.least)
	if f.asJSON {
		return printJSON(cmd.OutOrStdout(), c)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), comparisonText(c, styleOf(cmd)))
	return err
}

// positions returns an even selection from the recorded games, or else from the models' own.
func (f *compareFlags) positions(cmd *cobra.Command, list []*models.Model) (states []game.State, err error) {
	if len(f.on) > 0 {
		states, err = middleGames(cmd, list[0], f.on)
	} else {
		states, err = ownGames(cmd, list)
	}
	kept := make([]game.State, min(mostCompared, len(states)))
	for i := range kept {
		kept[i] = states[i*len(states)/len(kept)]
	}
	return kept, err
}

func ownGames(cmd *cobra.Command, list []*models.Model) (states []game.State, err error) {
	for _, m := range list {
		a, err := arena.New(m.Rules)
		if err != nil {
			return nil, err
		}
		guide, err := m.Guide(cmd.Context(), a)
		if err != nil {
			return nil, err
		}
		sample, err := guide.Sample()
		if err != nil {
			return nil, err
		}
		states = append(states, sample...)
	}
	return states, nil
}

func middleGames(cmd *cobra.Command, m *models.Model, paths []string) (states []game.State, err error) {
	positions, err := arena.NewPositions(m.Rules)
	if err != nil {
		return nil, fmt.Errorf("--on takes games of Othello: %w", err)
	}
	archive, err := gamefile.Collect(gamefile.Open(cmd.InOrStdin(), paths...))
	if err != nil {
		return nil, err
	}
	noteUnread(cmd, archive)
	for _, g := range archive.Games {
		for p := range g.Turns() {
			if move := 61 - p.Empties(); move >= firstMiddleMove && move <= lastMiddle {
				s, err := positions.State(p)
				if err != nil {
					return nil, err
				}
				states = append(states, s)
			}
		}
	}
	if len(states) == 0 {
		return nil, errors.New("none of those games reaches the middle game")
	}
	return states, nil
}

func comparisonText(c *compare.Comparison, style explain.Style) string {
	var out strings.Builder
	widest, heading := 0, ""
	for _, run := range c.Runs {
		widest = max(widest, len(run.Path))
	}
	for _, group := range c.Groups {
		shared, was := compare.RunsIn(group), heading
		switch heading = fmt.Sprintf("In %d of the %d runs", shared, len(c.Runs)); shared {
		case 1:
			heading = "Only in " + c.Runs[group[0].Run].Path
		case len(c.Runs):
			heading = "In every run"
		}
		if heading != was {
			fmt.Fprintf(&out, "\n%s:\n", heading)
		} else if shared > 1 {
			fmt.Fprintln(&out)
		}
		for i, member := range group {
			feature := c.Feature(member)
			if shared > 1 {
				fmt.Fprintf(&out, "  %-*s", widest, c.Runs[member.Run].Path)
			}
			fmt.Fprintf(&out, "  %s (%s)", explain.WithoutID(feature.Name, feature.ID), feature.ID)
			if (i > 0 || shared == 1) && len(feature.Nearest) > 0 {
				out.WriteString(nearestText(feature, shared == 1))
			}
			fmt.Fprintln(&out)
		}
	}
	summary := fmt.Sprintf("On average, %.0f%% of a run's features have a twin in another run (r of %g or more, in %s).", 100*c.Twinned, c.Least, counted(c.Positions, "position"))
	return strings.TrimPrefix(out.String(), "\n") + "\n" + style.Paragraph(summary) + "\n"
}

func nearestText(f compare.Feature, alone bool) string {
	best := slices.MaxFunc(f.Nearest, func(a, b compare.Match) int { return cmp.Compare(math.Abs(a.R), math.Abs(b.R)) })
	switch {
	case alone:
		return fmt.Sprintf(", r at most %.2f", math.Abs(best.R))
	case best.Mirrored:
		return fmt.Sprintf(", r = %.2f for the other side", best.R)
	}
	return fmt.Sprintf(", r = %.2f", best.R)
}
