package main

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func newRootCommand(stdout io.Writer) *cobra.Command {
	root := group("zenith", "Discover what matters in a game from its rules, and play with it")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Example = `  zenith discover    # learn Othello's features, in under a minute
  zenith tree        # see where they came from
  zenith play`
	root.Version = fmt.Sprintf("%s %s %s/%s", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	root.SetVersionTemplate("zenith {{.Version}}\n")
	root.SetOut(stdout)
	root.AddCommand(newDiscoverCommand(), newSelfPlayCommand(), newFitCommand(), newTreeCommand(), newShowCommand(), newCompareCommand(), newEvalCommand())
	root.AddCommand(newPlayCommand(), newGTPCommand(), newUCICommand(), newMatchCommand(), newBenchCommand(), newTheoryCommand())
	root.AddCommand(newSolveCommand(), newAnalyzeCommand(), newNBoardCommand(), newExportCommand())
	root.AddCommand(newReportCommand(), newServeCommand())
	root.AddCommand(newNetworkCommand(), newBridgeCommand(), newExperimentCommand())
	addHelpers(root)
	return root
}

// version is the tag or commit that Go stamped on the program.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(devel)"
}

// addHelpers adds cobra's own commands, help and completion, with examples.
func addHelpers(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	help, _, _ := root.Find([]string{"help"}) // both were just added
	completion, _, _ := root.Find([]string{"completion"})
	help.Example, completion.Example = "  zenith help discover", "  zenith completion bash > zenith.bash"
	for _, shell := range completion.Commands() {
		shell.Example = "  " + shell.CommandPath()
	}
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
