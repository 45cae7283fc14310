package gtp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"zenith/internal/program"
	"zenith/othello"
)

var errRefused = errors.New("refused")

// Client plays through another engine. It serves one caller at a time.
type Client struct {
	engine  *program.Program
	inReply bool   // the last line was part of a reply
	played  []turn // what the engine's board holds
}

// turn is a move that is no pass. Engines take passes as implied, and some refuse to be told.
type turn struct {
	side othello.Color
	move othello.Square
}

// Start runs a command line, which is split into words as a shell would but not
// given to one. An engine that takes longer than patience over a reply is killed.
func Start(ctx context.Context, commandLine string, patience time.Duration) (*Client, error) {
	words, err := program.Words(commandLine)
	if err != nil {
		return nil, err
	}
	engine, err := program.Start(commandLine, words, patience)
	if err != nil {
		return nil, err
	}
	c := &Client{engine: engine}
	if _, err = c.ask(ctx, "set_game Othello"); err == nil || errors.Is(err, errRefused) { // the command is optional
		if _, err = c.ask(ctx, "boardsize 8"); err == nil {
			_, err = c.ask(ctx, "clear_board")
		}
	}
	if err != nil {
		engine.Kill()
		return nil, err
	}
	return c, nil
}

// ask sends a command and returns the first line of its reply. It skips whatever else the engine prints, such as a banner.
func (c *Client) ask(ctx context.Context, command string) (string, error) {
	reply, err := c.engine.Ask(ctx, command, func(line string) bool {
		status, _, _ := strings.Cut(line, " ")
		begins := !c.inReply && (status == "=" || status == "?")
		c.inReply = begins || c.inReply && line != ""
		return begins
	})
	if err != nil {
		return "", err
	}
	text := strings.TrimSpace(reply[1:])
	if reply[0] == '?' {
		return "", c.engine.Errorf("%w %q: %s", errRefused, command, text)
	}
	return text, nil
}

// Move returns the engine's move for mover, after the given moves from the standard
// start, in which passes may be written or left out. It sends only what the engine lacks.
func (c *Client) Move(ctx context.Context, moves []othello.Square, mover othello.Color) (othello.Square, error) {
	p, turns, err := replay(moves)
	if err != nil {
		return othello.Pass, err
	}
	if p.Mover != mover {
		if p.Moves() != 0 {
			return othello.Pass, fmt.Errorf("it is not %v's turn", mover)
		}
		p = p.Play(othello.Pass)
	}
	if p.Moves() == 0 {
		return othello.Pass, nil
	}
	if err := c.sync(ctx, turns); err != nil {
		return othello.Pass, err
	}
	reply, err := c.ask(ctx, "genmove "+mover.String())
	if err != nil {
		return othello.Pass, err
	}
	move, err := othello.ParseSquare(reply)
	c.played = append(c.played, turn{mover, move})
	switch {
	case strings.EqualFold(reply, "resign"):
		return othello.Pass, c.engine.Errorf("resigned in %v", p)
	case err != nil:
		return othello.Pass, c.engine.Errorf("gave no move: %w", err)
	case !p.Legal(move):
		return othello.Pass, c.engine.Errorf("played %v, which is illegal in %v", move, p)
	}
	return move, nil
}

func replay(moves []othello.Square) (othello.Position, []turn, error) {
	end, err := othello.Start().Replay(moves...)
	if err != nil {
		return end, nil, err
	}
	var turns []turn
	p := othello.Start()
	for _, move := range moves {
		if move != othello.Pass {
			p = p.SkipPass()
			turns = append(turns, turn{p.Mover, move})
			p = p.Play(move)
		}
	}
	return end, turns, nil
}

func (c *Client) sync(ctx context.Context, turns []turn) error {
	if len(c.played) > len(turns) || !slices.Equal(c.played, turns[:len(c.played)]) {
		if _, err := c.ask(ctx, "clear_board"); err != nil {
			return err
		}
		c.played = nil
	}
	for _, t := range turns[len(c.played):] {
		if _, err := c.ask(ctx, fmt.Sprintf("play %v %s", t.side, vertex(t.move))); err != nil {
			return err
		}
		c.played = append(c.played, t)
	}
	return nil
}

// Close asks the engine to quit, and kills it if it lingers.
func (c *Client) Close() { c.engine.Quit() }
