package bench

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/game"
)

//go:embed playouts.pl
var playoutsSource []byte

// Playouts compares moves a second in random games, each with its payoff.
type Playouts struct {
	Compiled float64 `json:"compiled"`
	Prolog   float64 `json:"swi_prolog"` // with or without tabling, whichever is faster
}

// comparePlayouts plays random games for some time on a game's compiled rules, and in SWI-Prolog.
func comparePlayouts(ctx context.Context, swipl string, g game.Game, each time.Duration) (*Playouts, error) {
	var p Playouts
	walk := game.Walk{Game: g, Rand: harness.Rand(0, "playouts", 0)}
	for range 2 { // the first pass compiles each move's effects
		moves, began := 0, time.Now()
		for time.Since(began) < each {
			walk.Begin(g.Rules().Start)
			if _, err := walk.Finish(); err != nil {
				return nil, err
			}
			moves += walk.Plies()
		}
		p.Compiled = float64(moves) / time.Since(began).Seconds()
	}
	t := g.Rules().Theory
	var state, static, plain, recursive []theory.Term
	for _, d := range t.Definitions() {
		list := &plain
		switch {
		case d.IsState:
			list = &state
		case d.Enumerable && !d.Dynamic:
			list = &static
		case len(d.Cycle) > 0:
			list = &recursive
		}
		*list = append(*list, indicator(d.Predicate))
	}
	job := theory.Make("job", theory.ListOf(state...), theory.ListOf(static...), theory.ListOf(plain...), theory.ListOf(recursive...), theory.Real(each.Seconds()))
	const rulesFile, timerFile = "rules.pl", "playouts.pl"
	out, err := runProlog(ctx, swipl, "zenith_playouts", strings.NewReader(job.String()+".\n"), []string{rulesFile, timerFile}, func(dir string) error {
		rules := ":- style_check(-singleton).\n" + g.Rules().Symmetries.Prolog() + t.Tabled()
		return errors.Join(os.WriteFile(filepath.Join(dir, rulesFile), []byte(rules), 0o600), os.WriteFile(filepath.Join(dir, timerFile), playoutsSource, 0o600))
	})
	if err != nil {
		return nil, err
	}
	var tabled, untabled float64
	if _, err := fmt.Fscanln(out, &tabled, &untabled); err != nil {
		return nil, fmt.Errorf("reading SWI-Prolog's answer: %w", err)
	}
	p.Prolog = max(tabled, untabled)
	return &p, nil
}
