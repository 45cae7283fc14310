// Package advice finds the best card for a player who cannot see the other hands.
//
// It deals the hidden cards many times, in proportion to how well each layout agrees with the auction
// and the play so far, and solves every layout double dummy. That alone would credit a card with every
// later guess, so the best cards are then played out, one choice for all the layouts that look alike.
// Where the results cannot tell two cards apart, the customs of card play decide.
package advice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"zenith/bridge"
	"zenith/bridge/bidding"
	"zenith/bridge/solver"
	"zenith/internal/harness"
)

// Search says how hard to look. The advice depends on Effort and Seed, and not on Threads.
type Search struct {
	Effort  float64 // multiplies the work and the layouts; 1 is at most about a second on two cores
	Seed    uint64
	Threads int
}

// The limits at an Effort of 1. Work is counted as solver.Solver.Work counts it.
const (
	solvingWork  = 5_000_000
	playOutWork  = 3_000_000
	mostLayouts  = 320
	firstLayouts = 8
	// fewLayouts are enough if one card is clearly best, unless the work runs out first.
	fewLayouts = 64
)

// Advice is a card, and how every legal card fares.
type Advice struct {
	Seat    bridge.Seat    `json:"seat"`
	Card    bridge.Card    `json:"card"`
	Scoring bridge.Scoring `json:"scoring"`
	Layouts int            `json:"layouts"`
	Options []Option       `json:"options"` // the advised card first, and then the best first
	// Shown is what the auction says of each hidden hand.
	Shown []bidding.Shown `json:"shown"`
	// Usual is set if the search found no clear best, so that custom chose among the best cards.
	Usual bool `json:"usual"`
}

// Option is a run of equal cards, and how it fares over the layouts.
type Option struct {
	Card   bridge.Card   `json:"card"`   // the usual one of them
	Equals []bridge.Card `json:"equals"` // the others
	Chance float64       `json:"chance"` // that declarer makes the contract or, for a defender, that it is beaten
	Tricks float64       `json:"tricks"` // that declarer's side ends with, on average
	// PlayedOut is set if the figures allow for the player's later guesses. If not, they assume that all are right.
	PlayedOut bool `json:"played_out"`
	// Worth is what the choice goes by, in the scoring's own terms. Only its differences mean anything.
	Worth float64 `json:"-"`
}

// search is the work on one card.
type search struct {
	Search
	view    *bridge.View
	aim     aim
	runs    []run
	layouts []bridge.Deal
	solved  results // double dummy, on the first layouts
	work    int
}

// run is some equal cards that may be played.
type run struct {
	cards  bridge.Cards
	usual  bridge.Card
	custom float64 // the weight that the customs give to them together
}

// Advise chooses the next card in a view of a record's deal. It takes the auction, the scoring and the
// vulnerability from the record, and looks only at the hands that the player sees.
func (s Search) Advise(ctx context.Context, record *bridge.Record, view *bridge.View) (Advice, error) {
	if view = view.Visible(); view.Over() {
		return Advice{}, errors.New("the play is over")
	}
	for _, seat := range view.Hidden() {
		if view.Sees(seat) {
			return Advice{}, fmt.Errorf("%v is to play and sees %v's hand, but the deal does not give it", view.Turn, seat)
		}
	}
	auction := bidding.Read(record.Auction, view.Contract)
	dealer, err := newDealer(view, auction, harness.Rand(s.Seed, fmt.Sprint("advice", view.Hands, view.Plays()), 0))
	if err != nil {
		return Advice{}, err
	}
	work := search{
		Search: s, view: view, aim: newAim(view, record.Scoring(), record.Vulnerability()),
		runs: runsOf(view, auction), layouts: dealer.layouts(max(s.scaled(mostLayouts), 1)),
	}
	if err := work.solve(ctx); err != nil {
		return Advice{}, err
	}
	chosen, usual := work.choose()
	options := work.options()
	if played, err := work.playOutTheBest(ctx, chosen, options); err != nil {
		return Advice{}, err
	} else if played != chosen {
		chosen, usual = played, false
	}

	options[0], options[chosen] = options[chosen], options[0]
	slices.SortStableFunc(options[1:], func(a, b Option) int { return cmp.Compare(b.Worth, a.Worth) })
	advice := Advice{Seat: view.Turn, Card: options[0].Card, Scoring: record.Scoring(), Layouts: len(work.solved), Options: options, Usual: usual}
	for _, seat := range view.Hidden() {
		advice.Shown = append(advice.Shown, auction.Shown(seat))
	}
	return advice, nil
}

// Player returns a player of a record's deal that follows the advice.
func (s Search) Player(ctx context.Context, record *bridge.Record) bridge.Player {
	return func(view *bridge.View) (bridge.Card, error) {
		if legal := view.Legal(); view.Equals(legal.Lowest()) == legal {
			return Usual(record, view, legal.Lowest()).Card, nil
		}
		advice, err := s.Advise(ctx, record, view)
		return advice.Card, err
	}
}

// Usual returns a legal card and its equals as an option with no figures, with the usual one of them first.
func Usual(record *bridge.Record, view *bridge.View, card bridge.Card) Option {
	runs := runsOf(view, bidding.Read(record.Auction, view.Contract))
	return runs[slices.IndexFunc(runs, func(r run) bool { return r.cards.Has(card) })].option()
}

func (r run) option() Option {
	o := Option{Card: r.usual, Equals: slices.AppendSeq([]bridge.Card{}, (r.cards &^ r.usual.Set()).All())}
	if r.usual != r.cards.Lowest() {
		slices.Reverse(o.Equals)
	}
	return o
}

func (s Search) scaled(limit int) int { return int(s.Effort * float64(limit)) }

// runsOf groups the legal cards.
func runsOf(view *bridge.View, auction *bidding.Reading) (runs []run) {
	t := newTurn(view, auction)
	for lowest := range view.Distinct(view.Legal()).All() {
		r := run{cards: view.Equals(lowest), usual: lowest}
		weights := t.weigh(lowest.Suit(), view.Hands[view.Chooser()])
		for card := range r.cards.All() {
			if r.custom += weights[card.Rank()]; len(view.Trick()) == 0 && weights[card.Rank()] > weights[r.usual.Rank()] {
				r.usual = card
			}
		}
		runs = append(runs, r)
	}
	return runs
}

// open returns the view with the hands of a layout.
func (s *search) open(layout bridge.Deal) *bridge.View {
	return &bridge.View{History: s.view.History, Hands: layout}
}

// solve solves layouts in rounds, until one card is clearly best or the work or the layouts run out.
// The size of a round depends only on the rounds before it, so the threads cannot change the result.
func (s *search) solve(ctx context.Context) error {
	type solution struct {
		result
		work int
	}
	solvers := harness.Workers(s.Threads, solver.New)
	for round := min(firstLayouts, len(s.layouts)); round > 0; {
		layouts := s.layouts[len(s.solved):][:round]
		solutions, err := harness.MapWith(ctx, round, solvers, func(dd *solver.Solver, i int) (solution, error) {
			before := dd.Work()
			solved := s.solveOne(dd, layouts[i])
			return solution{solved, dd.Work() - before}, nil
		})
		if err != nil {
			return err
		}
		for _, solution := range solutions {
			s.solved, s.work = append(s.solved, solution.result), s.work+solution.work
		}
		done := len(s.solved)
		if done >= s.scaled(fewLayouts) && s.settled() {
			break
		}
		budget := solvingWork
		if s.layoutsToPlayOut() < leastPlayedOut {
			budget += playOutWork
		}
		round = min(done, (s.scaled(budget)-s.work)/s.workPerLayout(), len(s.layouts)-done)
	}
	return nil
}

func (s *search) workPerLayout() int { return s.work/len(s.solved) + 1 }

func (s *search) solveOne(dd *solver.Solver, layout bridge.Deal) result {
	var cards bridge.Cards
	for _, r := range s.runs {
		cards |= r.usual.Set()
	}
	dd.Forget()
	tricks := make([]int, len(s.runs))
	for i, outcome := range dd.Cards(s.open(layout), cards) {
		tricks[i] = outcome.Tricks
	}
	return result{hindsight(dd, s.open(layout), s.view.Hidden()), tricks}
}

// options returns each run's double-dummy figures.
func (s *search) options() []Option {
	options := make([]Option, len(s.runs))
	for i, r := range s.runs {
		options[i] = r.option()
		for _, layout := range s.solved {
			s.aim.credit(&options[i], layout.tricks[i], layout.weight)
		}
		n := s.solved.weight()
		options[i].Chance, options[i].Tricks, options[i].Worth = options[i].Chance/n, options[i].Tricks/n, options[i].Worth/n
	}
	return options
}
