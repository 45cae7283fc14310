package game_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// maze is a game drawn from a hash. A state is a number, the plies left, and whose turn it is. Lines of
// play meet, players move twice running, some moves are forced, and chance has weighted moves.
type maze struct {
	seed    uint64
	players int
	chance  bool
}

const mazeStakes = 1000

func (m maze) roll(s game.State, salt, sides uint64) int {
	return int(theory.Mix(theory.Mix(m.seed, s[0]<<8|s[1]), salt) >> 8 % sides)
}

func (m maze) Rules() *compile.Rules { return nil }
func (m maze) Clone() game.Game      { return m }
func (m maze) Turn(s game.State) int { return int(s[2]) }

func (m maze) Kind() game.Kind {
	return game.Kind{Players: m.players, Chance: m.chance, Moves: 5, Stakes: mazeStakes, Pass: game.NoMove}
}

func (m maze) Moves(s game.State, list []game.Move) []game.Move {
	if s[1] == 0 || m.roll(s, 1, 20) == 0 {
		return list
	}
	for move := range 1 + m.roll(s, 2, 5) {
		list = append(list, game.Move(move))
	}
	return list
}

func (m maze) Play(s game.State, move game.Move, next game.State) error {
	next[0], next[1] = uint64(m.roll(s, 10+uint64(move), 40)), s[1]-1
	if next[2] = uint64(m.roll(next, 3, uint64(m.players))); m.chance && s[2] != game.Chance && m.roll(next, 4, 3) == 0 {
		next[2] = game.Chance
	}
	return nil
}

func (m maze) Weights(s game.State, moves []game.Move, list []int) []int {
	for _, move := range moves {
		list = append(list, 1+m.roll(s, 20+uint64(move), 4))
	}
	return list
}

func (m maze) Payoff(s game.State) (int, error) { return (m.roll(s, 5, 5) - 2) * mazeStakes / 2, nil }
func (m maze) Score(s game.State) int           { return m.roll(s, 6, 1801) - 900 }

// value is expectiminimax with no pruning and no table.
func (m maze) value(s game.State, depth int) int {
	moves := m.Moves(s, nil)
	switch {
	case len(moves) == 0:
		return testgame.Must(m.Payoff(s))
	case len(moves) == 1 && !m.chance || s[2] == game.Chance:
		depth++
	case depth == 0:
		return m.Score(s)
	}
	scores, total, all := m.values(s, depth), 0, 0
	if s[2] != game.Chance {
		return slices.Max(scores)
	}
	for i, weight := range m.Weights(s, moves, nil) {
		total, all = total+weight*scores[i], all+weight
	}
	return total / all
}

func (m maze) values(s game.State, depth int) (scores []int) {
	for _, move := range m.Moves(s, nil) {
		next := make(game.State, len(s))
		_ = m.Play(s, move, next) // it cannot fail
		if score := m.value(next, depth-1); next[2]%game.Chance == s[2]%game.Chance {
			scores = append(scores, score)
		} else {
			scores = append(scores, -score)
		}
	}
	return scores
}

func TestAFixedDepthGivesThePlainValueInEveryKindOfGame(t *testing.T) {
	for i := range 600 {
		m := maze{uint64(i), 1 + min(1, i%3), i%2 == 0}
		start, depth := game.State{0, uint64(4 + i%7), uint64(i % m.players)}, 1+i%8
		if m.chance && i%10 == 0 {
			start[2] = game.Chance
		}
		r, want := &game.Record{States: []game.State{start}}, m.value(start, depth)
		search := game.NewSearch(m, func() game.Evaluator { return m }, game.Limits{Depth: depth, Threads: 1 + i%3})
		got := testgame.Must(search.Choose(t.Context(), r))
		if got.Score != want || got.Exact && want != m.value(start, game.MaxPlies) {
			t.Fatalf("%+v at depth %d: got %+v, want %d", m, depth, got, want)
		}
		if len(m.Moves(start, nil)) < 2 || start[2] == game.Chance {
			continue
		}
		scores := m.values(start, depth)
		if _, decided := got.PliesToWin(); !decided && int(got.Move) != slices.Index(scores, want) {
			t.Fatalf("%+v at depth %d: chose %d among %v", m, depth, got.Move, scores)
		}
		for _, c := range testgame.Must(search.ScoreMoves(t.Context(), r, game.Limits{Depth: depth})) {
			if c.Score != scores[c.Move] {
				t.Fatalf("%+v at depth %d: got %+v, want %v", m, depth, c, scores)
			}
		}
	}
}

type hashed struct{}

func (hashed) Score(s game.State) int {
	return int(theory.Mix(s[0], s[len(s)-1]+s[len(s)/2])%401) - 200
}

func TestWhatASelectiveSearchCallsExactIsSo(t *testing.T) {
	g, proven := testgame.Compile(testgame.Noughts), 0
	selective, full := game.NewMinimax(g, hashed{}, game.Limits{Nodes: 3000}), game.NewMinimax(g, hashed{}, game.Limits{Depth: 9})
	selective.SetCalibration(game.UniformCalibration(50))
	for seed := range 20 {
		whole := testgame.Must(game.RandomGame(t.Context(), g, harness.Rand(1, "selective", seed)))
		for ply := range whole.Moves {
			got, want := testgame.Must(selective.Choose(t.Context(), whole.Prefix(ply))), testgame.Must(full.Choose(t.Context(), whole.Prefix(ply)))
			if got.Exact && got.Score != want.Score {
				t.Fatalf("after %v: got %+v, want %+v", whole.Moves[:ply], got, want)
			} else if got.Exact {
				proven++
			}
		}
	}
	if proven < 60 {
		t.Errorf("only %d scores were exact", proven)
	}
}

// pieces scores Breakthrough by its two sides' pawns.
type pieces struct{ game.Game }

func (p pieces) Score(s game.State) (lead int) {
	rules := p.Rules()
	for _, fact := range rules.Facts {
		if fact.Cell >= 0 && s.Has(fact.Bit) {
			if lead -= 100; fact.Term.Contains(rules.Roles[rules.Mover(s)].Equal) {
				lead += 200
			}
		}
	}
	return lead
}

func TestQuiescenceSeesTheRecapture(t *testing.T) {
	g := testgame.Must(game.Load("breakthrough"))
	r := game.NewRecord(g)
	for _, name := range []string{"move(a2, a3)", "move(b7, b6)", "move(a3, a4)", "move(h7, h6)", "move(a4, a5)", "move(h6, h5)"} {
		moves := g.Moves(r.Last(), nil)
		testgame.Must(0, r.Play(g, moves[slices.IndexFunc(moves, func(m game.Move) bool { return game.MoveName(g.Rules(), m) == name })]))
	}
	for selective, want := range map[bool]int{false: 100, true: 0} { // a5 takes b6, and is taken
		if got := testgame.Must(game.NewMinimax(g, pieces{g}, game.Limits{Depth: 1, Selective: selective}).Choose(t.Context(), r)); got.Score != want {
			t.Errorf("selective %v: %+v, want a score of %d", selective, got, want)
		}
	}
}

func TestALimitInNodesRepeatsAfterOtherGames(t *testing.T) {
	g := testgame.Must(game.Load("breakthrough"))
	play := func(player game.Player, seed int) []game.Move {
		r := testgame.Must(game.RandomGame(t.Context(), g, harness.Rand(1, "nodes", seed))).Prefix(4)
		testgame.Must(r.Finish(t.Context(), g, [compile.Roles]game.Player{player, player}))
		return r.Moves
	}
	fresh, used := game.NewMinimax(g, hashed{}, game.Limits{Nodes: 500}), game.NewMinimax(g, hashed{}, game.Limits{Nodes: 500})
	play(used, 1)
	if a, b := play(fresh, 2), play(used, 2); !slices.Equal(a, b) {
		t.Errorf("a fresh search played %v, and a used one %v", a, b)
	}
}

func TestAStoppedSearchStillGivesALegalMove(t *testing.T) {
	g := testgame.Must(game.Load("breakthrough"))
	for _, limits := range []game.Limits{{Depth: 40}, {Time: time.Hour, Threads: 3}} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		got, err := game.NewSearch(g, func() game.Evaluator { return hashed{} }, limits).Choose(ctx, game.NewRecord(g))
		if cancel(); !errors.Is(err, context.DeadlineExceeded) || got.Exact || !slices.Contains(g.Moves(g.Rules().Start, nil), got.Move) {
			t.Errorf("%+v: %+v, %v", limits, got, err)
		}
	}
}
