// Package model learns to play bridge from records, by precedent.
//
// It stores the cards that players chose and those that they passed over, each described by its
// relation to the other cards and by the tricks that led up to it. To choose, it finds the stored
// cards nearest to each legal one, and plays the card whose neighbours were most often chosen.
// What "near" means is learned from the same records. It sees no hidden card and does no search.
package model

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"zenith/bridge"
	"zenith/internal/harness"
)

// Model is a learned player. Goroutines may share it.
type Model struct{ contents }

// contents is what a model's file holds.
type contents struct {
	Files   []string
	Games   []game
	Shelves [situations]shelf
	Choices int
}

// game is a record that a model learned from.
type game struct {
	File, Line int
	Title      string
	Deal       bridge.Deal
	Contract   bridge.Contract
	Play       []byte
}

// Options says how to learn. The same seed gives the same model on any number of threads.
type Options struct {
	Seed     uint64
	Threads  int
	Progress *bridge.Progress
	// Start, if not nil, lends its idea of which cards are alike, to be adjusted. It lends no precedent.
	Start *Model
}

// ErrNoPlay is returned for records in which nobody has a card to choose.
var ErrNoPlay = errors.New("the records hold no play to learn from")

// Learn learns from every choice of a card in the records, by declarer and by the defence.
func Learn(ctx context.Context, records []bridge.Record, options Options) (*Model, error) {
	records = slices.DeleteFunc(slices.Clone(records), func(r bridge.Record) bool { return len(r.Play) == 0 })
	m := new(Model)
	for i := range records {
		m.addGame(&records[i])
	}
	counts, err := harness.Map(ctx, situations, options.Threads, func(i int) (int, error) {
		examples, rng := examplesOf(records, situation(i)), harness.Rand(options.Seed, "bridge model", i)
		options.Progress.Statusf("learning kind %d of %d, from %d choices", i+1, situations, len(examples))
		shelf := &m.Shelves[i]
		var start network
		if options.Start != nil {
			start = options.Start.Shelves[i].Network
		}
		var err error
		if shelf.Network, err = fit(ctx, examples, start, rng); err == nil {
			shelf.stock(examples, records, rng)
		}
		return len(examples), err
	})
	if err != nil {
		return nil, err
	}
	for _, count := range counts {
		m.Choices += count
	}
	if m.Choices == 0 {
		return nil, ErrNoPlay
	}
	return m, nil
}

func (m *Model) addGame(r *bridge.Record) {
	if n := len(m.Files); n == 0 || m.Files[n-1] != r.Source.File {
		m.Files = append(m.Files, r.Source.File)
	}
	var title []string
	for _, part := range [...]struct{ prefix, tag string }{{"", "Event"}, {"board ", "Board"}} {
		if value := r.Tag(part.tag); value != "" && value != "?" {
			title = append(title, part.prefix+value)
		}
	}
	g := game{File: len(m.Files) - 1, Line: r.Source.Line, Title: strings.Join(title, ", "), Deal: r.Deal, Contract: r.Contract}
	for _, card := range r.Play {
		g.Play = append(g.Play, byte(card))
	}
	m.Games = append(m.Games, g)
}

func examplesOf(records []bridge.Record, wanted situation) (examples []example) {
	for i := range records {
		for view, card := range records[i].Turns() {
			if situationOf(view) != wanted || view.Equals(card) == view.Legal() {
				continue
			}
			c := describe(view.Visible(), view.Legal())
			played := slices.Index(c.cards, view.Equals(card).Lowest())
			examples = append(examples, example{c, uint8(played), uint8(len(view.Plays())), uint32(i)})
		}
	}
	return examples
}

// Summary is the size of a model.
type Summary struct {
	Records   int `json:"records"`
	Choices   int `json:"choices"`   // turns at which a player had cards that differed
	Instances int `json:"instances"` // cards stored
}

// Summary returns the model's size.
func (m *Model) Summary() Summary {
	summary := Summary{Records: len(m.Games), Choices: m.Choices}
	for i := range m.Shelves {
		summary.Instances += m.Shelves[i].len()
	}
	return summary
}

// Deals returns the deals that the model learned from, each as Deal.Canonical gives it.
func (m *Model) Deals() map[bridge.Deal]bool {
	deals := map[bridge.Deal]bool{}
	for _, g := range m.Games {
		deals[g.Deal.Canonical()] = true
	}
	return deals
}

// Option is a run of equal cards that could be played, and the vote for it.
type Option struct {
	Card   bridge.Card   `json:"card"`   // the lowest of them
	Equals []bridge.Card `json:"equals"` // the others
	// Support is the share of the nearest stored cards that were played, weighted by closeness.
	Support    float64 `json:"support"`
	lead       uint8
	neighbours []neighbour
}

// closeness turns a squared distance into a weight, from 1 for a twin down towards 0.
func closeness(squared int) float64 { return 1 / (1 + float64(squared)/100) }

// rank returns the options among some legal cards, the best first.
// Equal votes go to the card of more merit, and then to the lower.
func (m *Model) rank(view *bridge.View, among bridge.Cards) []Option {
	view = view.Visible()
	shelf, c := &m.Shelves[situationOf(view)], describe(view, among)
	voters := int(min(max(math.Sqrt(float64(shelf.len()))*1.5, 5), 150))
	options := make([]Option, len(c.cards))
	for i, p := range shelf.Network.locate(view, &c) {
		o := &options[i]
		o.Card, o.Equals = c.cards[i], slices.AppendSeq([]bridge.Card{}, (view.Equals(c.cards[i])&^c.cards[i].Set()).All())
		if len(options) == 1 {
			o.Support = 1
			break
		}
		o.neighbours = shelf.nearest(&p, voters)
		var played, all float64
		for _, n := range o.neighbours {
			all += closeness(n.squared)
			played += closeness(n.squared) * float64(bit(shelf.instance(n.place).played))
		}
		if o.lead = p[0]; all > 0 {
			o.Support = played / all
		}
	}
	slices.SortStableFunc(options, func(a, b Option) int {
		return cmp.Or(cmp.Compare(b.Support, a.Support), cmp.Compare(b.lead, a.lead), cmp.Compare(a.Card.Rank(), b.Card.Rank()))
	})
	return options
}

// Choose is a bridge.Player.
func (m *Model) Choose(view *bridge.View) (bridge.Card, error) {
	return m.ChooseAmong(view, view.Legal()), nil
}

// ChooseAmong chooses among whole suits of the legal cards. It serves measures that take the suit as given.
func (m *Model) ChooseAmong(view *bridge.View, cards bridge.Cards) bridge.Card {
	return m.rank(view, cards)[0].Card
}
