package arena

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

// Wide reports whether the rules are those of a game.Wide, whose players look one move ahead.
func (a *Arena) Wide() bool {
	w, _ := game.WideOf(a.Game) // whoever plays will meet the error
	return w != nil
}

// standing is the greedy baseline of one player. It takes a state for what payoff/2 gives there.
type standing struct{ game.Scorer }

// Score counts a state that has no payoff yet as zero.
func (s standing) Score(state game.State) int {
	score, _ := s.Standing(state)
	return score
}

func (a *Arena) greedySolvers(limits game.Limits) game.NewPlayer {
	return func() (game.Player, error) {
		g := a.Game.Clone()
		if w, err := game.WideOf(g); err != nil {
			return nil, err
		} else if w != nil {
			return w.Scanner(g, w.Simulator()), nil
		}
		return game.NewMinimax(g, standing{g.(game.Scorer)}, limits), nil // only standard Othello is not compiled
	}
}
