package main

import (
	"context"

	"github.com/spf13/cobra"

	"zenith/othello/nboard"
)

func newNBoardCommand() *cobra.Command {
	const solverLead = 8 // empty squares solved, beyond the depth that NBoard sets
	var model modelFlag
	var search searchFlags
	cmd := &cobra.Command{
		Use:   "nboard",
		Short: "Play and analyze Othello for the NBoard program",
		Long: `Nboard speaks version 2 of the NBoard protocol on standard input and output: go, hint, analyze,
and a ping that stops any of them. In NBoard, add this command line as an engine.

NBoard's "set depth" replaces --depth. Unless --exact is given, the game is then solved from 8 more
empty squares than that depth. --time bounds every search, and a game's clock bounds go.`,
		Example: `  zenith nboard --model builtin
  printf 'nboard 2\nset depth 8\nmove F5\nhint 3\n' | zenith nboard`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := search.check(cmd); err != nil {
				return err
			}
			entrant, a, err := model.entrant(cmd)
			if err != nil {
				return err
			}
			if err := a.RequireStandard("NBoard"); err != nil {
				return err
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			limits := search.limits(cmd, a)
			server := nboard.Server{Name: "Zenith", Limits: limits}
			if server.Searcher, err = entrant.Searcher(ctx, limits); err != nil {
				return err
			}
			if !cmd.Flags().Changed("exact") {
				server.ExactAt = func(depth int) int { return depth + solverLead }
			}
			return server.Serve(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	model.register(cmd)
	search.register(cmd, 6, 14, "threads to search on")
	return cmd
}
