package query

import (
	"context"

	"zenith/cmd/internal/arena"
	"zenith/theory"
	"zenith/theory/game"
)

// Ask is theory.Interpreter.Ask in a state.
func Ask(ctx context.Context, a *arena.Arena, s game.State, goal string) (vars []string, answers []theory.Term, err error) {
	in := theory.NewInterpreter(a.Rules().Theory, a.Rules().Symmetries)
	if err := in.SetState(a.Rules().Describe(s)); err != nil {
		return nil, nil, err
	}
	return in.Ask(ctx, goal)
}
