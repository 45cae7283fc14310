package discover

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// small is Othello on a 4×4 board.
func small(t *testing.T, edits ...string) game.Game {
	source := testgame.Othello(t, edits...)
	rows := source[strings.Index(source, "row(1,"):strings.Index(source, "step(nw")]
	return testgame.Compile(strings.Replace(source, rows, `row(1, [c3, d3, e3, f3]). row(2, [c4, d4, e4, f4]).
		row(3, [c5, d5, e5, f5]). row(4, [c6, d6, e6, f6]). `, 1))
}

// brief returns options for a few small cycles, with tables from the fourth.
func brief(g game.Game, method string, threads int) Options {
	m := testgame.Must(MethodNamed(method))
	m.Develop, m.Explore, m.DetourMoves, m.Retried = min(m.Develop, 60), min(m.Explore, 10), min(m.DetourMoves, 40), 10
	if m.chooses() {
		m.MaxActive, m.Working = 5, 6
	}
	m.Cycles, m.FeatureGames, m.TableGames = m.Cycles/4, 200, min(m.TableGames, 150)
	return Options{Game: g, Method: &m, Threads: threads}
}

func start(t *testing.T, g game.Game, settings Settings, threads int) *Discovery {
	return testgame.Must(New(t.Context(), settings, brief(g, settings.Method, threads)))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// againstRandom returns the share of games that a model wins, looking one move ahead.
func againstRandom(t *testing.T, g game.Game, m *features.Model) float64 {
	player := testgame.Must(testgame.Must(Minimax(g)(m, game.Limits{Depth: 1}))())
	margins := make([]float64, 200)
	for i := range margins {
		players, sign := [compile.Roles]game.Player{player, game.Random{Game: g, Rand: harness.Rand(1, "test", i/2)}}, 1
		if i%2 == 1 {
			players[0], players[1], sign = players[1], players[0], -1
		}
		margins[i] = float64(sign * testgame.Must(game.NewRecord(g).Finish(t.Context(), g, players)))
	}
	return harness.Tally(margins, 2, float64(g.Kind().Stakes)).Score.Mean
}

func TestLearnsToPlayByTheRulesThatItIsGiven(t *testing.T) {
	if testing.Short() {
		t.Skip("makes whole discoveries")
	}
	for name, c := range map[string]struct {
		game   game.Game
		method string
	}{
		"most discs":        {small(t), DefaultMethod},
		"fewest discs":      {small(t, "Own > Other", "Own < Other"), DefaultMethod},
		"the paper's cycle": {small(t), "paper"},
		"no board":          {testgame.Compile(testgame.Noughts), DefaultMethod},
	} {
		d := start(t, c.game, Settings{Games: 200, Seed: 1, Method: c.method}, 0)
		check(t, d.Run(t.Context()))
		if score := againstRandom(t, c.game, d.Model()); score < 0.65 {
			t.Errorf("%s: scores %.2f against random moves", name, score)
		}
	}
}

func modelFiles(dir string) []byte {
	var all []byte
	for _, name := range []string{features.ModelFile, features.InactiveFile} { // the first names the tables' checksum
		all = append(all, testgame.Must(os.ReadFile(filepath.Join(dir, name)))...)
	}
	return all
}

func TestThreadsAndInterruptionsDoNotChangeTheModel(t *testing.T) {
	g, settings := small(t), Settings{Games: 900, Seed: 2, Method: DefaultMethod}
	whole, broken := t.TempDir(), t.TempDir()
	d := start(t, g, settings, 1)
	check(t, d.SaveIn(whole))
	check(t, d.Run(t.Context()))
	if !slices.ContainsFunc(d.Model().Active(), func(f *features.Feature) bool { return f.Table != nil }) {
		t.Fatal("the run made no table")
	}
	if score := againstRandom(t, g, testgame.Must(features.Load(whole))); score < 0.75 {
		t.Errorf("with tables it scores %.2f against random moves", score)
	}

	check(t, start(t, g, settings, 3).SaveIn(broken))
	for cycles := 0; ; cycles++ {
		ctx, cancel := context.WithCancel(t.Context())
		options := brief(g, DefaultMethod, 3)
		options.Finished = func(Cycle) { time.AfterFunc(time.Millisecond, cancel) }
		d, err := Resume(ctx, broken, options)
		if err == nil {
			err = d.Run(ctx)
		}
		if cancel(); errors.Is(err, ErrFinished) {
			if cycles < 3 {
				t.Errorf("the run was broken only %d times", cycles)
			}
			break
		} else if !errors.Is(err, context.Canceled) {
			check(t, err)
		}
	}
	if !bytes.Equal(modelFiles(whole), modelFiles(broken)) {
		t.Error("the resumed run made another model")
	}
}

func TestNoFeatureIsMadeTwice(t *testing.T) {
	d := start(t, small(t), Settings{Games: 50, Seed: 1, Method: DefaultMethod}, 0)
	check(t, d.Run(t.Context()))
	m := d.Model()
	readings := testgame.Must(testgame.Must(features.NewMeter(m.Rules, m.Features)).Read(t.Context(), d.Pool.sample.states))
	seen, merged := map[[2]float64]string{}, 0
	for k, f := range m.Features {
		if f.Clause.Shape.Form() != "count" { // a form has the count of its parent
			continue
		}
		var own, other float64
		rng := harness.Rand(1, "test", 0)
		for _, r := range readings {
			x := rng.Float64()
			own, other = own+x*f.Clause.Shape.Of(r.Counts[k].Own), other+x*f.Clause.Shape.Of(r.Counts[k].Other)
		}
		key := [2]float64{min(own, other), max(own, other)}
		if twin := seen[key]; twin != "" {
			t.Errorf("%s and %s have the same values", twin, f.Name)
		}
		seen[key] = f.Name
		merged += len(f.Derivations) - 1
	}
	if merged == 0 {
		t.Error("no feature has a second derivation")
	}
}

func TestLabelsChangeNoScore(t *testing.T) {
	g := small(t)
	theirs := Known{"theirs", func(s game.State, role int) int {
		n := 0
		s[1-role : 2-role].Each(func(int) { n++ })
		return n
	}}
	var scores [2][]float64
	for i, known := range [][]Known{nil, {theirs}} {
		options := brief(g, "paper", 0)
		options.Known = known
		d := testgame.Must(New(t.Context(), Settings{Games: 18, Method: "paper"}, options))
		check(t, d.Run(t.Context()))
		m := d.Model()
		scores[i] = testgame.Must(scoresOf(t.Context(), m, d.Pool.sample.states))
		at := slices.IndexFunc(m.Features, func(f *features.Feature) bool { return f.KnownAs == "theirs" })
		if known != nil && (at < 0 || !m.Features[at].Active() || m.Features[at].Clause.Brief() != "[Square]: owns(Opponent, Square)") {
			t.Fatalf("the label is on feature %d", at)
		}
	}
	if !slices.Equal(scores[0], scores[1]) {
		t.Error("the labelled model scores differently")
	}
}

func TestReturnsBlendSearchesBackFromTheEnd(t *testing.T) {
	g := testgame.Compile(testgame.Noughts)
	// The moves are numbered by column and then row, so cross takes the first column and wins by one point.
	episode := Episode{{0, 400, true, false, 0}, {3, -200, false, false, 0}, {1, 600, true, false, 0}, {4, -1000, true, false, 0}, {2, 1000, true, true, 0}}
	l := testgame.Must(returns(g, episode, 0.5, false))
	// The third is ½·1 + ½·0.6. The second's move was not the best, so it keeps its own search and
	// half of what the third gained on its own. The first is ½·0.3 + ½·0.4.
	for i, want := range []float64{1, -1, 0.8, -0.3, 0.35} {
		if diff := l.values[i] - want; diff*diff > 1e-12 {
			t.Errorf("%d from the end: %v, want %v", i+1, l.values[i], want)
		}
	}
}

func TestLearnsThePlayersOfGivenGames(t *testing.T) {
	if testing.Short() {
		t.Skip("makes whole discoveries")
	}
	// These players take their first legal move two times in three. No value explains that.
	g, given := small(t), [][]game.Move(nil)
	for i := range 1200 {
		r, rng := game.NewRecord(g), harness.Rand(1, "test", i)
		for moves := g.Moves(r.Last(), nil); len(moves) > 0; moves = g.Moves(r.Last(), nil) {
			move := moves[rng.IntN(len(moves))]
			if rng.IntN(3) > 0 {
				move = moves[0]
			}
			check(t, r.Play(g, move))
		}
		given = append(given, r.Moves)
	}
	agreement := func(m *features.Model) (share float64) {
		player := testgame.Must(testgame.Must(Minimax(g)(m, game.Limits{Depth: 1}))())
		var agreed, all float64
		for _, moves := range given[900:] {
			r := game.NewRecord(g)
			for _, move := range moves {
				if all++; testgame.Must(player.Choose(t.Context(), r)).Move == move {
					agreed++
				}
				check(t, r.Play(g, move))
			}
		}
		return agreed / all
	}
	settings, dirs := Settings{Seed: 1}, []string{t.TempDir(), t.TempDir()}
	var before *features.Model
	for i, dir := range dirs {
		ctx, cancel := context.WithCancel(t.Context())
		options := brief(g, DefaultMethod, 1+i)
		options.Given = given[:900]
		if i == 1 {
			options.Finished = func(c Cycle) {
				if c.Games > 400 {
					cancel()
				}
			}
		}
		d := testgame.Must(New(ctx, settings, options))
		check(t, d.SaveIn(dir))
		if err := d.Run(ctx); i == 1 && errors.Is(err, context.Canceled) {
			before = testgame.Must(features.Load(dir))
			check(t, testgame.Must(Resume(t.Context(), dir, brief(g, DefaultMethod, 3))).Run(t.Context()))
		} else {
			check(t, err)
		}
		cancel()
	}
	if !bytes.Equal(modelFiles(dirs[0]), modelFiles(dirs[1])) {
		t.Error("the resumed run made another model")
	}
	if early, late := agreement(before), agreement(testgame.Must(features.Load(dirs[0]))); late < early+0.01 {
		t.Errorf("it predicts %.3f of unseen moves, and %.3f before it imitated", late, early)
	}
	options := Options{Game: g, Given: [][]game.Move{given[0], given[1][:3]}}
	if _, err := New(t.Context(), settings, options); err == nil || err.Error() != "game 2 is unfinished" {
		t.Errorf("an unfinished game: %v", err)
	}
}

func TestADerivedClauseThatIsTooIntricateIsLeftOut(t *testing.T) {
	d := start(t, small(t), Settings{Games: 9, Seed: 1, Method: RawMethod}, 1)
	nested := strings.Repeat(`\+ (`, 25) + "blank(e3)" + strings.Repeat(", owns(Player, c3), blank(d3))", 25)
	clause := features.Clause{Conditions: testgame.Must(theory.Conditions(testgame.Must(theory.ParseTerm(nested))))}
	if _, err := d.Pool.measure(d.Pool.workers[0], clause, compile.MaxWork, false); !errors.Is(err, theory.ErrTooIntricate) {
		t.Fatalf("measuring it gave %v", err)
	}
	before := len(d.Pool.Candidates)
	if _, err := d.Pool.add(t.Context(), []proposal{d.Pool.propose("nest", clause, 0)}); err != nil || len(d.Pool.Candidates) != before {
		t.Errorf("%d candidates became %d: %v", before, len(d.Pool.Candidates), err)
	}
}

func TestAPersonsClausesAreOneFeatureOnlyIfThatIsProved(t *testing.T) {
	g := small(t)
	options := brief(g, "paper", 1)
	for _, written := range [][2]string{
		{"moves", `legal_move(Player, S)`},
		{"again", `legal_move(Player, S), square(S)`},
		// No random game reaches a position in which this differs.
		{"rarely_fewer", `legal_move(Player, S), \+ (owns(Player, c3), owns(Player, f3), owns(Player, c6), owns(Player, f6), blank(d3), blank(e3), blank(c4))`},
	} {
		clause := testgame.Must(features.ParseClause(g.Rules().Theory, "count([S], ("+written[1]+"), Value)"))
		options.Features = append(options.Features, &features.Feature{Name: written[0], Clause: clause})
	}
	pool := testgame.Must(New(t.Context(), Settings{Games: 9, Method: "paper"}, options)).Pool
	moves, rare := pool.Candidates[0], pool.Candidates[1]
	if _, apart := pool.byName["again"]; apart || rare.Name != "rarely_fewer" || rare.Signature != moves.Signature {
		t.Errorf("the first features are %s and %s, with the signatures %x and %x", moves.Name, rare.Name, moves.Signature, rare.Signature)
	}
}

func TestThePapersMethodAdmitsTenNewFeaturesACycle(t *testing.T) {
	options := brief(small(t), "paper", 0)
	d := testgame.Must(New(t.Context(), Settings{Games: 54, Seed: 1, Method: "paper"}, options))
	check(t, d.Run(t.Context()))
	for _, c := range d.Log {
		if len(c.Entered) != 10 {
			t.Errorf("%d features entered in cycle %d", len(c.Entered), c.Number)
		}
	}
	if last := d.Log[len(d.Log)-1]; last.Candidates != len(d.Model().Features) {
		t.Errorf("the log counts %d features, and the model has %d", last.Candidates, len(d.Model().Features))
	}
}

func TestThePapersCriticLearnsFromMovesThatItWouldNotHaveChosen(t *testing.T) {
	g := testgame.Compile(testgame.Noughts)
	// Cross takes the first column with three moves, none of which the search chose.
	episode := Episode{{Move: 0}, {Move: 3}, {Move: 1}, {Move: 4}, {Move: 2}}
	for selfPlayed, want := range map[bool]int{true: 0, false: 8 + 6 + 4} {
		if l := testgame.Must(winnersMoves(g, episode, selfPlayed)); len(l.pairs) != want {
			t.Errorf("in self-play %v, it gives %d pairs, want %d", selfPlayed, len(l.pairs), want)
		}
	}
}
