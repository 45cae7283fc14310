package runs

import (
	"context"
	"errors"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
)

// Fit trains the weights of some features on a model's games, and saves them as a run in the plan's folder.
func Fit(ctx context.Context, a *arena.Arena, m *models.Model, chosen []*features.Feature, p Plan) (*Run, error) {
	if err := harness.CheckNewRun(p.Dir); err != nil {
		return nil, err
	}
	if err := m.LoadAll(); err != nil {
		return nil, err
	}
	options, err := planOptions(ctx, a, p)
	if err != nil {
		return nil, err
	}
	d, err := discover.Fit(ctx, m.Model, m.Dir(), chosen, p.Size, options)
	if err != nil {
		return nil, err
	}
	return save(d, p.Dir, d.SaveFit)
}

// save makes a run's folder, and has write fill it.
func save(d *discover.Discovery, dir string, write func(dir string) error) (*Run, error) {
	folder, err := harness.CreateRun(dir)
	if err != nil {
		return nil, err
	}
	if err := folder.Fill(write); err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return &Run{d, folder}, nil
}
