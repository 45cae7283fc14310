package game_test

import (
	"slices"
	"strings"
	"testing"

	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// The counts are the published ones, or for Hex those of choosing cells in turn.
func TestBuiltInGamesHaveTheirPerftAndSymmetries(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles six games")
	}
	for _, c := range []struct {
		name                      string
		depth, leaves, symmetries int
		alike                     bool
	}{
		{"tic-tac-toe", 9, 255168, 8, true},
		{"connect-four", 7, 823536, 2, true},
		{"breakthrough", 4, 256036, 4, false},
		{"hex", 3, 49 * 48 * 47, 4, false},
		{"othello-6x6", 6, 7604, 8, true},
		{"othello-10x10", 6, 8200, 8, true},
	} {
		g := testgame.Must(game.Load(c.name))
		if got := g.Rules().Symmetries.Len(); got != c.symmetries || game.RolesAlike(g) != c.alike {
			t.Errorf("%s has %d symmetries, and its roles are alike: %v", c.name, got, game.RolesAlike(g))
		}
		if got := testgame.Perft(g, g.Rules().Start, c.depth); got != c.leaves {
			t.Errorf("%s has %d leaves at depth %d, want %d", c.name, got, c.depth, c.leaves)
		}
	}
}

func TestMCTSHoldsPerfectPlayAndBeatsRandom(t *testing.T) {
	g := testgame.Must(game.Load("tic-tac-toe"))
	perfect := game.NewMinimax(g.Clone(), noise{}, game.Limits{Depth: 9})
	tree := &game.MCTS{Game: g.Clone(), Seed: 1, Playouts: 3000}
	for _, players := range [][2]game.Player{{tree, perfect}, {perfect, tree}} {
		if score := testgame.Must(game.NewRecord(g).Finish(t.Context(), g, players)); score != 0 {
			t.Errorf("perfect play and MCTS ended at %d", score)
		}
	}
	if score := testgame.Must(game.NewRecord(g).Finish(t.Context(), g, [2]game.Player{tree, &game.MCTS{Game: g.Clone(), Playouts: 1}})); score <= 0 {
		t.Errorf("MCTS scored %d against one playout a move", score)
	}
}

// Moves and Payoff take shortcuts: shallow recursions, half of the test for the end, and remembered payoffs.
func TestShortcutsAgreeWithTheRulesGateByGate(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles large rules")
	}
	const snake = "a1 g1 a2 g2 b2 g3 c2 g4 d2 g5 e2 g6 e3 g7 e4 f1 d4 f2 c4 f3 b4 f4 a4 f5 a5 f6 a6 f7 b6 b1 c6 c1 d6 d1 d7"
	for name, opening := range map[string]string{"hex": snake, "connect-four": "", "othello-6x6": ""} {
		g := testgame.Must(game.Load(name))
		rules, rng := g.Rules(), harness.Rand(1, name, 0)
		c := rules.NewCompiler()
		over := testgame.Must(c.Answers(theory.Terminal.Goal()))[0].When
		payoffs := testgame.Must(c.Answers(theory.Make(theory.Payoff.Name, theory.Var("Role"), theory.Var("Points"))))
		names := strings.Fields(opening)
		for range 60 {
			r := game.NewRecord(g)
			for moves := g.Moves(r.Last(), nil); len(moves) > 0; {
				move := moves[rng.IntN(len(moves))]
				if len(names) > 0 {
					move, names = game.Move(slices.IndexFunc(rules.Moves, theory.Make(names[0]).Equal)), names[1:]
				}
				if err := r.Play(g, move); err != nil {
					t.Fatal(err)
				}
				if moves = g.Moves(r.Last(), nil); c.Holds([]compile.Lit{over}, r.Last())[0] != (len(moves) == 0) {
					t.Fatalf("%s has %d moves after %v", name, len(moves), r.Moves)
				}
			}
			var when []compile.Lit
			for _, p := range payoffs {
				when = append(when, p.When)
			}
			got := testgame.Must(g.Payoff(r.Last()))
			for i, holds := range c.Holds(when, r.Last()) {
				if p := payoffs[i].Args; holds && rules.Role(p[0]) == rules.Mover(r.Last()) && got != int(p[1].Int)*game.Unit {
					t.Fatalf("%s scores %d after %v, for a payoff of %s", name, got, r.Moves, p[1])
				}
			}
		}
	}
}
