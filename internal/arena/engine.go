package arena

import (
	"context"
	"io"
	"time"

	"zenith/othello"
	"zenith/othello/gtp"
	"zenith/theory/game"
)

// patience is how long another engine may take over one reply.
const patience = 10 * time.Minute

// enginePlayer plays through another program.
type enginePlayer struct {
	client    *gtp.Client
	bitboards othello.Game
}

func startEngine(ctx context.Context, commandLine string, bitboards othello.Game) (game.Player, error) {
	client, err := gtp.Start(ctx, commandLine, patience)
	return enginePlayer{client, bitboards}, err
}

func (p enginePlayer) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	position := p.bitboards.Position(r.Last())
	if position.Moves() == 0 {
		return game.Choice{Move: game.Move(othello.Pass)}, nil
	}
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

// tryOut makes a player and lets it go, so that an engine that does not start is found early.
func tryOut(newPlayer game.NewPlayer) error {
	player, err := newPlayer()
	if closer, ok := player.(io.Closer); ok && err == nil {
		return closer.Close()
	}
	return err
}
