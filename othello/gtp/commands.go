package gtp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"zenith/othello"
)

// Failures, in the protocol's own words.
var (
	errSyntax  = errors.New("syntax error")
	errUnknown = errors.New("unknown command")
	errIllegal = errors.New("illegal move")
)

// session is the game that one front end is playing.
type session struct {
	ctx      context.Context
	choose   Chooser
	commands map[string]command
	history  []othello.Position // the start, then the result of each play or genmove
	clocks   [2]clock
	done     bool
}

type command struct {
	arguments int
	run       func(args []string) (reply string, err error)
}

func constant(reply string) command {
	return command{0, func([]string) (string, error) { return reply, nil }}
}

func newSession(ctx context.Context, server Server) *session {
	s := &session{ctx: ctx, choose: server.Choose, history: []othello.Position{othello.Start()}}
	s.commands = map[string]command{
		"protocol_version": constant("2"),
		"name":             constant(server.Name),
		"version":          constant(server.Version),
		"list_games":       constant("Othello"),
		"known_command":    {1, s.knownCommand},
		"list_commands":    {0, s.listCommands},
		"quit":             {0, s.quit},
		"set_game":         {1, setGame},
		"boardsize":        {1, s.boardSize},
		"clear_board":      {0, s.clearBoard},
		"komi":             {1, constant("").run}, // required by the protocol, meaningless in Othello
		"play":             {2, s.play},
		"genmove":          {1, s.genMove},
		"reg_genmove":      {1, s.suggestMove},
		"undo":             {0, s.undo},
		"time_settings":    {3, s.timeSettings},
		"time_left":        {3, s.timeLeft},
		"showboard":        {0, s.showBoard},
		"final_score":      {0, s.finalScore},
	}
	return s
}

func (s *session) execute(words []string) (string, error) {
	if len(words) == 0 {
		return "", errUnknown
	}
	c, known := s.commands[strings.ToLower(words[0])]
	if !known {
		return "", errUnknown
	}
	if len(words)-1 != c.arguments {
		return "", errSyntax
	}
	return c.run(words[1:])
}

func (s *session) knownCommand(args []string) (string, error) {
	_, known := s.commands[args[0]]
	return strconv.FormatBool(known), nil
}

func (s *session) listCommands([]string) (string, error) {
	return strings.Join(slices.Sorted(maps.Keys(s.commands)), "\n"), nil
}

func (s *session) quit([]string) (string, error) {
	s.done = true
	return "", nil
}

func setGame(args []string) (string, error) {
	if !strings.EqualFold(args[0], "Othello") && !strings.EqualFold(args[0], "Reversi") {
		return "", errors.New("unsupported game")
	}
	return "", nil
}

func (s *session) boardSize(args []string) (string, error) {
	if args[0] != "8" {
		return "", errors.New("unacceptable size")
	}
	return s.clearBoard(nil)
}

func (s *session) clearBoard([]string) (string, error) {
	s.history = s.history[:1]
	for side := range s.clocks {
		s.clocks[side].reset()
	}
	return "", nil
}

func (s *session) position() othello.Position { return s.history[len(s.history)-1] }

func parseColor(text string) (othello.Color, error) {
	switch strings.ToLower(text) {
	case "b", "black":
		return othello.Black, nil
	case "w", "white":
		return othello.White, nil
	}
	return 0, errSyntax
}

// turnOf returns the position with the named side to move, after any implied pass.
func (s *session) turnOf(name string) (othello.Position, error) {
	p := s.position()
	side, err := parseColor(name)
	switch {
	case err != nil || side == p.Mover:
		return p, err
	case p.Moves() != 0:
		return p, fmt.Errorf("it is %v's turn", p.Mover)
	}
	return p.Play(othello.Pass), nil
}

func (s *session) play(args []string) (string, error) {
	p, turnErr := s.turnOf(args[0])
	move, err := othello.ParseSquare(args[1])
	switch {
	case err != nil || errors.Is(turnErr, errSyntax):
		return "", errSyntax
	case turnErr != nil || !p.Legal(move) && (move != othello.Pass || !p.Over()):
		return "", errIllegal
	}
	s.history = append(s.history, p.Play(move))
	return "", nil
}

// think returns the named side's position and its choice there.
func (s *session) think(side string) (othello.Position, othello.Square, error) {
	p, err := s.turnOf(side)
	if err != nil || p.Moves() == 0 {
		return p, othello.Pass, err
	}
	move, err := s.choose(s.ctx, p, s.clocks[p.Mover].allowance(p.Empties()))
	if err == nil && !p.Legal(move) {
		err = fmt.Errorf("the player chose %v, which is illegal", move)
	}
	return p, move, err
}

func (s *session) suggestMove(args []string) (string, error) {
	_, move, err := s.think(args[0])
	return vertex(move), err
}

func (s *session) genMove(args []string) (string, error) {
	start := time.Now()
	p, move, err := s.think(args[0])
	if err != nil {
		return "", err
	}
	s.clocks[p.Mover].spend(time.Since(start))
	s.history = append(s.history, p.Play(move))
	return vertex(move), nil
}

func vertex(move othello.Square) string {
	if move == othello.Pass {
		return "pass"
	}
	return strings.ToUpper(move.String())
}

func (s *session) undo([]string) (string, error) {
	if len(s.history) == 1 {
		return "", errors.New("cannot undo")
	}
	s.history = s.history[:len(s.history)-1]
	return "", nil
}

func (s *session) timeSettings(args []string) (string, error) {
	main, mainErr := parseSeconds(args[0])
	period, periodErr := parseSeconds(args[1])
	moves, movesErr := strconv.ParseUint(args[2], 10, 16)
	if errors.Join(mainErr, periodErr, movesErr) != nil {
		return "", errSyntax
	}
	c := clock{main: main, period: period, periodMoves: int(moves)}
	c.reset()
	s.clocks = [2]clock{c, c}
	return "", nil
}

func (s *session) timeLeft(args []string) (string, error) {
	side, sideErr := parseColor(args[0])
	left, leftErr := parseSeconds(args[1])
	moves, movesErr := strconv.ParseUint(args[2], 10, 16)
	if errors.Join(sideErr, leftErr, movesErr) != nil {
		return "", errSyntax
	}
	s.clocks[side].set(left, int(moves))
	return "", nil
}

func parseSeconds(text string) (time.Duration, error) { return time.ParseDuration(text + "s") }

func (s *session) showBoard([]string) (string, error) {
	p := s.position().SkipPass()
	if p.Over() {
		return "game over\n" + p.Diagram(), nil
	}
	return fmt.Sprintf("%v to move\n%s", p.Mover, p.Diagram()), nil
}

func (s *session) finalScore([]string) (string, error) {
	p := s.position()
	switch lead := (othello.Board{Own: p.Discs(othello.Black), Opp: p.Discs(othello.White)}).FinalScore(); {
	case !p.Over():
		return "", errors.New("cannot score")
	case lead > 0:
		return fmt.Sprintf("B+%d", lead), nil
	case lead < 0:
		return fmt.Sprintf("W+%d", -lead), nil
	}
	return "0", nil
}
