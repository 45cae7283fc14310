package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"zenith/bridge/model"
	"zenith/bridge/thesis"
	"zenith/internal/harness"
)

const bridgeModelUsage = `a run folder, a model file or "builtin" (default: the newest under ./runs, else the built-in)`

// loadBridgeModel loads the model that --model names or implies, and says which.
func loadBridgeModel(cmd *cobra.Command, path string) (*model.Model, error) {
	if path == "" {
		var err error
		if path, err = harness.NewestRun(model.FileName); errors.Is(err, harness.ErrNoRun) {
			path = "builtin"
		} else if err != nil {
			return nil, err
		}
	}
	if path == "builtin" {
		fmt.Fprintln(cmd.ErrOrStderr(), "Using the built-in model.")
		return model.Builtin()
	}
	if _, found := thesis.Find(path); found {
		return nil, fmt.Errorf("%s holds one of the thesis's learners, which cannot choose suits; only bridge evaluate takes it", path)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Using the model in %s.\n", path)
	return model.Load(path)
}
