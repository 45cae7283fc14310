package features_test

import (
	"fmt"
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

// randomModel has some tables, each written as its cells, and some clauses, all with random weights.
func randomModel(rules *compile.Rules, tables, clauses []string) *features.Model {
	m := &features.Model{Rules: rules, Phases: []int{4, 20, 45}, Offsets: []int{-1500, 7, 300}}
	rng := rand.New(rand.NewPCG(1, 2))
	for _, names := range tables {
		var cells []theory.Term
		entries := 1
		for name := range strings.FieldsSeq(names) {
			cells, entries = append(cells, theory.Make(name)), 3*entries
		}
		weights := make([][]int16, len(m.Phases))
		for phase := range weights {
			for range entries {
				weights[phase] = append(weights[phase], int16(rng.Uint32()))
			}
		}
		f := &features.Feature{Name: names, Clause: features.TableOf(cells)}
		f.SetTable(features.NewTable(m.Phases, weights))
		m.Features = append(m.Features, f)
	}
	for _, body := range clauses {
		f := &features.Feature{Name: body, Clause: clauseOf(rules, body)}
		for range m.Phases {
			f.Weights = append(f.Weights, features.Weight{Own: rng.IntN(9000) - 4500, Other: rng.IntN(9000) - 4500})
		}
		m.Features = append(m.Features, f)
	}
	return m
}

func TestEvaluatorsAgreeWithTheMeter(t *testing.T) {
	g := testgame.Compile(testgame.Othello(t))
	states := testgame.States(t, g, 120)
	tables := []string{"a1 b1 c1 d1 e1 f1 g1 h1 b2 g2", "a1 b1 c1 a2 b2", "a1 h1 a8 h8", "c3 d4 e5 f6"}
	small := []string{
		`count([A], (symmetric([A, B], [a1, b1]), blank(A), owns(Player, B)), Value)`,
		`count([A, B], (symmetric([A, B], [d3, f5]), owns(Opponent, A), owns(Player, B)), Value)`,
	}
	counted := []string{
		`count([S], owns(Player, S), Value)`,
		`count([N], (legal_move(Player, S), neighbor(S, D, N), neighbor(N, D, _), owns(Opponent, N)), Value)`,
		`count([S, N], (blank(S), neighbor(S, _, N), owns(Player, N)), Value)`,
		`count([S], legal_move(Player, S), N), (N >= 3 -> Value = 1 ; Value = 0)`,
	}
	var many []string
	for i := range 32 {
		many = append(many, fmt.Sprintf("a1 b%d %c3", 1+i%8, 'c'+i/8))
	}
	// Their parts pass 32 bits. The first is counted, and the second has many terms on one cell.
	heavy := randomModel(g.Rules(), nil, []string{
		`count([A, B], (owns(Player, A), owns(Player, B)), Value)`,
		`count([A, D], (neighbor(A, D, _), owns(Player, d4)), Value)`,
	})
	for _, f := range heavy.Features {
		f.Weights = slices.Repeat([]features.Weight{{Own: features.MaxWeight * game.Unit, Other: -features.MaxWeight * game.Unit}}, len(heavy.Phases))
	}
	for name, m := range map[string]*features.Model{
		"heavy weights":      heavy,
		"nothing":            randomModel(g.Rules(), nil, nil),
		"tables":             randomModel(g.Rules(), tables, nil),
		"a symmetric table":  randomModel(g.Rules(), tables[2:3], nil),
		"no tables":          randomModel(g.Rules(), nil, slices.Concat(small, counted)),
		"folded into tables": randomModel(g.Rules(), tables, slices.Concat(small, counted)),
		"several blocks":     randomModel(g.Rules(), many, small),
	} {
		readings := testgame.Must(testgame.Must(features.NewMeter(m.Rules, m.Features)).Read(t.Context(), states))
		evaluator := testgame.Must(m.Evaluators())()
		for _, i := range rand.New(rand.NewPCG(3, 4)).Perm(len(states)) {
			if got, want := evaluator.Score(states[i]), m.Score(m.Features, readings[i]); got != want {
				t.Fatalf("%s, position %d: the evaluator gives %d, and the features add up to %d", name, i, got, want)
			}
		}
	}
}

func TestRecursionsThatAreCutShortChangeNoScore(t *testing.T) {
	g := testgame.Must(game.Load("hex"))
	k := transform.NewKnowledge(g.Rules())
	made := transform.Within.Apply(k, clauseOf(g.Rules(), "count([], win(Player), Value)"))
	m := randomModel(k.Extended(), nil, []string{"count([S], joined(Player, _, S), Value)"})
	for i, c := range made[:4] {
		m.Features = append(m.Features, &features.Feature{Name: fmt.Sprint("near", i), Clause: c, Weights: slices.Repeat([]features.Weight{{Own: 7 << (3 * i), Other: -1 - i}}, len(m.Phases))})
	}
	states := testgame.States(t, g, 2000) // late in a game, some chains are longer than the cut
	readings := testgame.Must(testgame.Must(features.NewMeter(m.Rules, m.Features)).Read(t.Context(), states))
	evaluator := testgame.Must(m.Evaluators())()
	for i, s := range states {
		if got, want := evaluator.Score(s), m.Score(m.Features, readings[i]); got != want {
			t.Fatalf("position %d: the evaluator gives %d, and the features add up to %d", i, got, want)
		}
	}
}
