package players

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"zenith/othello"
	"zenith/othello/gtp"
	"zenith/theory/game"
)

// How long another engine may take to start, and then over one reply.
const (
	startPatience = 20 * time.Second
	patience      = 10 * time.Minute
)

// enginePlayer plays through another program.
type enginePlayer struct {
	client    *gtp.Client
	bitboards othello.Game
}

func startEngine(ctx context.Context, commandLine string, bitboards othello.Game) (game.Player, error) {
	starting, cancel := context.WithTimeout(ctx, startPatience)
	defer cancel()
	client, err := gtp.Start(starting, commandLine, patience)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("engine %q did not answer within %v of starting; does it speak GTP?", commandLine, startPatience)
	}
	return enginePlayer{client, bitboards}, err
}

func (p enginePlayer) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	position := p.bitboards.Position(r.Last())
	moves := make([]othello.Square, len(r.Moves))
	for i, move := range r.Moves {
		moves[i] = othello.Square(move)
	}
	move, err := p.client.Move(ctx, moves, position.Mover)
	return game.Choice{Move: game.Move(move)}, err
}

func (p enginePlayer) Close() error {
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
