package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"zenith/bridge"
	"zenith/bridge/bidding"
	"zenith/bridge/model"
	"zenith/internal/harness"
)

func (a bridgeSearched) print(w io.Writer, record *bridge.Record, view *bridge.View) {
	best := a.Options[0]
	switch {
	case len(a.Options) == 1:
		fmt.Fprintf(w, "\n%v plays %v: there is no other card that differs from it.\n", a.Seat, a.Card)
	case a.Usual:
		fmt.Fprintf(w, "\n%v plays %v. No other card does clearly better, and it is the most usual of the best.\n", a.Seat, a.Card)
	default:
		fmt.Fprintf(w, "\n%v plays %v.\n", a.Seat, a.Card)
	}

	chance, hopeful := "beats it", false
	if view.Declaring() {
		chance = "makes it"
	}
	fmt.Fprintf(w, "\n  %s  declarer's tricks  card\n", chance)
	for _, option := range a.Options {
		note := ""
		if best.PlayedOut && !option.PlayedOut && option.Worth > best.Worth+0.005 {
			note, hopeful = " *", true
		}
		fmt.Fprintf(w, "  %7.0f%%  %17.2f  %s%s\n", 100*option.Chance, option.Tricks, bridgeCards(append([]bridge.Card{option.Card}, option.Equals...)), note)
	}
	if hopeful {
		fmt.Fprintln(w, "  * At best: these figures assume that every later guess is right.")
	}

	fmt.Fprintf(w, "\nThe figures are over %s of the hidden cards, and the choice is for %v.\n", counted(a.Layouts, "layout"), a.Scoring)
	if !best.PlayedOut && len(view.Plays()) > 0 {
		fmt.Fprintln(w, "They assume that every later guess is right; more --effort would allow for the guesses.")
	}
	for _, shown := range a.Shown {
		if promises := bridgePromises(shown); promises != "" && len(record.Auction.Calls) > 0 {
			fmt.Fprintf(w, "%v's calls show %s.\n", shown.Seat, promises)
		}
	}
	if liked := slices.MaxFunc(a.Options, func(a, b bridgeOption) int { return cmp.Compare(a.Support, b.Support) }); liked.Card != a.Card {
		fmt.Fprintf(w, "The learner, which does no search, would play %v.\n", liked.Card)
	}
	if len(a.Options) > 1 {
		printBridgeExplanation(w, a.Explanation, record.Deal)
	}
}

// bridgePromises words what a seat has shown, such as "15 to 17 points, 4 or more spades".
func bridgePromises(shown bidding.Shown) string {
	var parts []string
	switch limited := shown.MostPoints < bidding.MaxPoints; {
	case limited && shown.LeastPoints > 0:
		parts = append(parts, fmt.Sprintf("%d to %d points", shown.LeastPoints, shown.MostPoints))
	case limited:
		parts = append(parts, fmt.Sprintf("at most %d points", shown.MostPoints))
	case shown.LeastPoints > 0:
		parts = append(parts, fmt.Sprintf("%d or more points", shown.LeastPoints))
	}
	for suit, name := range [...]string{"spades", "hearts", "diamonds", "clubs"} {
		if length := shown.Lengths[suit]; length >= 3 {
			parts = append(parts, fmt.Sprintf("%d or more %s", length, name))
		}
	}
	return strings.Join(parts, ", ")
}

func (a bridgeRecalled) print(w io.Writer, record *bridge.Record, _ *bridge.View) {
	if len(a.Options) == 1 {
		fmt.Fprintf(w, "\n%v plays %v: there is no other card that differs from it.\n", a.Seat, a.Card)
		return
	}
	fmt.Fprintf(w, "\n%v plays %v.\n\nHow likely the players that it learned from would be to choose each card:\n", a.Seat, a.Card)
	for _, option := range a.Options {
		fmt.Fprintf(w, "  %3.0f%%  %s\n", 100*option.Support, bridgeCards(append([]bridge.Card{option.Card}, option.Equals...)))
	}
	printBridgeExplanation(w, a.Explanation, record.Deal)
}

// printBridgeExplanation gives the weightiest features and the precedents, and points out those from the deal in hand.
func printBridgeExplanation(w io.Writer, e model.Explanation, deal bridge.Deal) {
	const mostReasons, leastShare = 4, 0.1
	reasons := slices.DeleteFunc(slices.Clone(e.Reasons), func(r model.Reason) bool { return math.Abs(r.Share) < leastShare })
	for i, reason := range reasons[:min(len(reasons), mostReasons)] {
		if i == 0 {
			fmt.Fprintf(w, "\nWhat the learner sees in it, beside %v:\n", reason.Rival)
		}
		side := "for"
		if reason.Share < 0 {
			side = "against"
		}
		fmt.Fprintf(w, "  %-7s %3.0f%%  %s\n", side, 100*math.Abs(reason.Share), harness.Printable(reason.String()))
	}
	for _, p := range e.Precedents {
		last := p.Sequence[len(p.Sequence)-1]
		if p.Deal.Canonical() == deal.Canonical() {
			p.Title += " (this very deal)"
		}
		fmt.Fprintf(w, "\nCloseness %.2f: %s\n", p.Closeness, harness.Printable(p.String()+"  "+p.Title))
		fmt.Fprintf(w, "  In %s by %v, at trick %d, %v played %v%s from %s.\n  %s\n", p.Contract, p.Declarer, p.Trick, last.Seat, last.Card, bridgeEqualLead(p), p.Holding, bridgePlays(p.Sequence))
	}
}

// bridgeEqualLead points out that a precedent led from inside a sequence, and so speaks for its top as well.
func bridgeEqualLead(p model.Precedent) string {
	led := p.Sequence[len(p.Sequence)-1].Card
	holding, _ := bridge.ParseHolding(led.Suit(), p.Holding) // the model wrote it
	top := led
	for holding.Has(top + 1) {
		top++
	}
	if top == led || len(p.Sequence)%4 != 1 {
		return ""
	}
	return fmt.Sprintf(", an equal of %v,", top)
}
