package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/advice"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

const bridgePlayHelp = `At your turn, type a card such as HQ, or only its rank when you follow suit, or one of these:
  hint      the best card, with each card's chance
  undo      take back your last card
  claim     claim the remaining tricks; "claim 3" claims three of them, and "claim 0" gives them up
  score     the tricks so far, and what the contract would score
  help      this list
  quit      stop
A card that is forced is played for you.`

var errBridgeQuit = errors.New("the player left")

// bridgeTable is a deal being played. The record holds the play so far, and then the result.
type bridgeTable struct {
	cmd     *cobra.Command
	w       io.Writer
	input   *bufio.Scanner
	record  *bridge.Record
	players bridge.Table // nil where a person sits
	adviser *bridgeAdviser
	solver  *solver.Solver
	marks   []solver.Mark // one for each card of the play
	chosen  []int         // the places in the play of the cards that people typed
}

func (t *bridgeTable) view() *bridge.View { return t.record.After(len(t.record.Play)) }

// play plays on until the deal is over, a claim holds or a person leaves.
func (t *bridgeTable) play() (bridgePlayed, error) {
	record := t.record
	printBridgeSetting(t.w, record)
	if t.hasPerson() {
		fmt.Fprintln(t.w, "Type a card, or help.")
	}
	played := bridgePlayed{Deal: record.Deal, Contract: record.Contract.String(), Declarer: record.Contract.Declarer, DoubleDummy: t.solver.Tricks(record.After(0))}
	given := record.Play
	record.Play, t.marks = nil, []solver.Mark{}
	for _, card := range given {
		t.put(card)
	}
	var err error
	for err == nil && record.Result == bridge.NoResult {
		err = t.step()
	}
	if err != nil && !errors.Is(err, errBridgeQuit) {
		return played, err
	}

	played.Play, played.Tricks = t.marks, t.view().Won
	if played.Finished = err == nil; !played.Finished {
		fmt.Fprintf(t.w, "\nStopped in trick %d.\n", len(record.Play)/4+1)
		return played, nil
	}
	played.Tricks, played.Score = record.Result, new(record.Contract.NorthSouthScore(record.Result, record.Vulnerability()))
	if t.hasPerson() {
		t.review()
	}
	fmt.Fprintf(t.w, "\n%s: %s. Double dummy it takes %d.\n", bridgeHeading(record), bridgeResult(record, played.Tricks), played.DoubleDummy)
	return played, nil
}

func (t *bridgeTable) hasPerson() bool {
	return slices.ContainsFunc(t.players[:], func(player bridge.Player) bool { return player == nil })
}

// secret reports whether a mark would tell a person of cards that are hidden.
func (t *bridgeTable) secret(mark solver.Mark) bool {
	return t.hasPerson() && t.players[mark.Seat] != nil
}

func (t *bridgeTable) step() error {
	view := t.view().Visible()
	player := t.players[view.Chooser()]
	switch {
	case player != nil:
		card, err := player(view)
		if err == nil {
			t.put(card)
		}
		return err
	case view.Legal().Len() == 1:
		t.put(view.Legal().Lowest())
		return nil
	}
	return t.ask(view)
}

// put plays a legal card, and prints the trick if that ends it.
func (t *bridgeTable) put(card bridge.Card) {
	t.marks = append(t.marks, t.solver.Mark(t.view(), card))
	t.record.Play = append(t.record.Play, card)
	view := t.view()
	if len(view.Trick()) > 0 {
		return
	}
	lead := len(t.marks) - 4
	fmt.Fprintf(t.w, "%2d  %s  %v wins\n", view.Finished(), bridgePlays(view.Plays()[lead:]), view.Turn)
	for _, mark := range t.marks[lead:] {
		if mark.Lost > 0 && !t.secret(mark) {
			fmt.Fprintf(t.w, "    ? %s\n", bridgeLoss(mark))
		}
	}
	if view.Over() {
		t.record.Result = view.Won
	}
}

// review shows the whole deal, and the marks that were kept back.
func (t *bridgeTable) review() {
	fmt.Fprintln(t.w)
	printBridgeHands(t.w, t.record.After(0))
	for i, mark := range t.marks {
		if mark.Lost > 0 && t.secret(mark) {
			fmt.Fprintf(t.w, "  trick %d: %s\n", i/4+1, bridgeLoss(mark))
		}
	}
}

// ask reads lines from a person until one changes the position.
func (t *bridgeTable) ask(view *bridge.View) error {
	fmt.Fprintln(t.w)
	printBridgeView(t.w, view)
	for before := len(t.record.Play); len(t.record.Play) == before && t.record.Result == bridge.NoResult; {
		fmt.Fprintf(t.w, "%v's card: ", view.Turn)
		if !t.input.Scan() {
			return cmp.Or(t.input.Err(), errBridgeQuit)
		}
		if err := t.obey(view, strings.TrimSpace(t.input.Text())); err != nil {
			return err
		}
	}
	return nil
}

func (t *bridgeTable) obey(view *bridge.View, line string) error {
	switch word, rest, _ := strings.Cut(strings.ToLower(line), " "); word {
	case "quit", "exit":
		return errBridgeQuit
	case "help":
		fmt.Fprintln(t.w, bridgePlayHelp)
	case "hint", "?":
		answer, err := t.adviser.bySearch(t.cmd, t.record, view)
		if err != nil {
			return err
		}
		answer.print(t.w, t.record, view)
	case "undo":
		t.undo()
	case "claim":
		return t.claim(strings.TrimSpace(rest))
	case "score":
		t.printScore(view)
	default:
		card, err := view.ReadCard(line)
		if err != nil {
			fmt.Fprintf(t.w, "%v. Type help, or one of %s.\n", err, bridgeCards(slices.Collect(view.Legal().All())))
			break
		}
		t.chosen = append(t.chosen, len(t.record.Play))
		t.put(card)
	}
	return nil
}

func (t *bridgeTable) undo() {
	if len(t.chosen) == 0 {
		fmt.Fprintln(t.w, "You have played no card to take back.")
		return
	}
	last := t.chosen[len(t.chosen)-1]
	fmt.Fprintf(t.w, "%v takes back %v.\n", t.marks[last].Seat, t.marks[last].Card)
	t.chosen, t.marks, t.record.Play = t.chosen[:len(t.chosen)-1], t.marks[:last], t.record.Play[:last]
}

// claim ends the deal if the person's side is sure of some of the remaining tricks, or of all if no number is given.
func (t *bridgeTable) claim(number string) error {
	view := t.view()
	left := bridge.Tricks - view.Finished()
	tricks, err := strconv.Atoi(cmp.Or(number, strconv.Itoa(left)))
	if understood := err == nil && 0 <= tricks && tricks <= left; !understood {
		fmt.Fprintf(t.w, "Claim from 0 to %d of the remaining tricks.\n", left)
		return nil
	}
	holds, err := harness.During(harness.NewProgress(t.cmd.ErrOrStderr()), "Checking the claim", func() (bool, error) { return advice.ClaimHolds(view, tricks) })
	switch {
	case err != nil:
		return err
	case !holds:
		fmt.Fprintf(t.w, "You cannot be sure of %s more, however the cards lie. Play on, or claim fewer.\n", bridgeTricks(tricks))
		return nil
	case view.Declaring():
		t.record.Result = view.Won + tricks
	default:
		t.record.Result = view.Won + left - tricks
	}
	fmt.Fprintf(t.w, "Your side takes %d of the last %s.\n", tricks, bridgeTricks(left))
	return nil
}

func (t *bridgeTable) printScore(view *bridge.View) {
	contract, left := view.Contract, bridge.Tricks-view.Finished()
	fmt.Fprintf(t.w, "Declarer has won %d and the defence %d, with %s left. %v needs %d.\n", view.Won, view.Finished()-view.Won, bridgeTricks(left), contract, contract.Target())
	nearest := min(max(contract.Target(), view.Won+1), view.Won+left)
	for tricks := max(nearest-2, view.Won); tricks <= min(nearest+1, view.Won+left); tricks++ {
		fmt.Fprintf(t.w, "  %s\n", bridgeResult(t.record, tricks))
	}
}
