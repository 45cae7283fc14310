package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/author"
)

func newTheoryCheckCommand() *cobra.Command {
	const mostGames = 100_000
	var games int
	var seed uint64
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "Find the mistakes in a theory, and survey its game by random play",
		Long: `Check names each mistake in a theory with its file and line: syntax, a misspelt or undefined
predicate, a missing declaration, a variable that never gets a value, negation through recursion, a
misplaced cut. It then plays random games, which show a game that never ends or has no outcome, and
reports their length, branching and outcomes, and the symmetries of the rules. Last, it compares the
compiled rules with the interpreter in some positions.

A warning is something that is allowed but is probably a slip. Only an error gives exit status 1.`,
		Example: `  zenith theory check mine.pl
  zenith theory check othello --games 1000 --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if games < 1 || games > mostGames {
				return usagef("--games must be from 1 to %d", mostGames)
			}
			report, err := author.Check(cmd.Context(), args[0], games, seed)
			if err != nil {
				return err
			}
			if asJSON {
				err = printJSON(cmd.OutOrStdout(), report)
			} else {
				_, err = io.WriteString(cmd.OutOrStdout(), describeCheck(report))
			}
			if err == nil && !report.OK {
				err = fmt.Errorf("%s has %s", args[0], counted(len(report.Errors), "error"))
			}
			return err
		},
	}
	cmd.Flags().IntVar(&games, "games", 200, "random games to play")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "chooses the random moves")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the same as JSON")
	return cmd
}

func describeCheck(r *author.Report) string {
	var out strings.Builder
	for _, f := range r.Errors {
		fmt.Fprintln(&out, f)
	}
	for _, f := range r.Warnings {
		f.Message = "warning: " + f.Message
		fmt.Fprintln(&out, f)
	}
	if !r.OK {
		return out.String()
	}
	fmt.Fprintf(&out, "%s has no errors. It starts like this:\n\n", r.Theory)
	for _, line := range r.Start {
		fmt.Fprintln(&out, strings.TrimRight(line, " "))
	}
	board := "none, since there is no cell/3"
	if r.Width > 0 {
		board = fmt.Sprintf("%d by %d", r.Width, r.Height)
	}
	fmt.Fprintf(&out, "\n  Roles       %s\n  Board       %s\n", strings.Join(r.Roles, ", "), board)
	fmt.Fprintf(&out, "  Size        %s, %s\n", counted(r.Facts, "fact"), counted(r.Moves, "different move"))
	fmt.Fprintf(&out, "  Symmetries  %d: %s\n", len(r.Symmetries), strings.Join(r.Symmetries, ", "))
	fmt.Fprintf(&out, "\nIn %s:\n", counted(r.Games, "random game"))
	fmt.Fprintf(&out, "  Length      %.1f moves, from %g to %g\n", r.Length.Mean, r.Length.Min, r.Length.Max)
	fmt.Fprintf(&out, "  Branching   %.1f legal moves, from %g to %g\n", r.Branching.Mean, r.Branching.Min, r.Branching.Max)
	if len(r.Wins) > 0 {
		fmt.Fprintf(&out, "  Outcomes    %s won %d, %s won %d, and %d were drawn\n", r.Roles[0], r.Wins[0], r.Roles[1], r.Wins[1], r.Draws)
	}
	fmt.Fprintf(&out, "  Score       %+.2f for %s, from %g to %g\n", r.Score.Mean, r.Roles[0], r.Score.Min, r.Score.Max)
	if r.Verified == 0 {
		fmt.Fprintln(&out, "\nThe compiled rules were not compared with the interpreter, which did not finish one position.")
	} else {
		fmt.Fprintf(&out, "\nThe compiled rules agree with the interpreter in %s.\n", counted(r.Verified, "position"))
	}
	return out.String()
}
