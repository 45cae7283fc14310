package main

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/features/explain"
)

func newShowCommand() *cobra.Command {
	var model modelFlag
	var position positionFlag
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "show FEATURE",
		Short: "Show what one feature counts, what that is worth, and where it came from",
		Long: `Show describes the feature with a name, an id or a known name. It says what the feature counts and
what that is worth, and marks it on a board. It draws a map or a curve, or lists a count's weights,
or draws a table's best and worst configurations. Then come the clause and its derivations.

The board is --position, or else one from the model's own games in which there is something to count.

` + positionHelp,
		Example: `  zenith show discs
  zenith show corner
  zenith show 'sum empty' --json
  zenith show f12 --position 'f5 d6 c3'
  zenith show moves --position='---------------------------OX------XO--------------------------- X'`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			m, err := model.load(cmd)
			if err != nil {
				return err
			}
			f, err := m.Find(strings.Join(args, " "))
			if err != nil {
				return err
			}
			a, err := arena.New(m.Rules)
			if err != nil {
				return err
			}
			guide, err := m.Guide(cmd.Context(), a)
			if err != nil {
				return err
			}
			state, err := position.state(cmd, a)
			if found := false; !cmd.Flags().Changed("position") {
				if state, found, err = guide.Example(cmd.Context(), f); err == nil && !found {
					notef(cmd, "It counted nothing in any of the games that were tried.")
				}
			}
			if err != nil {
				return err
			}
			page, err := guide.Page(cmd.Context(), f, state)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), shownFeature{page, arena.WritePosition(m.Rules, state)})
			}
			_, err = io.WriteString(cmd.OutOrStdout(), page.Text(styleOf(cmd)))
			return err
		},
	}
	model.register(cmd)
	position.register(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the same as JSON")
	return cmd
}

type shownFeature struct {
	*explain.Page
	Position string `json:"position"`
}
