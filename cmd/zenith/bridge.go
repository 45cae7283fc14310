package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
)

func newBridgeCommand() *cobra.Command {
	cmd := group("bridge", "Advise on, play and solve bridge deals, and learn card play from records",
		newBridgeDealCommand(), newBridgeLearnCommand(), newBridgeEvaluateCommand(), newBridgePlayCommand(),
		newBridgeAdviseCommand(), newBridgeSolveCommand(), newBridgeConvertCommand())
	cmd.Long = cmd.Short + `.

A FILE is PBN or LIN, plain or gzipped, a folder or a .tar.gz of those, or - for standard input.
Without one, a command uses 200 built-in 3NT deals.`
	cmd.Example = `  zenith bridge learn ~/bridge/records
  zenith bridge advise match.lin --board 7 --after 12
  zenith bridge play --south person`
	return cmd
}

// Limits of the bridge commands' counts, far above real use.
const (
	maxBridgeSamples = 10_000
	maxBridgeDeals   = 1_000_000
	maxBridgeFolds   = 1000
)

// bridgeCount is a flag that holds a whole number within limits.
type bridgeCount struct {
	value       *int
	least, most int
}

func (c bridgeCount) String() string { return strconv.Itoa(*c.value) }
func (c bridgeCount) Type() string   { return "int" }

func (c bridgeCount) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < c.least || n > c.most {
		return fmt.Errorf("it must be a whole number from %d to %d", c.least, c.most)
	}
	*c.value = n
	return nil
}

// bridgeCountFlag adds a bridgeCount whose default is the value's present one.
func bridgeCountFlag(cmd *cobra.Command, value *int, name string, least, most int, usage string) {
	cmd.Flags().Var(bridgeCount{value, least, most}, name, usage)
}

func bridgeWorkFlags(cmd *cobra.Command, seed *uint64, threads *int) {
	cmd.Flags().Uint64Var(seed, "seed", 1, "seed of every random choice")
	bridgeCountFlag(cmd, threads, "threads", 0, maxThreads, "threads to use; 0 for all cores")
}

// parseBridgeContract reads a --contract that may be "any", which gives level 0.
func parseBridgeContract(text string) (bridge.Contract, error) {
	if strings.EqualFold(text, "any") {
		return bridge.Contract{}, nil
	}
	contract, err := bridge.ParseContract(text)
	if err != nil {
		return contract, usagef("--contract: %w", err)
	}
	return contract, nil
}
