package main

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/console"
	"zenith/theory/compile"
)

// roleNamed takes a role's name in the theory, the name that a game gives it, or its turn.
func roleNamed(rules *compile.Rules, name string) (int, error) {
	first, shown := rules.Mover(rules.Start), arena.SideNames(rules)
	for _, names := range [][compile.Roles]string{
		{rules.Roles[first].String(), rules.Roles[1-first].String()}, {shown[first], shown[1-first]}, {"first", "second"},
	} {
		for order, candidate := range names[:rules.Players()] {
			if strings.EqualFold(candidate, name) {
				return first ^ order, nil
			}
		}
	}
	if rules.Solo {
		return 0, usagef("%s has one player, so there is no --side to choose", rules.Theory.Name)
	}
	return 0, usagef("--side must be %s or %s, or first or second, not %q", strings.ToLower(shown[first]), strings.ToLower(shown[1-first]), name)
}

func newPlayCommand() *cobra.Command {
	var model modelFlag
	var search searchFlags
	var side string
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play against a model in the terminal",
		Long: `Play is a game against a model, by the rules of the model's own theory. Stars mark your legal
moves. Type one, such as f5, or: hint, undo, board, moves, save FILE, new, help, quit. A move that the
theory writes as move(a2, a3) is typed a2-a3, a2a3 or a2 a3.

A hint gives the model's choice and the features behind it. Save adds the game to a file, as a
transcript that eval reads, and for Othello analyze.`,
		Example: `  zenith play
  zenith play --side white --depth 1 --exact 0
  zenith play --model builtin --time 2s`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := search.check(cmd); err != nil {
				return err
			}
			entrant, a, err := model.entrant(cmd)
			if err != nil {
				return err
			}
			human, err := roleNamed(a.Rules(), side)
			if err != nil {
				return err
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			engine, err := entrant.Player(ctx, search.limits(cmd, a))
			if err != nil {
				return err
			}
			return console.Table{
				Game: a.Game, Model: entrant.Model.Model, Engine: engine,
				Human: human, Names: arena.SideNames(a.Rules()), Style: styleOf(cmd), Save: a.Saver(), Luck: rand.Uint64(),
			}.Play(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	model.register(cmd)
	search.register(cmd, 6, 14, "threads to search on")
	cmd.Flags().StringVar(&side, "side", "first", "your side: first or second, or a role's name, such as black or white")
	return cmd
}
