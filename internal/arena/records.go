package arena

import (
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// Saver returns what adds a game to a file of transcripts, or nil unless the rules are standard Othello.
func (a *Arena) Saver() func(path string, r *game.Record) error {
	if !a.Standard() {
		return nil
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
