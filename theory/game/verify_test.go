package game_test

import (
	"strings"
	"testing"

	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// impostor plays by other rules than those that it shows.
type impostor struct {
	game.Game
	shown game.Game
}

func (i impostor) Rules() *compile.Rules { return i.shown.Rules() }

func TestVerifyStopsAtADifference(t *testing.T) {
	source := testgame.Must(theory.Load("tic-tac-toe")).Source
	shown := testgame.Compile(source)
	if v, err := game.Verify(t.Context(), shown, harness.Rand(1, "test", 0), 100_000); err != nil || v.Obstacle != nil || v.Positions < 20 {
		t.Errorf("the true game gives %+v, %v", v, err)
	}
	for predicate, edit := range map[string][2]string{
		"legal/2":    {"role(Player), blank(Square).", `role(Player), blank(Square), (Square \= b2 ; count([S], blank(S), N), N < 5).`},
		"next/3":     {"next(Player, Move, owns(Player, Move)).", "next(Player, Move, owns(Player, Move)). next(Player, _, owns(Player, a1))."},
		"terminal/0": {"terminal :- win(_).", "terminal :- win(_) ; count([S], blank(S), 2)."},
		"payoff/2":   {"payoff(Player, 1)", "payoff(Player, 3)"},
	} {
		other := testgame.Compile(strings.Replace(source, edit[0], edit[1], 1))
		if _, err := game.Verify(t.Context(), impostor{other, shown}, harness.Rand(1, "test", 0), 100_000); err == nil || !strings.Contains(err.Error(), "compiled "+predicate+" wrongly") {
			t.Errorf("with another %s: got %v", predicate, err)
		}
	}
}
