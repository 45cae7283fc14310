package serve

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// transcript writes a game on one line: for Othello in the usual way, with no spaces and no passes.
func (s *Server) transcript(r *game.Record) string {
	if s.model.Rules.Varies() {
		return fmt.Sprintf("problem %d: %s", r.Problem, strings.Join(s.names(r.Moves), " "))
	}
	if !s.arena.Standard() {
		return strings.Join(s.names(r.Moves), " ")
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

// readMoves reads the names of moves, in any letter case, with spaces or commas between them.
func (s *Server) readMoves(text string) (played, error) {
	g, rest, problem := s.arena.Game.Clone(), plain(text), uint32(0)
	if g.Rules().Varies() {
		if _, err := fmt.Sscanf(strings.TrimSpace(rest), "problem %d:", &problem); err != nil {
			return played{}, errors.New(`the moves must follow the problem's number, as in "problem 7:"`)
		}
		_, rest, _ = strings.Cut(rest, ":")
	}
	r := game.NewProblem(g, problem)
	for rest = strings.TrimLeft(rest, " ,"); rest != ""; rest = strings.TrimLeft(rest, " ,") {
		var found game.Move
		length := 0
		for _, m := range g.Moves(r.Last(), nil) {
			if n := spelt(rest, plain(s.diagram.MoveName(m))); n > length {
				found, length = m, n
			}
		}
		if length == 0 {
			return played{}, fmt.Errorf("move %d, at %.16q, is not a legal move", len(r.Moves)+1, rest)
		}
		if err := r.Play(g, found); err != nil {
			return played{}, err
		}
		rest = rest[length:]
	}
	if len(r.Moves) == 0 {
		return played{}, errors.New("there is no move to read")
	}
	return played{problem, r.Moves}, nil
}

// plain puts text in lower case, with a space for each byte-order mark or other blank.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '\uFEFF' {
			return ' '
		}
		return unicode.ToLower(r)
	}, text)
}

// spelt returns the length of the start of text that spells a name, with or without its spaces, or 0.
func spelt(text, name string) int {
	for _, spelling := range []string{name, strings.ReplaceAll(name, " ", "")} {
		if strings.HasPrefix(text, spelling) {
			return len(spelling)
		}
	}
	return 0
}
