package main

import (
	"bufio"
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/solver"
	"zenith/bridge/teacher"
	"zenith/internal/harness"
)

var bridgePlayerKinds = []string{"person", "search", "model", "teacher", "random"}

// bridgeGame is the flags of bridge play.
type bridgeGame struct {
	position bridgePositionFlags
	adviser  bridgeAdviser
	kinds    [4]string // by seat
	out      string
	samples  int
	asJSON   bool
}

// bridgePlayed is what bridge play reports.
type bridgePlayed struct {
	Deal        bridge.Deal   `json:"deal"`
	Contract    string        `json:"contract"`
	Declarer    bridge.Seat   `json:"declarer"`
	Finished    bool          `json:"finished"`
	Tricks      int           `json:"tricks"`
	Score       *int          `json:"score,omitempty"` // for North and South, once it is finished
	DoubleDummy int           `json:"double_dummy"`
	Play        []solver.Mark `json:"play"`
}

func newBridgePlayCommand() *cobra.Command {
	game := bridgeGame{samples: teacher.DefaultSamples, adviser: bridgeAdviser{precedents: 1}}
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play a deal out, and mark each card that loses a trick",
		Long: `Play a deal with a person, the search, the model, the teacher or random play in each seat. Declarer
plays dummy's cards. Unless the seats are given, the search defends, and declarer is you at a terminal
and else the model.

` + bridgePlayHelp,
		Example: `  zenith bridge play --board 12
  zenith bridge play match.pbn --south search --west person
  zenith bridge play --south teacher --east model --west model --out played.pbn`,
		Args: cobra.MaximumNArgs(1),
		RunE: game.run,
	}
	game.position.add(cmd, "start after this many cards of the record's play")
	for _, seat := range bridge.Seats {
		cmd.Flags().StringVar(&game.kinds[seat], strings.ToLower(seat.String()), "", "who sits "+seat.String()+": "+strings.Join(bridgePlayerKinds, ", "))
	}
	game.adviser.add(cmd)
	bridgeCountFlag(cmd, &game.samples, "samples", 1, maxBridgeSamples, "the most layouts that the teacher solves for each card; it then defends by default")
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
	if record.Result = bridge.NoResult; !g.position.pinned(cmd) {
		record.Play = nil
	}
	table := bridgeTable{cmd: cmd, w: cmd.OutOrStdout(), input: bufio.NewScanner(cmd.InOrStdin()), record: record, adviser: &g.adviser, solver: solver.New()}
	if g.asJSON {
		table.w = cmd.ErrOrStderr()
	}
	if table.players, err = g.seat(cmd, record); err != nil {
		return err
	}
	played, err := table.play()
	if err != nil {
		return err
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

// seat fills in who sits where, and makes the players. A person's is nil.
func (g *bridgeGame) seat(cmd *cobra.Command, record *bridge.Record) (table bridge.Table, err error) {
	declarer, dummy := record.Contract.Declarer, record.Contract.Dummy()
	for seat, kind := range g.kinds {
		if g.kinds[seat] = strings.ToLower(kind); kind != "" && !slices.Contains(bridgePlayerKinds, g.kinds[seat]) {
			return table, usagef("%q cannot sit %v; choose from %s", kind, bridge.Seat(seat), strings.Join(bridgePlayerKinds, ", "))
		}
	}
	usualDeclarer, usualDefender := "model", "search"
	if typedAtTerminal(cmd) && !slices.Contains(g.kinds[:], "person") {
		usualDeclarer = "person"
	}
	if cmd.Flags().Changed("samples") {
		usualDefender = "teacher"
	}
	g.kinds[declarer] = cmp.Or(g.kinds[declarer], g.kinds[dummy], usualDeclarer)
	if g.kinds[dummy] != "" && g.kinds[dummy] != g.kinds[declarer] {
		notef(cmd, "%v is dummy, so %v plays its cards.", dummy, declarer)
	}
	g.kinds[dummy] = g.kinds[declarer]
	if slices.Contains(g.kinds[:], "model") || slices.Contains(g.kinds[:], "person") {
		if g.adviser.model, err = loadBridgeModel(cmd, g.adviser.modelPath); err != nil {
			return table, err
		}
	}
	search := g.adviser.search
	players := map[string]bridge.Player{
		"search": search.Player(cmd.Context(), record), "model": g.adviser.model.Choose,
		"teacher": teacher.New(g.samples, search.Seed).Choose, "random": bridge.RandomPlayer(harness.Rand(search.Seed, "bridge play", 0)),
	}
	for seat := range table {
		g.kinds[seat] = cmp.Or(g.kinds[seat], usualDefender)
		table[seat] = players[g.kinds[seat]]
	}
	return table, nil
}
