// Package matches compares players over paired openings.
package matches

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/players"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// MaxGames is the length of the longest match.
const MaxGames = 200_000

// Match says how two players are compared.
type Match struct {
	Entrants     [compile.Roles]players.Entrant
	Games        int
	OpeningMoves int
	RandomMoves  float64 // the chance that any later move is random
	Seed         uint64
	Limits       game.Limits     // of each search, which has one thread
	Threads      int             // games at a time
	Played       func(games int) // if not nil, is told of each game, from any goroutine
}

// Result is a match as its first entrant sees it.
type Result struct {
	harness.MatchResult
	// Thinking is each entrant's mean time, in seconds, over the moves in which it had a choice.
	Thinking [compile.Roles]float64 `json:"thinking_seconds"`
	// Payoffs is each entrant's mean payoff, in a theory of one player.
	Payoffs []harness.Estimate `json:"payoffs,omitempty"`
}

// Calibrates reports whether the match begins with some seconds of measuring its models.
func (m Match) Calibrates(a *arena.Arena) bool {
	return a.Standard() && (m.Entrants[0].MustCalibrate(m.Limits) || m.Entrants[1].MustCalibrate(m.Limits))
}

// seat is one goroutine's game and players.
type seat struct {
	game    game.Game
	players [compile.Roles]game.Player
}

// Play plays each opening twice, with the colours swapped, or has each entrant solve the same problems
// alone. The result is the first entrant's.
func Play(ctx context.Context, a *arena.Arena, m Match) (Result, error) {
	m.Limits.Threads = 1
	pairs := (m.Games + 1) / 2
	seats := make([]seat, min(harness.Threads(m.Threads), 2*pairs))
	for side, entrant := range m.Entrants {
		newPlayer, err := players.Players(ctx, a, entrant, m.Limits, theory.Mix(m.Seed, uint64(side)))
		if err != nil {
			return Result{}, err
		}
		for i := range seats {
			player, err := newPlayer()
			if err != nil {
				return Result{}, err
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
	if a.Rules().Solo {
		return m.solve(ctx, a.Game, seats)
	}
	starts, err := m.starts(ctx, a.Game, pairs)
	if err != nil {
		return Result{}, err
	}
	var played atomic.Int64
	var clocks [compile.Roles]clock
	result, err := harness.Match(ctx, m.Games, seats, func(s seat, pairing harness.Pairing) (float64, error) {
		start, sign := starts[pairing.Opening], 1
		rng := harness.Rand(m.Seed, fmt.Sprint("random moves, swapped ", pairing.Swapped), pairing.Opening)
		for side, player := range s.players {
			s.players[side] = contestant{player, game.Random{Game: s.game, Rand: rng}, m.RandomMoves, &clocks[side]}
		}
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
	return Result{MatchResult: result, Thinking: [compile.Roles]float64{clocks[0].mean(), clocks[1].mean()}}, err
}

// starts returns the openings. Games that random moves will vary may all begin at the first state.
func (m Match) starts(ctx context.Context, g game.Game, n int) ([]*game.Record, error) {
	if m.OpeningMoves == 0 && m.RandomMoves > 0 && !g.Rules().Varies() {
		return slices.Repeat([]*game.Record{game.NewRecord(g)}, n), nil
	}
	return openings(ctx, g, n, m.OpeningMoves, m.Seed)
}

// contestant is a player in one game of a match: it is timed, and some of its moves are random.
type contestant struct {
	player game.Player
	random game.Random
	chance float64
	clock  *clock
}

func (c contestant) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	if c.random.Rand.Float64() < c.chance {
		return c.random.Choose(ctx, r)
	}
	if moves := c.random.Game.Moves(r.Last(), nil); len(moves) == 1 {
		return game.Choice{Move: moves[0]}, nil
	}
	began := time.Now()
	choice, err := c.player.Choose(ctx, r)
	c.clock.spent.Add(int64(time.Since(began)))
	c.clock.moves.Add(1)
	return choice, err
}

// clock adds up one entrant's thinking, on all goroutines.
type clock struct{ spent, moves atomic.Int64 }

func (c *clock) mean() float64 {
	return time.Duration(c.spent.Load() / max(1, c.moves.Load())).Seconds()
}
