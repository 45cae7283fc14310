package analysis

import (
	"math"
	"reflect"
	"testing"

	"gonum.org/v1/gonum/stat"

	"zenith/features"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/othello"
	"zenith/othello/gamefile"
)

// discsAndMoves weighs the disc count as given, and mobility as given.
func discsAndMoves(t *testing.T, discs, moves int) *features.Model {
	m := &features.Model{Rules: testgame.Compile(testgame.Othello(t)).Rules(), Phases: []int{0, 30}, Offsets: []int{0, 0}}
	for i, body := range []string{"owns(Player, S)", "legal_move(Player, S)"} {
		weight := []int{discs, moves}[i]
		m.Features = append(m.Features, &features.Feature{
			Name: []string{"discs", "moves"}[i], Clause: testgame.Must(features.ParseClause(m.Rules.Theory, "count([S], "+body+", Value)")),
			Weights: []features.Weight{{Own: weight, Other: -weight}, {Own: 2 * weight, Other: -2 * weight}},
		})
	}
	return m
}

func randomGames(n int) []gamefile.Game {
	games := make([]gamefile.Game, n)
	for i := range games {
		g, rng := gamefile.NewGame(othello.Start()), harness.Rand(1, "games", i)
		for !g.Finished() {
			_ = g.Play(g.End.RandomMove(rng)) // it is legal
		}
		games[i] = g
	}
	return games
}

func TestFeaturesAddUpToAMistake(t *testing.T) {
	a := testgame.Must(New(discsAndMoves(t, 100, 700), othello.Limits{Depth: 3, Exact: 8}))
	explained := 0
	for _, g := range randomGames(3) {
		exactLoss, first := 0, -1
		verdicts := testgame.Must(a.Review(t.Context(), &g, Thoroughness{Least: 2 * othello.Disc, SolveNodes: 20_000}))
		for i, v := range verdicts {
			if v.Best.Exact {
				if first < 0 {
					first = i
				}
				if exactLoss += v.Lost(); v.Mover != verdicts[first].Mover {
					exactLoss -= 2 * v.Lost()
				}
			} else if v.IsMistake() != (v.Lost() >= 2*othello.Disc) {
				t.Errorf("move %d loses %d, and is a mistake: %v", v.Number, v.Lost(), v.IsMistake())
			} else if v.IsMistake() {
				if explained++; math.Abs(v.Reasons.Gap()+explain.Points(v.Lost())) > 1e-6 || len(v.BestLine) != 3 {
					t.Errorf("move %d loses %d, and after %v its features add %v", v.Number, v.Lost(), v.BestLine, v.Reasons.Gap())
				}
			}
		}
		// What both sides threw away in the solved ending leads from its value to the result.
		if v := verdicts[first]; v.Best.Score-exactLoss != othello.Disc*g.Lead(v.Mover) {
			t.Errorf("the ending was worth %d, %d was lost, and the result is %d", v.Best.Score, exactLoss, g.Lead(v.Mover))
		}
	}
	if explained < 10 {
		t.Errorf("only %d mistakes in random games", explained)
	}
}

func TestAPerfectMoveIsNoMistake(t *testing.T) {
	g := testgame.Must(gamefile.Parse("e6f6g6e3f3e7e8g7e2d6c6e1c3g4f2b2f4d8h8b7b6f8a8f5h5c5c4h7f7b5d7b8h6g3h3b4f1g8g5c7d2g2d3c1c8"))
	review := func(threads int) []Verdict {
		a := testgame.Must(New(discsAndMoves(t, 100, 700), othello.Limits{Depth: 1, Threads: threads}))
		return testgame.Must(a.Review(t.Context(), &g, Thoroughness{Least: othello.Disc, SolveNodes: 8_000_000, ConfirmPlies: 1}))
	}
	verdicts := review(1)
	if v := verdicts[44]; v.IsMistake() || !v.Played.Exact || v.Played.Score != 50*othello.Disc {
		t.Errorf("move 45 is best, at +50, and its verdict is %+v", v)
	}
	solver := othello.NewSolver(nil)
	for i, v := range review(3) {
		if first := verdicts[i]; v.Lost() != first.Lost() || v.Best.Exact != first.Best.Exact {
			t.Errorf("move %d depends on the threads", v.Number)
		}
		if v.Best.Exact && v.Empties() <= 17 {
			if results := testgame.Must(solver.SolveMoves(t.Context(), v.Position, 1)); results[0].Score-resultOf(results, v.Played.Move).Score != v.Lost() {
				t.Errorf("move %d loses %d, and the solver gives %v", v.Number, v.Lost(), results)
			}
		}
	}
}

func TestSurveyAgreesWithPlainCounting(t *testing.T) {
	games := append(randomGames(70), testgame.Must(gamefile.Parse("f5d6c3")))
	var want Prediction
	var leads, results []float64
	for _, g := range games {
		for p, played := range g.Turns() {
			if count := func(set uint64) float64 { return float64(64 - (othello.Board{Own: set}).Empties()) }; played != othello.Pass {
				if g.Finished() && p.Empties() <= 10 {
					leads, results = append(leads, count(p.Own)-count(p.Opp)), append(results, max(-1, min(1, float64(g.Lead(p.Mover)))))
				}
				if p.Empties() <= 50 || p.Empties() == 60 || count(p.Moves()) == 1 {
					continue
				}
				most, tied := 0.0, 0.0
				for move := range othello.Squares(p.Moves()) {
					if flips := count(p.Flips(move)); flips > most {
						most, tied = flips, 1
					} else if flips == most {
						tied++
					}
				}
				if want.Choices++; count(p.Flips(played)) == most {
					want.Agreed += 1 / tied
				}
			}
		}
	}
	survey := func(threads int) *Survey {
		return testgame.Must(testgame.Must(New(discsAndMoves(t, 100, 0), othello.Limits{Threads: threads})).Survey(t.Context(), games, nil))
	}
	s := survey(1)
	if got := s.Prediction[0]; got.Moves != 703 || got.Choices != want.Choices || math.Abs(got.Agreed-want.Agreed) > 1e-9 {
		t.Errorf("the first phase has %+v, want %+v", got, want)
	}
	for _, c := range s.Features {
		if r := stat.Correlation(leads, results, nil); c.Name == "discs" && math.Abs(c.R[Phases-1]-r) > 1e-9 {
			t.Errorf("discs correlate by %v, want %v", c.R, r)
		}
	}
	if other := survey(3); other.Prediction != s.Prediction || !reflect.DeepEqual(other.Features[0].R, s.Features[0].R) {
		t.Error("the survey depends on the threads")
	}
}
