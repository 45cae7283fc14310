package discover

import (
	"context"
	"errors"
	"slices"

	"zenith/features"
	"zenith/internal/harness"
)

// startFrom fills the pool with a model's features and their derivations. Those that were active still are.
func (d *Discovery) startFrom(ctx context.Context, old *features.Model) error {
	p := d.Pool
	if old.Rules.Theory.Fingerprint() != p.rules.Theory.Fingerprint() {
		return errors.New("the model to start from has other rules")
	}
	if slices.ContainsFunc(old.Features, func(f *features.Feature) bool { return len(f.Derivations) == 0 || f.Clause.Cells() != nil }) {
		return errors.New("the model to start from has a table, or a feature with no derivation")
	}
	measurements, err := harness.MapWith(ctx, len(old.Features), p.workers, func(w *worker, i int) (*measurement, error) {
		return p.measureOwn(w, old.Features[i].Name, old.Features[i].Clause)
	})
	if err != nil {
		return err
	}
	for i, f := range old.Features {
		m := measurements[i]
		c := &candidate{Feature: *f, Signature: m.signature, Counts: m.counts, Screened: true, compiled: m.compiled}
		c.Derivations, c.Unloaded = slices.Clone(f.Derivations), 0
		if c.isForm() { // it stands for its parent, and is not transformed itself
			p.insert(c)
			continue
		}
		if c.asParent().Derivation < 0 { // the model's file left out the step that made its clause
			c.Clause = f.Derivations[0].Clause
		}
		for number, derivation := range f.Derivations {
			p.Seen[derivation.Clause.Key(p.rules.Symmetries)] = filing{Candidate: len(p.Candidates)}
			c.Forms = append(c.Forms, form{Derivation: number, Size: derivation.Clause.Size(), Explored: true})
		}
		p.insert(c)
	}
	d.Phases, d.Offsets = old.Phases, old.Offsets
	return nil
}
