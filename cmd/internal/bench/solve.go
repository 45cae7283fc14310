package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"zenith/cmd/internal/endings"
	"zenith/internal/program"
	"zenith/othello"
	"zenith/othello/gamefile"
)

// Solving is the work of solving all the endings on some number of threads.
type Solving struct {
	Threads   int     `json:"threads"`
	Positions int     `json:"positions"`
	Zenith    Effort  `json:"zenith"`
	Peer      *Effort `json:"peer,omitempty"`
}

// Effort is what a solver says that its searches took, which leaves out its start.
type Effort struct {
	Seconds float64 `json:"seconds"`
	Nodes   int     `json:"nodes"`
}

func readEndings(path string) ([]othello.Problem, error) {
	var problems []othello.Problem
	for g, err := range gamefile.Open(nil, path) {
		if err != nil {
			return nil, err
		}
		problems = append(problems, g.Problem())
	}
	if len(problems) == 0 {
		return nil, fmt.Errorf("%s: no positions", path)
	}
	return problems, nil
}

// solve takes the solvers in turn on each position, so that a busy machine slows them alike.
func (b *benchmark) solve(ctx context.Context) ([]Solving, error) {
	list := []Solving{{Threads: 1, Positions: len(b.endings)}, {Threads: 2, Positions: len(b.endings)}}
	solvers := []*endings.Solver{endings.NewSolver(1), endings.NewSolver(2)}
	b.Progress.Linef("Solving %s", b.Endings)
	defer b.Progress.Clear()
	for n, problem := range b.endings {
		b.Progress.Statusf("Ending %d of %d", n+1, len(b.endings))
		for i := range list {
			if err := b.solveOne(ctx, solvers[i], problem, &list[i]); err != nil {
				return nil, fmt.Errorf("%s: line %d: %w", b.Endings, problem.Line, err)
			}
		}
	}
	return list, nil
}

// solveOne fails if Zenith's score is not the file's for its move, or not the peer's.
func (b *benchmark) solveOne(ctx context.Context, solver *endings.Solver, problem othello.Problem, total *Solving) error {
	began := time.Now()
	result, err := solver.Solve(ctx, problem.Position, false, false)
	if err != nil {
		return err
	}
	total.Zenith.add(Effort{time.Since(began).Seconds(), result.Nodes})
	score := result.Score / othello.Disc
	for _, given := range problem.Scores {
		if given.Discs > score || given.Move == result.Move && given.Discs != score {
			return fmt.Errorf("the best move is %v with %+d, but the file gives %v %+d", result.Move, score, given.Move, given.Discs)
		}
	}
	if b.Solver == "" {
		return nil
	}
	answer, err := askSolver(ctx, b.Solver, problem.Position, total.Threads)
	if err != nil {
		return fmt.Errorf("solver %q: %w", b.Solver, err)
	}
	if answer.Score != score {
		return fmt.Errorf("the score is %+d, but solver %q gives %+d", score, b.Solver, answer.Score)
	}
	if total.Peer == nil {
		total.Peer = new(Effort)
	}
	total.Peer.add(answer.Effort)
	return nil
}

func (e *Effort) add(more Effort) { e.Seconds, e.Nodes = e.Seconds+more.Seconds, e.Nodes+more.Nodes }

type solverAnswer struct {
	Score int `json:"score"`
	Effort
}

func askSolver(ctx context.Context, commandLine string, p othello.Position, threads int) (answer solverAnswer, err error) {
	words, err := program.Words(fmt.Sprint(commandLine, " --threads ", threads))
	if err != nil || len(words) < 3 {
		return answer, errors.New("expected a program and its arguments, with balanced quotes and no pipes")
	}
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Stdin = strings.NewReader(p.String() + "\n")
	out, err := cmd.Output()
	if err != nil {
		return answer, err
	}
	if err := json.Unmarshal(out, &answer); err != nil {
		return answer, fmt.Errorf("its answer %.60q is not JSON with a score: %w", out, err)
	}
	return answer, nil
}
