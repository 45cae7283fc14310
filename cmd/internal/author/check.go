// Package author helps whoever writes a theory or a feature: it finds mistakes, surveys the game,
// and says what a discovery made of the author's work.
package author

import (
	"context"
	"errors"
	"fmt"

	"zenith/cmd/internal/arena"
	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/game"
	"zenith/theory/gdl"
)

// Finding is a mistake, or a doubt, at a line of a theory.
type Finding struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (f Finding) String() string { return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message) }

// Report is what Check makes of a theory. It has a Survey only if it has no errors.
type Report struct {
	Theory   string    `json:"theory"`
	OK       bool      `json:"ok"`
	Errors   []Finding `json:"errors"`
	Warnings []Finding `json:"warnings"`
	*Survey
}

func findings(faults ...theory.Fault) []Finding {
	list := []Finding{}
	for _, f := range faults {
		list = append(list, Finding{f.File, f.Line, f.Err.Error()})
	}
	return list
}

// Check reads a theory, compiles it and plays random games. A mistake at a line goes into the
// report; the error is for anything else, such as a file that cannot be read.
func Check(ctx context.Context, nameOrPath string, games int, seed uint64) (*Report, error) {
	r := &Report{Theory: nameOrPath, Errors: findings(), Warnings: findings()}
	var faults theory.Faults
	var fault theory.Fault
	switch err := r.fill(ctx, games, seed); {
	case errors.As(err, &faults):
		r.Errors = findings(faults...)
	case errors.As(err, &fault):
		r.Errors = findings(fault)
	case err != nil:
		return nil, err
	}
	r.OK = len(r.Errors) == 0
	return r, nil
}

func (r *Report) fill(ctx context.Context, games int, seed uint64) error {
	t, err := gdl.Load(r.Theory)
	if err != nil {
		return err
	}
	if !gdl.IsSheet(r.Theory) { // a translation's lines are not its author's
		r.Warnings = findings(t.Warnings()...)
	}
	a, err := arena.ForTheory(t)
	if err != nil {
		return err
	}
	if r.Survey, err = newSurvey(ctx, a.Rules(), games, seed); err != nil {
		return err
	}
	r.Warnings = append(r.Warnings, r.doubts...)
	return r.verify(ctx, seed)
}

// verifySteps lets the interpreter take about a second.
const verifySteps = 1_500_000

func (r *Report) verify(ctx context.Context, seed uint64) error {
	v, err := game.Verify(ctx, r.played, harness.Rand(seed, "verify", 0), verifySteps)
	var fault theory.Fault
	if r.Verified = v.Positions; errors.As(v.Obstacle, &fault) {
		fault.Err = fmt.Errorf("the interpreter cannot run this, so 'zenith theory query' may fail: %w", fault.Err)
		r.Warnings = append(r.Warnings, findings(fault)...)
	}
	return err
}
