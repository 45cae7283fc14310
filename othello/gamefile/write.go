package gamefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"zenith/othello"
)

// Append adds the game's transcript to a text file, as a line of its own, or begins the file with it.
func (g *Game) Append(path string) error {
	if g.Start != othello.Start() || len(g.Moves) == 0 {
		return errors.New("a transcript needs moves from the standard first position")
	}
	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	line := g.Transcript() + "\n"
	if len(old) > 0 {
		if !utf8.Valid(old) || beginsWTHOR(old[0]) || !holdsRecords(string(old)) {
			return fmt.Errorf("%s is not a text file of games, so it is left as it is", path)
		}
		if old[len(old)-1] != '\n' {
			line = "\n" + line
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(line)
	return errors.Join(err, file.Close())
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
