package players

import (
	"context"
	"errors"
	"math/bits"

	"zenith/cmd/internal/arena"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// randomPlayer draws each move from the seed and the game so far, so no thread's history matters.
type randomPlayer struct {
	game game.Game
	seed uint64
}

func (p randomPlayer) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	seed := p.seed + uint64(r.Problem)
	for _, move := range r.Moves {
		seed = theory.Mix(seed, uint64(move))
	}
	return game.Random{Game: p.game, Rand: harness.Rand(seed, "random player", len(r.Moves))}.Choose(ctx, r)
}

// material is the greedy baseline of any game. It counts each side's pieces.
type material struct {
	rules  *compile.Rules
	pieces [compile.Roles]game.State
	sign   int // -1 where it is better to have fewer
}

// newMaterial plays some random games to see whether the rules reward more pieces or fewer.
func newMaterial(ctx context.Context, g game.Game) (material, error) {
	const games = 32
	rules := g.Rules()
	m := material{rules: rules, sign: 1}
	for role, name := range rules.Roles {
		m.pieces[role] = make(game.State, rules.Words)
		for _, fact := range rules.Facts {
			if fact.Bit != rules.TurnBits[role] && fact.Term.Contains(name.Equal) {
				m.pieces[role].Set(fact.Bit)
			}
		}
	}
	agreement := 0
	for i := range games {
		record, err := game.RandomGame(ctx, g, harness.Rand(0, "greedy", i))
		if err != nil {
			return m, err
		}
		payoff, err := g.Payoff(record.Last())
		if err != nil {
			return m, err
		}
		agreement += payoff / game.Unit * m.Score(record.Last())
	}
	if agreement < 0 {
		m.sign = -1
	}
	return m, nil
}

func (m material) Score(s game.State) int {
	mover, lead := m.rules.Mover(s), 0
	for i, word := range s {
		lead += bits.OnesCount64(word&m.pieces[mover][i]) - bits.OnesCount64(word&m.pieces[1-mover][i])
	}
	return m.sign * lead * game.Unit
}

// standing is the greedy baseline of one player. It takes a state for what payoff/2 gives there.
type standing struct{ game.Scorer }

// Score counts a state that has no payoff yet as zero.
func (s standing) Score(state game.State) int {
	score, _ := s.Standing(state)
	return score
}

// greedyPlayers search with the count of pieces, or with the payoff itself if they play alone.
func greedyPlayers(ctx context.Context, a *arena.Arena, limits game.Limits) (game.NewPlayer, error) {
	if a.Standard() {
		return searches(a.Game, a.Bitboards.StateEvaluators(othello.Greedy), limits), nil
	}
	if a.Game.Kind().Players > 1 {
		eval, err := newMaterial(ctx, a.Game.Clone())
		return searches(a.Game, func() game.Evaluator { return eval }, limits), err
	}
	if w, err := game.BatchProblemOf(a.Game); err != nil || w != nil {
		return func() (game.Player, error) { return w.Scanner(a.Game.Clone(), w.Simulator()), nil }, err
	}
	if _, ok := a.Game.(game.Scorer); !ok {
		return nil, errors.New(Greedy + " needs a payoff before the end of the game")
	}
	return searches(a.Game, func() game.Evaluator { return standing{a.Game.Clone().(game.Scorer)} }, limits), nil
}
