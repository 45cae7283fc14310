package discover

import (
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

// race is a small game in which each side runs for the far row. Its first state is filled in.
const race = `
cell(at(X, Y), X, Y) :- between(1, 3, X), between(1, 5, Y).
square(S) :- cell(S, _, _).
step(white, -1). step(black, 1).
ahead(P, From, To) :- cell(From, X, Y), step(P, D), Y2 is Y + D, cell(To, X2, Y2), abs(X - X2) =< 1.
far(white, S) :- cell(S, _, 1).
far(black, S) :- cell(S, _, 5).
state(owns(P, S)) :- role(P), square(S).
operational(square/1). operational(ahead/3). operational(far/2).
legal(P, go(From, To)) :- owns(P, From), ahead(P, From, To), \+ owns(P, To).
next(P, go(_, To), owns(P, To)).
next(_, go(From, To), owns(P, S)) :- owns(P, S), S \= From, S \= To.
init(owns(white, S)) :- cell(S, _, 5).
`

const rivals = `
role(white). role(black).
opponent(white, black). opponent(black, white).
state(turn(P)) :- role(P).
init(turn(white)).
init(owns(black, S)) :- cell(S, _, 1).
next(P, _, turn(O)) :- opponent(P, O).
goal(P) :- owns(P, S), far(P, S).
goal(P) :- opponent(P, O), \+ owns(O, _).
terminal :- goal(_).
payoff(P, 1) :- goal(P).
payoff(P, -1) :- opponent(P, O), goal(O).
`

const alone = `
role(white).
goal(white) :- owns(white, S), far(white, S).
terminal :- goal(white).
payoff(white, N) :- count([S], (owns(white, S), cell(S, 2, _)), N).
`

func TestTablesWorkHoweverTheRolesDiffer(t *testing.T) {
	if testing.Short() {
		t.Skip("makes whole discoveries")
	}
	for name, c := range map[string]struct {
		source  string
		byMover bool
	}{
		"mirrored":   {race + rivals, false},
		"unequal":    {strings.Replace(race, "far(black, S) :- cell(S, _, 5)", "far(black, S) :- cell(S, _, 4)", 1) + rivals, true},
		"one player": {race + alone, false},
	} {
		g := testgame.Must(game.New(testgame.Must(theory.New(name+".pl", c.source))))
		options := brief(g, DefaultMethod, 2)
		options.Method.Cycles, options.Method.FeatureGames, options.Calibrate = 2, 50, Calibrator(g)
		d, dir := testgame.Must(New(t.Context(), Settings{Games: 500, Seed: 1}, options)), t.TempDir()
		check(t, d.SaveIn(dir))
		check(t, d.Run(t.Context()))
		m := testgame.Must(features.Load(dir))
		active := m.Active()
		if at := slices.IndexFunc(active, func(f *features.Feature) bool { return f.Table != nil }); at < 0 || active[at].Table.ByMover != c.byMover {
			t.Fatalf("%s: the run made no table, or the wrong kind", name)
		}
		// The fast evaluator of the saved model must agree with the plain reading of the trained one.
		states := slices.DeleteFunc(testgame.States(t, g, 200), func(s game.State) bool { return len(g.Moves(s, nil)) == 0 })
		evaluator := testgame.Must(m.Evaluators())()
		for i, want := range testgame.Must(scoresOf(t.Context(), d.Model(), states)) {
			if got := float64(evaluator.Score(states[i])) / game.Unit; got != want {
				t.Fatalf("%s: %v scores %v, and %v when read plainly", name, g.Rules().Describe(states[i]), got, want)
			}
		}
		if g.Rules().Solo {
			// Good play always earns the most, so there are no outcomes to rank.
			player := game.NewMinimax(g, evaluator, game.Limits{Depth: 3})
			if score := testgame.Must(game.NewRecord(g).Finish(t.Context(), g, [2]game.Player{player, player})); score != 3*game.Unit {
				t.Errorf("%s: the model's play scores %d", name, score)
			}
		} else if accuracy := d.Log[len(d.Log)-1].Accuracy; accuracy < 0.65 {
			t.Errorf("%s: the tables rank %.2f of unseen pairs rightly", name, accuracy)
		}
	}
}
