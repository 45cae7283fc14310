package main

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/console"
	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/players"
	"zenith/features/engine"
	"zenith/theory/compile"
	"zenith/theory/game"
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

// startFlags are --position and --even.
type startFlags struct {
	position positionFlag
	even     bool
}

func (f *startFlags) register(cmd *cobra.Command) {
	f.position.register(cmd)
	cmd.Flags().BoolVar(&f.even, "even", false, "begin each game with a random opening that the model rates as even")
}

// openings returns what begins each game, or nil for the first position.
func (f *startFlags) openings(ctx context.Context, cmd *cobra.Command, e players.Entrant) (func(games int) (*game.Record, error), error) {
	switch given := cmd.Flags().Changed("position"); {
	case given && f.even:
		return nil, usagef("--position and --even each say how the game begins; give only one")
	case given:
		r, err := e.Home.Record(f.position.text)
		if err != nil {
			return nil, usagef("--position: %w", err)
		}
		return func(int) (*game.Record, error) { return r.Prefix(len(r.Moves)), nil }, nil
	case f.even:
		compiled, err := engine.New(e.Home.Game, e.Model.Model)
		return func(games int) (*game.Record, error) {
			return matches.EvenOpening(ctx, e.Home, compiled.LineFinder(), uint32(games), rand.Uint64())
		}, err
	}
	return nil, nil
}

func newPlayCommand() *cobra.Command {
	var model modelFlag
	var search searchFlags
	var side string
	var start startFlags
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
  zenith play --position 'f5 d6 c3' --side white
  zenith play --even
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
			begin, err := start.openings(ctx, cmd, entrant)
			if err != nil {
				return err
			}
			player, err := entrant.Player(ctx, search.limits(cmd, a))
			if err != nil {
				return err
			}
			return console.Table{
				Game: a.Game, Model: entrant.Model.Model, Engine: player,
				Human: human, Names: arena.SideNames(a.Rules()), Style: styleOf(cmd), Save: a.Save, Begin: begin, Luck: rand.Uint64(),
			}.Play(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	model.register(cmd)
	start.register(cmd)
	search.register(cmd, 6, 14, "threads to search on")
	cmd.Flags().StringVar(&side, "side", "first", "your side: first or second, or a role's name, such as black or white")
	return cmd
}
