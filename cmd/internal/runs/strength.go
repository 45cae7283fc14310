package runs

import (
	"context"
	"errors"
	"fmt"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/players"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// quickMatch plays a model against a baseline one or two plies deep, so that every cycle can afford it.
func quickMatch(a *arena.Arena, m *models.Model, threads int) matches.Match {
	match := matches.Match{
		Entrants: [2]players.Entrant{{Name: m.Path, Model: m, Home: a}, {Name: players.Weighted}},
		Games:    100, OpeningMoves: matches.DefaultOpeningMoves, Seed: 1, Limits: game.Limits{Depth: 2}, Threads: threads,
	}
	if !a.Standard() {
		match.Entrants[1].Name, match.Limits.Depth = players.Greedy, 1
		match.OpeningMoves = 2
	}
	if a.Rules().Varies() || a.Game.Kind().Chance {
		match.OpeningMoves = 0
	}
	if a.IsBatchProblem() { // greedy would simulate every move
		match.Entrants[1].Name = players.Random
	}
	return match
}

// affordableGames returns how many games of a match fit a number of moves to be looked at, at one ply.
func affordableGames(ctx context.Context, a *arena.Arena, wanted, moves int) (int, error) {
	const samples, fewest = 4, 10
	if a.IsBatchProblem() {
		return wanted, nil
	}
	looked := 1
	for i := range samples {
		r, err := game.RandomGame(ctx, a.Game, harness.Rand(0, "match size", i))
		if err != nil {
			return 0, err
		}
		for _, s := range r.States {
			looked += len(a.Game.Moves(s, nil))
		}
	}
	return min(wanted, max(fewest, moves*samples/looked&^1)), nil
}

// The moves that the match of each cycle, and the closing one, may look at. Only large games meet these.
const gaugeMoves, closingMoves = 200_000, 400_000

// gauge measures a model for a run's log.
func gauge(a *arena.Arena, threads int) func(ctx context.Context, m, rival *features.Model) (discover.Strength, error) {
	return func(ctx context.Context, m, rival *features.Model) (discover.Strength, error) {
		match := quickMatch(a, &models.Model{Model: m}, threads)
		var err error
		if match.Games, err = affordableGames(ctx, a, match.Games, gaugeMoves); err != nil {
			return discover.Strength{}, err
		}
		if rival != nil && a.Game.Kind().Players > 1 {
			match.Entrants[1] = players.Entrant{Name: fmt.Sprintf("the model of size %d", len(rival.Active())), Model: &models.Model{Model: rival}, Home: a}
			if match.OpeningMoves, err = matches.UsualOpening(ctx, a); err != nil {
				return discover.Strength{}, err
			}
		}
		result, err := matches.Play(ctx, a, match)
		return discover.Strength{Against: match.Entrants[1].Name, Depth: match.Limits.Depth, MatchResult: result.MatchResult}, err
	}
}

// Strength plays a finished model against the baselines that suit its game, and returns the match in
// which it does worst. Counting pieces is strong in some games and no better than chance in others,
// where Monte Carlo tree search is the test.
func Strength(ctx context.Context, a *arena.Arena, m *models.Model, threads int) (matches.Match, matches.Result, error) {
	match := quickMatch(a, m, threads)
	var err error
	if match.Games, err = affordableGames(ctx, a, match.Games, closingMoves); err != nil {
		return match, matches.Result{}, err
	}
	if a.Standard() || a.Game.Kind().Players == 1 {
		result, err := matches.Play(ctx, a, match)
		return match, result, err
	}
	match.Limits.Depth, match.Games = 2, min(60, match.Games) // so that both sides see the reply to a move
	result, err := matches.Play(ctx, a, match)
	if err != nil {
		return match, result, err
	}
	playouts, err := affordablePlayouts(ctx, a.Game, match.Games)
	if err != nil || playouts == 0 {
		return match, result, err
	}
	other := match
	if other.Entrants[1], err = players.NewEntrant(fmt.Sprintf("%s:%d", players.MCTS, playouts)); err != nil {
		return match, result, err
	}
	inTime, cancel := context.WithTimeout(ctx, longestClosingMatch)
	defer cancel()
	switch otherResult, err := matches.Play(inTime, a, other); {
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
	case err != nil || otherResult.Score.Mean <= result.Score.Mean:
		return other, otherResult, err
	}
	return match, result, nil
}

// longestClosingMatch is when to give up on Monte Carlo tree search, in a game whose rules are slow.
const longestClosingMatch = 30 * time.Second

// affordablePlayouts returns how many playouts a move can have for a match to take a few seconds, or
// zero if they would be too few to play well.
func affordablePlayouts(ctx context.Context, g game.Game, games int) (int, error) {
	const samples, mostPlies, usualSize = 8, 12_000_000, 500
	const step, most = 100, 1000
	plies := 0 // of one playout for each of a side's moves, in the sample games
	for i := range samples {
		r, err := game.RandomGame(ctx, g, harness.Rand(0, "closing match", i))
		if err != nil {
			return 0, err
		}
		plies += len(r.Moves) * len(r.Moves) / 4
	}
	allowed := mostPlies / max(1, len(g.Rules().Facts)/usualSize)
	return min(most, allowed/max(1, games*plies/samples)/step*step), nil
}
