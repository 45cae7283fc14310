package serve

import (
	"context"
	"errors"

	"zenith/cmd/internal/notation"
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// transcript writes a game on one line: for Othello in the usual way, with no spaces and no passes.
func (s *Server) transcript(r *game.Record) string {
	if !s.arena.Standard() {
		return s.notation.Transcript(r)
	}
	var g gamefile.Game
	for _, m := range r.Moves {
		g.Moves = append(g.Moves, othello.Square(m))
	}
	return g.Transcript()
}

type readRequest struct {
	Text string `json:"text"`
}

func (s *Server) read(_ context.Context, q readRequest) (read played, err error) {
	if !s.arena.Standard() {
		return s.readMoves(q.Text)
	}
	g, err := gamefile.Parse(q.Text)
	if err == nil && g.Start != othello.Start() {
		err = errors.New("the game must begin at the usual first position")
	}
	read.Moves = make([]game.Move, len(g.Moves))
	for i, m := range g.Moves {
		read.Moves[i] = game.Move(m)
	}
	return read, err
}

func (s *Server) readMoves(text string) (played, error) {
	r, err := notation.New(s.arena.Game.Clone()).Game(text)
	if err == nil && len(r.Moves) == 0 {
		err = errors.New("there is no move to read")
	}
	if err != nil {
		return played{}, err
	}
	return played{r.Problem, r.Moves}, nil
}
