package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/model"
	"zenith/internal/harness"
)

func newBridgeAdviseCommand() *cobra.Command {
	var position bridgePositionFlags
	var modelPath string
	var asJSON bool
	precedents := 3
	cmd := &cobra.Command{
		Use:   "advise [FILE]",
		Short: "Suggest a card, with the precedents behind it",
		Long: `Suggest the next card after a record's play so far, or after --play. The model sees only the hands
that the player sees, so the others may be left out of the deal as "-".`,
		Example: `  zenith bridge advise --board 3 --after 8
  zenith bridge advise match.lin --board 7 --after 12 --precedents 5
  zenith bridge advise --deal "N:A65.A87.6.KT9632 - Q42.K94.AJ52.A85 -" --contract 3NT --play S9`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			record, err := position.one(cmd, dealfile.Reader{AllowHidden: true}, paths)
			if err != nil {
				return err
			}
			m, err := loadBridgeModel(cmd, modelPath)
			if err != nil {
				return err
			}
			view := record.After(len(record.Play))
			if view.Over() && !position.pinned(cmd) {
				fmt.Fprintln(cmd.ErrOrStderr(), "The record is played to the end, so this is its second trick; choose another turn with --after.")
				view = record.After(4)
			}
			advice, err := m.Advise(view, precedents)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), advice)
			}
			fmt.Fprintln(cmd.OutOrStdout(), bridgeHeading(record))
			printBridgeView(cmd.OutOrStdout(), view.Visible())
			printBridgeAdvice(cmd.OutOrStdout(), advice, record.Deal)
			return nil
		},
	}
	position.add(cmd, "advise after this many cards of the record's play (default: all of them)")
	cmd.Flags().StringVar(&modelPath, "model", "", bridgeModelUsage)
	bridgeCountFlag(cmd, &precedents, "precedents", 0, 100, "the most precedents to show")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// printBridgeAdvice points out the precedents that come from the deal in hand.
func printBridgeAdvice(w io.Writer, advice model.Advice, deal bridge.Deal) {
	if len(advice.Options) == 1 {
		fmt.Fprintf(w, "\n%v plays %v: there is no other card that differs from it.\n", advice.Seat, advice.Card)
		return
	}
	if advice.Options[0].Support == 0 {
		fmt.Fprintf(w, "\n%v plays %v, but no precedent speaks for any card here.\n", advice.Seat, advice.Card)
		return
	}
	fmt.Fprintf(w, "\n%v plays %v.\n\nHow often a card like it was chosen, in the nearest precedents:\n", advice.Seat, advice.Card)
	for _, option := range advice.Options {
		fmt.Fprintf(w, "  %3.0f%%  %s\n", 100*option.Support, bridgeCards(append([]bridge.Card{option.Card}, option.Equals...)))
	}
	for _, p := range advice.Precedents {
		last := p.Sequence[len(p.Sequence)-1]
		if p.Deal.Canonical() == deal.Canonical() {
			p.Title += " (this very deal)"
		}
		fmt.Fprintf(w, "\nCloseness %.2f: %s\n", p.Closeness, harness.Printable(p.String()+"  "+p.Title))
		fmt.Fprintf(w, "  In %s by %v, at trick %d, %v played %v from %s.\n  %s\n", p.Contract, p.Declarer, p.Trick, last.Seat, last.Card, p.Holding, bridgePlays(p.Sequence))
	}
}
