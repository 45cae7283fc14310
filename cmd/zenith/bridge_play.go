package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/measure"
	"zenith/bridge/model"
	"zenith/bridge/solver"
	"zenith/bridge/teacher"
	"zenith/internal/harness"
)

var (
	bridgePlayerKinds = []string{"person", "model", "teacher", "random"}
	errBridgeQuit     = errors.New("the player left")
)

// bridgeGame is the flags of bridge play.
type bridgeGame struct {
	position   bridgePositionFlags
	kinds      [4]string // by seat
	model, out string
	samples    int
	seed       uint64
	asJSON     bool
}

// bridgePlayed is what bridge play reports.
type bridgePlayed struct {
	Deal        bridge.Deal    `json:"deal"`
	Contract    string         `json:"contract"`
	Declarer    bridge.Seat    `json:"declarer"`
	Finished    bool           `json:"finished"`
	Tricks      int            `json:"tricks"`
	DoubleDummy int            `json:"double_dummy"`
	Play        []measure.Mark `json:"play"`
}

func newBridgePlayCommand() *cobra.Command {
	game := bridgeGame{samples: teacher.DefaultSamples}
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play a deal out, and mark each card that loses a trick",
		Long: `Play a deal with a person, the model, the teacher or random play in each seat. Declarer plays
dummy's cards. Unless the seats are given, the teacher defends, and declarer is you at a terminal
and else the model. Type a card such as HQ, or just its rank when following suit, or hint or quit.`,
		Example: `  zenith bridge play --board 12
  zenith bridge play match.pbn --south model --west person
  zenith bridge play --south teacher --east model --west model --out played.pbn`,
		Args: cobra.MaximumNArgs(1),
		RunE: game.run,
	}
	game.position.add(cmd, "start after this many cards of the record's play")
	for _, seat := range bridge.Seats {
		cmd.Flags().StringVar(&game.kinds[seat], strings.ToLower(seat.String()), "", "who sits "+seat.String()+": "+strings.Join(bridgePlayerKinds, ", "))
	}
	cmd.Flags().StringVar(&game.model, "model", "", bridgeModelUsage)
	bridgeCountFlag(cmd, &game.samples, "samples", 1, maxBridgeSamples, "the most layouts that the teacher solves for each card")
	cmd.Flags().Uint64Var(&game.seed, "seed", 1, "seed of every random choice")
	cmd.Flags().StringVar(&game.out, "out", "", "a new file to write the play to, as PBN")
	cmd.Flags().BoolVar(&game.asJSON, "json", false, "print JSON at the end, and the play on standard error")
	return cmd
}

func (g *bridgeGame) run(cmd *cobra.Command, paths []string) error {
	if err := checkBridgeOut(g.out); err != nil {
		return err
	}
	record, err := g.position.one(cmd, dealfile.Reader{}, paths)
	if err != nil {
		return err
	}
	if !g.position.pinned(cmd) {
		record.Play = nil
	}
	w := cmd.OutOrStdout()
	if g.asJSON {
		w = cmd.ErrOrStderr()
	}
	table, err := g.seat(cmd, w, record)
	if err != nil {
		return err
	}
	fmt.Fprintln(w, bridgeHeading(record))
	s := solver.New()
	played := bridgePlayed{Deal: record.Deal, Contract: record.Contract.String(), Declarer: record.Contract.Declarer, DoubleDummy: s.Tricks(record.After(0))}
	played.Play, err = measure.Referee(s, table, record, func(view *bridge.View, marks []measure.Mark) {
		if len(marks)%4 == 0 {
			printBridgeTrick(w, view, marks[len(marks)-4:])
		}
	})
	if err != nil && !errors.Is(err, errBridgeQuit) {
		return err
	}
	played.Finished, played.Tricks = err == nil, record.After(len(record.Play)).Won
	if played.Finished {
		fmt.Fprintf(w, "\n%s: %s. Double dummy it takes %d.\n", bridgeHeading(record), bridgeResult(record.Contract, played.Tricks), played.DoubleDummy)
	} else {
		fmt.Fprintf(w, "\nStopped in trick %d.\n", len(record.Play)/4+1)
	}
	if g.out != "" {
		if err := writeBridgeRecords(cmd, g.out, []bridge.Record{record.Replayed(g.kinds)}); err != nil {
			return err
		}
	}
	if g.asJSON {
		return printJSON(cmd.OutOrStdout(), played)
	}
	return nil
}

func printBridgeTrick(w io.Writer, view *bridge.View, marks []measure.Mark) {
	plays := view.Plays()
	fmt.Fprintf(w, "%2d  %s  %v wins\n", view.Finished(), bridgePlays(plays[len(plays)-4:]), view.Turn)
	for _, mark := range marks {
		if mark.Lost > 0 {
			fmt.Fprintf(w, "    ? %s\n", bridgeLoss(mark))
		}
	}
}

// seat fills in who sits where, and makes the players.
func (g *bridgeGame) seat(cmd *cobra.Command, w io.Writer, record *bridge.Record) (table bridge.Table, err error) {
	declarer, dummy := record.Contract.Declarer, record.Contract.Dummy()
	for seat, kind := range g.kinds {
		if g.kinds[seat] = strings.ToLower(kind); kind != "" && !slices.Contains(bridgePlayerKinds, g.kinds[seat]) {
			return table, usagef("%q cannot sit %v; choose from %s", kind, bridge.Seat(seat), strings.Join(bridgePlayerKinds, ", "))
		}
	}
	fallback := "model"
	if typedAtTerminal(cmd) && !slices.Contains(g.kinds[:], "person") {
		fallback = "person"
	}
	g.kinds[declarer] = cmp.Or(g.kinds[declarer], g.kinds[dummy], fallback)
	if g.kinds[dummy] != "" && g.kinds[dummy] != g.kinds[declarer] {
		fmt.Fprintf(cmd.ErrOrStderr(), "%v is dummy, so %v plays its cards.\n", dummy, declarer)
	}
	g.kinds[dummy] = g.kinds[declarer]
	var m *model.Model
	if slices.Contains(g.kinds[:], "model") || slices.Contains(g.kinds[:], "person") {
		if m, err = loadBridgeModel(cmd, g.model); err != nil {
			return table, err
		}
	}
	players := map[string]bridge.Player{
		"person": bridgePerson(bufio.NewScanner(cmd.InOrStdin()), w, m, record.Deal), "model": m.Choose,
		"teacher": teacher.New(g.samples, g.seed).Choose, "random": bridge.RandomPlayer(harness.Rand(g.seed, "bridge play", 0)),
	}
	for seat := range table {
		g.kinds[seat] = cmp.Or(g.kinds[seat], "teacher")
		table[seat] = players[g.kinds[seat]]
	}
	return table, nil
}

// bridgePerson asks for a card until it gets a legal one.
func bridgePerson(input *bufio.Scanner, w io.Writer, m *model.Model, deal bridge.Deal) bridge.Player {
	return func(view *bridge.View) (bridge.Card, error) {
		fmt.Fprintln(w)
		printBridgeView(w, view)
		for {
			fmt.Fprintf(w, "%v's card: ", view.Turn)
			if !input.Scan() {
				return 0, cmp.Or(input.Err(), errBridgeQuit)
			}
			switch text := strings.TrimSpace(input.Text()); strings.ToLower(text) {
			case "quit", "exit":
				return 0, errBridgeQuit
			case "hint", "?":
				advice, err := m.Advise(view, 1)
				if err != nil {
					return 0, err
				}
				printBridgeAdvice(w, advice, deal)
			default:
				card, err := view.ReadCard(text)
				if err == nil {
					return card, nil
				}
				fmt.Fprintf(w, "%v. Type hint, quit, or one of %s.\n", err, bridgeCards(slices.Collect(view.Legal().All())))
			}
		}
	}
}
