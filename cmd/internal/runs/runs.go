// Package runs starts, resumes and refits discoveries in their folders.
package runs

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/players"
	"zenith/features"
	"zenith/features/discover"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// opponentLimits is how far a discovery's named opponent looks.
var opponentLimits = game.Limits{Depth: 3, Exact: 10}

// Plan is a discovery as a user asks for it.
type Plan struct {
	discover.Settings
	Dir      string        // a new folder under ./runs, if empty
	Features string        // a file of clauses to begin with, if any
	Given    [][]game.Move // games to learn from, in place of playing
	Threads  int
	Played   func(games int)
	Finished func(discover.Cycle)
}

// Run is a discovery that holds its folder until Close.
type Run struct {
	*discover.Discovery
	Folder *harness.Run
}

// Close lets other processes have the folder.
func (r *Run) Close() error { return r.Folder.Close() }

func planOptions(ctx context.Context, a *arena.Arena, p Plan) (discover.Options, error) {
	options, err := a.Options(p.Threads)
	if err != nil {
		return options, err
	}
	options.Played, options.Finished, options.Given, options.Gauge = p.Played, p.Finished, p.Given, gauge(a, p.Threads)
	if p.Features != "" {
		written, err := features.LoadClauses(p.Features, a.Rules())
		if err != nil {
			return options, err
		}
		options.Features, options.Additions = written.Features, written.Rules.Theory.Additions()
	}
	if p.Opponent == "" {
		return options, nil
	}
	if a.Rules().Solo {
		return options, fmt.Errorf("%s has one player, so there is no opponent to name", a.Rules().Theory.Name)
	}
	opponent, err := players.NewEntrant(p.Opponent)
	if err != nil {
		return options, err
	}
	if options.Opponent, err = players.Players(ctx, a, opponent, opponentLimits, p.Seed); err != nil {
		return options, err
	}
	return options, players.TryOut(options.Opponent)
}

// verifySteps lets the interpreter take about a tenth of a second before a discovery.
const verifySteps = 200_000

// Start prepares a discovery, and makes its folder only when nothing else has failed.
func Start(ctx context.Context, a *arena.Arena, p Plan) (*Run, error) {
	if err := harness.CheckNewRun(p.Dir); err != nil {
		return nil, err
	}
	options, err := planOptions(ctx, a, p)
	if err != nil {
		return nil, err
	}
	if _, err := game.Verify(ctx, options.Game, harness.Rand(p.Seed, "verify", 0), verifySteps); err != nil {
		return nil, err
	}
	d, err := discover.New(ctx, p.Settings, options)
	if err != nil {
		return nil, err
	}
	return save(d, p.Dir, d.SaveIn)
}

// Resume opens the run in the plan's folder. The plan must hold the run's own settings.
func Resume(ctx context.Context, a *arena.Arena, p Plan) (*Run, error) {
	options, err := planOptions(ctx, a, p)
	if err != nil {
		return nil, err
	}
	folder, err := harness.OpenRun(p.Dir)
	if err != nil {
		return nil, err
	}
	d, err := discover.Resume(ctx, p.Dir, options)
	if err == nil && !beganWith(d.Model(), options.Features) {
		err = fmt.Errorf("the run in %s did not begin with the clauses in %s, and cannot take them now", p.Dir, p.Features)
	}
	if err == nil && p.Shares != d.Settings.Shares {
		err = d.SetShares(p.Shares)
	}
	if err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return &Run{d, folder}, nil
}

// OpenRound opens the round that the run in a folder waits for. It takes no lock, since many may play.
func OpenRound(ctx context.Context, p Plan) (round *discover.Sharer, err error) {
	if p.Settings, err = discover.ReadSettings(p.Dir); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s holds no run; start one with 'zenith discover --shares N'", p.Dir)
	} else if err != nil {
		return nil, err
	}
	a, err := arena.Open(filepath.Join(p.Dir, features.TheoryFile))
	if err != nil {
		return nil, err
	}
	options, err := planOptions(ctx, a, p)
	if err != nil {
		return nil, err
	}
	return discover.NewSharer(ctx, p.Dir, options)
}

// beganWith reports whether a person gave a model all of some features.
func beganWith(m *features.Model, list []*features.Feature) bool {
	given := map[features.Key]bool{}
	for _, f := range m.Features {
		for _, d := range f.Derivations {
			if d.Transformation == discover.UserFeature {
				given[d.Clause.Key(m.Rules.Symmetries)] = true
			}
		}
	}
	return !slices.ContainsFunc(list, func(f *features.Feature) bool { return !given[f.Clause.Key(m.Rules.Symmetries)] })
}
