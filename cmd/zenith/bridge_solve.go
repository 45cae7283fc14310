package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/dealfile"
	"zenith/bridge/measure"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

// bridgeSolution is what bridge solve says of one record.
type bridgeSolution struct {
	Tricks *int             `json:"tricks"` // null without a contract
	Cards  []solver.Outcome `json:"cards,omitempty"`
	Trace  []measure.Mark   `json:"trace,omitempty"`
	Table  *solver.Table    `json:"table,omitempty"`
	view   *bridge.View
}

// bridgeQuestions is what bridge solve is asked, besides the result.
type bridgeQuestions struct{ cards, trace, table, afterPlay bool }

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
Every number is declarer's total for the deal. A deal with no contract gets its table.`,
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
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a deal")
	bridgeCountFlag(cmd, &threads, "threads", 0, maxThreads, "threads to use; 0 for all cores")
	ending.add(cmd)
	return cmd
}

func (ask bridgeQuestions) answer(s *solver.Solver, record *bridge.Record) (solution bridgeSolution) {
	if ask.table || record.Contract.Level == 0 {
		solution.Table = new(s.Table(record.Deal))
	}
	if record.Contract.Level == 0 {
		return solution
	}
	if solution.view = record.After(0); ask.afterPlay {
		solution.view = record.After(len(record.Play))
	}
	solution.Tricks = new(s.Tricks(solution.view))
	if ask.cards {
		solution.Cards = s.Cards(solution.view, solution.view.Legal())
	}
	if ask.trace {
		solution.Trace = measure.Review(s, record)
	}
	return solution
}

func (s bridgeSolution) print(w io.Writer, record *bridge.Record) {
	if s.Tricks == nil {
		fmt.Fprintln(w, bridgeHeading(record))
	} else if cards := len(s.view.Plays()); cards > 0 {
		fmt.Fprintf(w, "%s, after card %d: %s\n", bridgeHeading(record), cards, bridgeResult(record.Contract, *s.Tricks))
	} else {
		fmt.Fprintf(w, "%s: %s\n", bridgeHeading(record), bridgeResult(record.Contract, *s.Tricks))
	}
	s.printCards(w)
	for i, mark := range s.Trace {
		if mark.Lost > 0 {
			fmt.Fprintf(w, "  trick %d: %s\n", i/4+1, bridgeLoss(mark))
		}
	}
	if s.Trace != nil && !slices.ContainsFunc(s.Trace, func(mark measure.Mark) bool { return mark.Lost > 0 }) {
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

func bridgeResult(contract bridge.Contract, tricks int) string {
	switch over := tricks - contract.Target(); {
	case over < 0:
		return fmt.Sprintf("%s, down %d", bridgeTricks(tricks), -over)
	case over > 0:
		return fmt.Sprintf("%s, made +%d", bridgeTricks(tricks), over)
	}
	return bridgeTricks(tricks) + ", made"
}

func bridgeLoss(mark measure.Mark) string {
	return fmt.Sprintf("%v's %v loses %s (best: %s)", mark.Seat, mark.Card, bridgeTricks(mark.Lost), bridgeCards(mark.Best))
}
