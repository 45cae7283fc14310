package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

// bridgeSolution is what bridge solve says of one record.
type bridgeSolution struct {
	Tricks *int             `json:"tricks"`          // null without a contract
	Score  *int             `json:"score,omitempty"` // for North and South, as every score is
	Played *bridgeOutcome   `json:"played,omitempty"`
	Cards  []solver.Outcome `json:"cards,omitempty"`
	Trace  []solver.Mark    `json:"trace,omitempty"`
	Table  *solver.Table    `json:"table,omitempty"`
	Par    *solver.Par      `json:"par,omitempty"`
	view   *bridge.View
}

// bridgeOutcome is what happened at a record's table.
type bridgeOutcome struct {
	Tricks int `json:"tricks"`
	Score  int `json:"score"`
}

// bridgeQuestions is what bridge solve is asked, besides the result.
type bridgeQuestions struct{ cards, trace, table, par, afterPlay bool }

func newBridgeSolveCommand() *cobra.Command {
	var position bridgePositionFlags
	var ask bridgeQuestions
	var ending bridgeEnding
	var threads int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Solve deals double dummy",
		Long: `Say how many tricks declarer takes in each deal's contract, with all hands open and best play.
Every number of tricks is declarer's total for the deal. The result at the table and the par contract
are given beside it. A deal with no contract gets the tricks of every strain and declarer.`,
		Example: `  zenith bridge solve match.pbn --json
  zenith bridge solve match.lin --board 7 --trace
  zenith bridge solve --board 1 --after 5 --cards
  zenith bridge solve --table --deal "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
  zenith bridge solve --ending "N:AJ.K.. ...876 4.2..A KQ.A.." --leader S`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if slices.ContainsFunc(bridgeEndingFlags, cmd.Flags().Changed) {
				return ending.solve(cmd, paths, position.play, asJSON)
			}
			records, err := position.records(cmd, dealfile.Reader{}, orPipedDeals(cmd, paths), false)
			if err != nil {
				return err
			}
			ask.afterPlay = position.pinned(cmd)
			if !cmd.Flags().Changed("par") {
				ask.par = ask.table || !asJSON && !ask.afterPlay
			}
			solvers := harness.Workers(min(harness.Threads(threads), len(records)), solver.New)
			progress, solved := harness.NewProgress(cmd.ErrOrStderr()), 0
			for batch := range slices.Chunk(records, 32*len(solvers)) { // so that answers appear as they come
				what := fmt.Sprintf("Solving deals %d to %d of %d", solved+1, solved+len(batch), len(records))
				solutions, err := harness.During(progress, what, func() ([]bridgeSolution, error) {
					return harness.MapWith(cmd.Context(), len(batch), solvers, func(s *solver.Solver, i int) (bridgeSolution, error) {
						return ask.answer(s, &batch[i]), nil
					})
				})
				solved += len(batch)
				for i := 0; err == nil && i < len(batch); i++ {
					if asJSON {
						err = printJSON(cmd.OutOrStdout(), solutions[i])
					} else {
						solutions[i].print(cmd.OutOrStdout(), &batch[i])
					}
				}
				if err != nil {
					return err
				}
			}
			return nil
		},
	}
	position.add(cmd, "solve the position after this many cards of the record's play")
	cmd.Flags().BoolVar(&ask.cards, "cards", false, "also give the result of every legal card")
	cmd.Flags().BoolVar(&ask.trace, "trace", false, "also mark the cards of the play that lost a trick")
	cmd.Flags().BoolVar(&ask.table, "table", false, "also give the result of every strain and declarer")
	cmd.Flags().BoolVar(&ask.par, "par", false, "give par, which takes ten times as long (default: yes, except with --json, --after or --play)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a deal")
	bridgeCountFlag(cmd, &threads, "threads", 0, maxThreads, "threads to use; 0 for all cores")
	ending.add(cmd)
	return cmd
}

func (ask bridgeQuestions) answer(s *solver.Solver, record *bridge.Record) (solution bridgeSolution) {
	if showTable := ask.table || record.Contract.Level == 0; showTable || ask.par {
		table := s.Table(record.Deal)
		if solution.Par = new(table.Par(record.Dealer(), record.Vulnerability())); showTable {
			solution.Table = &table
		}
	}
	if record.Contract.Level == 0 {
		return solution
	}
	if solution.view = record.After(0); ask.afterPlay {
		solution.view = record.After(len(record.Play))
	}
	solution.Tricks = new(s.Tricks(solution.view))
	solution.Score = new(record.Contract.NorthSouthScore(*solution.Tricks, record.Vulnerability()))
	if record.Result != bridge.NoResult {
		solution.Played = &bridgeOutcome{record.Result, record.Contract.NorthSouthScore(record.Result, record.Vulnerability())}
	}
	if ask.cards {
		solution.Cards = s.Cards(solution.view, solution.view.Legal())
	}
	if ask.trace {
		solution.Trace = s.Review(record)
	}
	return solution
}

func (s bridgeSolution) print(w io.Writer, record *bridge.Record) {
	if s.Tricks == nil {
		fmt.Fprintln(w, bridgeHeading(record))
	} else if cards := len(s.view.Plays()); cards > 0 {
		fmt.Fprintf(w, "%s, after card %d: %s\n", bridgeHeading(record), cards, bridgeResult(record, *s.Tricks))
	} else {
		fmt.Fprintf(w, "%s: %s\n", bridgeHeading(record), bridgeResult(record, *s.Tricks))
	}
	if s.Played != nil {
		fmt.Fprintf(w, "  at the table: %s\n", bridgeResult(record, s.Played.Tricks))
	}
	if s.Par != nil {
		fmt.Fprintf(w, "  par: %s\n", bridgePar(s.Par))
	}
	s.printCards(w)
	for i, mark := range s.Trace {
		if mark.Lost > 0 {
			fmt.Fprintf(w, "  trick %d: %s\n", i/4+1, bridgeLoss(mark))
		}
	}
	if s.Trace != nil && !slices.ContainsFunc(s.Trace, func(mark solver.Mark) bool { return mark.Lost > 0 }) {
		fmt.Fprintln(w, "  no card lost a trick")
	}
	if s.Table != nil {
		fmt.Fprintln(w, "         S   H   D   C  NT")
		for _, seat := range bridge.Seats {
			fmt.Fprintf(w, "  %-5v", seat)
			for _, strain := range bridge.Strains {
				fmt.Fprintf(w, " %2d ", s.Table[strain][seat])
			}
			fmt.Fprintln(w)
		}
	}
}

func (s bridgeSolution) printCards(w io.Writer) {
	var byTricks [bridge.Tricks + 1][]bridge.Card
	for _, outcome := range s.Cards {
		byTricks[outcome.Tricks] = append(byTricks[outcome.Tricks], outcome.Card)
	}
	for tricks, cards := range byTricks {
		if cards != nil {
			fmt.Fprintf(w, "  %2d if %v plays %s\n", tricks, s.view.Turn, bridgeCards(cards))
		}
	}
}

// bridgePar words par, such as "4S by North or South (10 tricks), NS +420".
func bridgePar(par *solver.Par) string {
	if len(par.Contracts) == 0 {
		return "passed out"
	}
	var contracts []string
	for _, c := range par.Contracts {
		text := fmt.Sprintf("%s by %v", c.Contract, c.Declarers[0])
		if len(c.Declarers) > 1 {
			text += " or " + c.Declarers[1].String()
		}
		contracts = append(contracts, fmt.Sprintf("%s (%s)", text, bridgeTricks(c.Tricks)))
	}
	return strings.Join(contracts, ", or ") + ", " + bridgeScore(par.Score)
}
