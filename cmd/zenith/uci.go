package main

import (
	"context"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/uci"
	"zenith/internal/harness"
	"zenith/theory/game"
)

func newUCICommand() *cobra.Command {
	var model modelFlag
	var threads int
	cmd := &cobra.Command{
		Use:   "uci",
		Short: "Play any game for a program that speaks UCI",
		Long: `Uci answers the Universal Chess Interface on standard input and output, by the rules of the model's
own theory. A move is written as in play, without dashes: a2a3, or d1.

It knows uci, isready, ucinewgame, position startpos moves, go, stop and quit. Go takes movetime,
depth, nodes, infinite, or clocks. The side that moves first has White's clock.`,
		Example: `  zenith uci --model runs/mine --threads 1
  printf 'position startpos moves f5\ngo movetime 100\n' | zenith uci --model builtin`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkThreads(threads); err != nil {
				return err
			}
			entrant, a, err := model.entrant(cmd)
			if err != nil {
				return err
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			search, err := entrant.Search(ctx, game.Limits{Selective: true})
			if err != nil {
				return err
			}
			server := uci.Server{Name: "Zenith " + version(), Game: a.Game, Search: search, Threads: harness.Threads(threads)}
			return server.Serve(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	model.register(cmd)
	cmd.Flags().IntVar(&threads, "threads", 0, "threads to search on (default: every core)")
	return cmd
}
