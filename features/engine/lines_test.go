package engine_test

import (
	"testing"

	"zenith/features"
	"zenith/features/engine"
	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/othello"
	"zenith/theory/game"
)

// mobility returns the engine of a model that counts legal moves, at some weight each.
func mobility(g game.Game, weight int) *engine.Engine {
	moves := testgame.Must(features.ParseClause(g.Rules().Theory, "count([M], legal(Player, M), Value)"))
	return testgame.Must(engine.New(g, &features.Model{Rules: g.Rules(), Phases: []int{0}, Offsets: []int{70}, Features: []*features.Feature{
		{Name: "moves", Clause: moves, Weights: []features.Weight{{Own: weight, Other: -weight * 7 / 9}}},
	}}))
}

func TestTheBestLineIsThePlayersMove(t *testing.T) {
	for _, g := range []game.Game{testgame.Must(othello.Standard(testgame.Must(game.Load("othello")).Rules())), testgame.Compile(testgame.Noughts)} {
		e := mobility(g, 900)
		finder := e.LineFinder()
		for seed := range 3 {
			whole, limits := testgame.Must(game.RandomGame(t.Context(), g, harness.Rand(1, "lines", seed))), game.Limits{Depth: 1 + seed, Exact: 3 * seed}
			for ply := range whole.Moves {
				r := whole.Prefix(ply)
				lines, want := testgame.Must(finder.Lines(t.Context(), r, limits)), testgame.Must(e.Search(limits).Choose(t.Context(), r))
				if legal := g.Moves(r.Last(), nil); len(lines) != len(legal) {
					t.Fatalf("%d lines for %d moves", len(lines), len(legal))
				}
				if best := lines[0]; best.Moves[0] != want.Move || best.Score != want.Score && best.Score != g.Kind().ShortOfAWin(want.Score) {
					t.Errorf("%+v after %v: the best line is %+v, and the player chooses %+v", limits, r.Moves, best, want)
				}
			}
		}
	}
}

func TestNoEstimatePassesThePayoffOfAWin(t *testing.T) {
	g := testgame.Must(game.Load("connect-four"))
	r := game.NewRecord(g)
	for _, column := range []int{5, 1, 3, 4, 5, 2, 2, 3, 3, 2, 2, 4, 3, 1, 5} { // only the sixth column stops four
		for _, m := range g.Moves(r.Last(), nil) {
			if int(m)%g.Rules().Board.Width == column {
				testgame.Must(0, r.Play(g, m))
			}
		}
	}
	for _, weight := range []int{90_000, -90_000} {
		lines := testgame.Must(mobility(g, weight).LineFinder().Lines(t.Context(), r, game.Limits{Depth: 3}))
		if best := lines[0]; len(r.Moves) != 15 || int(best.Moves[0])%g.Rules().Board.Width != 5 || max(best.Score, -best.Score) >= game.Unit {
			t.Errorf("weight %d: the best line is %+v", weight, best)
		}
		for _, l := range lines[1:] {
			if l.Score != -game.Unit || !l.Over || !l.Exact {
				t.Errorf("weight %d: %+v should lose", weight, l)
			}
		}
	}
}
