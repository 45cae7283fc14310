package main

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"zenith/bridge"
	"zenith/bridge/advice"
	"zenith/bridge/dealfile"
	"zenith/bridge/model"
	"zenith/internal/harness"
)

// bridgeAdviser is the flags that say how a card is chosen and explained.
type bridgeAdviser struct {
	search     advice.Search
	modelPath  string
	precedents int
	model      *model.Model // once it is loaded
}

func (a *bridgeAdviser) add(cmd *cobra.Command) {
	a.search.Effort = 1
	cmd.Flags().StringVar(&a.modelPath, "model", "", bridgeModelUsage)
	cmd.Flags().Var((*bridgeEffort)(&a.search.Effort), "effort", "how much to search for a card; 1 is up to about a second on two cores")
	bridgeWorkFlags(cmd, &a.search.Seed, &a.search.Threads)
}

// bridgeEffort is the flag that scales the search.
type bridgeEffort float64

func (e *bridgeEffort) String() string { return fmt.Sprint(float64(*e)) }
func (e *bridgeEffort) Type() string   { return "number" }

func (e *bridgeEffort) Set(text string) error {
	const least, most = 0.01, 100.0
	effort, err := strconv.ParseFloat(text, 64)
	if inRange := least <= effort && effort <= most; err != nil || !inRange {
		return fmt.Errorf("it must be a number from %v to %v", least, most)
	}
	*e = bridgeEffort(effort)
	return nil
}

// bridgeSearched is the advice of the search, with what the learner makes of it.
type bridgeSearched struct {
	By string `json:"by"`
	advice.Advice
	Options []bridgeOption `json:"options"`
	model.Explanation
}

// bridgeOption adds the learner's vote to the search's figures.
type bridgeOption struct {
	advice.Option
	Support float64 `json:"support"`
}

// bridgeRecalled is the advice of the learner alone.
type bridgeRecalled struct {
	By string `json:"by"`
	model.Advice
}

func newBridgeAdviseCommand() *cobra.Command {
	var position bridgePositionFlags
	adviser := bridgeAdviser{precedents: 3}
	var by string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "advise [FILE]",
		Short: "Find the best card, and say why",
		Long: `Advise the next card after a record's play so far, or after --play. Zenith deals the hidden hands
many times, as the auction and the play suggest, and gives each card's chance and its tricks. It looks
only at the hands that the player sees, so the others may be left out of the deal as "-".`,
		Example: `  zenith bridge advise --board 3 --after 8
  zenith bridge advise match.lin --board 7 --after 12 --scoring MP
  zenith bridge advise --deal "N:A65.A87.6.KT9632 - Q42.K94.AJ52.A85 -" --auction "1NT P 3NT" --play S9
  zenith bridge advise match.lin --board 7 --after 12 --by precedent`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if by == "" && adviser.modelPath != "" {
				by = "precedent"
			}
			if by = cmp.Or(strings.ToLower(by), "search"); by != "search" && by != "precedent" {
				return usagef("--by must be search or precedent")
			}
			record, err := position.one(cmd, dealfile.Reader{AllowHidden: true}, paths)
			if err != nil {
				return err
			}
			if adviser.model, err = loadBridgeModel(cmd, adviser.modelPath); err != nil {
				return err
			}
			view := record.After(len(record.Play))
			if view.Over() && !position.pinned(cmd) {
				notef(cmd, "The record is played to the end, so this is its second trick; choose another turn with --after.")
				view = record.After(4)
			}
			var answer interface {
				print(io.Writer, *bridge.Record, *bridge.View)
			}
			if by == "search" {
				answer, err = adviser.bySearch(cmd, record, view)
			} else {
				answer, err = adviser.byPrecedent(record, view)
			}
			if err != nil {
				return err
			}
			w := cmd.OutOrStdout()
			if asJSON {
				return printJSON(w, answer)
			}
			printBridgeSetting(w, record)
			printBridgeView(w, view.Visible())
			answer.print(w, record, view)
			return nil
		},
	}
	position.add(cmd, "advise after this many cards of the record's play (default: all of them)")
	adviser.add(cmd)
	cmd.Flags().StringVar(&by, "by", "", "search, or precedent for the learner's own choice (default: search, unless --model is given)")
	bridgeCountFlag(cmd, &adviser.precedents, "precedents", 0, 100, "the most precedents to show")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func (a *bridgeAdviser) byPrecedent(record *bridge.Record, view *bridge.View) (bridgeRecalled, error) {
	learned, err := a.model.Advise(view, a.precedents)
	if err != nil {
		return bridgeRecalled{}, err
	}
	for i, option := range learned.Options { // the learner does not tell equal cards apart
		usual := advice.Usual(record, view, option.Card)
		learned.Options[i].Card, learned.Options[i].Equals = usual.Card, usual.Equals
	}
	learned.Card = learned.Options[0].Card
	return bridgeRecalled{"precedent", learned}, nil
}

func (a *bridgeAdviser) bySearch(cmd *cobra.Command, record *bridge.Record, view *bridge.View) (bridgeSearched, error) {
	found, err := harness.During(harness.NewProgress(cmd.ErrOrStderr()), "Searching", func() (advice.Advice, error) {
		return a.search.Advise(cmd.Context(), record, view)
	})
	if err != nil {
		return bridgeSearched{}, err
	}
	learned, err := a.model.Advise(view, 0)
	if err != nil {
		return bridgeSearched{}, err
	}
	answer := bridgeSearched{By: "search", Advice: found}
	for _, option := range found.Options {
		answer.Options = append(answer.Options, bridgeOption{Option: option})
		for _, vote := range learned.Options {
			if view.Equals(option.Card).Has(vote.Card) {
				answer.Options[len(answer.Options)-1].Support = vote.Support
			}
		}
	}
	answer.Explanation, err = a.model.Explain(view, found.Card, a.precedents)
	return answer, err
}
