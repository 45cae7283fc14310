package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/endings"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/gamefile"
)

func newSolveCommand() *cobra.Command {
	var threads int
	var asked solveFlags
	cmd := &cobra.Command{
		Use:   "solve [FILE|POSITION]",
		Short: "Find the best move and exact score of Othello endings",
		Long: `Solve reads positions in OBF from FILE or standard input, one a line: 64 cells by rows
(X black, O white, - empty), a space, and the side to move. For each it prints a best move and
the final lead in discs of the side to move, with empty squares going to the winner. A game, in any
format that analyze reads, stands for its last position.

Twenty empty squares take under a second, and each one more takes two to three times as long.`,
		Example: `  zenith solve endings.obf
  zenith solve endings.obf --moves --line
  zenith solve endings.obf --threads 1 --json
  echo 'O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X' | zenith solve`,
		Args: fileOrRecord,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkThreads(threads); err != nil {
				return err
			}
			return solveAll(cmd, everyRecord(cmd, args), endings.NewSolver(harness.Threads(threads)), asked)
		},
	}
	cmd.Flags().IntVar(&threads, "threads", 0, "threads to search on (default: every core)")
	cmd.Flags().BoolVar(&asked.asJSON, "json", false, "print one JSON object a position")
	cmd.Flags().BoolVar(&asked.moves, "moves", false, "give the score of every legal move")
	cmd.Flags().BoolVar(&asked.line, "line", false, "give the best line, to the end of the game")
	return cmd
}

type solveFlags struct{ moves, line, asJSON bool }

type moveScore struct {
	Move  othello.Square `json:"move"`
	Score int            `json:"score"`
}

type solution struct {
	Score   int            `json:"score"`
	Move    othello.Square `json:"move"`
	Line    int            `json:"line"`
	Empties int            `json:"empties"`
	Nodes   int            `json:"nodes"`
	Seconds float64        `json:"seconds"`

	Moves    []moveScore      `json:"moves,omitempty"`
	BestLine []othello.Square `json:"best_line,omitempty"`
}

func (s solution) String() string {
	text := fmt.Sprintf("%5d  %7d  %-4v  %+5d  %13d  %8.3f\n", s.Line, s.Empties, s.Move, s.Score, s.Nodes, s.Seconds)
	if s.Moves != nil {
		var scores []string
		for _, m := range s.Moves {
			scores = append(scores, fmt.Sprintf("%v %+d", m.Move, m.Score))
		}
		text += "       Moves: " + strings.Join(scores, ", ") + "\n"
	}
	if s.BestLine != nil {
		text += "       Best line:"
		for _, move := range s.BestLine {
			text += " " + move.String()
		}
		text += "\n"
	}
	return text
}

func solveAll(cmd *cobra.Command, input gamefile.Records, solver *endings.Solver, asked solveFlags) error {
	const slowEmpties = 30
	out, progress, solved := cmd.OutOrStdout(), harness.NewProgress(cmd.ErrOrStderr()), 0
	for g, err := range input {
		if err != nil {
			return err
		}
		problem := g.Problem()
		if problem.Empties() >= slowEmpties && !problem.Over() {
			fmt.Fprintf(cmd.ErrOrStderr(), "Line %d has %d empty squares and may take hours or far longer. Ctrl-C stops.\n", problem.Line, problem.Empties())
		}
		start := time.Now()
		what := fmt.Sprintf("Solving line %d, of %d empty squares", problem.Line, problem.Empties())
		result, err := harness.During(progress, what, func() (endings.Solution, error) {
			return solver.Solve(cmd.Context(), problem.Position, asked.moves, asked.line)
		})
		if err != nil {
			return err
		}
		seconds := float64(time.Since(start).Microseconds()) / 1e6
		s := solution{result.Score / othello.Disc, result.Move, problem.Line, problem.Empties(), result.Nodes, seconds, nil, result.Line}
		for _, m := range result.Moves {
			s.Moves = append(s.Moves, moveScore{m.Move, m.Score / othello.Disc})
		}
		if asked.asJSON {
			err = printJSON(out, s)
		} else {
			if solved == 0 {
				fmt.Fprintln(out, " line  empties  move  score          nodes   seconds")
			}
			_, err = fmt.Fprint(out, s)
		}
		if err != nil {
			return err
		}
		solved++
	}
	return nil
}
