package models

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"zenith/cmd/internal/arena"
	"zenith/features/explain"
	"zenith/internal/harness"
	"zenith/theory/game"
)

// examplesFile holds typical positions, one a line, for a model whose theory cannot deal its own.
const examplesFile = "examples.txt"

// Guide returns the guide to the features that the model has now.
func (m *Model) Guide(ctx context.Context, a *arena.Arena) (*explain.Guide, error) {
	states, err := m.examples(a)
	if err != nil {
		return nil, err
	}
	guide, err := explain.NewGuide(ctx, m.Model, a.Game.Clone(), states)
	if err == nil {
		guide.Sides = arena.SideNames(m.Rules)
	}
	return guide, err
}

func (m *Model) examples(a *arena.Arena) (states []game.State, err error) {
	path := filepath.Join(m.Dir(), examplesFile)
	if m.Dir() == "" {
		return nil, nil
	}
	text, err := harness.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for i, line := range strings.Split(string(text), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		s, err := a.Position(line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		states = append(states, s)
	}
	return states, err
}
