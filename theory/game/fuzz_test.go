package game_test

import (
	"testing"

	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Any text is refused, or gives rules on which a game ends or fails with an error.
func FuzzTheory(f *testing.F) {
	f.Add(testgame.Noughts)
	f.Add(testgame.Lights)
	f.Fuzz(func(t *testing.T, text string) {
		source, err := theory.New("fuzz.pl", text)
		if err != nil {
			return
		}
		rules, err := compile.Load(source)
		if err != nil {
			return
		}
		if g, err := game.Compile(rules); err == nil {
			_, _ = game.RandomGame(t.Context(), g, harness.Rand(1, "fuzz", 0))
		}
	})
}
