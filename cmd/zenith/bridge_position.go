package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/dealfile"
)

// bridgePositionFlags choose records, and a point in their play.
type bridgePositionFlags struct {
	deal, contract, declarer, play string
	board                          string
	record, after                  int
	conditions                     bridgeConditions
}

func (f *bridgePositionFlags) add(cmd *cobra.Command, afterUsage string) {
	flags := cmd.Flags()
	flags.StringVar(&f.deal, "deal", "", "the four hands as PBN writes them, in place of a FILE")
	flags.StringVar(&f.contract, "contract", "", "the contract, such as 4S, in place of the record's")
	flags.StringVar(&f.declarer, "declarer", "", "declarer's seat, in place of the record's (with --deal, S)")
	flags.StringVar(&f.play, "play", "", `the cards so far in the order played, such as "H4 H2 HJ", in place of the record's`)
	flags.StringVar(&f.board, "board", "", "take only the board with this number")
	bridgeCountFlag(cmd, &f.record, "record", 1, maxBridgeDeals, "take only the Nth record (of the board, with --board)")
	bridgeCountFlag(cmd, &f.after, "after", 0, 4*bridge.Tricks, afterUsage)
	cmd.MarkFlagsMutuallyExclusive("play", "after")
	f.conditions.add(cmd)
}

// pinned reports whether the flags name a point in the play.
func (f *bridgePositionFlags) pinned(cmd *cobra.Command) bool {
	return cmd.Flags().Changed("play") || cmd.Flags().Changed("after")
}

// records returns the records chosen, with the flags' contract and play put in. If only the
// first is wanted, it is the first with a contract, and the flags need not suit the others.
func (f *bridgePositionFlags) records(cmd *cobra.Command, reader dealfile.Reader, paths []string, onlyFirst bool) ([]bridge.Record, error) {
	records, err := f.candidates(cmd, reader, paths)
	if err != nil {
		return nil, err
	}
	if f.board != "" {
		if records = slices.DeleteFunc(records, func(r bridge.Record) bool { return r.Tag("Board") != f.board }); len(records) == 0 {
			return nil, fmt.Errorf("no record is of board %s", f.board)
		}
	}
	if f.record > len(records) {
		return nil, fmt.Errorf("there is no record %d: the last is %d", f.record, len(records))
	} else if f.record > 0 {
		records = records[f.record-1:][:1]
	} else if onlyFirst {
		first := slices.IndexFunc(records, func(r bridge.Record) bool { return r.Contract.Level > 0 || f.contract+f.conditions.auction != "" })
		records = records[max(first, 0):][:1]
	}
	for i := range records {
		if err := f.amend(cmd, &records[i]); err != nil {
			return nil, err
		}
	}
	if slices.ContainsFunc(records, func(r bridge.Record) bool { return r.Small != 0 }) {
		notef(cmd, "Each x is taken as the lowest card that the deal and the play leave free.")
	}
	return records, nil
}

func (f *bridgePositionFlags) candidates(cmd *cobra.Command, reader dealfile.Reader, paths []string) ([]bridge.Record, error) {
	if !cmd.Flags().Changed("deal") {
		return readBridgeRecords(cmd, reader, paths)
	}
	if len(paths) > 0 {
		return nil, usagef("give a FILE or --deal, not both")
	}
	record, err := reader.Deal(f.deal)
	if err == nil {
		return []bridge.Record{record}, nil
	}
	if contents, _ := reader.Argument(f.deal); len(contents.Records) > 0 { // a link
		return contents.Records, nil
	}
	return nil, usagef("--deal: %w", err)
}

func (f *bridgePositionFlags) amend(cmd *cobra.Command, record *bridge.Record) (err error) {
	contract := record.Contract
	if contract.Level == 0 {
		contract.Declarer = bridge.South
	}
	declarer := cmp.Or(f.declarer, contract.Declarer.Letter())
	if f.contract != "" {
		if contract, err = bridge.ParseContract(f.contract); err != nil {
			return usagef("--contract: %w", err)
		}
	}
	if contract.Declarer, err = bridge.ParseSeat(declarer); err != nil {
		return usagef("--declarer: %w", err)
	}
	played, atTheTable := len(record.Play), record.Contract
	if err := f.conditions.amend(record, contract.Declarer); err != nil {
		return err
	}
	if f.conditions.auction != "" {
		if f.declarer != "" && record.Contract.Declarer != contract.Declarer {
			return usagef("--auction makes %v declarer when %v deals; give the right --dealer", record.Contract.Declarer, record.Dealer())
		}
		contract = record.Contract
	}
	if contract.Level > 0 {
		if record.SetContract(contract); f.after > 0 && len(record.Play) < played {
			return usagef("--after counts the record's play, which does not fit %v by %v; give the cards with --play", contract, contract.Declarer)
		}
	}
	if record.Contract != atTheTable {
		record.Result = bridge.NoResult
	}
	if cmd.Flags().Changed("after") {
		record.Play = record.Play[:min(f.after, len(record.Play))]
	}
	if cmd.Flags().Changed("play") {
		if contract.Level == 0 {
			return usagef("--play needs a --contract or an --auction")
		}
		if err := record.SetPlay(f.play); err != nil {
			return usagef("--play: %w", err)
		}
	}
	return nil
}

// one returns the first record chosen, which must have a contract.
func (f *bridgePositionFlags) one(cmd *cobra.Command, reader dealfile.Reader, paths []string) (*bridge.Record, error) {
	records, err := f.records(cmd, reader, paths, true)
	if err != nil {
		return nil, err
	}
	if records[0].Contract.Level == 0 {
		return nil, usagef("the deal has no contract; give one with --contract and --declarer, or with --auction")
	}
	return &records[0], nil
}
