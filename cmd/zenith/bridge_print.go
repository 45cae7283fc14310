package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"zenith/bridge"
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

// printBridgeView writes the hands that a view shows, and the trick so far.
func printBridgeView(w io.Writer, view *bridge.View) {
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
	fmt.Fprintf(w, "  Trick %d, declarer has won %d: %s\n", view.Finished()+1, view.Won, cmp.Or(bridgePlays(view.Trick()), view.Turn.String()+" to lead"))
}

func bridgeTricks(n int) string { return bridgeCounted(n, "trick") }

// bridgeCounted writes a number with its noun, such as "1 trick" or "2 tricks".
func bridgeCounted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
