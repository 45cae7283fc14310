package bench

import (
	"path/filepath"
	"testing"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/players"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
	"zenith/theory/gdl"
)

func TestPlayoutsRunCompiledAndInSWIProlog(t *testing.T) {
	p, err := comparePlayouts(t.Context(), testenv.Program(t, "swipl"), testgame.Must(game.Load("tic-tac-toe")), 10*time.Millisecond)
	if err != nil || p.Compiled <= 0 || p.Prolog <= 0 {
		t.Errorf("%+v, %v", p, err)
	}
}

// A search of three plies that knows nothing walks into forks.
func TestLossesFindsTheForks(t *testing.T) {
	a := testgame.Must(arena.Open("tic-tac-toe"))
	player := testgame.Must(testgame.Must(players.Players(t.Context(), a, players.Entrant{Name: players.Greedy}, theoryLimits, 1))())
	perfect := testgame.Must(testgame.Must(players.Players(t.Context(), a, players.Entrant{Name: players.Greedy}, game.Limits{Depth: 9}, 1))())
	if blind, none := testgame.Must(losses(t.Context(), a, player)), testgame.Must(losses(t.Context(), a, perfect)); blind == 0 || none != 0 {
		t.Errorf("three plies lose %d games, and nine lose %d", blind, none)
	}
}

func BenchmarkPlayouts(b *testing.B) {
	swipl := testenv.Program(b, "swipl")
	for _, name := range append(theory.Names(), testgame.Must(filepath.Glob(filepath.Join(testenv.Data(b, "gdl"), "*.kif")))...) {
		b.Run(filepath.Base(name), func(b *testing.B) {
			g := testgame.Must(game.New(testgame.Must(gdl.Load(name))))
			if g.Rules().Solo {
				b.Skip("it has one player")
			}
			p := testgame.Must(comparePlayouts(b.Context(), swipl, g, playoutTime))
			b.ReportMetric(p.Compiled, "moves/s")
			b.ReportMetric(p.Compiled/p.Prolog, "times-SWI")
		})
	}
}
