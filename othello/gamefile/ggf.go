package gamefile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"zenith/othello"
)

func parseWithoutKomi(record string) (Game, error) {
	g, komi, err := parseGGF(record)
	if err == nil && komi {
		err = fmt.Errorf("%w: the game has a komi", ErrVariant)
	}
	return g, err
}

// ParseGGF reads one record, (;GM[Othello]…;). It takes a game with a komi, whose moves are standard.
func ParseGGF(record string) (Game, error) {
	g, _, err := parseGGF(strings.TrimSpace(record))
	return g, err
}

// ggfType is a board's size among letters: s for synchronous, r for a random start, k for komi, a for anti.
var ggfType = regexp.MustCompile(`^[skr]*8([skr]+\d*)*$`)

func parseGGF(record string) (g Game, komi bool, err error) {
	_, rest, _ := strings.Cut(record, ";")
	rest, closed := strings.CutSuffix(rest, ";)")
	if !closed {
		return g, false, errors.New("the GGF record does not end with ;)")
	}
	g = NewGame(othello.Start())
	for strings.TrimSpace(rest) != "" {
		var key, value string
		key, rest, _ = strings.Cut(rest, "[")
		if value, rest, closed = strings.Cut(rest, "]"); !closed {
			return g, false, fmt.Errorf("%.20q is not followed by a value in brackets", key)
		}
		key, value = strings.ToUpper(strings.TrimSpace(key)), strings.TrimSpace(value)
		komi = komi || key == "TY" && strings.ContainsAny(value, "kK")
		if err := g.setGGF(key, value); err != nil {
			return g, false, err
		}
	}
	return g, komi, nil
}

func (g *Game) setGGF(key, value string) error {
	switch key {
	case "GM":
		return requireOthello(value)
	case "TY":
		if value != "" && !ggfType.MatchString(strings.ToLower(value)) {
			return fmt.Errorf("%w: its type is %.20q", ErrVariant, value)
		}
	case "BO":
		size, cells, _ := strings.Cut(strings.Join(strings.Fields(value), " "), " ")
		if _, err := strconv.Atoi(size); err == nil && size != "8" {
			return fmt.Errorf("%w: its board has size %.20s", ErrVariant, size)
		}
		return g.setUp(cells)
	case "B":
		return g.playAs(othello.Black, value)
	case "W":
		return g.playAs(othello.White, value)
	case "PB":
		g.Black = value
	case "PW":
		g.White = value
	case "PC":
		g.Event = value
	case "DT":
		g.Date = value
	case "TI":
		g.Clocks[othello.Black].set(value)
		g.Clocks[othello.White].set(value)
	case "TB":
		g.Clocks[othello.Black].set(value)
	case "TW":
		g.Clocks[othello.White].set(value)
	}
	return nil
}

func requireOthello(name string) error {
	switch strings.ToLower(name) {
	case "", "othello", "reversi", "standard":
		return nil
	}
	return fmt.Errorf("%w: the game is %.20q", ErrVariant, name)
}

func (g *Game) setUp(position string) (err error) {
	if len(g.Moves) > 0 {
		return errors.New("the board is given after a move")
	}
	if g.Start, err = othello.ParsePosition(position); err != nil {
		return fmt.Errorf("the first position: %w", err)
	}
	g.End = g.Start
	return nil
}

func (g *Game) playAs(side othello.Color, value string) error {
	mover := g.End.Mover
	if side != mover && g.End.Moves() != 0 {
		return fmt.Errorf("move %d: %v plays %.20q, but it is %v's turn", g.Start.Empties()-g.End.Empties()+1, side, value, mover)
	}
	if err := g.PlayGGF(value); err != nil {
		return err
	}
	if g.End.Mover == side && !g.End.Over() {
		return fmt.Errorf("move %d: %v cannot play %.20q", g.Start.Empties()-g.End.Empties(), side, value)
	}
	return nil
}

// PlayGGF makes a move that is written as F5, or as F5/score/time, and charges its side's clock.
func (g *Game) PlayGGF(text string) error {
	fields := strings.Split(text, "/")
	move, err := ParseMove(strings.TrimSpace(fields[0]))
	if err == nil {
		err = g.playWritten(move)
	}
	if err != nil {
		return err
	}
	clock := &g.Clocks[g.End.Mover.Other()]
	if clock.Used -= clock.Increment; len(fields) > 2 {
		clock.Used += ggfTime(fields[2])
	}
	return nil
}

// set reads a clock's first time and its increment, from first/increment/grace.
func (c *Clock) set(text string) {
	_, increment, _ := strings.Cut(text, "/")
	c.Limit, c.Increment = ggfTime(text), ggfTime(increment)
}

// ggfTime reads the first time of hours:minutes:seconds/…, or returns zero.
func ggfTime(text string) time.Duration {
	const longest = 1e6 // seconds
	seconds := 0.0
	for part := range strings.SplitSeq(text[:strings.IndexAny(text+"/", "/,")], ":") {
		n, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if seconds = 60*seconds + n; err != nil || !(seconds >= 0 && seconds < longest) {
			return 0
		}
	}
	return time.Duration(seconds * float64(time.Second))
}
