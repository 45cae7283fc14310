package query

import (
	"context"
	"errors"
	"fmt"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/theory"
	"zenith/theory/game"
)

// maxQueryTime is how long the interpreter may take over a person's question.
const maxQueryTime = time.Minute

// Ask is theory.Interpreter.Ask in a state.
func Ask(ctx context.Context, a *arena.Arena, s game.State, goal string) (vars []string, answers []theory.Term, err error) {
	in, err := theory.NewInterpreter(a.Rules().Theory, a.Rules().Symmetries)
	if err == nil {
		err = in.SetState(a.Rules().Describe(s))
	}
	if err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, maxQueryTime, fmt.Errorf("there was no answer within %v", maxQueryTime))
	defer cancel()
	if vars, answers, err = in.Ask(ctx, goal); err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = context.Cause(ctx)
	}
	return vars, answers, err
}
