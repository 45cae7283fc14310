package players

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"zenith/cmd/internal/uci"
	"zenith/othello"
	"zenith/othello/gtp"
	"zenith/theory/game"
)

// How long another engine may take to start, and then over one reply.
const (
	startPatience = 20 * time.Second
	patience      = 10 * time.Minute
)

// gtpPlayer plays Othello through another program.
type gtpPlayer struct {
	client    *gtp.Client
	bitboards othello.Game
}

// start gives an engine a limited time to greet in a protocol.
func start[Client any](ctx context.Context, commandLine, protocol string, greet func(context.Context) (Client, error)) (Client, error) {
	starting, cancel := context.WithTimeout(ctx, startPatience)
	defer cancel()
	client, err := greet(starting)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("engine %q did not answer within %v of starting; does it speak %s?", commandLine, startPatience, protocol)
	}
	return client, err
}

func startUCI(ctx context.Context, command uci.Command, g game.Game, limits game.Limits) (game.Player, error) {
	return start(ctx, command.Line, "UCI", func(ctx context.Context) (*uci.Client, error) { return command.Start(ctx, g, limits, patience) })
}

func startGTP(ctx context.Context, commandLine string, bitboards othello.Game) (game.Player, error) {
	client, err := start(ctx, commandLine, "GTP", func(ctx context.Context) (*gtp.Client, error) { return gtp.Start(ctx, commandLine, patience) })
	return gtpPlayer{client, bitboards}, err
}

func (p gtpPlayer) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	position := p.bitboards.Position(r.Last())
	moves := make([]othello.Square, len(r.Moves))
	for i, move := range r.Moves {
		moves[i] = othello.Square(move)
	}
	move, err := p.client.Move(ctx, moves, position.Mover)
	return game.Choice{Move: game.Move(move)}, err
}

func (p gtpPlayer) Close() error {
	p.client.Close()
	return nil
}

// TryOut makes a player and lets it go, so that an engine that does not start is found early.
func TryOut(newPlayer game.NewPlayer) error {
	player, err := newPlayer()
	if closer, ok := player.(io.Closer); ok && err == nil {
		return closer.Close()
	}
	return err
}
