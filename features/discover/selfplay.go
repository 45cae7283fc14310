package discover

import (
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"zenith/features"
	"zenith/features/engine"
	"zenith/internal/harness"
	"zenith/ltu"
	"zenith/theory"
	"zenith/theory/game"
)

// Engine makes the players that search with a model.
type Engine func(m *features.Model, limits game.Limits) (game.NewPlayer, error)

// Minimax is the Engine that package engine picks for a game.
func Minimax(g game.Game) Engine {
	return func(m *features.Model, limits game.Limits) (game.NewPlayer, error) {
		e, err := engine.New(g, m)
		if err != nil {
			return nil, err
		}
		return e.Players(limits), nil
	}
}

// Calibrator returns the Options.Calibrate of a game.
func Calibrator(g game.Game) func(ctx context.Context, m *features.Model, threads int) ([]int, error) {
	return func(ctx context.Context, m *features.Model, threads int) ([]int, error) {
		e, err := engine.New(g, m)
		if err != nil {
			return nil, err
		}
		c, err := e.Calibrate(ctx, engine.ThoroughGames, threads)
		if err != nil {
			return nil, err
		}
		return c.Figures(), nil
	}
}

// How games vary: each opens with some random moves, and has a few more later.
const (
	differentOpenings  = 1e12 // the longest opening is enough for this many
	openingShare       = 4    // but takes at most one part in this many of a game
	randomMovesInAGame = 3
	mostRandomMoves    = 0.1 // as a share of all
)

// variety is how a game's episodes are made to differ.
type variety struct {
	shortestOpening, longestOpening int
	randomMoveChance                float64
}

func varietyOf(s *sample) variety {
	longest := int(math.Log(differentOpenings) / math.Log(float64(max(2, s.usualMoves))))
	v := variety{shortestOpening: longest / 3, longestOpening: min(longest, s.usualLength/openingShare)}
	v.shortestOpening = min(v.shortestOpening, v.longestOpening)
	v.randomMoveChance = min(mostRandomMoves, randomMovesInAGame/float64(max(1, s.usualLength)))
	return v
}

// Episode is a game with the searches that were made in it.
type Episode []Step

// Step is one move of an episode, with the score of the position before it.
type Step struct {
	Move  game.Move
	Score int  // for the side to move
	Best  bool // the move is the one that the search chose
	Exact bool // the score is the result of perfect play

	Problem uint32 // of an episode's first step: the number of its start
}

// seat is one thread's game and players.
type seat struct {
	game              game.Game
	learner, opponent game.Player
}

// selfPlay is what it takes to play numbered games.
type selfPlay struct {
	game              game.Game
	learner, opponent game.NewPlayer
	ownOpponent       bool      // the opponent is an earlier model, whose scores are used as they are
	given             []Episode // games that are only searched, not played
	seed              uint64
	threads           int
	variety
	spars  bool            // some games are sparring
	bound  float32         // that scores are squashed within, if the model is logistic
	played func(games int) // told how many are done, after each; it may be nil
}

func (d *Discovery) selfPlay(learner, earlier game.NewPlayer) selfPlay {
	s := selfPlay{
		game: d.options.Game, learner: learner, opponent: d.options.Opponent, ownOpponent: d.options.Opponent == nil,
		seed: d.Settings.Seed, threads: d.options.Threads, variety: varietyOf(d.Pool.sample), played: d.options.Played, given: d.given,
	}
	if d.schedule.trainsTables(len(d.Log)) { // the last cycle made the model
		s.bound = d.tabulator.bound
	}
	s.spars = s.ownOpponent && d.schedule.trainsTables(len(d.Log)+1) && d.Pool.sample.outcomes > fewOutcomes
	if s.ownOpponent {
		s.opponent = earlier
	}
	return s
}

// play plays the games numbered from first up to end, or as many as fit in some time. The learner
// takes each role in turn.
func (s selfPlay) play(ctx context.Context, first, end int, allowed time.Duration) (episodes []Episode, err error) {
	began := time.Now()
	seats := make([]*seat, harness.Threads(s.threads))
	for i := range seats {
		t := &seat{game: s.game.Clone()}
		seats[i] = t
		if t.learner, err = s.learner(); err != nil {
			return nil, err
		}
		if t.opponent, err = s.opponent(); err != nil {
			return nil, err
		}
		if closer, ok := t.opponent.(io.Closer); ok {
			defer func() { err = errors.Join(err, closer.Close()) }()
		}
	}
	var done atomic.Int64
	for next := first; next < end; next += gamesAtOnce {
		some, err := harness.MapWith(ctx, min(gamesAtOnce, end-next), seats, func(t *seat, i int) (Episode, error) {
			if next+i >= first+fewestGames && time.Since(began) > allowed {
				return nil, nil
			}
			if s.played != nil {
				defer func() { s.played(first + int(done.Add(1))) }()
			}
			return s.episode(ctx, t, next+i)
		})
		if err != nil {
			return nil, err
		}
		if late := slices.IndexFunc(some, func(e Episode) bool { return e == nil }); late >= 0 {
			return append(episodes, some[:late]...), nil
		}
		episodes = append(episodes, some...)
	}
	return episodes, nil
}

func (s selfPlay) episode(ctx context.Context, t *seat, number int) (Episode, error) {
	if s.given != nil {
		return searchAgain(ctx, t.game, t.learner, s.given[number])
	}
	rng, rules := harness.Rand(s.seed, "self-play", number), t.game.Rules()
	record := game.DrawProblem(t.game, rng)
	opening := s.shortestOpening + rng.IntN(s.longestOpening-s.shortestOpening+1)
	sparring := s.spars && number/2%sparringOneIn == 0
	if sparring {
		opening = s.shortestOpening / 2
	}
	var episode Episode
	forget(t.learner)
	forget(t.opponent)
	for moves := t.game.Moves(record.Last(), nil); len(moves) > 0; moves = t.game.Moves(record.Last(), moves[:0]) {
		learnersTurn := rules.Mover(record.Last()) == number%rules.Players()
		searcher := t.learner
		if !learnersTurn && s.ownOpponent {
			searcher = t.opponent
		}
		choice, err := searcher.Choose(ctx, record)
		if err != nil {
			return nil, err
		}
		if s.bound > 0 && !choice.Exact {
			choice.Score = int(ltu.Squash(float32(choice.Estimate), s.bound*game.Unit))
		}
		move := choice.Move
		if t.game.Turn(record.Last()) == game.Chance || len(episode) < opening || rng.Float64() < s.randomMoveChance {
			move = game.DrawMove(t.game, record.Last(), moves, rng)
		} else if !learnersTurn && !s.ownOpponent {
			reply, err := t.opponent.Choose(ctx, record)
			if err != nil {
				return nil, err
			}
			move = reply.Move
		} else if sparring {
			if move, err = spar(ctx, t, record, moves, learnersTurn); err != nil {
				return nil, err
			}
		}
		episode = append(episode, Step{move, choice.Score, move == choice.Move, choice.Exact, record.Problem})
		if err := record.Play(t.game, move); err != nil {
			return nil, err
		}
	}
	if len(episode) == 0 {
		return nil, rules.Errorf(theory.Terminal, "the game is over before its first move")
	}
	return episode, nil
}
