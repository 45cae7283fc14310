// Package arena picks the fastest game for some rules, and reads positions by them.
package arena

import (
	"fmt"
	"sync"

	"zenith/cmd/internal/notation"
	"zenith/features/discover"
	"zenith/othello"
	"zenith/othello/known"
	"zenith/othello/learn"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
	"zenith/theory/gdl"
)

// Arena is a theory's rules with the fastest game that plays by them.
type Arena struct {
	Game game.Game
	// Departure says how the rules differ from standard Othello. If it is nil, bitboards play them.
	Departure error

	Bitboards othello.Game // if the rules are standard

	compiled func() (game.Game, error)
	notation *notation.Notation // made when first needed
}

// New chooses the game for some rules.
func New(rules *compile.Rules) (*Arena, error) {
	return newArena(rules, sync.OnceValues(func() (game.Game, error) { return game.Compile(rules) }))
}

func newArena(rules *compile.Rules, compiled func() (game.Game, error)) (*Arena, error) {
	bitboards, departure := othello.Standard(rules)
	if departure == nil {
		return &Arena{Game: bitboards, Bitboards: bitboards, compiled: compiled}, nil
	}
	g, err := compiled()
	return &Arena{Game: g, Departure: departure, compiled: compiled}, err
}

// Open is New for a theory's name or file.
func Open(nameOrPath string) (*Arena, error) {
	t, err := gdl.Load(nameOrPath)
	if err != nil {
		return nil, err
	}
	return ForTheory(t)
}

// ForTheory is New for a theory.
func ForTheory(t *theory.Theory) (*Arena, error) {
	g, err := game.New(t)
	if err != nil {
		return nil, err
	}
	return newArena(g.Rules(), func() (game.Game, error) { return g, nil })
}

// Rules returns the rules that the arena plays by.
func (a *Arena) Rules() *compile.Rules { return a.Game.Rules() }

// Standard reports whether the rules behave as standard Othello.
func (a *Arena) Standard() bool { return a.Departure == nil }

// RequireStandard refuses other rules on behalf of something that knows only standard Othello.
func (a *Arena) RequireStandard(what string) error {
	if a.Standard() {
		return nil
	}
	return fmt.Errorf("%s plays only standard Othello, and %s is not that: %w", what, a.Rules().Theory.Name, a.Departure)
}

// SameRules reports whether a player from one arena can play in the other.
func (a *Arena) SameRules(b *Arena) bool {
	return a.Standard() && b.Standard() || a.Rules().Theory.Fingerprint() == b.Rules().Theory.Fingerprint()
}

// KnownNames lists the names that features of these rules can earn.
func (a *Arena) KnownNames() []string {
	if _, err := othello.NewLayout(a.Rules()); err != nil {
		return []string{}
	}
	return known.Names()
}

// Options returns the means of a discovery on these rules.
func (a *Arena) Options(threads int) (discover.Options, error) {
	if a.Standard() {
		options, err := learn.Options(a.Bitboards)
		options.Threads = threads
		return options, err
	}
	compiled, err := a.compiled()
	options := discover.Options{Game: compiled, Calibrate: discover.Calibrator(compiled), Threads: threads}
	if layout, err := othello.NewLayout(a.Rules()); err == nil {
		options.Known = known.Features(layout)
	}
	return options, err
}

// IsBatchProblem reports whether the rules are those of a game.BatchProblem, whose players look one move ahead.
func (a *Arena) IsBatchProblem() bool {
	w, _ := game.BatchProblemOf(a.Game) // whoever plays will meet the error
	return w != nil
}
