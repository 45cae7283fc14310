package experiment

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/id3"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/theory/game"
)

func named(name string) Experiment {
	return All()[slices.IndexFunc(All(), func(e Experiment) bool { return e.Name == name })]
}

var tiny = Sizes{Theory: "tic-tac-toe", Games: 9, Seeds: 2, MatchGames: 10}

func TestAnExperimentThatIsCutShortEndsAsAnUnbrokenOne(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs discoveries")
	}
	e := named("baselines")
	e.arms = e.arms[1:]
	run := func(dir string, threads, stopAt int) (results Results, started int, err error) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		results, err = e.Run(ctx, Plan{Sizes: tiny, Dir: dir, Threads: threads, Started: func(string, uint64) {
			if started++; started == stopAt {
				stop()
			}
		}})
		for _, a := range results.Arms {
			for i := range a.Trials {
				a.Trials[i].Dir, a.Trials[i].Seconds = "", 0
			}
		}
		return results, started, err
	}
	whole, trials, err := run(t.TempDir(), 1, 0)
	if err != nil || trials != 1+2*len(e.arms) {
		t.Fatalf("%d trials: %v", trials, err)
	}
	dir := t.TempDir()
	if _, _, err := run(dir, 2, 5); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	// A process that is killed may leave a model without the file that marks its trial as done.
	if err := os.Remove(testgame.Must(filepath.Glob(filepath.Join(dir, trialsDir, "fringe-seed2-*", trialFile)))[0]); err != nil {
		t.Fatal(err)
	}
	if resumed, rest, err := run(dir, 2, 0); err != nil || rest != trials-3 || !reflect.DeepEqual(resumed, whole) {
		t.Errorf("%d trials were left, with the error %v, and gave\n%+v\nwant\n%+v", rest, err, resumed, whole)
	}
}

func learnBy(t *testing.T, a arm) *features.Model {
	l := &lab{Plan: Plan{Sizes: Sizes{Games: 27}}, arena: testgame.Must(arena.Open(tiny.Theory))}
	m, _, err := l.learn(t.Context(), a, home{Arena: l.arena}, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAnArmLeavesOutWhatItSays(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs discoveries")
	}
	uses := func(m *features.Model, name string) bool {
		return slices.ContainsFunc(m.Features, func(f *features.Feature) bool {
			return slices.ContainsFunc(f.Derivations, func(d features.Derivation) bool { return d.Transformation == name })
		})
	}
	arms, small := named("transformations").arms, learnBy(t, named("size").arms[0])
	if len(small.Active()) != 3 {
		t.Errorf("a set of 3 has %d features", len(small.Active()))
	}
	for _, name := range []string{"specialise", "and"} {
		if without := arms[slices.IndexFunc(arms, func(a arm) bool { return a.key == "without-"+name })]; uses(learnBy(t, without), name) || !uses(small, name) {
			t.Errorf("leaving out %s makes no difference", name)
		}
	}
}

// The interpreter, which defines what a clause means, must lead each position to the leaf that the player finds.
func TestATreePlaysByTheFeaturesThatItConstructed(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs discoveries")
	}
	a := testgame.Must(arena.Open(tiny.Theory))
	tree := &treeLearner{rules: a.Rules(), offered: all, construct: fringe}
	options := testgame.Must(a.Options(1))
	options.Learner, options.Engine = tree.learn, tree.engine(a.Game)
	if err := testgame.Must(discover.New(t.Context(), discover.Settings{Games: 200, Seed: 1, Method: discover.RawMethod}, options)).Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	conjoined := false
	tree.tree.Walk(func(n *id3.Node, _ []id3.Test) {
		f := tree.attributes[n.Attribute].feature
		conjoined = conjoined || f != nil && len(f.Clause.Conditions) > 1
	})
	if !conjoined {
		t.Error("the tree tests no conjunction")
	}
	player := testgame.Must(tree.evaluators())()
	for _, s := range testgame.States(t, a.Game, 10) {
		want := tree.tree.Leaf(func(i int) int {
			at := tree.attributes[i]
			list := slices.DeleteFunc([]*features.Feature{at.feature}, func(f *features.Feature) bool { return f == nil })
			r := testgame.Must(testgame.Must(features.NewInterpretedMeter(a.Rules(), list)).Read(t.Context(), []game.State{s}))[0]
			if at.feature == nil {
				return r.Progress
			}
			return at.of(r.Counts[0].Own, r.Counts[0].Other)
		})
		if got := player.Score(s); got != int(want.Value*game.Unit) {
			t.Errorf("the player scores %d, and the leaf is worth %v", got, want.Value)
		}
	}
}

func TestWhatFRINGEAndCITREConjoin(t *testing.T) {
	g := testgame.Compile(testgame.Noughts)
	fact := func(name, text string, own, other int) attribute {
		return attribute{&features.Feature{Name: name, Clause: testgame.Must(features.ParseClause(g.Rules().Theory, "count([], "+text+", Value)"))}, 0, own, other}
	}
	attributes := []attribute{{}, fact("a", "mark(1, 1, Player)", 1, 0), fact("b", "mark(2, 2, Player)", 0, 1), fact("c", "mark(3, 3, Player)", 1, 0)}
	no := &id3.Node{}
	tree := &id3.Node{Attribute: 1, Below: no, Above: &id3.Node{Attribute: 2, Above: no, Below: &id3.Node{Attribute: 3, Below: no, Above: &id3.Node{Positive: true}}}}
	const last = `[]: \+ mark(2, 2, Opponent), mark(3, 3, Player)`
	for want, choose := range map[string]constructor{
		last: fringe,
		`[]: mark(1, 1, Player), \+ mark(2, 2, Opponent); []: mark(1, 1, Player), mark(3, 3, Player); ` + last: citre,
	} {
		var made []string
		for _, d := range choose.from(tree, attributes) {
			made = append(made, d.Clause.Brief())
		}
		if got := strings.Join(made, "; "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// moveCounter scores a state by its number of moves.
type moveCounter struct{ game.Game }

func (c moveCounter) Score(s game.State) int { return len(c.Moves(s, nil)) }

func TestAnEvaluatorOfASheetSeesStandardPositions(t *testing.T) {
	l := lab{arena: testgame.Must(arena.Open("othello"))}
	h := testgame.Must(l.homeOf(arm{theory: testenv.Data(t, "gdl", "reversi.kif")}))
	visitor := h.abroad(func() game.Evaluator { return moveCounter{h.Game} })()
	for _, s := range testgame.States(t, l.arena.Game, 40) {
		if got, want := visitor.Score(s), len(l.arena.Game.Moves(s, nil)); got != want {
			t.Errorf("the sheet has %d moves in %v, and Othello %d", got, l.arena.Rules().Describe(s), want)
		}
	}
}
