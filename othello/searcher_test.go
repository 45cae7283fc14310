package othello

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"zenith/theory/game"
)

func search(t testing.TB, s *Searcher, p Position, limits Limits) Result {
	result, err := s.Search(t.Context(), p, limits)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestDepthGivesTheMinimaxValueAndFirstBestMove(t *testing.T) {
	for _, newEvaluator := range []func() Evaluator{newNoisy, Greedy} {
		s := NewSearcher(newEvaluator, roughCalibration)
		for i := range amount(150, 20) {
			p, depth := randomPosition(i, 6+i%54), 1+i%4
			if p.Empties() < 12 {
				depth = 5
			}
			want := Result{Move: Pass, Score: minimax(newEvaluator(), p, depth)}
			all, _ := s.ScoreMoves(t.Context(), p, Limits{Depth: depth})
			for _, r := range all[:min(len(all), count(p.Moves()))] {
				if score := -minimax(newEvaluator(), p.Play(r.Move), depth-1); r.Score != score {
					t.Fatalf("%v, depth %d: %v scores %d, want %d", p, depth, r.Move, r.Score, score)
				}
				if r.Score == want.Score {
					want.Move = min(want.Move, r.Move)
				}
			}
			got := search(t, s, p, Limits{Depth: depth})
			if got.Score != want.Score || got.Move != want.Move || all[0].Move != want.Move || len(all) != max(1, count(p.Moves())) {
				t.Fatalf("%v, depth %d: %+v and %+v, want %+v", p, depth, got, all, want)
			}
		}
	}
}

func TestResultsIgnoreThreadsAndEarlierSearches(t *testing.T) {
	used := NewSearcher(newNoisy, roughCalibration)
	for i := range amount(24, 8) {
		p, limits := randomPosition(i, 14+i), Limits{Depth: 6 + i%2, Exact: amount(17, 15)}
		want := search(t, NewSearcher(newNoisy, nil), p, limits)
		search(t, used, p, Limits{Time: 3 * time.Millisecond})
		limits.Threads = 1 + i%4
		limits.Time = time.Duration(i%2) * time.Hour // keeps the table of the search before
		if p.Empties() <= limits.Exact {
			limits.Time = 0
		}
		got := search(t, used, p, limits)
		if got.Nodes = want.Nodes; got != want {
			t.Errorf("%v, %+v: %+v, want %+v", p, limits, got, want)
		}
	}
}

func TestTimeSolvesAnEndingAndEndsAMidgame(t *testing.T) {
	for _, calibration := range []*Calibration{nil, roughCalibration} {
		s := NewSearcher(newNoisy, calibration)
		p := randomPosition(3, amount(16, 15))
		want := search(t, s, p, Limits{Exact: 16})
		if got := search(t, s, p, Limits{Time: time.Minute, Threads: 2}); !got.Exact || got.Score != want.Score {
			t.Errorf("ending: %+v, want %+v", got, want)
		}
		for _, limit := range []time.Duration{time.Nanosecond, 20 * time.Millisecond} {
			p = randomPosition(3, 40)
			if got := search(t, s, p, Limits{Time: limit, Threads: 2}); got.Exact || got.Depth < 1 || !p.Legal(got.Move) {
				t.Errorf("mid-game in %v: %+v", limit, got)
			}
		}
	}
}

func TestACancelledSearchStillGivesALegalMove(t *testing.T) {
	s := NewSearcher(newNoisy, nil)
	for _, limits := range []Limits{{Depth: 30}, {Exact: 60, Threads: 3}, {Time: time.Hour}} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		p := randomPosition(1, 40)
		got, err := s.Search(ctx, p, limits)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || got.Exact || !p.Legal(got.Move) {
			t.Errorf("%+v: %+v, %v", limits, got, err)
		}
	}
}

func TestCalibrationRepeatsAndPruningSavesNodes(t *testing.T) {
	if testing.Short() {
		t.Skip("calibration solves endings of 18 empties")
	}
	one, err := Calibrate(t.Context(), newNoisy, 1, 6, 1)
	if err != nil {
		t.Fatal(err)
	}
	if two, _ := Calibrate(t.Context(), newNoisy, 1, 6, 2); *one != *two {
		t.Errorf("one thread gave %v, two gave %v", one, two)
	}
	for _, figure := range one.Figures()[:30] {
		if figure <= 0 || figure >= maxScore {
			t.Fatalf("calibration %v", one)
		}
	}
	nodes := func(c *Calibration) int {
		return search(t, NewSearcher(newNoisy, c), randomPosition(1, 36), Limits{Depth: 8, Selective: true}).Nodes
	}
	if pruned, full := nodes(one), nodes(nil); 2*pruned > full {
		t.Errorf("%d nodes with pruning, %d without", pruned, full)
	}
}

// BenchmarkSearch times the calls that self-play makes, with an evaluator that costs little.
func BenchmarkSearch(b *testing.B) {
	for _, c := range []struct{ empties, depth int }{{36, 1}, {36, 2}, {36, 4}, {36, 6}, {10, 10}, {12, 12}, {14, 14}} {
		b.Run(fmt.Sprintf("empties=%d/depth=%d", c.empties, c.depth), func(b *testing.B) {
			s, positions := NewSearcher(newRoughGuide, nil), make([]Position, 200)
			for i := range positions {
				positions[i] = randomPosition(i, c.empties)
			}
			for i := 0; b.Loop(); i++ {
				search(b, s, positions[i%len(positions)], Limits{Depth: c.depth})
			}
		})
	}
}

// A prediction that settles nothing must leave the search as it found it.
func TestPredictionsThatPruneNothingChangeNoScore(t *testing.T) {
	m := plainGame.newMinimax(newNoisy)
	for i := range amount(60, 15) {
		p, depth := randomPosition(i, 30+i%20), 3+i%2
		m.Forget()
		thread := m.Threads(t.Context(), time.Time{}, 1, 8)[0]
		thread.Prune(game.UniformCalibration(game.UnmeasuredError), game.Bold)
		want := minimax(newNoisy(), p, depth)
		if got := thread.Search(plainGame.State(p), depth, want-1, want); got < want {
			t.Fatalf("%v, depth %d: the score is at most %d, want %d", p, depth, got, want)
		}
	}
}
