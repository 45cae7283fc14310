package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"zenith/internal/arena"
	"zenith/internal/console"
)

// sideOrder tells when each name for a side moves.
var sideOrder = map[string]int{"black": 0, "x": 0, "first": 0, "white": 1, "o": 1, "second": 1}

func newPlayCommand() *cobra.Command {
	var model modelFlag
	var search searchFlags
	var side string
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play against a model in the terminal",
		Long: `Play is a game against a model, by the rules of the model's own theory. Stars mark your legal
moves. Type one, such as f5, or: hint, undo, board, moves, save FILE, new, help, quit.

A hint gives the model's choice and the features behind it. Save adds the game to a file, as a
transcript that analyze reads.`,
		Example: `  zenith play
  zenith play --side white --depth 1 --exact 0
  zenith play --model builtin --time 2s`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			order, ok := sideOrder[strings.ToLower(side)]
			if !ok {
				return usagef("--side must be black or white, or first or second, not %q", side)
			}
			if err := search.check(cmd); err != nil {
				return err
			}
			entrant, a, err := model.entrant(cmd)
			if err != nil {
				return err
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			engine, err := entrant.Player(ctx, search.limits(cmd, a))
			if err != nil {
				return err
			}
			rules := a.Rules()
			if rules.Solo && order > 0 {
				return usagef("%s has one player, so there is no --side to choose", rules.Theory.Name)
			}
			return console.Table{
				Game: a.Game, Model: entrant.Model.Model, Engine: engine,
				Human: rules.Mover(rules.Start) ^ order, Names: arena.SideNames(rules), Style: styleOf(cmd), Save: a.Saver(),
			}.Play(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	model.register(cmd)
	search.register(cmd, 6, 14, "threads to search on")
	cmd.Flags().StringVar(&side, "side", "black", "your side: black, which moves first, or white")
	return cmd
}
