package main

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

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
		Long: `Tree shows the active features and those that have a known name, with their ancestors. Each
stands under the feature from which it was first derived, beside the transformation that made it.

With a FEATURE, which is an id or a known name, it shows the ancestors of that one.`,
		Example: `  zenith tree
  zenith tree frontier
  zenith tree --format svg > tree.svg
  zenith tree --all --format json`,
		Args: cobra.MaximumNArgs(1),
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
			subjects, err := treeSubjects(m, args, all)
			if err != nil {
				return err
			}
			tree, out := explain.NewTree(m.Model, subjects), cmd.OutOrStdout()
			switch {
			case asJSON || format == "json":
				return printJSON(out, tree.Listing())
			case format == "dot":
				_, err = io.WriteString(out, tree.Dot())
			case format == "svg":
				_, err = io.WriteString(out, tree.SVG())
			default:
				_, err = io.WriteString(out, tree.Text(styleOf(cmd)))
			}
			return err
		},
	}
	model.register(cmd)
	cmd.Flags().StringVar(&format, "format", "text", "text, dot, svg or json")
	cmd.Flags().BoolVar(&all, "all", false, "show every feature that was made, or every descendant of FEATURE")
	cmd.Flags().BoolVar(&asJSON, "json", false, "the same as --format json")
	return cmd
}

func treeSubjects(m *models.Model, args []string, all bool) ([]*features.Feature, error) {
	if all {
		if err := m.LoadAll(); err != nil || len(args) == 0 {
			return m.Features, err
		}
	}
	if len(args) == 0 {
		return explain.Notable(m.Model), nil
	}
	f, err := m.Find(args[0])
	if err != nil || !all {
		return []*features.Feature{f}, err
	}
	return explain.Descendants(m.Model, f), nil
}
