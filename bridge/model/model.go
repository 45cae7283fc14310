// Package model learns to play bridge from records, by SIBL on discovered features.
//
// cardplay.pl holds the rules of one turn as its player sees it. Package discover derives features
// from those rules, and its LTU weighs them on the cards that players chose and passed over. Each of
// those cards is also an instance, described by the features of its own play and of the plays before
// it. To choose, the model scores each legal card by the LTU, and corrects the score by what became
// of the nearest instances. It sees no hidden card and does no search.
package model

import (
	"fmt"
	"strings"

	"zenith/bridge"
	"zenith/features"
)

// Model is a learned player. Goroutines may share it.
type Model struct {
	archive
	// Features is what discovery found. Its scores are the log of a card's odds of being chosen.
	Features *features.Model

	active   []*features.Feature
	meter    features.Meter
	encoder  *encoder
	memories [kinds]func() (*memory, error) // each is made when it is first needed
}

// archive is the records that a model learned from.
type archive struct {
	Files   []string
	Games   []game
	Choices int
}

// game is what a model keeps of a record.
type game struct {
	File, Line int
	Title      string
	Deal       bridge.Deal
	Contract   bridge.Contract
	Play       []byte
}

func newModel(records archive, found *features.Model) (*Model, error) {
	m := &Model{archive: records, Features: found, active: features.ByBenefit(found.Active())}
	var err error
	if m.encoder, err = newEncoder(found.Rules); err != nil {
		return nil, err
	}
	if m.meter, err = features.NewMeter(found.Rules, m.active); err != nil {
		return nil, err
	}
	m.prepareMemories()
	return m, nil
}

func newArchive(records []bridge.Record) (a archive) {
	for i := range records {
		r := &records[i]
		if len(r.Play) == 0 {
			continue
		}
		if n := len(a.Files); n == 0 || a.Files[n-1] != r.Source.File {
			a.Files = append(a.Files, r.Source.File)
		}
		g := game{File: len(a.Files) - 1, Line: r.Source.Line, Title: titleOf(r), Deal: r.Deal, Contract: r.Contract}
		for _, card := range r.Play {
			g.Play = append(g.Play, byte(card))
		}
		a.Games, a.Choices = append(a.Games, g), a.Choices+g.choices()
	}
	return a
}

func titleOf(r *bridge.Record) string {
	var title []string
	for _, part := range [...]struct{ prefix, tag string }{{"", "Event"}, {"board ", "Board"}} {
		if value := r.Tag(part.tag); value != "" && value != "?" {
			title = append(title, part.prefix+value)
		}
	}
	return strings.Join(title, ", ")
}

// turns yields the position before each card, with all hands open, and that card.
func (g *game) turns(yield func(*bridge.View, bridge.Card) bool) {
	view := bridge.Start(g.Deal, g.Contract)
	for _, card := range g.Play {
		if !yield(view, bridge.Card(card)) {
			return
		}
		view.MustPlay(bridge.Card(card))
	}
}

// isChoice reports whether the hand on turn has a legal card that is not an equal of some card.
func isChoice(view *bridge.View, card bridge.Card) bool { return view.Equals(card) != view.Legal() }

func (g *game) choices() (n int) {
	for view, card := range g.turns {
		if isChoice(view, card) {
			n++
		}
	}
	return n
}

// check refuses an archive with a record that cannot be replayed.
func (a *archive) check() error {
	for i, g := range a.Games {
		c := g.Contract
		if g.File < 0 || g.File >= len(a.Files) || c.Strain > bridge.NoTrump || c.Declarer > bridge.West || c.Doubles < 0 || c.Doubles > 2 {
			return fmt.Errorf("record %d has no sound source or contract", i+1)
		}
		view := bridge.Start(g.Deal, c)
		for _, card := range g.Play {
			if g.Deal.Cards() != bridge.Deck || card >= 64 || view.Over() || !view.Legal().Has(bridge.Card(card)) {
				return fmt.Errorf("record %d cannot be replayed", i+1)
			}
			view.MustPlay(bridge.Card(card))
		}
	}
	return nil
}
