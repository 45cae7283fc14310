package uci

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"zenith/cmd/internal/notation"
	"zenith/theory/game"
)

const (
	// MaxThreads is the most that the option Threads can ask for.
	MaxThreads   = 1024
	maxLineBytes = 1 << 20
	// usualMovesLeft is how many more moves a clock must last, where nothing tells.
	usualMovesLeft = 25
)

// Server answers UCI with a search.
type Server struct {
	Name    string
	Game    game.Game
	Search  *game.Minimax
	Threads int
}

// session is a server and its game.
type session struct {
	Server
	notation *notation.Notation
	record   *game.Record // nil after a position that was refused, so that no answer is about another

	lock sync.Mutex // of out and err
	out  io.Writer
	err  error // the first failure to write

	searching sync.WaitGroup
	stop      context.CancelFunc // of the search in progress
	endless   bool               // that search answers only when it is stopped
}

// Serve obeys commands until quit or the end of the input. It ignores what it does not know, as the protocol asks.
func (server Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	s := &session{Server: server, notation: notation.New(server.Game), record: game.NewRecord(server.Game), out: out, stop: func() {}}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	for lines.Scan() && s.obey(ctx, strings.Fields(strings.TrimPrefix(lines.Text(), "\uFEFF"))) {
	}
	s.finishSearch()
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading a command: %w", err)
	}
	return s.err
}

func (s *session) say(format string, args ...any) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.err == nil {
		_, s.err = fmt.Fprintf(s.out, format+"\n", args...)
	}
}

// obey carries out a command, and reports whether to go on.
func (s *session) obey(ctx context.Context, words []string) bool {
	if len(words) == 0 {
		return true
	}
	switch verb, rest := words[0], words[1:]; verb {
	case "uci":
		s.say("id name %s\nid author the Zenith project\noption name Threads type spin default %d min 1 max %d\nuciok", s.Name, s.Threads, MaxThreads)
	case "isready":
		s.say("readyok")
	case "setoption":
		s.finishSearch()
		s.setOption(rest)
	case "ucinewgame":
		s.finishSearch()
		s.Search.Forget()
		s.record = game.NewRecord(s.Game)
	case "position":
		s.finishSearch()
		var err error
		if s.record, err = s.position(rest); err != nil {
			s.say("info string %v", err)
		}
	case "go":
		s.finishSearch()
		s.startSearch(ctx, rest)
	case "stop", "quit":
		s.stop()
		s.searching.Wait()
		return verb == "stop"
	default:
		return s.obey(ctx, rest)
	}
	return true
}

// finishSearch waits for the search in progress, so that commands from a pipe are answered in turn.
func (s *session) finishSearch() {
	if s.endless {
		s.stop()
	}
	s.searching.Wait()
}

func (s *session) setOption(words []string) {
	if len(words) != 4 || !strings.EqualFold(words[1], "Threads") {
		s.say("info string the only option is Threads")
	} else if n, err := strconv.Atoi(words[3]); err != nil || n < 1 || n > MaxThreads {
		s.say("info string Threads must be from 1 to %d", MaxThreads)
	} else {
		s.Threads = n
	}
}

func (s *session) position(words []string) (*game.Record, error) {
	if len(words) == 0 || words[0] != "startpos" || len(words) > 1 && words[1] != "moves" {
		return nil, fmt.Errorf("a position must be startpos, and then perhaps moves, not %.40q", strings.Join(words, " "))
	}
	r := game.NewRecord(s.Game)
	for i, word := range words[min(2, len(words)):] {
		move, legal := read(s.Game, s.notation, r.Last(), word)
		if !legal {
			return nil, fmt.Errorf("move %d, %.20q, is not legal", i+1, word)
		}
		if err := r.Play(s.Game, move); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// limits reads the words after go. With no limit among them, the search goes on until it is stopped.
func (s *session) limits(words []string) (limits game.Limits, endless bool) {
	const longest = 1000 * time.Hour
	number := func(name string) (int, bool) {
		at := slices.Index(words[:max(0, len(words)-1)], name)
		if at < 0 {
			return 0, false
		}
		n, err := strconv.Atoi(words[at+1])
		return max(0, n), err == nil
	}
	duration := func(name string) (time.Duration, bool) {
		n, given := number(name)
		return time.Duration(min(int64(n), longest.Milliseconds())) * time.Millisecond, given
	}
	limits.Threads = s.Threads
	if n, given := number("depth"); given {
		limits.Depth = max(1, n)
	}
	if n, given := number("nodes"); given {
		limits.Nodes = max(1, n)
	}
	side, rules := "w", s.Game.Rules()
	if s.Game.Turn(s.record.Last()) != rules.Mover(rules.Start) {
		side = "b"
	}
	if d, given := duration("movetime"); given {
		limits.Time = max(time.Millisecond, d)
	} else if left, given := duration(side + "time"); given {
		increment, _ := duration(side + "inc")
		moves, _ := number("movestogo")
		limits.Time = game.Allowance(left, increment, s.movesLeft(moves))
	}
	if limits.Depth == 0 && limits.Nodes == 0 && limits.Time == 0 || slices.Contains(words, "infinite") {
		return game.Limits{Time: longest, Threads: s.Threads}, true
	}
	return limits, false
}

// movesLeft returns how many moves the clock must last, given movestogo or else zero.
func (s *session) movesLeft(toGo int) int {
	moves := usualMovesLeft
	if solvable, ok := s.Game.(game.Solvable); ok {
		moves = max(0, solvable.Remaining(s.record.Last())-solvable.SolverLead())/2 + 2
	}
	if toGo > 0 {
		return min(toGo, 2*moves)
	}
	return moves
}

func (s *session) startSearch(ctx context.Context, words []string) {
	if s.record == nil {
		s.say("info string there is no position\nbestmove %s", nullMove)
		return
	}
	limits, endless := s.limits(words)
	ctx, stop := context.WithCancel(ctx)
	s.stop, s.endless = stop, endless
	s.searching.Go(func() {
		defer stop()
		began := time.Now()
		var told game.Choice
		s.Search.Deepened = func(c game.Choice) {
			s.report(c, time.Since(began))
			told = c
		}
		choice, err := s.Search.Search(ctx, s.record, limits)
		if err != nil && ctx.Err() == nil {
			s.say("info string %v", strings.Join(strings.Fields(err.Error()), " "))
		} else if choice != told && choice.Scored {
			s.report(choice, time.Since(began))
		}
		if endless {
			<-ctx.Done()
		}
		s.say("bestmove %s", write(s.notation, choice.Move))
	})
}

// report gives a score in hundredths of a point, or an outright win by the mover's moves until it.
func (s *session) report(c game.Choice, spent time.Duration) {
	score := fmt.Sprint("cp ", c.Score*100/game.Unit)
	if plies, decided := c.PliesToWin(); decided && c.Score > 0 {
		score = fmt.Sprint("mate ", (plies+1)/2)
	} else if decided {
		score = fmt.Sprint("mate ", -(plies+1)/2)
	}
	line := fmt.Sprintf("info depth %d score %s nodes %d time %d", c.Depth, score, c.Nodes, spent.Milliseconds())
	if c.Move != game.NoMove {
		line += " pv " + write(s.notation, c.Move)
	}
	s.say("%s", line)
}
