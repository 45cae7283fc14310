package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/solver"
)

// bridgeEnding is the flags with which bridge solve takes an end position.
type bridgeEnding struct{ hands, leader, trumps string }

var bridgeEndingFlags = []string{"ending", "leader", "trumps"}

func (e *bridgeEnding) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&e.hands, "ending", "", "solve an end position: four hands of one size, written as for --deal")
	cmd.Flags().StringVar(&e.leader, "leader", "S", "who leads in the --ending")
	cmd.Flags().StringVar(&e.trumps, "trumps", "NT", "the trumps of the --ending: S, H, D, C or NT")
	for _, other := range []string{"deal", "contract", "declarer", "board", "record", "after", "trace", "table", "par", "auction"} {
		cmd.MarkFlagsMutuallyExclusive("ending", other)
	}
}

// position returns the ending after some cards.
func (e *bridgeEnding) position(play string) (*bridge.View, error) {
	hands, err := bridge.ParseEnding(e.hands)
	if err != nil {
		return nil, usagef("--ending: %w", err)
	}
	leader, err := bridge.ParseSeat(e.leader)
	if err != nil {
		return nil, usagef("--leader: %w", err)
	}
	contract, err := bridge.ParseContract("1" + e.trumps)
	if err != nil {
		return nil, usagef("--trumps must be S, H, D, C or NT")
	}
	view := bridge.Ending(hands, contract.Strain, leader)
	cards, err := bridge.ParseCards(play)
	for i := 0; err == nil && i < len(cards); i++ {
		err = view.Play(cards[i])
	}
	if err != nil {
		return nil, usagef("--play: %w", err)
	}
	return view, nil
}

func (e *bridgeEnding) solve(cmd *cobra.Command, paths []string, play string, asJSON bool) error {
	if e.hands == "" || len(paths) > 0 {
		return usagef("an end position is given by --ending, with no FILE")
	}
	view, err := e.position(play)
	if err != nil {
		return err
	}
	s := solver.New()
	solution := bridgeSolution{Tricks: new(s.Tricks(view)), Cards: s.Cards(view, view.Legal()), view: view}
	if asJSON {
		return printJSON(cmd.OutOrStdout(), solution)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%v's side takes %s\n", view.Contract.Declarer, bridgeTricks(*solution.Tricks))
	solution.printCards(cmd.OutOrStdout())
	return nil
}
