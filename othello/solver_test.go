package othello

import (
	"os"
	"slices"
	"strings"
	"testing"

	"zenith/internal/harness"
	"zenith/internal/testenv"
)

func TestSolverMatchesPlainAlphaBeta(t *testing.T) {
	solver := NewSolver(nil)
	rng := harness.Rand(1, "endings", 0)
	for i := range amount(600, 48) {
		p := randomPosition(i, i%12)
		if i%5 < 2 {
			p.Board = scatteredBoard(rng, i%12)
		}
		got, err := solver.Solve(t.Context(), p, 1)
		want := alphaBeta(p.Board, -64, 64)
		if err != nil || !got.Exact || got.Score != Disc*want || alphaBeta(p.Board.Play(got.Move), -64, 64) != -want {
			t.Fatalf("%v: %+v, %v; want %d", p, got, err, want)
		}
	}
}

func TestShallowSolversGiveTrueBounds(t *testing.T) {
	rng := harness.Rand(1, "shallow", 0)
	cache := new(shallowCache)
	cached := func(b Board, moves uint64, alpha int) (int, int) { return solveShallow(b, moves, alpha, cache) }
	for i := range amount(4000, 450) {
		b := scatteredBoard(rng, i%(shallowEmpties+1))
		want := alphaBeta(b, -64, 64)
		for _, alpha := range []int{want - 2, want, 2*rng.IntN(64) - 64} {
			for _, solve := range []func(Board, uint64, int) (int, int){cached, portableShallow} {
				if got, _ := solve(b, b.Moves(), alpha); got > alpha && got > want || got <= alpha && got < want {
					t.Fatalf("%#v, alpha %d: bound %d on %d", b, alpha, got, want)
				}
			}
		}
	}
}

func TestEveryKernelGivesTheSameChildren(t *testing.T) {
	rng := harness.Rand(1, "children", 0)
	for i := range amount(20000, 2000) {
		b := scatteredBoard(rng, 1+i%40)
		moves := plainMoves(b)
		if moves == 0 {
			continue
		}
		want, got := make([]child, count(moves)), make([]child, count(moves), count(moves)+expansionSlack)
		portableExpand(b, moves, want)
		if expand(b, moves, got); !slices.Equal(got, want) {
			t.Fatalf("%#v has the children %v, not %v", b, got, want)
		}
		rankQuickly(want)
		if expandRanked(b, moves, got); !slices.Equal(got, want) {
			t.Fatalf("%#v has the ranked children %v, not %v", b, got, want)
		}
	}
}

// fforum returns FForum's problems from first to last, counting from 1.
func fforum(t testing.TB, first, last int) (problems []Problem) {
	for _, name := range []string{"fforum-1-19.obf", "fforum-20-39.obf", "fforum-40-59.obf"} {
		text, err := os.ReadFile(testenv.Data(t, "othello", "obf", name))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(strings.TrimSpace(string(text))) {
			problem, err := ParseProblem(line)
			if err != nil {
				t.Fatal(err)
			}
			problems = append(problems, problem)
		}
	}
	return problems[first-1 : last]
}

func checkSolution(t testing.TB, solver *Solver, problem Problem, threads int) Result {
	got, err := solver.Solve(t.Context(), problem.Position, threads)
	if err != nil || got.Score != Disc*problem.Scores[0].Discs || !slices.Contains(problem.Scores, MoveScore{got.Move, got.Score / Disc}) {
		t.Errorf("%v: %+v, %v", problem, got, err)
	}
	return got
}

func TestFForum(t *testing.T) {
	solver := NewSolver(nil)
	for _, problem := range fforum(t, 1, amount(30, 8)) {
		if one, three := checkSolution(t, solver, problem, 1), checkSolution(t, solver, problem, 3); one.Move != three.Move {
			t.Errorf("%v: %v on one thread, %v on three", problem, one.Move, three.Move)
		}
	}
}

func TestEveryMoveOfFForumHasItsPublishedScore(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves every move")
	}
	s := NewSearcher(newNoisy, nil)
	for _, problem := range fforum(t, 1, amount(10, 2)) {
		results, _ := s.ScoreMoves(t.Context(), problem.Position, Limits{Exact: 60})
		for i, r := range results {
			if !r.Exact || r.Score != Disc*problem.Scores[i].Discs || !slices.Contains(problem.Scores, MoveScore{r.Move, r.Score / Disc}) {
				t.Errorf("%v: %+v", problem, r)
			}
		}
	}
}

// BenchmarkFForum40to49 solves on as many threads as -cpu gives.
func BenchmarkFForum40to49(b *testing.B) {
	solver, problems := NewSolver(nil), fforum(b, 40, 49)
	for b.Loop() {
		for _, problem := range problems {
			checkSolution(b, solver, problem, harness.Threads(0))
		}
	}
}
