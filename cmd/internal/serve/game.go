package serve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"zenith/features/explain"
	"zenith/theory/game"
)

// The furthest that a page may ask a search to look, unless the server was started with more.
const (
	maxDepth = 10
	maxExact = 20
)

type settings struct {
	Depth    int  `json:"depth"`
	Exact    int  `json:"exact"`
	MaxDepth int  `json:"maxDepth"`
	MaxExact int  `json:"maxExact"`
	Solver   bool `json:"solver"`
	Varies   bool `json:"varies"` // each problem has its own start
}

func (s *Server) settings(context.Context, struct{}) (settings, error) {
	return settings{s.limits.Depth, s.limits.Exact, max(maxDepth, s.limits.Depth), max(maxExact, s.limits.Exact), s.arena.Standard(), s.model.Rules.Varies()}, nil
}

// played is a game so far.
type played struct {
	Problem uint32      `json:"problem"`
	Moves   []game.Move `json:"moves"`
}

// replay makes the game's moves, and then some more.
func (p played) replay(g game.Game, more ...game.Move) (*game.Record, error) {
	r := game.NewProblem(g, p.Problem)
	for _, move := range slices.Concat(p.Moves, more) {
		if err := r.Play(g, move); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// move is a move as the page shows it. A cell is -1 where there is none.
type move struct {
	ID    game.Move `json:"id"`
	Name  string    `json:"name"`
	Mover int       `json:"mover"`
	From  int       `json:"from"`
	To    int       `json:"to"`
}

func (s *Server) describeMove(r *game.Record, ply int) move {
	from, to := s.diagram.Ends(r.Moves[ply], r.States[ply], r.States[ply+1])
	return move{r.Moves[ply], s.name(r.Moves[ply]), s.model.Rules.Mover(r.States[ply]), from, to}
}

type gameRequest struct {
	played
	Ply int `json:"ply"` // how many of the moves lead to the position that is shown
}

type gameReply struct {
	Moves      []move          `json:"moves"`
	Transcript string          `json:"transcript"`
	Position   explain.Picture `json:"position"`
	Legal      []move          `json:"legal"`
	Payoff     float64         `json:"payoff"` // the mover's, if no move is legal
}

func (s *Server) game(_ context.Context, q gameRequest) (gameReply, error) {
	g := s.arena.Game.Clone()
	r, err := q.replay(g)
	if err != nil {
		return gameReply{}, err
	}
	if q.Ply < 0 || q.Ply > len(r.Moves) {
		return gameReply{}, fmt.Errorf("the game has no position after %d moves", q.Ply)
	}
	state := r.States[q.Ply]
	reply := gameReply{Moves: []move{}, Transcript: s.transcript(r), Position: s.diagram.Picture(state), Legal: []move{}}
	for ply := range r.Moves {
		reply.Moves = append(reply.Moves, s.describeMove(r, ply))
	}
	for _, m := range g.Moves(state, nil) {
		next := r.Prefix(q.Ply)
		if err := next.Play(g, m); err != nil {
			return reply, err
		}
		reply.Legal = append(reply.Legal, s.describeMove(next, q.Ply))
	}
	if len(reply.Legal) > 0 {
		return reply, nil
	}
	payoff, err := g.Payoff(state)
	reply.Payoff = explain.Points(payoff)
	return reply, err
}

type linesRequest struct {
	played
	tuning
	Depth int `json:"depth"`
	Exact int `json:"exact"`
}

type linesReply struct {
	Lines   []line  `json:"lines"`   // the best first
	Seconds float64 `json:"seconds"` // that the search took
}

type line struct {
	Moves []game.Move `json:"moves"`
	Names []string    `json:"names"`
	Score float64     `json:"score"`
	Over  bool        `json:"over"`
}

func (s *Server) lines(ctx context.Context, q linesRequest) (linesReply, error) {
	if most, _ := s.settings(ctx, struct{}{}); q.Depth < 1 || q.Depth > most.MaxDepth || q.Exact < 0 || q.Exact > most.MaxExact {
		return linesReply{}, fmt.Errorf("the depth must be from 1 to %d, and exact from 0 to %d", most.MaxDepth, most.MaxExact)
	}
	r, err := q.replay(s.arena.Game.Clone())
	if err != nil {
		return linesReply{}, err
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if err := errors.Join(ctx.Err(), s.tune(q.Scales)); err != nil {
		return linesReply{}, err
	}
	began := time.Now()
	found, err := s.tuned.finder.Lines(ctx, r, game.Limits{Depth: q.Depth, Exact: q.Exact, Threads: s.limits.Threads})
	reply := linesReply{[]line{}, time.Since(began).Seconds()}
	for _, l := range found {
		reply.Lines = append(reply.Lines, line{l.Moves, s.names(l.Moves), explain.Points(l.Score), l.Over})
	}
	return reply, err
}

// name is a move's short name, unless that is a bare number, which could be taken for a score.
func (s *Server) name(m game.Move) string {
	if short := s.notation.Name(m); strings.ContainsFunc(short, unicode.IsLetter) {
		return short
	}
	return s.diagram.MoveName(m)
}

func (s *Server) names(moves []game.Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = s.name(m)
	}
	return names
}

type contrastRequest struct {
	played
	tuning
	Lines [2][]game.Move `json:"lines"`
}

type contrastReply struct {
	explain.Breakdown
	Ends [2]explain.Picture `json:"ends"`
}

// contrast accounts for how much better the first line ends than the second, for the side to move.
func (s *Server) contrast(ctx context.Context, q contrastRequest) (reply contrastReply, err error) {
	var ends [2]game.State
	var mover int
	for i, moves := range q.Lines {
		r, err := q.replay(s.arena.Game.Clone(), moves...)
		if err != nil {
			return reply, err
		}
		ends[i], reply.Ends[i], mover = r.Last(), s.diagram.Picture(r.Last()), s.model.Rules.Mover(r.States[len(q.Moves)])
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if err := s.tune(q.Scales); err != nil {
		return reply, err
	}
	reply.Breakdown, err = s.tuned.judge.Breakdown(ctx, mover, ends)
	return reply, err
}
