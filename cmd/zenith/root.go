package main

import (
	"encoding/json"
	"io"

	"github.com/spf13/cobra"
)

func newRootCommand() *cobra.Command {
	root := group("zenith", "Discover what matters in a game from its rules, and play with it")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(newDiscoverCommand(), newSelfPlayCommand(), newFitCommand(), newTreeCommand(), newShowCommand(), newEvalCommand())
	root.AddCommand(newPlayCommand(), newGTPCommand(), newMatchCommand(), newBenchCommand(), newTheoryCommand())
	root.AddCommand(newSolveCommand(), newAnalyzeCommand(), newNBoardCommand(), newExportCommand())
	root.AddCommand(newReportCommand(), newServeCommand())
	root.AddCommand(newBridgeCommand(), newExperimentCommand())
	return root
}

// group returns a command that only holds others, and refuses a name that is none of them.
func group(use, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use:   use,
		Short: short,
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(commands...)
	return cmd
}

// printJSON writes value as one line of JSON.
func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
