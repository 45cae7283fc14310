package discover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"zenith/features"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// gamesForFit is how many games a model plays when it has none to be refitted on.
const gamesForFit = 500

// Fit makes a model in which just the chosen features are active, and trains their weights on the
// games of the run in a folder. If there is no such run, the old model first plays some games.
// Given a size, only the best so many of them stay.
// A chosen feature replaces the old one of the same name. A table larger than a pattern keeps its weights, since
// these games are far too few to train it.
func Fit(ctx context.Context, old *features.Model, dir string, chosen []*features.Feature, size int, options Options) (*Discovery, error) {
	settings, err := ReadSettings(dir)
	hasRun := dir != "" && !errors.Is(err, fs.ErrNotExist)
	if !hasRun {
		settings = Settings{Games: gamesForFit, Method: DefaultMethod}
	} else if err != nil {
		return nil, err
	}
	options.Additions = old.Rules.Theory.Additions()
	d, err := newDiscovery(ctx, settings, options)
	if err != nil {
		return nil, err
	}
	d.Phases = old.Phases
	player, err := d.options.Engine(old, d.schedule.limits(1, 0))
	if err != nil {
		return nil, err
	}
	first, fresh := 0, 0
	if hasRun {
		d.recent, first, err = readNewestGames(dir, old.Rules)
	} else {
		d.recent, err = d.selfPlay(player, player).play(ctx, 0, gamesForFit, math.MaxInt64)
		fresh = len(d.recent)
	}
	if err != nil {
		return nil, err
	}
	counts, err := d.adopt(ctx, old, chosen)
	if err != nil {
		return nil, err
	}
	lessons, err := d.review(ctx, player, d.recent, fresh)
	if err != nil {
		return nil, err
	}
	accuracy, err := d.fitBesideTables(ctx, counts, lessons, first, size)
	d.Log = []Cycle{{Number: 1, Games: first + len(d.recent), Accuracy: accuracy, Candidates: len(d.Pool.Candidates), Active: len(d.snapshot().Features)}}
	return d, err
}

// fitBesideTables trains some counts on what the active tables, if any, leave unexplained.
func (d *Discovery) fitBesideTables(ctx context.Context, counts []*candidate, lessons []lesson, first, size int) (accuracy float64, err error) {
	d.Offsets = make([]int, len(d.Phases))
	tables, whole := d.playable(d.snapshot()), d.weigher(lessons, first)
	w := whole
	if len(tables.Features) > 0 {
		var states []game.State
		for _, l := range lessons {
			states = append(states, l.states...)
		}
		scores, err := scoresOf(ctx, tables, states)
		if err != nil {
			return 0, err
		}
		for _, l := range lessons {
			floats.Sub(l.values, scores[:len(l.values)])
			scores = scores[len(l.values):]
		}
		w = d.weigher(lessons, first)
	}
	if accuracy, err = w.fit(ctx, counts, size); err != nil || w == whole {
		d.Offsets = w.offsets
		return accuracy, err
	}
	d.Offsets = w.offsets
	scores, err := scoresOf(ctx, d.playable(d.snapshot()), whole.states)
	return whole.Accuracy(scores), err
}

// adopt fills the pool with an old model's features, and returns the chosen counts. Of the
// rest, only the chosen tables are active.
func (d *Discovery) adopt(ctx context.Context, old *features.Model, chosen []*features.Feature) ([]*candidate, error) {
	p := d.Pool
	for _, f := range old.Features {
		c := &candidate{Feature: *f}
		c.Retire()
		p.insert(c)
	}
	var counts []*features.Feature
	for _, f := range chosen {
		if f.Clause.Cells() == nil || p.isPattern(f.Clause) {
			counts = append(counts, f)
			continue
		}
		at, ok := p.byName[f.Name]
		if !ok || old.Features[at].Table == nil || !old.Features[at].Clause.Equal(f.Clause) {
			return nil, fmt.Errorf("%s is not one of the model's active tables, and only discover can train a new one", f.Name)
		}
		p.Candidates[at].SetTable(old.Features[at].Table)
	}
	chosen = counts
	measurements, err := harness.MapWith(ctx, len(chosen), p.workers, func(w *worker, i int) (*measurement, error) {
		if p.isPattern(chosen[i].Clause) {
			return &measurement{}, nil
		}
		return p.measureOwn(w, chosen[i].Name, chosen[i].Clause)
	})
	if err != nil {
		return nil, err
	}
	var list []*candidate
	for i, f := range chosen {
		if _, ok := p.byName[f.Name]; !ok {
			p.insert(&candidate{Feature: features.Feature{Name: f.Name}})
		}
		c, m := p.Candidates[p.byName[f.Name]], measurements[i]
		if len(c.Derivations) == 0 || c.Clause.Key(p.rules.Symmetries) != f.Clause.Key(p.rules.Symmetries) {
			c.Clause, c.KnownAs = f.Clause, ""
			c.Derivations = []features.Derivation{{Transformation: UserFeature, Clause: f.Clause}}
		}
		if c.Title = cmp.Or(f.Title, c.Title); !isTable(c) {
			c.Min, c.Max, c.Cost, c.Signature, c.Counts, c.compiled = m.min, m.max, m.cost, m.signature, m.counts, m.compiled
		}
		if !slices.Contains(list, c) {
			list = append(list, c)
		}
	}
	return list, nil
}

// SaveFit writes what Fit made into an empty folder, as a finished run.
func (d *Discovery) SaveFit(dir string) error {
	d.dir = dir
	if err := writeGames(dir, 1, d.Pool.rules, d.recent); err != nil {
		return err
	}
	if err := d.writeSettings(); err != nil {
		return err
	}
	return d.writeResults()
}
