// Package nboard speaks version 2 of the protocol of NBoard, a program for playing and studying Othello.
package nboard

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"zenith/othello"
	"zenith/othello/gamefile"
)

// Searcher is the part of an othello.Searcher that a Server needs.
type Searcher interface {
	Search(ctx context.Context, p othello.Position, limits othello.Limits) (othello.Result, error)
	ScoreMoves(ctx context.Context, p othello.Position, limits othello.Limits) ([]othello.Result, error)
}

// Server is an engine for NBoard.
type Server struct {
	Name     string
	Searcher Searcher
	Limits   othello.Limits // until "set depth"
	// ExactAt, if set, gives Limits.Exact for each depth that is set.
	ExactAt func(depth int) int
}

// command is a line of input. Its context ends when a later line asks for an end to thinking.
type command struct {
	ctx        context.Context
	verb, rest string
}

const (
	// mostWaiting is how many commands may come between a search and the ping that stops it.
	mostWaiting = 1024
	// quitGrace lets the commands before a quit finish, if they are quick.
	quitGrace = time.Second
)

// Serve carries out commands in order, until quit or the end of the input. A ping takes effect as
// soon as it is read: it stops the searches asked for before it, which answer with what they have.
func (s Server) Serve(ctx context.Context, r io.Reader, w io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	commands, readErr := make(chan command, mostWaiting), make(chan error, 1)
	go func() {
		defer close(commands)
		readErr <- readCommands(ctx, r, commands)
	}()
	session := &session{Server: s, out: w, game: new(gamefile.NewGame(othello.Start()))}
	for session.err == nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case c, ok := <-commands:
			if !ok {
				return <-readErr
			}
			if err := session.obey(c); err != nil {
				session.say("status %v", err)
			}
		}
	}
	return session.err
}

func readCommands(ctx context.Context, r io.Reader, commands chan<- command) error {
	var thinking context.Context
	var stop context.CancelFunc
	renew := func() { thinking, stop = context.WithCancel(ctx) }
	renew()
	lines := bufio.NewScanner(r)
	for lines.Scan() {
		verb, rest := cutWord(strings.TrimPrefix(lines.Text(), "\ufeff"))
		switch verb {
		case "quit":
			time.AfterFunc(quitGrace, stop)
			return nil
		case "ping":
			stop()
			renew()
		}
		select {
		case commands <- command{thinking, verb, rest}:
		case <-ctx.Done():
			return nil
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a command is longer than %d bytes", bufio.MaxScanTokenSize)
	}
	return lines.Err()
}

// cutWord splits off a line's first word, in lower case.
func cutWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	return strings.ToLower(word), rest
}
