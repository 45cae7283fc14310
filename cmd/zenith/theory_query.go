package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/query"
	"zenith/othello"
	"zenith/theory"
)

func newTheoryQueryCommand() *cobra.Command {
	var name string
	var position positionFlag
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "query GOAL",
		Short: "Ask the interpreter about a position",
		Long: `Query proves a goal from a theory's rules and the facts of a position, and prints each distinct
answer on a line, or true, or false. The position is the first one, or --position.

` + positionHelp,
		Example: `  zenith theory query 'legal(x, Move)'
  zenith theory query 'flips(x, c3, Square)' --position 'f5 d6'
  zenith theory query 'aggregate_all(count, owns(_, _), N)' --theory mine.pl --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			a, err := arena.Open(name)
			if err != nil {
				return err
			}
			state, err := position.state(cmd, a)
			if err != nil {
				return err
			}
			vars, answers, err := query.Ask(cmd.Context(), a, state, args[0])
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), answersAsJSON(vars, answers))
			}
			_, err = io.WriteString(cmd.OutOrStdout(), describeAnswers(vars, answers))
			return err
		},
	}
	cmd.Flags().StringVar(&name, "theory", othello.TheoryName, "the rules: a built-in theory's name, or a file")
	position.register(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the answers as JSON, each value as Prolog text")
	return cmd
}

func answersAsJSON(vars []string, answers []theory.Term) map[string][]map[string]string {
	rows := make([]map[string]string, len(answers))
	for i, answer := range answers {
		rows[i] = map[string]string{}
		for k, name := range vars {
			rows[i][name] = answer.Args[k].String()
		}
	}
	return map[string][]map[string]string{"answers": rows}
}

func describeAnswers(vars []string, answers []theory.Term) string {
	if len(vars) == 0 || len(answers) == 0 {
		return fmt.Sprintln(len(answers) > 0)
	}
	var out strings.Builder
	for _, answer := range answers {
		bindings := make([]string, len(vars))
		for k, name := range vars {
			bindings[k] = fmt.Sprint(name, " = ", answer.Args[k])
		}
		fmt.Fprintln(&out, strings.Join(bindings, ", "))
	}
	return out.String()
}
