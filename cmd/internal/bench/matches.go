package bench

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"zenith/cmd/internal/matches"
	"zenith/cmd/internal/players"
	"zenith/theory/game"
)

// MatchLimits are those of Zenith's side against the peer, and the same as the default peer's.
var MatchLimits = game.Limits{Depth: 4, Exact: 10}

// RivalMatch is the limits that both sides keep to in one part.
type RivalMatch struct {
	Part   string
	Limits game.Limits
}

// RivalMatches lists the matches against the rival.
func RivalMatches() []RivalMatch {
	return []RivalMatch{{Rival, MatchLimits}, {RivalDeep, game.Limits{Depth: 8, Exact: 16}}, {RivalTimed, game.Limits{Time: 50 * time.Millisecond}}}
}

func (r RivalMatch) flags() string {
	if r.Limits.Time > 0 {
		return fmt.Sprint(" --time ", r.Limits.Time)
	}
	return fmt.Sprintf(" --depth %d --exact %d", r.Limits.Depth, r.Limits.Exact)
}

// The League's games are quick and noisy, so it has this many for each game of another match.
const (
	leagueFactor      = 25
	leagueRandomMoves = 0.1
)

func (b *benchmark) playLeagueAndRival(ctx context.Context, r *Result, player players.Entrant) (err error) {
	if b.measures(League) {
		m := b.pairing(player, players.Entrant{Name: players.Weighted}, game.Limits{Depth: 1})
		m.Games, m.OpeningMoves, m.RandomMoves = leagueFactor*m.Games, 0, leagueRandomMoves
		if r.League, err = b.match(ctx, m); err != nil {
			return err
		}
	}
	r.Rival = map[string]*matches.Result{}
	for _, rival := range RivalMatches() {
		if !b.measures(rival.Part) {
			continue
		}
		if r.Rival[rival.Part], err = b.match(ctx, b.pairing(player, players.Entrant{Name: b.Rival + rival.flags()}, rival.Limits)); err != nil {
			return err
		}
	}
	return nil
}

func (b *benchmark) pairing(player, opponent players.Entrant, limits game.Limits) matches.Match {
	return matches.Match{
		Entrants: [2]players.Entrant{player, opponent}, Games: b.MatchGames, OpeningMoves: matches.DefaultOpeningMoves,
		Seed: 1, Limits: limits, Threads: b.Threads,
	}
}

func (b *benchmark) match(ctx context.Context, m matches.Match) (*matches.Result, error) {
	a, err := players.For(m.Entrants[0])
	if err != nil {
		return nil, err
	}
	b.Progress.Linef("Playing %s against %s", filepath.Base(m.Entrants[0].Name), m.Entrants[1].Name)
	defer b.Progress.Clear()
	m.Played = func(games int) { b.Progress.Statusf("Played %d of %d games", games, m.Games) }
	result, err := matches.Play(ctx, a, m)
	return &result, err
}
