package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"zenith/bridge"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

// bridgeHeading names a record, such as "Board 7, 3NT by South".
func bridgeHeading(record *bridge.Record) string {
	var parts []string
	if board := record.Tag("Board"); board != "" && board != "?" {
		parts = append(parts, "Board "+harness.Printable(board))
	}
	if record.Contract.Level == 0 {
		return strings.Join(append(parts, "no contract"), ", ")
	}
	return strings.Join(append(parts, fmt.Sprintf("%v by %v", record.Contract, record.Contract.Declarer)), ", ")
}

// bridgeCards writes cards with spaces between.
func bridgeCards(cards []bridge.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.String()
	}
	return strings.Join(names, " ")
}

// bridgePlays writes cards with their seats, and a bar between tricks.
func bridgePlays(plays []bridge.Play) string {
	var tricks []string
	for trick := range slices.Chunk(plays, 4) {
		var cards []string
		for _, play := range trick {
			cards = append(cards, play.Seat.Letter()+":"+play.Card.String())
		}
		tricks = append(tricks, strings.Join(cards, " "))
	}
	return strings.Join(tricks, " | ")
}

// printBridgeSetting writes a record's heading, who is vulnerable, and the auction with its notes.
func printBridgeSetting(w io.Writer, record *bridge.Record) {
	fmt.Fprintf(w, "%s, %s vulnerable\n", bridgeHeading(record), [...]string{"nobody", "NS", "EW", "both"}[record.Vulnerability()])
	var calls, notes []string
	for i, call := range record.Auction.Calls {
		if calls = append(calls, call.Name); call.Alert {
			calls[i] += "!"
		}
		if call.Note != "" {
			notes = append(notes, fmt.Sprintf("    %v's %s: %s\n", record.Auction.First.Next(i), call.Name, harness.Printable(strings.TrimSpace(call.Note))))
		}
	}
	if len(calls) > 0 {
		fmt.Fprintf(w, "  Auction from %v: %s\n%s", record.Auction.First, strings.Join(calls, " "), strings.Join(notes, ""))
	}
}

// printBridgeHands writes the hands that a view shows.
func printBridgeHands(w io.Writer, view *bridge.View) {
	for _, seat := range bridge.Seats {
		if hand := view.Hands[seat]; hand != 0 {
			fmt.Fprintf(w, "  %-5v", seat)
			for _, suit := range bridge.Suits {
				fmt.Fprintf(w, "  %v %-7s", suit, cmp.Or(hand.Ranks(suit), "-"))
			}
			if seat == view.Contract.Dummy() {
				fmt.Fprint(w, " (dummy)")
			}
			fmt.Fprintln(w)
		}
	}
}

// printBridgeView writes the hands that a view shows, and the trick so far.
func printBridgeView(w io.Writer, view *bridge.View) {
	printBridgeHands(w, view)
	fmt.Fprintf(w, "  Trick %d, declarer has won %d: %s\n", view.Finished()+1, view.Won, cmp.Or(bridgePlays(view.Trick()), view.Turn.String()+" to lead"))
}

func bridgeTricks(n int) string { return counted(n, "trick") }

// bridgeResult words a result of a record's contract, such as "10 tricks, made +1, NS +430".
func bridgeResult(record *bridge.Record, tricks int) string {
	outcome := "made"
	if over := tricks - record.Contract.Target(); over < 0 {
		outcome = fmt.Sprint("down ", -over)
	} else if over > 0 {
		outcome = fmt.Sprint("made +", over)
	}
	return bridgeTricks(tricks) + ", " + outcome + ", " + bridgeScore(record.Contract.NorthSouthScore(tricks, record.Vulnerability()))
}

// bridgeScore writes a score for North and South as a plus for the side that earns it.
func bridgeScore(score int) string {
	if score < 0 {
		return fmt.Sprint("EW +", -score)
	}
	return fmt.Sprint("NS +", score)
}

func bridgeLoss(mark solver.Mark) string {
	return fmt.Sprintf("%v's %v loses %s (best: %s)", mark.Seat, mark.Card, bridgeTricks(mark.Lost), bridgeCards(mark.Best))
}
