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
		Short: "Show one feature's clause, weights and derivation, and what it counts",
		Long: `Show describes the feature with an id or a known name: its clause, its weights in each phase, its
derivations step by step, and the squares that it counts for each side. For a table it draws the
squares, and their best and worst configurations.

The board is --position, or else one from the middle of a random game.

` + positionHelp,
		Example: `  zenith show corner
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
			state, err := position.state(cmd, a)
			if !cmd.Flags().Changed("position") {
				state, err = explain.Example(cmd.Context(), a.Game, f)
			}
			if err != nil {
				return err
			}
			page, err := explain.NewPage(cmd.Context(), m.Model, a.Game, f, state)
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
