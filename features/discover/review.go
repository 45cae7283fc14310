package discover

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// A game that is only won, drawn or lost teaches little by its result, so it also learns from detours.
const (
	fewOutcomes      = 3
	detoursInAGame   = 100
	mostDetoursAMove = 8
	longestDetour    = 2  // random moves
	wideGame         = 12 // moves in a usual state, past which a detour is searched only one ply deep
)

// reviewer is one thread's means of searching games again.
type reviewer struct {
	game           game.Game
	learner, scout game.Player // the scout searches detours, if there are any
}

// review turns games into lessons. A search is only as good as the model that made it, so all but
// some fresh games at the end are first searched again, by a model's player as it is now.
func (d *Discovery) review(ctx context.Context, m *features.Model, learner game.NewPlayer, episodes []Episode, fresh int) ([]lesson, error) {
	if d.method.Critic == Siblings {
		return d.siblingLessons(ctx, learner, episodes)
	}
	if d.method.Critic != Returns {
		return d.method.Critic.lessons(ctx, d.options.Game, episodes, d.options.Threads, lambda)
	}
	reviewers, err := d.reviewers(m, learner)
	if err != nil {
		return nil, err
	}
	each := max(1, min(mostDetoursAMove, detoursInAGame/max(1, d.Pool.sample.usualLength)))
	return harness.MapWith(ctx, len(episodes), reviewers, func(r *reviewer, i int) (l lesson, err error) {
		episode := episodes[i]
		if i < len(episodes)-fresh {
			if episode, err = searchAgain(ctx, r.game, r.learner, episode); err != nil {
				return l, err
			}
		}
		if l, err = returns(r.game, episode, lambda); err != nil || r.scout == nil {
			return l, err
		}
		more, err := detours(ctx, r.game, r.scout, episode, each, harness.Rand(d.Settings.Seed, fmt.Sprint("detours ", len(d.Log)), i))
		return lesson{states: append(l.states, more.states...), values: append(l.values, more.values...)}, err
	})
}

func (d *Discovery) reviewers(m *features.Model, learner game.NewPlayer) (reviewers []*reviewer, err error) {
	scout := func() (game.Player, error) { return nil, nil }
	if s := d.Pool.sample; s.outcomes <= fewOutcomes {
		limits := game.Limits{Depth: 2}
		if s.usualMoves > wideGame {
			limits.Depth = 1
		}
		if scout, err = d.options.Engine(m, limits); err != nil {
			return nil, err
		}
	}
	reviewers = harness.Workers(d.options.Threads, func() *reviewer { return &reviewer{game: d.options.Game.Clone()} })
	for _, r := range reviewers {
		if r.learner, err = learner(); err != nil {
			return nil, err
		}
		if r.scout, err = scout(); err != nil {
			return nil, err
		}
	}
	return reviewers, nil
}

func searchAgain(ctx context.Context, g game.Game, learner game.Player, episode Episode) (Episode, error) {
	record, err := replay(g, episode)
	if err != nil {
		return nil, err
	}
	episode = slices.Clone(episode)
	for i, step := range episode {
		if step.Exact {
			continue
		}
		choice, err := learner.Choose(ctx, record.Prefix(i))
		if err != nil {
			return nil, err
		}
		episode[i] = Step{step.Move, choice.Score, step.Move == choice.Move, choice.Exact, step.Problem}
	}
	return episode, nil
}

// detours returns states a few random moves off a game, each worth what a search makes of it.
// They are like the states that a search must judge, and no later blunder blurs their values.
func detours(ctx context.Context, g game.Game, searcher game.Player, episode Episode, each int, rng *rand.Rand) (lesson, error) {
	record, err := replay(g, episode)
	if err != nil {
		return lesson{}, err
	}
	var l lesson
	for i := range each * len(episode) {
		off := record.Prefix(i / each)
		moves := g.Moves(off.Last(), nil)
		for left := 1 + rng.IntN(longestDetour); left > 0 && len(moves) > 0; left-- {
			if err := off.Play(g, moves[rng.IntN(len(moves))]); err != nil {
				return l, err
			}
			moves = g.Moves(off.Last(), moves[:0])
		}
		if len(moves) == 0 {
			continue
		}
		choice, err := searcher.Choose(ctx, off)
		if err != nil {
			return l, err
		}
		l.states, l.values = append(l.states, off.Last()), append(l.values, float64(choice.Score)/game.Unit)
	}
	return l, nil
}
