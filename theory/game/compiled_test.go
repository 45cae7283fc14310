package game_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

var forms = []game.Form{game.Fastest, game.SolverOnly, game.KernelsOnly}

// example reads a theory of testdata, with each old string replaced by the next.
func example(name string, oldNew ...string) string {
	return strings.NewReplacer(oldNew...).Replace(string(testgame.Must(os.ReadFile("testdata/" + name + ".pl"))))
}

func load(source string) (*compile.Rules, error) {
	return compile.LoadWith(testgame.Must(theory.New("t.pl", source)), theory.Symmetries{})
}

func sorted(terms []theory.Term) string {
	var texts []string
	for _, term := range terms {
		texts = append(texts, term.String())
	}
	slices.Sort(texts)
	return strings.Join(texts, " ")
}

// agreeWithTheInterpreter plays a game in each form, at random after some opening moves.
func agreeWithTheInterpreter(t *testing.T, rules *compile.Rules, opening []string, plies int) {
	t.Helper()
	var games []game.Game
	for _, form := range forms {
		games = append(games, testgame.Must(game.CompileAs(rules, form)))
	}
	in, x := theory.NewInterpreter(rules.Theory, rules.Symmetries), theory.Var("X")
	ask := func(p theory.Predicate, args ...theory.Term) []theory.Term {
		return testgame.Must(in.Solve(t.Context(), x, theory.Make(p.Name, append(args, x)...)))
	}
	s, rng := rules.Start, harness.Rand(1, "test", 0)
	for ply := range plies {
		if err := in.SetState(rules.Describe(s)); err != nil {
			t.Fatal(err)
		}
		mover := rules.RoleName(rules.ToMove(s))
		var legal, after []theory.Term
		var move theory.Term
		var score int
		if len(testgame.Must(in.Solve(t.Context(), mover, theory.Terminal.Goal()))) > 0 {
			side := rules.Mover(s)
			score = int(ask(theory.Payoff, rules.Roles[side])[0].Int-ask(theory.Payoff, rules.Roles[1-side])[0].Int) * game.Unit / 2
		} else {
			legal = ask(theory.Legal, mover)
			if move = legal[rng.IntN(len(legal))]; ply < len(opening) {
				move = theory.Make(opening[ply])
			}
			after = ask(theory.Next, mover, move)
		}
		next := make(game.State, len(s))
		for i, g := range slices.Repeat(games, 2) { // the solver answers the first time, and then any kernel
			var moves []theory.Term
			for _, m := range g.Moves(s, nil) {
				moves = append(moves, rules.Moves[m])
			}
			if sorted(moves) != sorted(legal) {
				t.Fatalf("game %d, ply %d: the moves are %v, want %v", i, ply, moves, legal)
			}
			if legal == nil {
				if got := testgame.Must(g.Payoff(s)); got != score {
					t.Errorf("game %d: the score is %d, want %d", i, got, score)
				}
			} else if err := g.Play(s, game.Move(slices.IndexFunc(rules.Moves, move.Equal)), next); err != nil || sorted(rules.Describe(next)) != sorted(after) {
				t.Fatalf("game %d, ply %d: after %s come %v and %v, want %v", i, ply, move, rules.Describe(next), err, after)
			}
		}
		if s = next; legal == nil {
			return
		}
	}
}

func TestEveryFormAgreesWithTheInterpreterMoveForMove(t *testing.T) {
	for name, c := range map[string]struct {
		source, opening string
		plies           int
	}{
		"othello": {testgame.Othello(t), "d3 c3 b3 b2 f5 a3 a1 c1", 12}, // the shortest game that has a pass
		"noughts": {testgame.Noughts, "", 100},
		"ferry":   {testgame.Ferry, "", 100},
		"nim":     {example("nim"), "", 100},
		"pig":     {example("pig"), "", 100},
		"ataxx":   {example("ataxx", "7", "4"), "", 30},
		"kalah":   {example("kalah", "48", "12", "seeds(H, 4)", "seeds(H, 1)"), "", 100},
		// Grounding would divide by zero, and play never does.
		"unreached error": {example("nim", "between(1, N, K)", "Most is N + 0 // (N - 9), between(1, Most, K)", "between(0, Max, N)", "(between(0, Max, N) ; N = 9)"), "", 100},
	} {
		t.Run(name, func(t *testing.T) {
			rules, err := load(c.source)
			if err != nil {
				t.Fatal(err)
			}
			agreeWithTheInterpreter(t, rules, strings.Fields(c.opening), c.plies)
		})
	}
}

// The rule for five pieces has 25^5 cases, and any one position has few.
func TestRulesTooLargeToGround(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles large rules")
	}
	rules := testgame.Must(load(example("ataxx", "7", "5", "legal(P, M) :- move(P, M).", `
		legal(P, M) :- move(P, M), \+ (M = clone(_), five(P, _, _, _, _, _)).
		legal(P, pass) :- five(P, _, _, _, _, _).
		five(P, A, B, C, D, E) :- owns(P, A), owns(P, B), owns(P, C), owns(P, D), owns(P, E), sort([A, B, C, D, E], [A, B, C, D, E]).`)))
	if _, err := rules.NewCompiler().Legal(0); !errors.Is(err, compile.ErrTooLarge) {
		t.Fatalf("grounding gave %v", err)
	}
	agreeWithTheInterpreter(t, rules, nil, 20)
}

func TestBrokenGamesNameTheirRule(t *testing.T) {
	noughts := func(old, text string) string { return strings.Replace(testgame.Noughts, old, text, 1) }
	for _, c := range [][2]string{
		{noughts(`role(Player), free(X, Y).`, `role(Player), index(X), index(Y), X = Y, X < 3.`), "does not end"},
		{noughts(`role(Player), free(X, Y).`, `role(Player), free(X, Y), X = 1, Y < 3.`), "has no legal move"},
		{noughts(`Points = 2 ; Points = 0`, `Points = 2, Player = cross ; Points = 0, Player = cross`), "0 payoffs"},
		{noughts(`Points = 2 ;`, `Points = won ;`), "must be a number"},
		{noughts(`, Other \= Player.`, `, role(Player).`), "exactly one role"},
		{noughts(`put(X, Y), mark(X, Y, Player)`, `put(X, Y), stone(X, Y, Player)`), "does not declare"},
		{example("nim", "M is N - K", "M is N - K - 9"), "heap("},
		{example("nim", "M is N - K", "M is N // (K - K)"), "t.pl:13: next/3"},
		{example("nim", `terminal :- \+`, `up(N) :- M is N + 1, up(M). terminal :- up(0), \+`), "does it ever end"},
		{example("pig") + "chance(die(_), 0).", "needs one whole weight"},
	} {
		rules := testgame.Must(load(c[0]))
		for _, form := range forms {
			_, err := game.RandomGame(t.Context(), testgame.Must(game.CompileAs(rules, form)), harness.Rand(1, "test", 0))
			if err == nil || !strings.HasPrefix(err.Error(), "t.pl:") || !strings.Contains(err.Error(), c[1]) {
				t.Errorf("form %d: got %v, want a place and %q", form, err, c[1])
			}
		}
	}
}

func TestWeightsMayDependOnTheState(t *testing.T) {
	g := testgame.Compile(example("pig") + "chance(die(1), W) :- pot(N), W is N + 2. chance(die(6), 5).")
	r := game.NewRecord(g)
	for _, c := range []struct {
		moves string
		want  []int
	}{{"roll", []int{2, 1, 1, 1, 1, 5}}, {"die(4) roll", []int{6, 1, 1, 1, 1, 5}}} {
		for name := range strings.FieldsSeq(c.moves) {
			if err := r.Play(g, game.Move(slices.IndexFunc(g.Rules().Moves, testgame.Must(theory.ParseTerm(name)).Equal))); err != nil {
				t.Fatal(err)
			}
		}
		if got := game.Weights(g, r.Last(), g.Moves(r.Last(), nil), nil); !slices.Equal(got, c.want) {
			t.Errorf("after %s the weights are %v, want %v", c.moves, got, c.want)
		}
	}
}

func TestOpenFactsAreWorkedOutJointly(t *testing.T) {
	const pancakes = `role(cook). state(stack(_, _, _, _)). state(flips(N)) :- N =< 5.
		init(stack(c, a, d, b)). init(flips(0)).
		legal(cook, 2). legal(cook, 3). legal(cook, 4).
		next(_, 2, stack(B, A, C, D)) :- stack(A, B, C, D).
		next(_, 3, stack(C, B, A, D)) :- stack(A, B, C, D).
		next(_, 4, stack(D, C, B, A)) :- stack(A, B, C, D).
		next(_, _, flips(M)) :- flips(N), M is N + 1.
		goal(cook) :- stack(a, b, c, d). terminal :- goal(_) ; flips(5).
		payoff(cook, 1) :- goal(cook). payoff(cook, 0) :- \+ goal(cook).`
	if got := len(testgame.Must(load(pancakes)).Facts); got != 24+6 {
		t.Errorf("%d facts, want the 24 orders and 6 counts", got)
	}
	open := testgame.Must(load(example("ataxx", "7", "4", "state(owns(P, S)) :- role(P), square(S)", "state(owns(_, _))")))
	if got := len(open.Facts); got != 2*16+2+21 {
		t.Errorf("Ataxx has %d facts", got)
	}
	if _, err := load(strings.Replace(pancakes, "flips(N)) :- N =< 5", "flips(_))", 1)); err == nil || !strings.Contains(err.Error(), "values of flips/1") {
		t.Errorf("a counter with no bound: got %v", err)
	}
}

func BenchmarkRules(b *testing.B) {
	for _, name := range []string{"connect-four", "breakthrough", "othello", "hex", "ataxx", "draughts", "kalah", "chess"} {
		rules := testgame.Must(compile.LoadWith(testgame.Must(theory.Load(name)), theory.Symmetries{}))
		for formName, form := range map[string]game.Form{"solver": game.SolverOnly, "kernels": game.KernelsOnly} {
			g := testgame.Must(game.CompileAs(rules, form))
			var states []game.State
			var played, moves []game.Move
			for i := 0; len(states) < 3000; i++ {
				r := testgame.Must(game.RandomGame(b.Context(), g, harness.Rand(1, name, i)))
				states, played = append(states, r.States[:len(r.Moves)]...), append(played, r.Moves...)
			}
			b.Run(name+"/"+formName+"/moves", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					moves = g.Moves(states[i%3000], moves[:0])
				}
			})
			b.Run(name+"/"+formName+"/play", func(b *testing.B) {
				for i, next := 0, slices.Clone(rules.Start); b.Loop(); i++ {
					if err := g.Play(states[i%3000], played[i%3000], next); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
