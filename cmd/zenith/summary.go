package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/author"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/players"
	"zenith/cmd/internal/runs"
	"zenith/features"
	"zenith/features/discover"
	"zenith/features/explain"
)

// runSummary is what discover and fit end with.
type runSummary struct {
	Run        string            `json:"run"`
	Games      int               `json:"games"`
	Cycles     int               `json:"cycles"`
	Accuracy   float64           `json:"accuracy"`
	Candidates int               `json:"candidates"`
	Active     int               `json:"active"`
	Known      []string          `json:"known"`
	Kept       []explain.Known   `json:"known_kept"`
	Best       []learned         `json:"best"`
	Sizes      []discover.Size   `json:"sizes,omitempty"`
	Strength   matchReport       `json:"strength"`
	Ideas      []author.Idea     `json:"user_features"`
	Diagnosis  *author.Diagnosis `json:"diagnosis,omitempty"`
}

// learned is a readable feature, with what it is worth in words.
type learned struct {
	explain.Summary
	Verdict string `json:"verdict"`
}

// summarize describes a run. Its model has the inactive features, and clauses is the user's file of them, if any.
func summarize(ctx context.Context, cmd *cobra.Command, a *arena.Arena, m *models.Model, cycles []discover.Cycle, clauses string, threads int, asJSON bool) error {
	match, result, err := runs.Strength(ctx, a, m, threads)
	if err != nil {
		return err
	}
	var last discover.Cycle
	if len(cycles) > 0 {
		last = cycles[len(cycles)-1]
	}
	guide, err := m.Guide(ctx, a)
	if err != nil {
		return err
	}
	lesson, err := guide.Lesson(ctx)
	if err != nil {
		return err
	}
	kept, err := guide.Known(ctx)
	if err != nil {
		return err
	}
	active, best := m.Active(), lesson.Features
	s := runSummary{m.Path, last.Games, len(cycles), last.Accuracy, last.Candidates, len(active), m.KnownNames(), kept, []learned{}, nil, newMatchReport(match, result), nil, nil}
	if s.Sizes, err = discover.ReadSizes(m.Dir()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var given []*features.Feature
	if clauses != "" {
		written, err := features.LoadClauses(clauses, m.Rules)
		if err != nil {
			return err
		}
		given = written.Features
	}
	s.Ideas = author.Ideas(m.Model, given)
	if cmd.Name() == "discover" { // fit has only the features that its user chose
		score := result.Score
		if strings.HasPrefix(s.Strength.Opponent, players.MCTS) { // it searches far more, so a useful model can lose to it
			score = last.Strength.Score
		}
		s.Diagnosis = author.Diagnose(ctx, m.Model, last, score)
	}
	for i, f := range best {
		s.Best = append(s.Best, learned{guide.Summarize(m.ByName()[f.Name]), lesson.Meanings[i].Verdict})
	}
	if asJSON {
		return printJSON(cmd.OutOrStdout(), s)
	}
	var out strings.Builder
	fmt.Fprintf(&out, "\n%d of %d features are active after %d games. Held-out accuracy: %.1f%%.", s.Active, s.Candidates, s.Games, 100*s.Accuracy)
	if len(best) > 0 {
		fmt.Fprintf(&out, "\n\nWhat it learned, the most useful first:\n\n%s", lesson.Text(styleOf(cmd)))
	}
	writeIdeas(&out, s.Ideas, s.Active)
	if len(s.Known) > 0 {
		fmt.Fprintf(&out, "\n%s\n", styleOf(cmd).Paragraph(guide.DescribeKnown(kept)))
	}
	writeSizes(&out, s.Sizes, styleOf(cmd).Width)
	fmt.Fprintf(&out, "\nAgainst the %s baseline, %d games at %s: %s.\n", s.Strength.Opponent, result.Games, describeLimits(match.Limits), describeScore(result.Score))
	writeDiagnosis(&out, s.Diagnosis)
	writeNextSteps(&out, m.Path, lesson.Meanings)
	_, err = fmt.Fprint(cmd.OutOrStdout(), out.String())
	return err
}

func writeNextSteps(out *strings.Builder, dir string, best []explain.Meaning) {
	model := ""
	if newest, err := models.Default(); err != nil || newest != dir {
		model = " --model " + shellWord(dir)
	}
	fmt.Fprintf(out, "\nThe model is in %s. Next:\n  zenith tree%s\n", dir, model)
	if len(best) > 0 {
		fmt.Fprintf(out, "  zenith show %s%s\n", shellWord(best[0].Name), model)
	}
	fmt.Fprintf(out, "  zenith play%[1]s\n  zenith serve%[1]s\n", model)
}
