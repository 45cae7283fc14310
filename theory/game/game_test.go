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

func sorted(terms []theory.Term) []string {
	var texts []string
	for _, term := range terms {
		texts = append(texts, term.String())
	}
	slices.Sort(texts)
	return texts
}

func TestCompiledRulesAgreeWithTheInterpreterMoveForMove(t *testing.T) {
	// The Othello game is the shortest that has a pass; it goes on at random.
	openings := map[string]string{testgame.Othello(t): "d3 c3 b3 b2 f5 a3 a1 c1", testgame.Noughts: "", testgame.Ferry: ""}
	for source, opening := range openings {
		g := testgame.Compile(source)
		rules, record, rng := g.Rules(), game.NewRecord(g), harness.Rand(1, "test", 0)
		in, x := testgame.Must(theory.NewInterpreter(rules.Theory, rules.Symmetries)), theory.Var("X")
		ask := func(p theory.Predicate, args ...theory.Term) []theory.Term {
			return testgame.Must(in.Solve(t.Context(), x, theory.Make(p.Name, append(args, x)...)))
		}
		for names := strings.Fields(opening); ; {
			s := record.Last()
			if err := in.SetState(rules.Describe(s)); err != nil {
				t.Fatal(err)
			}
			mover, moves := rules.Roles[rules.Mover(s)], g.Moves(s, nil)
			over := len(testgame.Must(in.Solve(t.Context(), mover, theory.Terminal.Goal()))) > 0
			if over != (len(moves) == 0) {
				t.Fatalf("after %v the interpreter says over=%v, and there are %d moves", record.Moves, over, len(moves))
			}
			if over {
				own, other := ask(theory.Payoff, mover)[0].Int, ask(theory.Payoff, rules.Roles[1-rules.Mover(s)])[0].Int
				if got := testgame.Must(g.Payoff(s)); got != int(own-other)*game.Unit/2 {
					t.Errorf("the score is %d for payoffs of %d and %d", got, own, other)
				}
				break
			}
			var legal []theory.Term
			move := moves[rng.IntN(len(moves))]
			for _, m := range moves {
				if legal = append(legal, rules.Moves[m]); len(names) > 0 && rules.Moves[m].Name == names[0] {
					move = m
				}
			}
			names = names[min(1, len(names)):]
			if got, want := sorted(legal), sorted(ask(theory.Legal, mover)); !slices.Equal(got, want) {
				t.Fatalf("after %v the moves are %v, want %v", record.Moves, got, want)
			}
			if err := record.Play(g, move); err != nil {
				t.Fatal(err)
			}
			if got, want := sorted(rules.Describe(record.Last())), sorted(ask(theory.Next, mover, rules.Moves[move])); !slices.Equal(got, want) {
				t.Fatalf("after %v the state is %v, want %v", record.Moves, got, want)
			}
		}
	}
}

func TestNoughtsAndCrossesHasItsKnownNumberOfGames(t *testing.T) {
	g := testgame.Compile(testgame.Noughts)
	memo := map[uint64]int{}
	var games func(s game.State) int
	games = func(s game.State) int {
		if memo[s[0]] == 0 {
			for _, m := range g.Moves(s, nil) {
				next := make(game.State, len(s))
				if err := g.Play(s, m, next); err != nil {
					t.Fatal(err)
				}
				memo[s[0]] += games(next)
			}
		}
		return max(1, memo[s[0]])
	}
	if got := games(g.Rules().Start); got != 255168 {
		t.Errorf("%d games, want 255168", got)
	}
}

// noise scores each state arbitrarily.
type noise struct{}

func (noise) Score(s game.State) int { return int(theory.Mix(s[0], 0)%1001) - 500 }

func plainMinimax(g game.Game, s game.State, depth int) int {
	moves := g.Moves(s, nil)
	switch {
	case len(moves) == 0:
		return testgame.Must(g.Payoff(s))
	case len(moves) == 1:
		depth++
	case depth == 0:
		return noise{}.Score(s)
	}
	var scores []int
	for _, m := range moves {
		r := &game.Record{States: []game.State{s}}
		if err := r.Play(g, m); err != nil {
			panic(err)
		}
		scores = append(scores, -plainMinimax(g, r.Last(), depth-1))
	}
	return slices.Max(scores)
}

func TestAlphaBetaEqualsPlainMinimax(t *testing.T) {
	g := testgame.Compile(testgame.Noughts)
	for i, s := range testgame.States(t, g, 40) {
		if len(g.Moves(s, nil)) < 2 {
			continue
		}
		depth := 1 + i%4
		choice := testgame.Must(game.NewMinimax(g, noise{}, game.Limits{Depth: depth}).Choose(t.Context(), &game.Record{States: []game.State{s}}))
		if want := plainMinimax(g, s, depth); choice.Score != want {
			t.Errorf("depth %d in %v: got %d, want %d", depth, g.Rules().Describe(s), choice.Score, want)
		}
	}
	whole := testgame.Must(game.NewMinimax(g, noise{}, game.Limits{Depth: 9}).Choose(t.Context(), game.NewRecord(g)))
	if whole.Score != 0 || !whole.Exact {
		t.Errorf("the game is a draw, but a full search says %+v", whole)
	}
}

func TestBrokenGamesNameTheirRule(t *testing.T) {
	for _, c := range [][3]string{
		{`role(Player), free(X, Y).`, `role(Player), index(X), index(Y), X = Y, X < 3.`, "does not end"},
		{`role(Player), free(X, Y).`, `role(Player), free(X, Y), X = 1, Y < 3.`, "has no legal move"},
		{`Points = 2 ; Points = 0`, `Points = 2, Player = cross ; Points = 0, Player = cross`, "0 payoffs"},
		{`Points = 2 ;`, `Points = won ;`, "must be a number"},
		{`, Other \= Player.`, `, role(Player).`, "exactly one role"},
		{`put(X, Y), mark(X, Y, Player)`, `put(X, Y), stone(X, Y, Player)`, "does not declare"},
	} {
		rules := testgame.Must(compile.Load(testgame.Must(theory.New("t.pl", strings.Replace(testgame.Noughts, c[0], c[1], 1)))))
		_, err := game.RandomGame(t.Context(), testgame.Must(game.Compile(rules)), harness.Rand(1, "test", 0))
		if err == nil || !strings.HasPrefix(err.Error(), "t.pl:") || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want a place and %q", c[1], err, c[2])
		}
	}
}
