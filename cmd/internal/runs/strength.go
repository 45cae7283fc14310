package runs

import (
	"context"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/players"
	"zenith/features"
	"zenith/features/discover"
	"zenith/theory/game"
)

// Strength plays a model against a baseline at little depth, so that the match takes a moment.
func Strength(ctx context.Context, a *arena.Arena, m *models.Model, threads int) (matches.Match, matches.Result, error) {
	match := matches.Match{
		Entrants: [2]players.Entrant{{Name: m.Path, Model: m, Home: a}, {Name: players.Weighted}},
		Games:    100, OpeningMoves: matches.DefaultOpeningMoves, Seed: 1, Limits: game.Limits{Depth: 2}, Threads: threads,
	}
	if !a.Standard() {
		match.Entrants[1].Name, match.Limits.Depth = players.Greedy, 1
		match.OpeningMoves = 2
	}
	if a.Rules().Varies() {
		match.OpeningMoves = 0
	}
	if a.Wide() { // greedy would simulate every move
		match.Entrants[1].Name = players.Random
	}
	result, err := matches.Play(ctx, a, match)
	return match, result, err
}

// gauge is Strength for a run's log.
func gauge(a *arena.Arena, threads int) func(context.Context, *features.Model) (discover.Strength, error) {
	return func(ctx context.Context, m *features.Model) (discover.Strength, error) {
		match, result, err := Strength(ctx, a, &models.Model{Model: m}, threads)
		return discover.Strength{Against: match.Entrants[1].Name, Depth: match.Limits.Depth, MatchResult: result.MatchResult}, err
	}
}
