package main

import (
	"context"

	"github.com/spf13/cobra"

	"zenith/othello/gtp"
)

func newGTPCommand() *cobra.Command {
	var model modelFlag
	var search searchFlags
	cmd := &cobra.Command{
		Use:   "gtp",
		Short: "Play Othello for a program that speaks GTP, such as Quarry",
		Long: `Gtp answers the Go Text Protocol on standard input and output, as Othello programs speak it.

With --depth it searches exactly that many plies, with no selective pruning and no book, and it
solves the game from --exact empty squares. With --time it searches as deep as the time allows.
A game's clock can shorten a search, and never lengthens one.`,
		Example: `  zenith gtp --depth 4 --exact 10
  zenith gtp --model builtin --time 1s
  printf 'play black f5\ngenmove white\nshowboard\n' | zenith gtp`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := search.check(cmd); err != nil {
				return err
			}
			entrant, a, err := model.entrant(cmd)
			if err != nil {
				return err
			}
			if err := a.RequireStandard("GTP"); err != nil {
				return err
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			choose, err := entrant.Chooser(ctx, search.limits(cmd, a))
			if err != nil {
				return err
			}
			return gtp.Server{Name: "Zenith", Version: version(), Choose: choose}.Serve(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	model.register(cmd)
	search.register(cmd, 6, 14, "threads to search on")
	return cmd
}
