package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// MaxMatchGames is the length of the longest match.
const MaxMatchGames = 200_000

// Match says how two players are compared.
type Match struct {
	Entrants     [compile.Roles]Entrant
	Games        int
	OpeningMoves int
	Seed         uint64
	Limits       game.Limits     // of each search, which has one thread
	Threads      int             // games at a time
	Played       func(games int) // if not nil, is told of each game, from any goroutine
}

// Calibrates reports whether the match begins with some seconds of measuring its models.
func (m Match) Calibrates(a *Arena) bool {
	return a.Standard() && prunes(m.Limits) && (m.Entrants[0].Model != nil || m.Entrants[1].Model != nil)
}

// seat is one goroutine's game and players.
type seat struct {
	game    game.Game
	players [compile.Roles]game.Player
}

// Play plays each opening twice, with the colours swapped. The result is the first entrant's.
func (a *Arena) Play(ctx context.Context, m Match) (harness.MatchResult, error) {
	m.Limits.Threads = 1
	pairs := (m.Games + 1) / 2
	seats := make([]seat, min(harness.Threads(m.Threads), 2*pairs))
	for side, entrant := range m.Entrants {
		newPlayer, err := a.Players(ctx, entrant, m.Limits, theory.Mix(m.Seed, uint64(side)))
		if err != nil {
			return harness.MatchResult{}, err
		}
		for i := range seats {
			player, err := newPlayer()
			if err != nil {
				return harness.MatchResult{}, err
			}
			if closer, ok := player.(io.Closer); ok {
				defer func() { _ = closer.Close() }() // an engine that lingers is killed, and the games stand
			}
			seats[i].players[side] = player
		}
	}
	for i := range seats {
		seats[i].game = a.Game.Clone()
	}
	starts, err := openings(ctx, a.Game, pairs, m.OpeningMoves, m.Seed)
	if err != nil {
		return harness.MatchResult{}, err
	}
	var played atomic.Int64
	return harness.Match(ctx, m.Games, seats, func(s seat, pairing harness.Pairing) (float64, error) {
		start, sign := starts[pairing.Opening], 1
		if pairing.Swapped {
			s.players[0], s.players[1], sign = s.players[1], s.players[0], -1
		}
		score, err := start.Prefix(len(start.Moves)).Finish(ctx, s.game, s.players)
		if err != nil && !errors.Is(err, context.Canceled) {
			err = fmt.Errorf("in a game from opening %d: %w", pairing.Opening+1, err)
		}
		if m.Played != nil {
			m.Played(int(played.Add(1)))
		}
		return float64(sign*score) / game.Unit, err
	})
}
