package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/arena"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

func newShowCommand() *cobra.Command {
	var model modelFlag
	var position string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "show FEATURE",
		Short: "Show one feature's clause, weights and derivation, and what it counts",
		Long: `Show describes the feature with an id or a known name: its clause, its weights in each phase, its
derivations step by step, and the squares that it counts for each side. For a table it draws the
squares, and their best and worst configurations.

The board is --position, in OBF, or else one from the middle of a random game. For a theory with
another board, or none, --position is a Prolog list of a state's facts.`,
		Example: `  zenith show corner
  zenith show 'sum empty' --json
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
			state, err := stateToShow(cmd, a.Game, f, position)
			if err != nil {
				return err
			}
			page, err := explain.NewPage(cmd.Context(), m.Model, a.Game, f, state)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), shownFeature{page, arena.OBF(m.Rules, state)})
			}
			_, err = io.WriteString(cmd.OutOrStdout(), page.Text(styleOf(cmd)))
			return err
		},
	}
	model.register(cmd)
	cmd.Flags().StringVar(&position, "position", "", "64 cells by rows (X, O or -), a space, and the side to move; or moves, such as f5d6c3")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the same as JSON")
	return cmd
}

type shownFeature struct {
	*explain.Page
	Position string `json:"position,omitempty"`
}

func stateToShow(cmd *cobra.Command, g game.Game, f *features.Feature, position string) (game.State, error) {
	if !cmd.Flags().Changed("position") {
		return explain.Example(cmd.Context(), g, f)
	}
	if !arena.HasOBF(g.Rules()) {
		state, err := arena.ParseFacts(g.Rules(), position)
		if err != nil {
			return nil, usageError{fmt.Errorf("--position: %w", err)}
		}
		return state, nil
	}
	given, err := gamefile.Parse(position)
	if err != nil {
		return nil, usageError{fmt.Errorf("--position: %w", err)}
	}
	positions, err := arena.NewPositions(g.Rules())
	if err != nil {
		return nil, err
	}
	return positions.State(given.End)
}
