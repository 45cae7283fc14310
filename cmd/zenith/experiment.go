package main

import (
	"github.com/spf13/cobra"

	"zenith/cmd/internal/experiment"
)

func newExperimentCommand() *cobra.Command {
	cmd := group("experiment", "Run the experiments of the two papers", newSIBLCommand())
	for _, e := range experiment.All() {
		cmd.AddCommand(newFawcettCommand(e))
	}
	cmd.Example = "  zenith experiment methods\n  zenith experiment sibl"
	return cmd
}
