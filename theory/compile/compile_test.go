package compile_test

import (
	"errors"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
)

// query reads "[Vars], Conditions".
func query(text string) compile.Query {
	term := testgame.Must(theory.ParseTerm(text))
	return compile.Query{Vars: theory.VarNames(term.Args[0]), Conditions: testgame.Must(theory.Conditions(term.Args[1]))}
}

// runListing returns one count of a listing.
func runListing(l compile.Listing, s compile.State, count int) (total int) {
	registers := append(slices.Clone(s), make([]uint64, len(l.Gates))...)
	read := func(o compile.Operand) uint64 {
		word := bits.RotateLeft64(registers[o.Register], o.Rotate)
		if o.Inverted {
			word = ^word
		}
		return word & o.Lanes
	}
	for i, operands := range l.Gates {
		for _, o := range operands {
			registers[i] |= read(o)
		}
	}
	for _, o := range l.Counts[count] {
		total += bits.OnesCount64(read(o))
	}
	return total
}

func TestEveryFormAgreesWithTheInterpreter(t *testing.T) {
	for source, queries := range map[string][]string{
		testgame.Othello(t): {
			`[S], legal_move(Player, S)`,
			`[M], legal(Opponent, M)`,
			`[A, B, D], span(A, B, D, Player), A \= B`,
			`[S], \+ flips(Opponent, _, S), owns(Player, S)`,
			`[S], square(S), \+ (neighbor(S, _, N), \+ owns(Player, N))`,
			`[S], (blank(S) ; owns(Player, S), neighbor(S, e, _) ; S = d4)`,
			`[A, B], symmetric([A, B], [a1, b2]), blank(A), \+ owns(Opponent, B)`,
			`[S], owns(Player, S), count([N], (neighbor(S, _, N), blank(N)), K), K mod 2 =:= 1`,
			`[X], cell(S, X, Y), Y > X, owns(Player, S)`,
			`[], turn(Player), Player = x`,
			`[F], next(Player, d3, F)`,
			`[], win(Player)`,
			`[S], blank(S), \+ (legal_move(Player, T), neighbor(T, e, U), owns(Player, U))`,
			`[S, T], symmetric([T], [d4]), owns(Player, T), blank(S)`,
		},
		testgame.Noughts: {
			`[], line(Player)`,
			`[X, Y, N, I], mark(X, Y, Player), N is 2 * X + Y, between(1, N, I)`,
			`[X, Y], free(X, Y), X2 is X + 1, run(Player, X2, Y, 1, 0, 2)`,
			`[M], legal(Player, M), M \= put(_, 2)`,
			`[P], payoff(Opponent, P), P > 0`,
			`[I], aggregate_all(count, mark(_, _, Player), N), between(1, N, I)`,
			`[I], aggregate_all(sum(X - 2 * Y), mark(X, Y, Player), N), between(-20, N, I)`,
			`[Y, I], index(Y), aggregate_all(max(X), free(X, Y), N), between(1, N, I)`,
			`[I], aggregate_all(min(X + Y), mark(X, Y, Opponent), N), between(1, N, I)`,
			`[I], aggregate_all(sum(X), X, mark(X, _, Player), N), between(1, N, I)`,
		},
		testgame.Ferry: {
			`[S], reached(Player, S)`,
			`[S], open(S), beside(S, T), holds(Player, T), \+ reached(Player, T)`,
			`[S, T], holds(Player, S), beside(S, T), holds(Opponent, T)`,
		},
	} {
		g := testgame.Compile(source)
		rules, states := g.Rules(), testgame.States(t, g, 5)
		c, in := rules.NewCompiler(), theory.NewInterpreter(rules.Theory, rules.Symmetries)
		for _, s := range states {
			if err := in.SetState(rules.Describe(s)); err != nil {
				t.Fatal(err)
			}
			for _, text := range queries {
				q := query(text)
				count := testgame.Must(c.Count(q, compile.MaxWork))
				var counts compile.Counts
				c.Circuit(count.Terms).Run(rules.NewBatch(append(slices.Repeat(states, 110), s)), &counts)
				kernel := c.Kernel(compile.Outputs{Counts: count.Terms[:]})
				registers := append(slices.Clone(s), make([]uint64, kernel.Registers())...)
				kernel.Run(registers)
				counter := kernel.Vectorize()
				quads := append(slices.Clone(s), make([]uint64, counter.Registers())...)
				counter.Run(quads)
				for role := range compile.Roles {
					sides := theory.Bindings{compile.Player: rules.Roles[role], compile.Opponent: rules.Roles[1-role]}
					want := len(testgame.Must(in.Solve(t.Context(), theory.ListOf(theory.Vars(q.Vars)...), sides.ReplaceAll(q.Conditions)...)))
					batch := counts.Own
					if role != rules.Mover(s) {
						batch = counts.Other
					}
					got := []int{int(batch[len(batch)-1]), kernel.Count(registers, role), int(quads[counter.Result(role)]), len(c.Counted(count, role, s)), runListing(kernel.Listing(), s, role)}
					if slices.Min(got) != want || slices.Max(got) != want {
						t.Errorf("%s for %s: circuit, kernel, vector kernel, gates and listing give %v, and the interpreter %d", text, rules.Roles[role], got, want)
					}
				}
			}
		}
	}
}

// The first round alone has more tuples than a round is allowed before only changes are followed.
func TestAWideRecursionKeepsItsFirstRound(t *testing.T) {
	rules := testgame.Compile(testgame.Noughts + `
		up(A, B, 0) :- between(1, 70, A), between(1, 70, B).
		up(A, B, N) :- up(A, B, M), succ(M, N), N < 2.`).Rules()
	if got := testgame.Must(rules.NewCompiler().Count(query("[A, B, N], up(A, B, N)"), compile.MaxWork)).Most(); got != 2*70*70 {
		t.Errorf("%d answers", got)
	}
}

func TestCostDoesNotDependOnEarlierClauses(t *testing.T) {
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	cost := func(c *compile.Compiler, text string) int {
		count := testgame.Must(c.Count(query(text), compile.MaxWork))
		return c.Kernel(compile.Outputs{Counts: count.Terms[:]}).Operations()
	}
	const clause = `[S], owns(Player, S), neighbor(S, _, N), blank(N), \+ legal_move(Opponent, N)`
	used := rules.NewCompiler()
	cost(used, `[N], blank(N), neighbor(S, _, N), flips(Player, N, S)`)
	used.Recycle()
	cost(used, `[S, N], blank(N), neighbor(S, _, N), owns(Player, S)`)
	if got, want := cost(used, clause), cost(rules.NewCompiler(), clause); got != want {
		t.Errorf("%d operations after other clauses, %d alone", got, want)
	}
}

func TestSymmetriesComeFromTheRules(t *testing.T) {
	const square = "square(Square) :- cell(Square, _, _)"
	for _, c := range []struct {
		source string
		size   int
		of     string
		orbit  string
	}{
		{testgame.Othello(t), 8, "b1", "a2 a7 b1 b8 g1 g8 h2 h7"},
		{testgame.Othello(t), 8, "ne", "ne nw se sw"},
		{testgame.Othello(t, square, square+`, Square \= c3`), 2, "b1", "a2 b1"},
		{testgame.Othello(t, "bs(Square, _, Player).", `bs(Square, _, Player), Square \= b1.`), 1, "a1", "a1"},
		{testgame.Ferry, 2, "a5", "a5 c5"},
	} {
		symmetries := testgame.Compile(c.source).Rules().Symmetries
		var orbit []string
		for n := range symmetries.Len() {
			orbit = append(orbit, symmetries.Apply(n, []theory.Term{theory.Make(c.of)})[0].Name)
		}
		slices.Sort(orbit)
		if got := strings.Join(slices.Compact(orbit), " "); symmetries.Len() != c.size || got != c.orbit {
			t.Errorf("%d symmetries take %s to %s; want %d and %s", symmetries.Len(), c.of, got, c.size, c.orbit)
		}
	}
}

func TestRulesThatNeverEnd(t *testing.T) {
	for rule, want := range map[string]string{
		"deep(z). deep(f(X, X)) :- deep(X).":          "limit of 10000 parts",
		"deep(X) :- between(1, 1000000000, X).":       "too many steps",
		"deep(1) :- up(1). up(N) :- M is N+1, up(M).": "does it ever end",
	} {
		rules := testgame.Compile(testgame.Noughts + rule).Rules()
		_, err := rules.NewCompiler().Count(query("[X], deep(X)"), compile.MaxWork)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "test.pl:") {
			t.Errorf("%s: got %v, want a place and %q", rule, err, want)
		}
	}
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	if _, err := rules.NewCompiler().Count(query("[A, B, C], blank(A), blank(B), blank(C)"), 10_000); !errors.Is(err, compile.ErrTooLarge) {
		t.Errorf("a clause past its budget: got %v", err)
	}
}
