package main

import (
	"context"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/teacher"
	"zenith/internal/harness"
)

func newBridgeDealCommand() *cobra.Command {
	order := teacher.Order{Deals: 10, Samples: teacher.DefaultSamples}
	var contract, out string
	cmd := &cobra.Command{
		Use:   "deal",
		Short: "Have the teacher play new deals, and write them as PBN",
		Long: `Deal at random until South has a plausible contract, have the teacher play all four hands,
and write PBN. For each card the teacher samples the hidden hands and solves them double dummy.`,
		Example: `  zenith bridge deal --deals 200 --out 3nt.pbn    # the built-in deals
  zenith bridge deal --contract 4S --samples 8
  zenith bridge deal --contract any --deals 50 --seed 7`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if order.Contract, err = parseBridgeContract(contract); err != nil {
				return err
			}
			if err := checkBridgeOut(out); err != nil {
				return err
			}
			order.Progress = harness.NewProgress(cmd.ErrOrStderr())
			records, err := stoppable(cmd, func(ctx context.Context) ([]bridge.Record, error) { return teacher.Deal(ctx, order) })
			order.Progress.Clear()
			if err != nil {
				return err
			}
			return writeBridgeRecords(cmd, out, records)
		},
	}
	bridgeCountFlag(cmd, &order.Deals, "deals", 1, maxBridgeDeals, "how many deals")
	bridgeCountFlag(cmd, &order.Samples, "samples", 1, maxBridgeSamples, "the most layouts that the teacher solves for each card")
	cmd.Flags().StringVar(&contract, "contract", "3NT", `the contract, or "any" for a mixture`)
	cmd.Flags().StringVar(&out, "out", "", "a new file to write (default: standard output)")
	bridgeWorkFlags(cmd, &order.Seed, &order.Threads)
	return cmd
}
