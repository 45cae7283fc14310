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

// Play plays each opening twice, with the colours swapped and the same luck. In a theory of one player
// each entrant solves each problem once, and the higher payoff wins it. The result is the first entrant's.
func Play(ctx context.Context, a *arena.Arena, m Match) (Result, error) {
	makers, err := harness.Map(ctx, len(m.Entrants), m.Threads, func(side int) (game.NewPlayer, error) {
		return m.playersOf(ctx, a, m.Entrants[side], side)
	})
	if err != nil {
		return Result{}, err
	}
	return m.play(ctx, a.Game, [compile.Roles]game.NewPlayer(makers))
}

func (m Match) playersOf(ctx context.Context, a *arena.Arena, e players.Entrant, number int) (game.NewPlayer, error) {
	m.Limits.Threads = 1
	return players.Players(ctx, a, e, m.Limits, theory.Mix(m.Seed, uint64(number)))
}

// seat is one goroutine's game and players.
type seat struct {
	game    game.Game
	players [compile.Roles]game.Player
}

func (m Match) play(ctx context.Context, g game.Game, makers [compile.Roles]game.NewPlayer) (Result, error) {
	kind := g.Kind()
	starts, err := m.starts(ctx, g, (m.Games+kind.Players-1)/kind.Players)
	if err != nil {
		return Result{}, err
	}
	seats := make([]seat, min(harness.Threads(m.Threads), 2*len(starts)))
	for i := range seats {
		seats[i].game = g.Clone()
		for side, newPlayer := range makers {
			if seats[i].players[side], err = newPlayer(); err != nil {
				return Result{}, err
			}
			if closer, ok := seats[i].players[side].(io.Closer); ok {
				defer func() { _ = closer.Close() }() // an engine that lingers is killed, and the games stand
			}
		}
	}
	var played atomic.Int64
	var clocks [compile.Roles]clock
	scores, err := harness.MapWith(ctx, 2*len(starts), seats, func(s seat, i int) (float64, error) {
		score, err := m.playGame(ctx, s, starts[i/2], i, &clocks)
		if m.Played != nil {
			m.Played(int(played.Add(1)) * kind.Players / 2)
		}
		return score, err
	})
	if err != nil {
		return Result{}, err
	}
	result := resultOf(scores, kind)
	result.Thinking = [compile.Roles]float64{clocks[0].mean(), clocks[1].mean()}
	return result, nil
}

// playGame returns the first role's score in a game, in points. The first entrant has that role in the even games.
func (m Match) playGame(ctx context.Context, s seat, start *game.Record, number int, clocks *[compile.Roles]clock) (float64, error) {
	opening, swapped, alone := number/2, number%2, s.game.Kind().Players == 1
	rng, where := harness.Rand(m.Seed, fmt.Sprint("random moves, swapped ", swapped == 1), opening), fmt.Sprint("a game from opening ", opening+1)
	if alone {
		rng, where = harness.Rand(m.Seed, "random moves", opening), fmt.Sprint("problem ", start.Problem)
	}
	var byRole [compile.Roles]game.Player
	for side, player := range s.players {
		if other, ok := player.(preparer); ok {
			if err := other.Prepare(ctx); err != nil {
				return 0, err
			}
		}
		byRole[side^swapped] = contestant{player, game.Random{Game: s.game, Rand: rng}, m.RandomMoves, &clocks[side]}
	}
	score, err := start.Prefix(len(start.Moves)).Finish(ctx, s.game, byRole)
	if err != nil && !errors.Is(err, context.Canceled) {
		err = fmt.Errorf("in %s: %w", where, err)
	}
	return float64(score) / game.Unit, err
}

// preparer is a player that wants to be told of each new game.
type preparer interface {
	Prepare(ctx context.Context) error
}

// resultOf sums up the first role's scores in each pair of games.
func resultOf(scores []float64, kind game.Kind) Result {
	stakes := float64(kind.Stakes) / game.Unit
	var margins, firsts, seconds []float64
	for pair := range slices.Chunk(scores, 2) {
		if kind.Players == 1 {
			margins, firsts, seconds = append(margins, pair[0]-pair[1]), append(firsts, pair[0]), append(seconds, pair[1])
		} else {
			margins = append(margins, pair[0], -pair[1])
		}
	}
	if kind.Players > 1 {
		return Result{MatchResult: harness.Tally(margins, 2, stakes)}
	}
	payoffs := []harness.Estimate{harness.BoundedMean(firsts, stakes), harness.BoundedMean(seconds, stakes)}
	return Result{MatchResult: harness.Tally(margins, 1, 2*stakes), Payoffs: payoffs}
}

// starts returns the openings. Games that random moves or chance will vary may all begin at the first state.
func (m Match) starts(ctx context.Context, g game.Game, n int) ([]*game.Record, error) {
	if m.OpeningMoves > 0 || m.RandomMoves == 0 && !g.Kind().Chance || g.Rules().Varies() {
		return openings(ctx, g, n, m.OpeningMoves, m.Seed)
	}
	starts := make([]*game.Record, n)
	for i := range starts {
		starts[i] = game.DrawProblem(g, harness.Rand(m.Seed, "match opening", i))
	}
	return starts, nil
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
