package models

import (
	"context"

	"zenith/cmd/internal/arena"
	"zenith/features/explain"
	"zenith/theory/game"
)

// Guide returns the guide to the features that the model has now.
func (m *Model) Guide(ctx context.Context, a *arena.Arena) (*explain.Guide, error) {
	var states []game.State
	if m.Bridge != nil { // its theory cannot deal typical positions
		states = m.Bridge.Examples()
	}
	guide, err := explain.NewGuide(ctx, m.Model, a.Game.Clone(), states)
	if err == nil {
		guide.Sides = arena.SideNames(m.Rules)
	}
	return guide, err
}
