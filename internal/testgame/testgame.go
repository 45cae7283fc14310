// Package testgame gives tests some theories, and positions to try them on.
package testgame

import (
	_ "embed"
	"strings"
	"testing"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Theories that use what Othello's does not.
var (
	//go:embed noughts.pl
	Noughts string
	//go:embed ferry.pl
	Ferry string
	//go:embed lights.pl
	Lights string
	//go:embed network.pl
	smallNetwork string
)

// Othello returns the text of the built-in theory, with each old string replaced by the next.
func Othello(t testing.TB, oldNew ...string) string {
	t.Helper()
	source := Must(theory.Load("othello")).Source
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(source, oldNew[i]) {
			t.Fatalf("the theory does not say %q", oldNew[i])
		}
		source = strings.ReplaceAll(source, oldNew[i], oldNew[i+1])
	}
	return source
}

// SmallNetwork returns the built-in network's rules with the facts of a network of five switches.
func SmallNetwork() string {
	_, rules, _ := strings.Cut(Must(theory.Load("network")).Source, "% ---- What follows")
	return smallNetwork + "% ---- What follows" + rules
}

// Must returns a value, and panics if there is an error beside it.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Compile returns the game that a theory describes.
func Compile(source string) game.Game {
	return Must(game.Compile(Must(compile.Load(Must(theory.New("test.pl", source))))))
}

// States returns one position from each of n random games, spread from the first move to the end.
func States(t testing.TB, g game.Game, n int) []game.State {
	states := make([]game.State, n)
	for i := range states {
		record := Must(game.RandomGame(t.Context(), g, harness.Rand(1, "test", i)))
		states[i] = record.States[(i+1)*len(record.Moves)/n]
	}
	return states
}

// Perft counts the lines of play that have some length, or end sooner.
func Perft(g game.Game, s game.State, depth int) int {
	moves := g.Moves(s, nil)
	if depth == 1 || len(moves) == 0 {
		return max(1, len(moves))
	}
	leaves, next := 0, make(game.State, len(s))
	for _, move := range moves {
		if err := g.Play(s, move, next); err != nil {
			panic(err)
		}
		leaves += Perft(g, next, depth-1)
	}
	return leaves
}
