package arena

import (
	"slices"
	"strings"

	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// Save adds a game to a file of transcripts. A transcript starts at the first position, so a game that
// began elsewhere is saved as its last position.
func (a *Arena) Save(path string, r *game.Record) error {
	line := WritePosition(a.Rules(), r.Last())
	switch whole := slices.Equal(r.States[0], a.Rules().Problem(r.Problem)); {
	case whole && a.Standard():
		g := gamefile.NewGame(othello.Start())
		for _, move := range r.Moves {
			if err := g.Play(othello.Square(move)); err != nil {
				return err
			}
		}
		return g.Append(path)
	case whole:
		line = a.Notation().Transcript(r)
	}
	return harness.AppendLine(path, line, func(old string) bool {
		first, _, _ := strings.Cut(strings.TrimSpace(old), "\n")
		_, err := a.Position(first)
		return err == nil
	})
}
