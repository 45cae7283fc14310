package matches

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"

	"zenith/internal/harness"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// solve has both entrants solve each of some problems. The higher payoff wins the problem.
func (m Match) solve(ctx context.Context, g game.Game, seats []seat) (Result, error) {
	starts, err := m.starts(ctx, g, m.Games)
	if err != nil {
		return Result{}, err
	}
	var solved atomic.Int64
	var clocks [compile.Roles]clock
	outcomes, err := harness.MapWith(ctx, m.Games, seats, func(s seat, i int) (payoffs [compile.Roles]float64, err error) {
		for side, player := range s.players {
			random := game.Random{Game: s.game, Rand: harness.Rand(m.Seed, "random moves", i)}
			alone := [compile.Roles]game.Player{contestant{player, random, m.RandomMoves, &clocks[side]}}
			score, err := starts[i].Prefix(len(starts[i].Moves)).Finish(ctx, s.game, alone)
			if err != nil {
				return payoffs, fmt.Errorf("in problem %d: %w", starts[i].Problem, err)
			}
			payoffs[side] = float64(score) / game.Unit
		}
		if m.Played != nil {
			m.Played(int(solved.Add(1)))
		}
		return payoffs, nil
	})
	if err != nil {
		return Result{}, err
	}
	var firsts, seconds, margins, scores []float64
	var tally [3]int // lost, drawn and won
	for _, payoffs := range outcomes {
		standing := 1 + cmp.Compare(payoffs[0], payoffs[1])
		tally[standing]++
		firsts, seconds = append(firsts, payoffs[0]), append(seconds, payoffs[1])
		margins, scores = append(margins, payoffs[0]-payoffs[1]), append(scores, float64(standing)/2)
	}
	return Result{
		MatchResult: harness.MatchResult{
			Games: m.Games, Losses: tally[0], Draws: tally[1], Wins: tally[2], Score: harness.Share(scores), Margin: harness.Mean(margins),
		},
		Thinking: [compile.Roles]float64{clocks[0].mean(), clocks[1].mean()},
		Payoffs:  []harness.Estimate{harness.Mean(firsts), harness.Mean(seconds)},
	}, nil
}
