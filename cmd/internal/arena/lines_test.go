package arena

import (
	"testing"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

func TestTheBestLineScoresWhatTheEngineDoes(t *testing.T) {
	for _, source := range []string{testgame.Othello(t), testgame.Noughts} {
		a := testgame.Must(ForTheory(testgame.Must(theory.New("test.pl", source))))
		moves := testgame.Must(features.ParseClause(a.Rules().Theory, "count([M], legal(Player, M), Value)"))
		m := &features.Model{Rules: a.Rules(), Phases: []int{0}, Offsets: []int{70}, Features: []*features.Feature{
			{Name: "moves", Clause: moves, Weights: []features.Weight{{Own: 900, Other: -700}}},
		}}
		foresight, stakes := testgame.Must(a.Foresight(m)), a.Game.Kind().Stakes
		for seed := range 3 {
			whole, limits := testgame.Must(game.RandomGame(t.Context(), a.Game, harness.Rand(1, "lines", seed))), game.Limits{Depth: 1 + seed, Exact: 3 * seed}
			engine := testgame.Must(testgame.Must(a.Engine(m, limits))())
			for ply := range whole.Moves {
				r := whole.Prefix(ply)
				lines := testgame.Must(foresight.Lines(t.Context(), r, limits))
				if legal := a.Game.Moves(r.Last(), nil); len(lines) != len(legal) {
					t.Fatalf("%d lines for %d moves", len(lines), len(legal))
				}
				if want := testgame.Must(engine.Choose(t.Context(), r)).Score; len(lines) > 1 && max(-stakes, min(stakes, lines[0].Score)) != want {
					t.Errorf("%+v after %v: the best line is %+v, and the engine scores %d", limits, r.Moves, lines[0], want)
				}
			}
		}
	}
}
