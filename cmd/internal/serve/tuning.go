package serve

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"zenith/features"
	"zenith/features/engine"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// tuning is a person's changes to a model.
type tuning struct {
	// Scales multiplies the weights of some active features, by id. Zero switches one off.
	Scales map[string]float64 `json:"scales"`
}

const maxScale = 10

// tuned is a model with some changes, compiled.
type tuned struct {
	tuning
	finder *engine.LineFinder
	judge  *explain.Judge
}

// tune makes s.tuned the model with some scales. The caller holds the lock on the model.
func (s *Server) tune(scales map[string]float64) error {
	if s.tuned != nil && maps.Equal(scales, s.tuned.Scales) {
		return nil
	}
	t := &tuned{tuning: tuning{scales}}
	m, err := scaled(s.model.Model, scales)
	if err != nil {
		return err
	}
	s.gameLock.Lock() // the engine and the judge clone the game
	defer s.gameLock.Unlock()
	compiled, err := engine.New(s.arena.Game, m)
	if err != nil {
		return err
	}
	t.finder = compiled.LineFinder()
	if t.judge, err = explain.NewJudge(m, s.arena.Game.Clone()); err == nil {
		s.tuned = t
	}
	return err
}

// scaled returns a model with some weights multiplied, and leaves m as it is.
func scaled(m *features.Model, scales map[string]float64) (*features.Model, error) {
	changed := *m
	changed.Features = slices.Clone(m.Features)
	for name, scale := range scales {
		i := slices.IndexFunc(m.Features, func(f *features.Feature) bool { return f.Name == name && f.Active() })
		if i < 0 {
			return nil, fmt.Errorf("the model has no active feature %q", name)
		}
		if math.Abs(scale) > maxScale {
			return nil, fmt.Errorf("the weights of %s can be multiplied by at most %d", name, maxScale)
		}
		changed.Features[i] = scaledFeature(*m.Features[i], scale)
	}
	return &changed, nil
}

func scaledFeature(f features.Feature, scale float64) *features.Feature {
	times := func(weight, limit int) int { return max(-limit, min(limit, int(math.Round(scale*float64(weight))))) }
	switch {
	case scale == 0:
		f.Retire()
	case f.Table != nil:
		phases := make([][]int16, len(f.Weights))
		for phase := range phases {
			phases[phase] = slices.Clone(f.Table.Weights(phase))
			for i, weight := range phases[phase] {
				phases[phase][i] = int16(times(int(weight), math.MaxInt16))
			}
		}
		f.SetTable(f.Table.NewTable(f.Table.Phases, phases))
	default:
		const limit = features.MaxWeight * game.Unit
		return f.Reweighed(func(w features.Weight) features.Weight {
			return features.Weight{Own: times(w.Own, limit), Other: times(w.Other, limit)}
		})
	}
	return &f
}

type saved struct {
	Run string `json:"run"`
}

// save writes the changed model into a new folder under ./runs. A page never chooses a path.
func (s *Server) save(_ context.Context, q tuning) (saved, error) {
	m, err := scaled(s.model.Model, q.Scales)
	if err != nil {
		return saved{}, err
	}
	run, err := harness.CreateRun("")
	if err != nil {
		return saved{}, err
	}
	return saved{run.Dir}, errors.Join(run.Fill(m.Save), run.Close())
}
