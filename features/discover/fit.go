package discover

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
)

// gamesForFit is how many games a model plays when it has none to be refitted on.
const gamesForFit = 500

// Fit makes a model in which just the chosen features are active, and trains their weights on the
// games of the run in a folder. If there is no such run, the old model first plays some games.
// A chosen feature replaces the old one of the same name.
func Fit(ctx context.Context, old *features.Model, dir string, chosen []*features.Feature, options Options) (*Discovery, error) {
	settings, err := ReadSettings(dir)
	hasRun := dir != "" && !errors.Is(err, fs.ErrNotExist)
	if !hasRun {
		settings = Settings{Games: gamesForFit, Method: DefaultMethod}
	} else if err != nil {
		return nil, err
	}
	d, err := newDiscovery(ctx, settings, options)
	if err != nil {
		return nil, err
	}
	d.Phases = old.Phases
	if hasRun {
		d.episodes, err = readGames(dir, -1, old.Rules)
	} else {
		d.Earlier = snapshot{old.Offsets, old.Active()}
		err = d.play(ctx, d.Earlier, gamesForFit)
	}
	if err != nil {
		return nil, err
	}
	if len(d.episodes) == 0 {
		return nil, fmt.Errorf("%s holds no games", dir)
	}
	list, err := d.adopt(ctx, old, chosen)
	if err != nil {
		return nil, err
	}
	w, err := d.weigher(ctx)
	if err != nil {
		return nil, err
	}
	accuracy, err := w.fit(ctx, list)
	d.Offsets = w.model.Offsets
	d.Log = []Cycle{{Number: 1, Games: len(d.episodes), Accuracy: accuracy, Candidates: len(d.Pool.Candidates), Active: len(list)}}
	return d, err
}

// adopt fills the pool with an old model's features, all inactive, and returns the chosen ones.
func (d *Discovery) adopt(ctx context.Context, old *features.Model, chosen []*features.Feature) ([]*candidate, error) {
	p := d.Pool
	for _, f := range old.Features {
		c := &candidate{Feature: *f}
		c.Weights = nil
		p.insert(c)
	}
	measurements, err := harness.MapWith(ctx, len(chosen), p.workers, func(w *worker, i int) (*measurement, error) {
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
		c.Min, c.Max, c.Cost, c.Signature, c.circuit = m.min, m.max, m.cost, m.signature, m.circuit
		if !slices.Contains(list, c) {
			list = append(list, c)
		}
	}
	return list, nil
}

// SaveFit writes what Fit made into an empty folder, as a finished run.
func (d *Discovery) SaveFit(dir string) error {
	d.dir = dir
	if err := writeGames(dir, 1, d.Pool.rules, d.episodes); err != nil {
		return err
	}
	if err := d.writeSettings(); err != nil {
		return err
	}
	return d.writeResults()
}
