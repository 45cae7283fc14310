// Package gtp speaks version 2 of the Go Text Protocol, as Othello programs use it:
// Server answers a front end such as Quarry, and Client drives another engine.
package gtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"zenith/othello"
)

// Chooser picks a move for a side that has one. The allowance is the
// time that the game's clock can spare, or zero if there is no clock.
type Chooser func(ctx context.Context, p othello.Position, allowance time.Duration) (othello.Square, error)

// Server is an engine that plays the moves that Choose picks.
type Server struct {
	Name, Version string
	Choose        Chooser
}

// Serve answers commands until quit or the end of the input.
func (s Server) Serve(ctx context.Context, r io.Reader, w io.Writer) error {
	game := newSession(ctx, s)
	lines := bufio.NewScanner(r)
	for !game.done && lines.Scan() {
		id, words := parseCommand(lines.Text())
		if id == "" && len(words) == 0 {
			continue
		}
		status := "="
		reply, err := game.execute(words)
		if err != nil {
			status, reply = "?", strings.Join(strings.Fields(err.Error()), " ") // a blank line would end the reply
		}
		if _, err := fmt.Fprintf(w, "%s%s %s\n\n", status, id, reply); err != nil || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a command is longer than %d bytes", bufio.MaxScanTokenSize)
	}
	return lines.Err()
}

// parseCommand drops a line's comment and control characters, and splits off its id.
func parseCommand(line string) (id string, words []string) {
	line, _, _ = strings.Cut(line, "#")
	words = strings.Fields(strings.Map(func(r rune) rune {
		if r != '\t' && !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, line))
	if len(words) > 0 {
		if _, err := strconv.ParseUint(words[0], 10, 64); err == nil {
			return words[0], words[1:]
		}
	}
	return "", words
}
