package nboard

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"zenith/othello"
	"zenith/othello/gamefile"
	"zenith/theory/game"
)

const maxDepth = 60

var errNoGame = errors.New("no position: the last game or move was refused")

// session is a server and its game.
type session struct {
	Server
	out  io.Writer
	err  error          // the first failure to write
	game *gamefile.Game // nil after a game or a move that was refused, so that no answer is about another position
}

func (s *session) say(format string, args ...any) {
	if s.err == nil {
		_, s.err = fmt.Fprintf(s.out, format+"\n", args...)
	}
}

// obey ignores what it does not know, as the protocol asks. That includes "set contempt", which is for books.
func (s *session) obey(c command) error {
	switch c.verb {
	case "nboard":
		s.say("set myname %s", s.Name)
	case "ping":
		s.say("%s", strings.TrimSpace("pong "+c.rest))
	case "learn":
		s.say("learned")
	case "set":
		return s.set(cutWord(c.rest))
	case "move", "go", "hint", "analyze":
		if s.game == nil {
			return errNoGame
		}
		return s.obeyInGame(c)
	}
	return nil
}

func (s *session) obeyInGame(c command) error {
	switch c.verb {
	case "go":
		s.choose(c.ctx)
	case "analyze":
		s.analyze(c.ctx)
	case "hint":
		n, err := strconv.Atoi(c.rest)
		if err != nil || n < 1 {
			return fmt.Errorf("hint takes a number of moves, not %.20q", c.rest)
		}
		s.hint(c.ctx, n)
	case "move":
		if err := s.game.PlayGGF(c.rest); err != nil {
			s.game = nil
			return err
		}
	}
	return nil
}

func (s *session) set(name, value string) error {
	switch name {
	case "depth":
		depth, err := strconv.Atoi(value)
		if err != nil || depth < 1 {
			return fmt.Errorf("the depth must be a number from 1, not %.20q", value)
		}
		if s.Limits.Depth = min(depth, maxDepth); s.ExactAt != nil {
			s.Limits.Exact = s.ExactAt(s.Limits.Depth)
		}
	case "game":
		g, err := gamefile.ParseGGF(value)
		if s.game = &g; err != nil {
			s.game = nil
			return err
		}
	}
	return nil
}

// choose answers go, and leaves the game as it is.
func (s *session) choose(ctx context.Context) {
	began, p, limits := time.Now(), s.game.End, s.Limits
	if clock := s.game.Clocks[p.Mover]; clock.Limit > 0 {
		allowance := max(10*time.Millisecond, game.Allowance(clock.Limit-clock.Used, clock.Increment, p.Empties()/2+2))
		if limits.Time == 0 || allowance < limits.Time {
			limits.Time = allowance
		}
	}
	s.say("status Thinking")
	result := s.search(ctx, p, limits)
	s.say("nodestats %d %.3f", result.Nodes, time.Since(began).Seconds())
	s.say("=== %s/%s/%.3f", moveName(result.Move), discs(result.Score), time.Since(began).Seconds())
}

// search always has a move and a score, however soon it is stopped.
func (s *session) search(ctx context.Context, p othello.Position, limits othello.Limits) othello.Result {
	result, err := s.Searcher.Search(ctx, p, limits)
	if result.Depth == 0 && (err != nil || !result.Exact) {
		result, _ = s.Searcher.Search(context.WithoutCancel(ctx), p, othello.Limits{Depth: 1}) // only its context can fail it
	}
	return result
}

// hint scores the best n moves, at greater and greater depths.
func (s *session) hint(ctx context.Context, n int) {
	defer s.say("status")
	s.say("status Thinking")
	began, nodes, p := time.Now(), 0, s.game.End
	if p.Over() {
		s.say("search PA %s 0 100%%", discs(othello.Disc*p.FinalScore()))
		return
	}
	for i, limits := range s.stages(p) {
		within := ctx
		if i == 0 {
			within = context.WithoutCancel(ctx)
		}
		results, err := s.best(within, p, limits, n)
		if err != nil || s.err != nil {
			return
		}
		for _, r := range results {
			depth := strconv.Itoa(max(1, r.Depth))
			if r.Exact {
				depth = "100%"
			} else if r.Depth == 0 {
				continue // time ran out before it had a score
			}
			s.say("search %s %s 0 %s", moveName(r.Move), discs(r.Score), depth)
		}
		nodes += results[0].Nodes
		if s.say("nodestats %d %.3f", nodes, time.Since(began).Seconds()); results[0].Exact {
			return
		}
	}
}

// stages lists quick searches that give a person something to see, and then the real one.
func (s *session) stages(p othello.Position) []othello.Limits {
	const deepestBeforeSolving, deepestWithTime = 8, 4
	deepest := s.Limits.Depth - 1
	if s.Limits.Time > 0 {
		deepest = min(deepest, deepestWithTime)
	} else if p.Empties() <= max(s.Limits.Depth, s.Limits.Exact) {
		deepest = min(p.Empties()/3, deepestBeforeSolving)
	}
	var stages []othello.Limits
	if s.Limits != (othello.Limits{Depth: 1, Threads: s.Limits.Threads}) {
		stages = append(stages, othello.Limits{Depth: 1})
	}
	for depth := 4; depth <= deepest; depth += 2 {
		stages = append(stages, othello.Limits{Depth: depth, Threads: s.Limits.Threads})
	}
	return append(stages, s.Limits)
}

func (s *session) best(ctx context.Context, p othello.Position, limits othello.Limits, n int) ([]othello.Result, error) {
	if n == 1 {
		result, err := s.Searcher.Search(ctx, p, limits)
		return []othello.Result{result}, err
	}
	results, err := s.Searcher.ScoreMoves(ctx, p, limits)
	return results[:min(n, len(results))], err
}

// analyze scores each position for Black, as NBoard's graph expects, from the last to the first.
// Where the move played is the one that the search would choose, the later score is the better one.
func (s *session) analyze(ctx context.Context) {
	defer s.say("status")
	s.say("status Analyzing")
	var positions []othello.Position
	for p := range s.game.Turns() {
		positions = append(positions, p)
	}
	score := 0
	for made, p := range slices.Backward(append(positions, s.game.End)) {
		result, err := s.Searcher.Search(ctx, p, s.Limits)
		if err != nil || ctx.Err() != nil || s.err != nil {
			return
		}
		if made == len(positions) || result.Move != s.game.Moves[made] {
			if score = result.Score; p.Mover == othello.White {
				score = -score
			}
		}
		s.say("analysis %d %s", made, discs(score))
	}
}

func moveName(move othello.Square) string { return strings.ToUpper(move.String()[:2]) }

func discs(score int) string { return fmt.Sprintf("%.2f", float64(score/10)/(othello.Disc/10)) }
