package arena

import (
	"strings"

	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// Saver returns what adds a game to a file of transcripts.
func (a *Arena) Saver() func(path string, r *game.Record) error {
	if !a.Standard() {
		return func(path string, r *game.Record) error {
			return harness.AppendLine(path, a.Notation().Transcript(r), func(old string) bool {
				first, _, _ := strings.Cut(strings.TrimSpace(old), "\n")
				_, err := a.Position(first)
				return err == nil
			})
		}
	}
	return func(path string, r *game.Record) error {
		g := gamefile.NewGame(othello.Start())
		for _, move := range r.Moves {
			if err := g.Play(othello.Square(move)); err != nil {
				return err
			}
		}
		return g.Append(path)
	}
}
