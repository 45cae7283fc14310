package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"zenith/bridge"
	"zenith/bridge/builtin"
	"zenith/bridge/dealfile"
	"zenith/bridge/model"
	"zenith/bridge/thesis"
	"zenith/internal/harness"
)

func newBridgeCommand() *cobra.Command {
	cmd := group("bridge", "Learn bridge play from records, and solve, advise on and play deals",
		newBridgeDealCommand(), newBridgeLearnCommand(), newBridgeEvaluateCommand(), newBridgePlayCommand(),
		newBridgeAdviseCommand(), newBridgeSolveCommand(), newBridgeConvertCommand())
	cmd.Long = cmd.Short + `.

A FILE is PBN or LIN, plain or gzipped, a folder or a .tar.gz of those, or - for standard input.
Without one, a command uses 200 built-in 3NT deals.`
	cmd.Example = `  zenith bridge learn ~/bridge/records
  zenith bridge advise match.lin --board 7 --after 12
  zenith bridge play --south person`
	return cmd
}

// Limits of the bridge commands' counts, far above real use.
const (
	maxBridgeSamples = 10_000
	maxBridgeDeals   = 1_000_000
	maxBridgeFolds   = 1000
)

// bridgeCount is a flag that holds a whole number within limits.
type bridgeCount struct {
	value       *int
	least, most int
}

func (c bridgeCount) String() string { return strconv.Itoa(*c.value) }
func (c bridgeCount) Type() string   { return "int" }

func (c bridgeCount) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < c.least || n > c.most {
		return fmt.Errorf("it must be a whole number from %d to %d", c.least, c.most)
	}
	*c.value = n
	return nil
}

// bridgeCountFlag adds a bridgeCount whose default is the value's present one.
func bridgeCountFlag(cmd *cobra.Command, value *int, name string, least, most int, usage string) {
	cmd.Flags().Var(bridgeCount{value, least, most}, name, usage)
}

func bridgeWorkFlags(cmd *cobra.Command, seed *uint64, threads *int) {
	cmd.Flags().Uint64Var(seed, "seed", 1, "seed of every random choice")
	bridgeCountFlag(cmd, threads, "threads", 0, maxThreads, "threads to use; 0 for all cores")
}

// parseBridgeContract reads a --contract that may be "any", which gives level 0.
func parseBridgeContract(text string) (bridge.Contract, error) {
	if strings.EqualFold(text, "any") {
		return bridge.Contract{}, nil
	}
	contract, err := bridge.ParseContract(text)
	if err != nil {
		return contract, usagef("--contract: %w", err)
	}
	return contract, nil
}

// readBridgeRecords reads the files named, or else the built-in deals, and reports what it skips.
func readBridgeRecords(cmd *cobra.Command, reader dealfile.Reader, paths []string) ([]bridge.Record, error) {
	if len(paths) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "Using the built-in 3NT deals.")
		return builtin.Deals()
	}
	var records []bridge.Record
	progress, skipped := harness.NewProgress(cmd.ErrOrStderr()), 0
	for _, path := range paths {
		var contents dealfile.Contents
		var err error
		if path == "-" {
			contents, err = reader.Stream("stdin", cmd.InOrStdin())
		} else {
			contents, err = harness.During(progress, "Reading "+path, func() (dealfile.Contents, error) { return reader.Paths(cmd.Context(), path) })
		}
		if err != nil {
			return nil, err
		}
		for _, problem := range contents.Skipped {
			fmt.Fprintln(cmd.ErrOrStderr(), "skipped", harness.Printable(problem.String()))
		}
		records, skipped = append(records, contents.Records...), skipped+len(contents.Skipped)
	}
	if len(records) == 0 {
		return nil, fmt.Errorf("no bridge record could be read from %s", strings.Join(paths, ", "))
	}
	if skipped > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Records read: %d. Skipped: %d.\n", len(records), skipped)
	}
	return records, nil
}

func typedAtTerminal(cmd *cobra.Command) bool {
	file, isFile := cmd.InOrStdin().(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// orPipedDeals returns the paths or, if there are none and something is piped in, standard input's.
func orPipedDeals(cmd *cobra.Command, paths []string) []string {
	if len(paths) > 0 || typedAtTerminal(cmd) || cmd.Flags().Changed("deal") {
		return paths
	}
	input := bufio.NewReader(cmd.InOrStdin())
	if _, err := input.Peek(1); err != nil {
		return nil
	}
	cmd.SetIn(input)
	return []string{"-"}
}

// bridgePositionFlags choose records, and a point in their play.
type bridgePositionFlags struct {
	deal, contract, declarer, play string
	board                          string
	record, after                  int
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
		first := slices.IndexFunc(records, func(r bridge.Record) bool { return r.Contract.Level > 0 || f.contract != "" })
		records = records[max(first, 0):][:1]
	}
	for i := range records {
		if err := f.amend(cmd, &records[i]); err != nil {
			return nil, err
		}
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
	deal, err := reader.Deal(f.deal)
	if err != nil {
		return nil, usagef("--deal: %w", err)
	}
	return []bridge.Record{{Deal: deal, Result: bridge.NoResult}}, nil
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
	if played := len(record.Play); contract.Level > 0 {
		if record.SetContract(contract); f.after > 0 && len(record.Play) < played {
			return usagef("--after counts the record's play, which does not fit %v by %v; give the cards with --play", contract, contract.Declarer)
		}
	}
	if cmd.Flags().Changed("after") {
		record.Play = record.Play[:min(f.after, len(record.Play))]
	}
	if cmd.Flags().Changed("play") {
		if contract.Level == 0 {
			return usagef("--play needs a --contract")
		}
		if record.Play, err = bridge.ParseCards(f.play); err == nil {
			_, err = bridge.Replay(record.Deal, record.Contract, record.Play)
		}
		if err != nil {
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
		return nil, usagef("the deal has no contract; give one with --contract and --declarer")
	}
	return &records[0], nil
}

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

const bridgeModelUsage = `a run folder, a model file or "builtin" (default: the newest under ./runs, else the built-in)`

// loadBridgeModel loads the model that --model names or implies, and says which.
func loadBridgeModel(cmd *cobra.Command, path string) (*model.Model, error) {
	if path == "" {
		var err error
		if path, err = harness.NewestRun(model.FileName); errors.Is(err, harness.ErrNoRun) {
			path = "builtin"
		} else if err != nil {
			return nil, err
		}
	}
	if path == "builtin" {
		fmt.Fprintln(cmd.ErrOrStderr(), "Using the built-in model.")
		return builtin.Model()
	}
	if _, found := thesis.Find(path); found {
		return nil, fmt.Errorf("%s holds one of the thesis's learners, which cannot choose suits; only bridge evaluate takes it", path)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Using the model in %s.\n", path)
	return model.Load(path)
}

// checkBridgeOut refuses, before any work is done, an --out that exists or has no folder.
func checkBridgeOut(path string) error {
	if path == "" {
		return nil
	}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return cmp.Or(err, fmt.Errorf("%s exists, and is not overwritten", path))
	}
	_, err := os.Stat(filepath.Dir(path))
	return err
}

// writeBridgeRecords writes PBN to a new file, or to standard output if path is empty.
func writeBridgeRecords(cmd *cobra.Command, path string, records []bridge.Record) error {
	if path == "" {
		return dealfile.WritePBN(cmd.OutOrStdout(), records)
	}
	if err := checkBridgeOut(path); err != nil {
		return err
	}
	return harness.WriteFileFunc(path, func(w io.Writer) error { return dealfile.WritePBN(w, records) })
}
