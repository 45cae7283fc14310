package main

import (
	"github.com/spf13/cobra"

	"zenith/bridge"
)

// bridgeConditions is the flags that give a deal its auction, dealer, vulnerability and scoring.
type bridgeConditions struct{ auction, dealer, vulnerable, scoring string }

func (c *bridgeConditions) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&c.auction, "auction", "", `the calls, such as "1NT P 3NT", in place of the record's; they give the contract`)
	flags.StringVar(&c.dealer, "dealer", "", "who calls first, in place of the record's dealer")
	flags.StringVar(&c.vulnerable, "vulnerable", "", "None, NS, EW or All, in place of the record's")
	flags.StringVar(&c.scoring, "scoring", "", "IMPs or MP (matchpoints), in place of the record's (default: IMPs)")
	cmd.MarkFlagsMutuallyExclusive("auction", "contract")
}

// amend puts the flags into a record. Where no dealer is known, the auction is turned so that declarer declares.
func (c *bridgeConditions) amend(record *bridge.Record, declarer bridge.Seat) error {
	if c.dealer != "" {
		dealer, err := bridge.ParseSeat(c.dealer)
		if err != nil {
			return usagef("--dealer: %w", err)
		}
		record.SetTag("Dealer", dealer.Letter())
	}
	if c.vulnerable != "" {
		vulnerability, err := bridge.ParseVulnerability(c.vulnerable)
		if err != nil {
			return usagef("--vulnerable: %w", err)
		}
		record.SetTag("Vulnerable", vulnerability.String())
	}
	if c.scoring != "" {
		scoring, err := bridge.ParseScoring(c.scoring)
		if err != nil {
			return usagef("--scoring: %w", err)
		}
		record.SetTag("Scoring", [...]string{bridge.IMPs: "IMP", bridge.Matchpoints: "MP"}[scoring])
	}
	if c.auction == "" {
		return nil
	}
	auction, err := bridge.ParseAuction(c.auction)
	if err != nil {
		return usagef("--auction: %w", err)
	} else if auction.Contract().Level == 0 {
		return usagef("--auction: nobody bids, so there is no contract")
	}
	if auction.First, err = bridge.ParseSeat(record.Tag("Dealer")); err != nil {
		auction.First = bridge.North.Next(declarer.After(auction.Contract().Declarer))
		record.SetTag("Dealer", auction.First.Letter())
	}
	record.SetContract(auction.Contract())
	record.Auction = auction
	return nil
}
