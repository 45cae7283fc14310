package theory

import (
	"context"
	"slices"
	"strings"
)

// Ask answers a goal as a person types it. It returns the variables that the goal binds, and a list
// of their values for each distinct answer. A variable whose name begins with "_" is left out.
func (in *Interpreter) Ask(ctx context.Context, text string) (vars []string, answers []Term, err error) {
	goal, err := ParseTerm(strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "?-"), "."))
	if err != nil {
		return nil, nil, err
	}
	conditions, err := in.theory.Conditions(goal)
	if err == nil {
		err = in.theory.CheckCalls(conditions)
	}
	if err == nil {
		err = CheckBody(goal, nil)
	}
	if err != nil {
		return nil, nil, err
	}
	vars = slices.DeleteFunc(positiveVars(nil, conditions), func(name string) bool { return strings.HasPrefix(name, "_") })
	answers, err = in.Solve(ctx, ListOf(Vars(vars)...), conditions...)
	return vars, answers, err
}
