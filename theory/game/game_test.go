package game_test

import (
	"slices"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

func TestNoughtsAndCrossesHasItsKnownNumberOfGames(t *testing.T) {
	g := testgame.Compile(testgame.Noughts)
	memo := map[uint64]int{}
	var games func(s game.State) int
	games = func(s game.State) int {
		if memo[s[0]] == 0 {
			for _, m := range g.Moves(s, nil) {
				next := make(game.State, len(s))
				if err := g.Play(s, m, next); err != nil {
					t.Fatal(err)
				}
				memo[s[0]] += games(next)
			}
		}
		return max(1, memo[s[0]])
	}
	if got := games(g.Rules().Start); got != 255168 {
		t.Errorf("%d games, want 255168", got)
	}
}

// noise scores each state arbitrarily.
type noise struct{}

func (noise) Score(s game.State) int { return int(theory.Mix(s[0], 0)%1001) - 500 }

func plainMinimax(g game.Game, s game.State, depth int) int {
	moves := g.Moves(s, nil)
	switch {
	case len(moves) == 0:
		return testgame.Must(g.Payoff(s))
	case len(moves) == 1:
		depth++
	case depth == 0:
		return noise{}.Score(s)
	}
	var scores []int
	for _, m := range moves {
		r := &game.Record{States: []game.State{s}}
		if err := r.Play(g, m); err != nil {
			panic(err)
		}
		scores = append(scores, -plainMinimax(g, r.Last(), depth-1))
	}
	return slices.Max(scores)
}

func TestAlphaBetaEqualsPlainMinimax(t *testing.T) {
	g := testgame.Compile(testgame.Noughts)
	for i, s := range testgame.States(t, g, 40) {
		if len(g.Moves(s, nil)) < 2 {
			continue
		}
		depth := 1 + i%4
		choice := testgame.Must(game.NewMinimax(g, noise{}, game.Limits{Depth: depth}).Choose(t.Context(), &game.Record{States: []game.State{s}}))
		if want := plainMinimax(g, s, depth); choice.Score != want {
			t.Errorf("depth %d in %v: got %d, want %d", depth, g.Rules().Describe(s), choice.Score, want)
		}
	}
	whole := testgame.Must(game.NewMinimax(g, noise{}, game.Limits{Depth: 9}).Choose(t.Context(), game.NewRecord(g)))
	if whole.Score != 0 || !whole.Exact {
		t.Errorf("the game is a draw, but a full search says %+v", whole)
	}
}
