package transform_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
	"zenith/transform"
)

// bench holds a theory, and some of its positions to compare clauses on.
type bench struct {
	*testing.T
	game     game.Game
	rules    *compile.Rules
	know     *transform.Knowledge
	compiler *compile.Compiler
	states   []game.State
	batch    *compile.Batch
}

func newBench(t *testing.T, source string) *bench {
	g := testgame.Must(game.New(testgame.Must(theory.New("test.pl", source))))
	b := &bench{T: t, game: g, rules: g.Rules(), know: transform.NewKnowledge(g.Rules()), compiler: g.Rules().NewCompiler()}
	b.know.Sided, b.states = !game.RolesAlike(g), testgame.States(t, g, 120)
	b.batch = b.rules.NewBatch(b.states)
	return b
}

// clause reads "[Vars], Conditions".
func builtIn(name string) string { return testgame.Must(theory.Load(name)).Source }

func (b *bench) clause(text string) features.Clause {
	vars, conditions, _ := strings.Cut(text, "], ")
	return testgame.Must(features.ParseClause(b.rules.Theory, "count("+vars+"], ("+conditions+"), Value)"))
}

// counts returns a clause's count for each side in each position, or nil if it is too large.
func (b *bench) counts(c features.Clause) []uint16 {
	b.compiler.Recycle()
	count, err := b.compiler.Count(c.Query(), 60_000)
	if errors.Is(err, compile.ErrTooLarge) {
		return nil
	} else if err != nil {
		b.Fatalf("%s: %v", c, err)
	}
	var counts compile.Counts
	b.compiler.Circuit(count.Terms).Run(b.batch, &counts)
	return slices.Concat(counts.Own, counts.Other)
}

func briefs(clauses []features.Clause) []string {
	var texts []string
	for _, c := range clauses {
		texts = append(texts, c.Brief())
	}
	return texts
}

func TestSimplifier(t *testing.T) {
	b := newBench(t, testgame.Othello(t))
	for from, want := range map[string]string{
		`[S], owns(Player, S), owns(Player, S), square(S)`:                               `[Square]: owns(Player, Square)`,
		`[S], owns(Player, S), \+ owns(Player, S)`:                                       ``,
		`[S], opponent(Player, Other), owns(Other, T), S = T`:                            `[Square]: owns(Opponent, Square)`,
		`[S], blank(S), a1 = b1`:                                                         ``,
		`[S], blank(S), \+ \+ neighbor(S, _, _), \+ Player = Opponent`:                   `[Square]: blank(Square), neighbor(Square, _, _)`,
		`[S], (blank(S), legal_move(Player, S) ; legal_move(Opponent, S), blank(S))`:     `[Square]: (legal_move(Player, Square) ; legal_move(Opponent, Square)), blank(Square)`,
		`[S], square(S), \+ (blank(S) ; owns(Player, S))`:                                `[Square]: square(Square), \+ blank(Square), \+ owns(Player, Square)`,
		`[S], blank(S), \+ flips(Player, S, _), \+ flips(Player, S, _)`:                  `[Square]: blank(Square), \+ flips(Player, Square, _)`,
		`[S], symmetric([S, D], [h8, nw]), blank(S), neighbor(S, D, N), owns(Player, N)`: `[A1]: symmetric([A1, B2], [a1, b2]), blank(A1), owns(Player, B2)`,
		`[S], symmetric([S, D], [a1, n]), blank(S), neighbor(S, D, _)`:                   ``,
	} {
		got := ""
		if c, ok := b.know.Simplify(b.clause(from)); ok {
			got = c.Brief()
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", from, got, want)
		}
	}
}

// follow applies transformations in turn, keeping everything that each makes.
func (b *bench) follow(from []features.Clause, steps ...transform.Transformation) []features.Clause {
	for _, step := range steps {
		var made []features.Clause
		for _, c := range from {
			made = append(made, step.Apply(b.know, transform.Source{Clause: c, Max: 8})...)
		}
		from = made
	}
	return from
}

func TestThePapersDerivations(t *testing.T) {
	b := newBench(t, testgame.Othello(t))
	discs, moves := []features.Clause{b.clause(`[S], owns(Player, S)`)}, []features.Clause{b.clause(`[S], legal_move(Player, S)`)}
	pattern := b.follow(moves, transform.Expand, transform.Expand, transform.Base, transform.Drop, transform.Drop)
	bySquare := b.follow(discs, transform.Specialise)
	for want, made := range map[string][]features.Clause{
		`[Square]: owns(Player, Square)`:                                                            b.know.Goal(),
		`[Square]: legal_move(Player, Square)`:                                                      b.know.Goal(),
		`[Square]: blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)`:                  pattern,
		`[Next]: blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)`:                    b.follow(pattern, transform.Recount),
		`[Square]: owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))`: b.follow(discs, transform.Regress),
		`[Square]: owns(Player, Square), \+ (neighbor(_, Dir, Square), neighbor(Square, Dir, _))`:   b.follow(discs, transform.Regress, transform.Expand, transform.Base, transform.Drop),
		`[B2]: symmetric([B2], [b2]), owns(Player, B2)`:                                             bySquare,
		`[Square]: (symmetric([Square], [b1]) ; symmetric([Square], [b2])), owns(Player, Square)`:   transform.Or.Apply(b.know, bySquare[1], bySquare[4]),
		`[A1, B2]: symmetric([A1, B2], [a1, b2]), owns(Player, A1), owns(Opponent, B2)`:             transform.And.Apply(b.know, bySquare[0], bySquare[4]),
		`parity of [Square]: owns(Player, Square)`:                                                  b.follow(discs, transform.Reshape),
	} {
		if !slices.Contains(briefs(made), want) {
			t.Errorf("%s is not among\n%s", want, strings.Join(briefs(made), "\n"))
		}
	}
}

// walk takes random steps from the goal, and visits each raw proposal that it chooses.
func (b *bench) walk(steps int, visit func(how string, from, raw, simple features.Clause, possible bool)) {
	rng, pool := rand.New(rand.NewPCG(1, 2)), b.know.Goal()
	for steps > 0 {
		from, other := pool[rng.IntN(len(pool))], pool[rng.IntN(len(pool))]
		var how string
		var raws []features.Clause
		if n := rng.IntN(len(transform.All()) + 2); n < len(transform.All()) {
			how, raws = transform.All()[n].Name, transform.All()[n].Propose(b.know, transform.Source{Clause: from})
		} else {
			combination := []transform.Combination{transform.And, transform.Or}[n%2]
			how, raws = combination.Name, combination.Propose(b.know, from, other)
		}
		if len(raws) == 0 {
			continue
		}
		raw := raws[rng.IntN(len(raws))]
		simple, possible := b.know.Simplify(raw)
		if possible && simple.Size() <= 12 && b.counts(simple) != nil {
			pool = append(pool, simple)
		}
		visit(how, from, raw, simple, possible)
		steps--
	}
}

func TestSimplifierAndExpansionKeepValues(t *testing.T) {
	if testing.Short() {
		t.Skip("it derives hundreds of clauses")
	}
	for source, steps := range map[string]int{testgame.Othello(t): 400, testgame.Noughts: 200, builtIn("breakthrough"): 200, builtIn("hex"): 100} {
		b, compared := newBench(t, source), 0
		b.walk(steps, func(how string, from, raw, simple features.Clause, possible bool) {
			if how == transform.Expand.Name {
				raw = from
			}
			// Unfolding can leave an equation that only the simplifier can solve.
			if _, err := b.rules.Theory.Order(raw.Conditions, features.Sides(), raw.Vars, nil); err != nil {
				return
			}
			want, got := b.counts(raw), make([]uint16, 2*len(b.states))
			if possible {
				got = b.counts(simple)
			}
			if want != nil && got != nil {
				if compared++; !slices.Equal(got, want) {
					t.Errorf("%s changed the values of\n%s\nto those of\n%s (possible: %v)", how, raw, simple, possible)
				}
			}
		})
		if compared < steps/2 {
			t.Errorf("only %d of %d steps could be compared", compared, steps)
		}
	}
}

func TestDerivedClausesCompileToWhatTheInterpreterSays(t *testing.T) {
	if testing.Short() {
		t.Skip("the interpreter is slow")
	}
	b := newBench(t, testgame.Othello(t))
	var list []*features.Feature
	b.walk(120, func(_ string, _, _, simple features.Clause, possible bool) {
		if possible && simple.Size() <= 7 && b.counts(simple) != nil {
			list = append(list, &features.Feature{Clause: simple})
		}
	})
	states := []game.State{b.states[15], b.states[70], b.states[110]}
	got := testgame.Must(testgame.Must(features.NewMeter(b.rules, list)).Read(t.Context(), states))
	want := testgame.Must(testgame.Must(features.NewInterpretedMeter(b.rules, list)).Read(t.Context(), states))
	for i := range states {
		for k, f := range list {
			if got[i].Counts[k] != want[i].Counts[k] {
				t.Errorf("%s: compiled %v, interpreted %v", f.Clause, got[i].Counts[k], want[i].Counts[k])
			}
		}
	}
	if len(list) < 50 {
		t.Errorf("only %d clauses were tried", len(list))
	}
}

// TestRegressionAgreesWithPlayingEachMove checks the mover's three regressions against the tuples
// that the feature counts before and after each legal move.
func TestRegressionAgreesWithPlayingEachMove(t *testing.T) {
	b := newBench(t, testgame.Othello(t))
	for _, text := range []string{`[S], owns(Player, S)`, `[S], owns(Opponent, S)`, `[S], blank(S), neighbor(S, e, N), owns(Player, N)`} {
		c, compiler := b.clause(text), b.rules.NewCompiler()
		count := testgame.Must(compiler.Count(c.Query(), compile.MaxWork))
		regressed := transform.Regress.Propose(b.know, transform.Source{Clause: c})[:3]
		for _, s := range []game.State{b.states[10], b.states[60], b.states[100]} {
			mover, moves := b.rules.Mover(s), b.game.Moves(s, nil)
			after := make([]int, len(count.Terms[mover])) // how many moves leave each tuple true
			for _, m := range moves {
				r := &game.Record{States: []game.State{s}}
				if err := r.Play(b.game, m); err != nil {
					t.Fatal(err)
				}
				for i, holds := range compiler.Holds(count.Terms[mover], r.Last()) {
					if holds {
						after[i]++
					}
				}
			}
			var want [3]int
			for i, now := range compiler.Holds(count.Terms[mover], s) {
				for form, holds := range []bool{after[i] > 0, after[i] > 0 && !now, now && after[i] == len(moves)} {
					if holds {
						want[form]++
					}
				}
			}
			for form, raw := range regressed {
				got := 0
				if simple, possible := b.know.Simplify(raw); possible {
					got = len(compiler.Counted(testgame.Must(compiler.Count(simple.Query(), compile.MaxWork)), mover, s))
				}
				if got != want[form] {
					t.Errorf("regression %d of %s counts %d, and playing the moves gives %d", form, text, got, want[form])
				}
			}
		}
	}
}

func TestTablesComeFromWhatAFeatureDependsOn(t *testing.T) {
	b := newBench(t, testgame.Othello(t))
	tables := func(text string, most int) []features.Clause {
		return b.know.Tabulate(b.compiler, testgame.Must(b.compiler.Count(b.clause(text).Query(), compile.MaxWork)), most)
	}
	lines := tables(`[S], legal_move(Player, S)`, 8)
	pair := tables(`[A], symmetric([A, B], [h8, g7]), blank(A), owns(Player, B)`, 8)
	for want, made := range map[string][]features.Clause{
		"table of [a1, b1, c1, d1, e1, f1, g1, h1]":     lines,
		"table of [c1, b2, a3]":                         lines,
		"table of [a1, b2]":                             pair,
		"table of [a1, b1, a2, b2]":                     b.know.Grow(pair[0]),
		"table of [b2]":                                 {b.know.Trim(pair[0], 0)},
		"table of [a1, b1, c1, d1, e1, f1, g1, h1, b2]": b.know.Merge(features.TableOf(testgame.Must(theory.ParseTerm("[a1,b1,c1,d1,e1,f1,g1,h1]")).Args), pair[0]),
	} {
		if !slices.Contains(briefs(made), want) {
			t.Errorf("%s is not among %v", want, briefs(made))
		}
	}
}

func TestRegressingOneFactTurnsAWinIntoAThreat(t *testing.T) {
	b := newBench(t, builtIn("connect-four"))
	const want = `[A, B, C, D]: line(A, B, C, D), owns(Player, A), legal(Player, B), owns(Player, C), owns(Player, D)`
	if made := briefs(b.follow(b.know.Goal(), transform.Regress)); !slices.Contains(made, want) {
		t.Errorf("%s is not among\n%s", want, strings.Join(made, "\n"))
	}
}

func TestWhereRolesDifferEachSeesItsOwnSquares(t *testing.T) {
	b := newBench(t, builtIn("breakthrough"))
	made := b.follow([]features.Clause{b.clause(`[S], owns(Player, S)`)}, transform.Specialise)
	i := slices.Index(briefs(made), `[A7]: symmetric([Player, A7], [white, a7]), owns(Player, A7)`)
	if i < 0 {
		t.Fatalf("no feature fixes the role with a7:\n%s", strings.Join(briefs(made), "\n"))
	}
	plain := b.clause(`[S], owns(Player, S), member(Player-S, [white-a7, white-h7, black-a2, black-h2])`)
	if got := b.counts(made[i]); !slices.Equal(got, b.counts(plain)) || slices.Max(got) == 0 {
		t.Errorf("%s counts %v", made[i], got)
	}
}
