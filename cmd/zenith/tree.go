package main

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
	"zenith/features"
	"zenith/features/explain"
)

func newTreeCommand() *cobra.Command {
	var model modelFlag
	var format string
	var all, asJSON bool
	cmd := &cobra.Command{
		Use:   "tree [FEATURE]",
		Short: "Show how the features descend from the goal",
		Long: `Tree shows the active features by name, with what each is worth. Each stands under the few steps
that lead to it from the rules, beside the transformations that made it.

With a FEATURE, which is a name, an id or a known name, it shows every step to that one, with its clause.`,
		Example: `  zenith tree
  zenith tree frontier
  zenith tree --format svg > tree.svg
  zenith tree --all --format json`,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			format = strings.ToLower(format)
			switch {
			case !slices.Contains([]string{"text", "dot", "svg", "json"}, format):
				return usagef("--format must be text, dot, svg or json, not %q", format)
			case asJSON && cmd.Flags().Changed("format") && format != "json":
				return usagef("--json contradicts --format %s", format)
			}
			m, err := model.load(cmd)
			if err != nil {
				return err
			}
			if asJSON {
				format = "json"
			}
			return writeTree(cmd, m, strings.Join(args, " "), all, format)
		},
	}
	model.register(cmd)
	cmd.Flags().StringVar(&format, "format", "text", "text, dot, svg or json")
	cmd.Flags().BoolVar(&all, "all", false, "show every feature that was made, or every descendant of FEATURE")
	cmd.Flags().BoolVar(&asJSON, "json", false, "the same as --format json")
	return cmd
}

func writeTree(cmd *cobra.Command, m *models.Model, name string, all bool, format string) error {
	subjects, err := treeSubjects(m, name, all)
	if err != nil {
		return err
	}
	var text string
	if format == "json" || format == "dot" {
		glossary := explain.NewGlossary(m.Model)
		if subjects == nil {
			subjects = glossary.Notable()
		}
		tree := explain.NewTree(m.Model, subjects)
		if format == "json" {
			return printJSON(cmd.OutOrStdout(), tree.Listing(glossary))
		}
		text = tree.Dot(glossary)
	} else if outline, err := outlineOf(cmd.Context(), m, subjects); err != nil {
		return err
	} else if format == "svg" {
		text = outline.SVG()
	} else {
		text = outline.Text(styleOf(cmd))
	}
	_, err = io.WriteString(cmd.OutOrStdout(), text)
	return err
}

// treeSubjects returns nil if no feature is asked for.
func treeSubjects(m *models.Model, name string, all bool) ([]*features.Feature, error) {
	if all {
		if err := m.LoadAll(); err != nil || name == "" {
			return m.Features, err
		}
	}
	if name == "" {
		return nil, nil
	}
	f, err := m.Find(name)
	if err != nil || !all {
		return []*features.Feature{f}, err
	}
	return explain.Descendants(m.Model, f), nil
}

func outlineOf(ctx context.Context, m *models.Model, subjects []*features.Feature) (*explain.Outline, error) {
	a, err := arena.New(m.Rules)
	if err != nil {
		return nil, err
	}
	guide, err := m.Guide(ctx, a)
	switch {
	case err != nil:
		return nil, err
	case subjects == nil:
		return guide.Overview(ctx)
	}
	return guide.Outline(ctx, subjects)
}
