package gamefile

import (
	"errors"
	"strings"

	"zenith/internal/harness"
	"zenith/othello"
)

// Append adds the game's transcript to a text file, as a line of its own, or begins the file with it.
func (g *Game) Append(path string) error {
	if g.Start != othello.Start() || len(g.Moves) == 0 {
		return errors.New("a transcript needs moves from the standard first position")
	}
	return harness.AppendLine(path, g.Transcript(), func(old string) bool { return !beginsWTHOR(old[0]) && holdsRecords(old) })
}

// holdsRecords reports whether a text has a record that can be read, or else nothing but comments.
func holdsRecords(text string) bool {
	empty := true
	for _, err := range Read("", strings.NewReader(text)) {
		if err == nil {
			return true
		}
		empty = false
	}
	return empty
}
