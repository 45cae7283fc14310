// Package network advises on a problem of many moves, and measures the advice against full simulation.
package network

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"zenith/cmd/internal/models"
	"zenith/features/discover"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Solver is a model of a batch problem, beside the full simulation that it stands in for.
type Solver struct {
	Game             game.Game
	model            *models.Model
	guess, simulator *game.Scanner
}

// NewSolver refuses a model whose theory is not a game.BatchProblem with problems that vary.
func NewSolver(m *models.Model) (*Solver, error) {
	g, err := game.Compile(m.Rules)
	if err != nil {
		return nil, err
	}
	batch, err := game.BatchProblemOf(g)
	if err != nil {
		return nil, err
	}
	if batch == nil || !m.Rules.Varies() {
		return nil, fmt.Errorf("%s is not a model of a network; make one with 'zenith discover --theory network'", m.Path)
	}
	newEvaluator, err := m.BatchEvaluators()
	if err != nil {
		return nil, err
	}
	return &Solver{g, m, batch.Scanner(g, newEvaluator()), batch.Scanner(g, batch.Simulator())}, nil
}

// Drawn lists the facts of a state that random_init/2 can give.
func (s *Solver) Drawn(state game.State) []theory.Term {
	rules := s.Game.Rules()
	return slices.DeleteFunc(rules.Describe(state), func(fact theory.Term) bool { return !rules.MayDraw(fact) })
}

// solve plays from a state to the end. It returns the game, its payoff, and the time spent choosing.
func (s *Solver) solve(ctx context.Context, start game.State, player game.Player) (*game.Record, float64, time.Duration, error) {
	r, timed := &game.Record{States: []game.State{start}}, &stopwatch{Player: player}
	score, err := r.Finish(ctx, s.Game, [compile.Roles]game.Player{timed})
	return r, explain.Points(score), timed.spent, err
}

type stopwatch struct {
	game.Player
	spent time.Duration
}

func (w *stopwatch) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	defer func(began time.Time) { w.spent += time.Since(began) }(time.Now())
	return w.Player.Choose(ctx, r)
}

func (s *Solver) standing(state game.State) (float64, error) {
	score, err := s.Game.(game.Scorer).Standing(state) // a batch problem is a compiled one
	return explain.Points(score), err
}

// Advice is the moves that a model makes from a state.
type Advice struct {
	Before    float64 // the payoff with no move made
	Steps     []Advised
	Simulated float64 // the payoff that greedy search by full simulation ends with
}

// Advised is one move, with the features that it changes and the payoff that it leaves.
type Advised struct {
	Move    string
	Account explain.Account
	Payoff  float64
}

// Advise solves a problem by the model alone, and then simulates what each move achieved.
func (s *Solver) Advise(ctx context.Context, start game.State) (a Advice, err error) {
	judge, err := explain.NewJudge(s.model.Model, s.Game)
	if err != nil {
		return a, err
	}
	r, _, _, err := s.solve(ctx, start, s.guess)
	if err != nil {
		return a, err
	}
	for i, move := range r.Moves {
		account, err := judge.Contrast(ctx, 0, r.States[i+1], r.States[i])
		if err != nil {
			return a, err
		}
		payoff, err := s.standing(r.States[i+1])
		if err != nil {
			return a, err
		}
		a.Steps = append(a.Steps, Advised{game.MoveName(s.Game.Rules(), move), account.Felt(), payoff})
	}
	if a.Before, err = s.standing(start); err != nil {
		return a, err
	}
	_, a.Simulated, _, err = s.solve(ctx, start, s.simulator)
	return a, err
}

// Trial is how some ways of choosing moves did on the same unseen problems.
type Trial struct {
	Problems int     `json:"problems"`
	LeftOut  int     `json:"left_out"` // the problems of the model's own run, which were never drawn
	Before   float64 `json:"before"`   // the mean payoff with no move made

	Simulation Showing `json:"simulation"`
	Model      Showing `json:"model"`
	Random     Showing `json:"random"`
}

// Showing is one way's part in a Trial.
type Showing struct {
	Payoff  float64          `json:"payoff"`
	Share   harness.Estimate `json:"share_of_gain"` // of the simulation's
	Harmed  int              `json:"harmed"`        // problems that ended worse than they began
	Moves   float64          `json:"moves"`
	Seconds float64          `json:"seconds"` // spent choosing, in a problem

	gains []float64
}

// Try solves n different problems, none of which the model's run played, on one thread.
func (s *Solver) Try(ctx context.Context, n int, seed uint64, solved func(problems int)) (Trial, error) {
	starts, leftOut, err := s.unseen(n, seed)
	if err != nil {
		return Trial{}, err
	}
	t := Trial{Problems: n, LeftOut: leftOut}
	ways := []*Showing{&t.Simulation, &t.Model, &t.Random}
	players := []game.Player{s.simulator, s.guess, game.Random{Game: s.Game, Rand: harness.Rand(seed, "random controls", 0)}}
	for i, start := range starts {
		before, err := s.standing(start)
		if err != nil {
			return t, err
		}
		t.Before += before / float64(n)
		for k, way := range ways {
			r, payoff, spent, err := s.solve(ctx, start, players[k])
			if err != nil {
				return t, err
			}
			way.gains = append(way.gains, payoff-before)
			way.Payoff += payoff / float64(n)
			way.Moves += float64(len(r.Moves)) / float64(n)
			way.Seconds += spent.Seconds() / float64(n)
			if payoff < before {
				way.Harmed++
			}
		}
		solved(i + 1)
	}
	for _, way := range ways {
		way.Share = shareOf(way.gains, t.Simulation.gains)
	}
	return t, nil
}

// shareOf estimates the ratio of the means of paired samples, by the delta method.
func shareOf(parts, wholes []float64) harness.Estimate {
	whole := harness.Mean(wholes).Mean
	if whole == 0 {
		return harness.Estimate{}
	}
	share, linear := harness.Mean(parts).Mean/whole, make([]float64, len(parts))
	for i := range linear {
		linear[i] = share + (parts[i]-share*wholes[i])/whole
	}
	return harness.Mean(linear)
}

// unseen draws n first states that differ from each other and from those of the model's games, and
// says how many of those there are.
func (s *Solver) unseen(n int, seed uint64) (starts []game.State, played int, err error) {
	const triesEach = 20
	seen := map[string]bool{}
	problems, err := discover.ProblemsPlayed(s.model.Dir(), s.Game.Rules())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, 0, err
	}
	for _, number := range problems {
		seen[fmt.Sprint(s.Game.Rules().Problem(number))] = true
	}
	played = len(seen)
	for try := 0; len(starts) < n; try++ {
		if try == triesEach*n {
			return nil, 0, fmt.Errorf("the theory gave only %d unseen problems, and %d are needed", len(starts), n)
		}
		start := game.DrawProblem(s.Game, harness.Rand(seed, "unseen problem", try)).Last()
		if key := fmt.Sprint(start); !seen[key] {
			starts, seen[key] = append(starts, start), true
		}
	}
	return starts, played, nil
}
