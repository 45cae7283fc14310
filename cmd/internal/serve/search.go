package serve

import (
	"context"
	"errors"
	"fmt"
	"time"

	"zenith/cmd/internal/matches"
	"zenith/features/explain"
	"zenith/theory/game"
)

type linesRequest struct {
	played
	tuning
	limits
}

type linesReply struct {
	Lines   []line  `json:"lines"`   // the best first
	Seconds float64 `json:"seconds"` // that the search took
}

type line struct {
	Moves []game.Move `json:"moves"`
	Names []string    `json:"names"`
	Score float64     `json:"score"`
	Exact bool        `json:"exact"`
	Over  bool        `json:"over"`
}

func (s *Server) lines(ctx context.Context, q linesRequest) (linesReply, error) {
	if most := s.settings.Most; q.Depth < 1 || q.Depth > most.Depth || q.Exact < 0 || q.Exact > most.Exact {
		return linesReply{}, fmt.Errorf("the depth must be from 1 to %d, and exact from 0 to %d", most.Depth, most.Exact)
	}
	r, err := s.replayLocked(q.played)
	if err != nil {
		return linesReply{}, err
	}
	s.modelLock.Lock()
	defer s.modelLock.Unlock()
	if err := errors.Join(ctx.Err(), s.tune(q.Scales)); err != nil {
		return linesReply{}, err
	}
	began := time.Now()
	found, err := s.tuned.finder.Lines(ctx, r, game.Limits{Depth: q.Depth, Exact: q.Exact, Threads: s.threads})
	reply := linesReply{[]line{}, time.Since(began).Seconds()}
	for _, l := range found {
		reply.Lines = append(reply.Lines, line{l.Moves, s.names(l.Moves), explain.Points(l.Score), l.Exact, l.Over})
	}
	return reply, err
}

type openingRequest struct {
	Problem uint32 `json:"problem"`
	Seed    uint64 `json:"seed"`
}

func (s *Server) opening(ctx context.Context, q openingRequest) (played, error) {
	s.modelLock.Lock()
	defer s.modelLock.Unlock()
	s.gameLock.Lock()
	defer s.gameLock.Unlock()
	r, err := matches.EvenOpening(ctx, s.arena, s.tuned.finder, q.Problem, q.Seed)
	if err != nil {
		return played{}, err
	}
	return played{Problem: r.Problem, Moves: append([]game.Move{}, r.Moves...)}, nil
}
