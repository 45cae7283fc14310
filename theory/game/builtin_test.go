package game_test

import (
	"testing"

	"zenith/internal/testgame"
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
