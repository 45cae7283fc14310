package compile_test

import (
	"math/rand/v2"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory/compile"
)

func TestProveEqual(t *testing.T) {
	c := testgame.Compile(testgame.Othello(t)).Rules().NewCompiler()
	const moves = `[S], legal_move(Player, S)`
	for _, pair := range []struct {
		a, b  string
		equal bool
	}{
		{moves, `[T], bs(T, _, Player)`, true},
		{moves, `[S], legal_move(Player, S), blank(S)`, true},
		{moves, `[S], flips(Player, S, _)`, true},
		{moves, `[S], legal(Player, S), S \= pass`, true},
		{`[S], owns(Player, S), neighbor(S, e, N), blank(N)`, `[N], blank(N), neighbor(N, w, S), owns(Player, S)`, true},
		{`[S], owns(Player, S), member(S, [a1, b1])`, `[N], count([S], (member(S, [b1, a1]), owns(Player, S)), M), between(1, M, N)`, true},
		{`[], turn(Player)`, `[], \+ turn(Opponent)`, true},
		{`[], win(Player)`, `[], end_of_game, count([S], (cell(S, X, _), X > 0, owns(Player, S)), N), discs(Opponent, M), M < N`, true},
		{moves, `[S], legal_move(Opponent, S)`, false},
		{moves, `[S], legal_move(Player, S), count([T], owns(Opponent, T), N), count([U], owns(Player, U), M), \+ (N < 3, M > 20)`, false},
		{`[], \+ owns(Opponent, _), owns(Player, _)`, `[], fail`, false},
	} {
		a, b := testgame.Must(c.Count(query(pair.a), compile.MaxWork)), testgame.Must(c.Count(query(pair.b), compile.MaxWork))
		if c.ProveEqual(a, b) != pair.equal || c.ProveEqual(b, a) != pair.equal {
			t.Errorf("%s and %s: proved equal is %v", pair.a, pair.b, !pair.equal)
		}
	}
}

// Each formula of six inputs is also kept as its truth table.
func TestProverAgreesWithTruthTables(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		p, lits, tables := compile.NewProver(1, 100), []compile.Lit{compile.False}, []uint64{0}
		for bit, table := range []uint64{0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000} {
			lits, tables = append(lits, p.Input(bit)), append(tables, table)
		}
		pick := func() (compile.Lit, uint64) {
			i := rng.IntN(len(lits))
			if rng.IntN(2) == 0 {
				return lits[i].Not(), ^tables[i]
			}
			return lits[i], tables[i]
		}
		for range 100 {
			a, x := pick()
			b, y := pick()
			c, z := pick()
			lits, tables = append(lits, p.Any(a, p.All(b, c))), append(tables, x|y&z)
			if p.Equal(a, b, c) != ((x^y)&z == 0) || p.Refutation != nil && ((x^y)&z)>>p.Refutation[0]&1 == 0 || p.Equal(a, b, compile.True) != (x == y) {
				t.Fatalf("wrong on %x and %x where %x", x, y, z)
			}
		}
	}
}
