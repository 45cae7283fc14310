package model

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"path/filepath"
	"slices"

	"zenith/bridge"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
	"zenith/theory"
	theorygame "zenith/theory/game"
)

//go:embed cardplay.pl
var cardPlay string

// DefaultSize is the most features that a model has, unless Options.Size says otherwise.
const DefaultSize = 40

// MaxSize is the most that Options.Size may be.
const MaxSize = discover.MaxSize

// Options says how to learn. The same seed gives the same model on any number of threads.
type Options struct {
	Seed     uint64
	Size     int // the most features; DefaultSize if zero
	Threads  int
	Progress *bridge.Progress
	// Start, if not nil, lends its features, for discovery to go on from. Where the records are few
	// it also lends some of its own, to weigh the features on. It lends no precedent.
	Start *Model
	// Dir, if set, is a run folder, in whose DiscoveryFolder the features are saved.
	Dir string
}

// ErrNoPlay is returned for records in which nobody has a card to choose.
var ErrNoPlay = errors.New("the records hold no play to learn from")

// The features are chosen and weighed on about this many choices, at least and at most.
const (
	fewestChoices = 8_000
	mostChoices   = 40_000
)

// Learn learns from every choice of a card in the records, by declarer and by the defence.
func Learn(ctx context.Context, records []bridge.Record, options Options) (*Model, error) {
	played := newArchive(records)
	if options.Start != nil {
		return learn(ctx, played, options, goingOn(played.Choices))
	}
	return learn(ctx, played, options, fromNothing(played.Choices))
}

func learn(ctx context.Context, records archive, options Options, e effort) (*Model, error) {
	if records.Choices == 0 {
		return nil, ErrNoPlay
	}
	found, err := discoverFeatures(ctx, records, options, e)
	if err != nil {
		return nil, err
	}
	return fileBody{records, cardPlay, found.Text()}.model() // as it will be once it is saved, with its figures rounded
}

func newCardPlay() (theorygame.Game, error) {
	t, err := theory.New("cardplay.pl", cardPlay)
	if err != nil {
		return nil, err
	}
	return theorygame.New(t)
}

func discoverFeatures(ctx context.Context, records archive, options Options, e effort) (*features.Model, error) {
	g, err := newCardPlay()
	if err != nil {
		return nil, err
	}
	encoder, err := newEncoder(g.Rules())
	if err != nil {
		return nil, err
	}
	own := encoder.choices(records.Games, mostChoices, options.Seed)
	means := discover.Options{Game: g, Method: e.method(cmp.Or(options.Size, DefaultSize)), Threads: options.Threads, Choices: own}
	if options.Start != nil {
		means.Start = options.Start.Features
		means.Choices = slices.Concat(own, encoder.choices(options.Start.Games, fewestChoices-records.Choices, options.Seed))
	}
	means.Finished = func(c discover.Cycle) {
		options.Progress.Statusf("cycle %d of %d: %d features chosen from %d", c.Number, e.cycles, c.Active, c.Candidates)
	}
	d, err := discover.New(ctx, discover.Settings{Seed: options.Seed}, means)
	if err != nil {
		return nil, err
	}
	if err := d.Run(ctx); err != nil || options.Dir == "" {
		return d.Model(), err
	}
	return d.Model(), d.SaveResults(filepath.Join(options.Dir, DiscoveryFolder))
}

// DiscoveryFolder is where a run keeps its features, as a run of package discover does.
const DiscoveryFolder = "discovery"

// choices encodes the choices of games drawn by a seed, until it has at least some number of them.
func (e *encoder) choices(games []game, wanted int, seed uint64) (all [][]discover.Choice) {
	for _, number := range harness.Rand(seed, "bridge games", 0).Perm(len(games)) {
		if wanted <= 0 {
			break
		}
		var choices []discover.Choice
		for view, played := range games[number].turns {
			if !isChoice(view, played) {
				continue
			}
			cards, states := e.options(view)
			c := discover.Choice{States: states}
			for _, card := range cards {
				c.Chosen = append(c.Chosen, view.Equals(played).Has(card))
			}
			choices = append(choices, c)
		}
		all, wanted = append(all, choices), wanted-len(choices)
	}
	return all
}
