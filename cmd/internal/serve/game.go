package serve

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"zenith/cmd/internal/arena"
	"zenith/features/explain"
	"zenith/theory/game"
)

// The furthest that a page may ask a search to look, unless the server was started with more.
const (
	maxDepth = 10
	maxExact = 20
)

// standardReview is the least that a review of standard Othello looks.
var standardReview = limits{Depth: 6, Exact: 20}

type limits struct {
	Depth int `json:"depth"`
	Exact int `json:"exact"`
}

func (l limits) atLeast(least limits) limits {
	return limits{max(l.Depth, least.Depth), max(l.Exact, least.Exact)}
}

type settings struct {
	Play    limits  `json:"play"`
	Review  limits  `json:"review"`
	Most    limits  `json:"most"`
	Solver  bool    `json:"solver"`
	Varies  bool    `json:"varies"`  // each problem has its own start
	Stakes  float64 `json:"stakes"`  // the score of an outright win
	Mistake float64 `json:"mistake"` // the least estimated loss that counts as one
	Rules   string  `json:"rules"`   // the theory's fingerprint, under which the page stores its games
}

func newSettings(a *arena.Arena, given game.Limits) settings {
	play, stakes := limits{given.Depth, given.Exact}, explain.Points(a.Game.Kind().Stakes)
	s := settings{
		Play: play, Review: play, Most: play.atLeast(limits{maxDepth, maxExact}), Solver: a.Standard(), Varies: a.Rules().Varies(),
		Stakes: stakes, Mistake: max(stakes/16, min(stakes, 1)/4), Rules: a.Rules().Theory.Fingerprint(),
	}
	if a.Standard() {
		s.Review = play.atLeast(standardReview)
	}
	return s
}

// played is a game so far.
type played struct {
	Problem  uint32      `json:"problem"`
	Position string      `json:"position"` // where it begins, if not at the problem's own start
	Moves    []game.Move `json:"moves"`
}

// replay makes a game's moves, and then some more. The caller holds the lock on the arena's game.
func (s *Server) replay(p played, more ...game.Move) (*game.Record, error) {
	g := s.arena.Game
	r := game.NewProblem(g, p.Problem)
	if p.Position != "" {
		var err error
		if r.States[0], err = s.arena.Position(p.Position); err != nil {
			return nil, err
		}
	}
	for _, move := range slices.Concat(p.Moves, more) {
		if err := r.Play(g, move); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// replayLocked is replay for a caller that goes on to use the model, and not the arena's game.
func (s *Server) replayLocked(p played, more ...game.Move) (*game.Record, error) {
	s.gameLock.Lock()
	defer s.gameLock.Unlock()
	return s.replay(p, more...)
}

// move is a move as the page shows it. A cell is -1 where there is none.
type move struct {
	ID     game.Move `json:"id"`
	Name   string    `json:"name"`
	Mover  int       `json:"mover"`
	From   int       `json:"from"`
	To     int       `json:"to"`
	Pass   bool      `json:"pass,omitempty"`   // its maker had no choice, and did nothing
	Weight int       `json:"weight,omitempty"` // among the moves of chance
}

func (s *Server) describeMove(r *game.Record, ply int) move {
	g, m, before := s.arena.Game, r.Moves[ply], r.States[ply]
	described := move{ID: m, Name: s.name(m), Mover: g.Turn(before)}
	described.From, described.To = s.diagram.Ends(m, before, r.States[ply+1])
	isWord := described.Name == "pass" || described.Name == "noop"
	described.Pass = m == g.Kind().Pass || isWord && len(g.Moves(before, nil)) == 1
	return described
}

type gameRequest struct {
	played
	Ply int `json:"ply"` // how many of the moves lead to the position that is shown
}

type gameReply struct {
	Moves      []move          `json:"moves"`
	Transcript string          `json:"transcript"`
	Position   explain.Picture `json:"position"`
	Turn       int             `json:"turn"` // a role, or game.Chance
	Legal      []move          `json:"legal"`
	Payoff     float64         `json:"payoff"` // the mover's, if no move is legal
}

func (s *Server) game(_ context.Context, q gameRequest) (gameReply, error) {
	s.gameLock.Lock()
	defer s.gameLock.Unlock()
	g := s.arena.Game
	r, err := s.replay(q.played)
	if err != nil {
		return gameReply{}, err
	}
	if q.Ply < 0 || q.Ply > len(r.Moves) {
		return gameReply{}, fmt.Errorf("the game has no position after %d moves", q.Ply)
	}
	state := r.States[q.Ply]
	reply := gameReply{Moves: []move{}, Transcript: s.transcript(q.Position, r), Position: s.diagram.Picture(state), Turn: g.Turn(state), Legal: []move{}}
	for ply := range r.Moves {
		reply.Moves = append(reply.Moves, s.describeMove(r, ply))
	}
	legal := g.Moves(state, nil)
	for _, m := range legal {
		next := r.Prefix(q.Ply)
		if err := next.Play(g, m); err != nil {
			return reply, err
		}
		reply.Legal = append(reply.Legal, s.describeMove(next, q.Ply))
	}
	if len(legal) > 0 && reply.Turn == game.Chance {
		weights := slices.Repeat([]int{1}, len(legal))
		if lottery, ok := g.(game.Lottery); ok {
			weights = lottery.Weights(state, legal, nil)
		}
		for i, weight := range weights {
			reply.Legal[i].Weight = weight
		}
	}
	if len(legal) > 0 {
		return reply, nil
	}
	payoff, err := g.Payoff(state)
	reply.Payoff = explain.Points(payoff)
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
