package serve

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/notation"
	"zenith/internal/harness"
	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

// transcript writes a game on one line, after its first position if that is not the usual one.
// Othello's moves are written in the usual way, with no spaces and no passes.
func (s *Server) transcript(position string, r *game.Record) string {
	moves := s.notation.Transcript(r)
	if s.arena.Standard() {
		var g gamefile.Game
		for _, m := range r.Moves {
			g.Moves = append(g.Moves, othello.Square(m))
		}
		moves = g.Transcript()
	}
	return strings.TrimSpace(position + " " + moves)
}

type readRequest struct {
	Text string `json:"text"`
}

type readReply struct {
	Games   []readGame `json:"games"`
	Skipped []string   `json:"skipped"` // why some of the records could not be read
}

type readGame struct {
	played
	Title string `json:"title"`
}

func (r *readReply) skip(cause error) {
	const mostNamed = 3
	if len(r.Skipped) < mostNamed {
		r.Skipped = append(r.Skipped, cause.Error())
	}
}

// read finds the games and positions in a text. It fails only if there is none.
func (s *Server) read(_ context.Context, q readRequest) (readReply, error) {
	s.gameLock.Lock()
	defer s.gameLock.Unlock()
	reply := readReply{Skipped: []string{}}
	if s.arena.Standard() && !notation.IsFacts(q.Text) {
		readOthello(q.Text, &reply)
	} else {
		s.readLines(q.Text, &reply)
	}
	if len(reply.Games) == 0 {
		return reply, errors.New(cmp.Or(strings.Join(reply.Skipped, "; "), "there is no move or position to read"))
	}
	return reply, nil
}

func readOthello(text string, reply *readReply) {
	for g, err := range gamefile.Read("", strings.NewReader(text)) {
		if err != nil {
			reply.skip(err)
			continue
		}
		read := readGame{played{Moves: make([]game.Move, len(g.Moves))}, titleOf(&g)}
		for i, m := range g.Moves {
			read.Moves[i] = game.Move(m)
		}
		if g.Start != othello.Start() {
			read.Position = g.Start.String()
		}
		reply.Games = append(reply.Games, read)
	}
}

func titleOf(g *gamefile.Game) string {
	parts := []string{"", g.Event, g.Date}
	if g.Black != "" || g.White != "" {
		parts[0] = cmp.Or(g.Black, "?") + " against " + cmp.Or(g.White, "?")
	}
	return harness.Printable(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", "))
}

// readLines reads a text as one game or, if it is not that, as a game a line.
func (s *Server) readLines(text string, reply *readReply) {
	whole, wholeErr := s.readGame(text)
	if wholeErr == nil {
		reply.Games = append(reply.Games, readGame{played: whole})
		return
	}
	for line := range strings.Lines(text) {
		if p, err := s.readGame(line); err == nil {
			reply.Games = append(reply.Games, readGame{played: p})
		} else if strings.TrimSpace(line) != "" {
			reply.skip(err)
		}
	}
	if len(reply.Games) <= 1 { // one game that runs over lines and has a fault
		*reply = readReply{Skipped: []string{wholeErr.Error()}}
	}
}

// readGame reads moves, or a position that moves may follow.
func (s *Server) readGame(text string) (p played, err error) {
	position, moves := "", text
	if notation.IsFacts(text) {
		end := strings.LastIndexByte(text, ']') + 1
		position, moves = text[:cmp.Or(end, len(text))], text[cmp.Or(end, len(text)):]
	} else if arena.LooksLikeOBF(text) {
		position, moves = othello.CutPosition(strings.TrimSpace(text))
	}
	var r *game.Record
	if p.Position = strings.TrimSpace(position); position == "" {
		r, err = s.arena.Notation().Game(moves)
	} else if r, err = s.replay(p); err == nil {
		err = s.arena.Notation().Continue(r, moves)
	}
	if err != nil {
		return p, err
	}
	if len(r.Moves) == 0 && position == "" && r.Problem == 0 {
		return p, errors.New("there is no move or position to read")
	}
	p.Problem, p.Moves = r.Problem, append([]game.Move{}, r.Moves...)
	return p, nil
}
