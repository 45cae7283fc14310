package main

import "github.com/spf13/cobra"

func newExperimentCommand() *cobra.Command {
	cmd := group("experiment", "Repeat a paper's experiments, and set the results beside its own",
		newSIBLCommand(),
	)
	cmd.Example = "  zenith experiment sibl"
	return cmd
}
