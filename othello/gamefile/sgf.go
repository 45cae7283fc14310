package gamefile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"zenith/othello"
)

var (
	// sgfSign matches what GGF never has: a game's number, a format's version, or a node for a move.
	sgfSign = regexp.MustCompile(`(?i)[;\]]\s*(GM\[\d+\]|FF\[\d\])|\]\s*\(?\s*;\s*[BW]\[`)
	// sgfToken matches a property with its values, or the end of a variation.
	sgfToken = regexp.MustCompile(`([A-Za-z]+)\s*((?:\[(?:[^\]\\]|\\.)*\]\s*)+)|\)`)
	sgfValue = regexp.MustCompile(`\[((?:[^\]\\]|\\.)*)\]`)

	sgfUnescape = strings.NewReplacer(`\]`, `]`, `\\`, `\`, `\:`, `:`)
)

func isSGF(record string) bool {
	return !strings.Contains(record[:min(len(record), 20)], "GM[Othello]") && sgfSign.MatchString(record)
}

// sgfGame is a game whose properties are still arriving.
type sgfGame struct {
	Game
	discs      [2]uint64 // that were set up, by colour
	moverKnown bool
}

// parseSGF reads the main line of a record, which takes the first variation wherever there are several.
func parseSGF(record string) (Game, error) {
	g := sgfGame{Game: NewGame(othello.Start())}
	for _, token := range sgfToken.FindAllStringSubmatch(record, -1) {
		if token[0] == ")" {
			return g.Game, nil
		}
		for _, value := range sgfValue.FindAllStringSubmatch(token[2], -1) {
			if err := g.set(strings.ToUpper(token[1]), strings.TrimSpace(sgfUnescape.Replace(value[1]))); err != nil {
				return Game{}, err
			}
		}
	}
	return Game{}, errors.New("the SGF record does not end with )")
}

func (g *sgfGame) set(key, value string) error {
	const othelloNumber = "2"
	side := othello.Black
	if strings.HasSuffix(key, "W") || key == "PL" && strings.EqualFold(value, "W") {
		side = othello.White
	}
	switch key {
	case "GM":
		if value != othelloNumber && requireOthello(value) != nil {
			return fmt.Errorf("%w: it is SGF's game number %.20s, and Othello is %s", ErrVariant, value, othelloNumber)
		}
	case "SZ":
		if value != "8" && value != "8:8" {
			return fmt.Errorf("%w: its board has size %.20s", ErrVariant, value)
		}
	case "AB", "AW", "AE":
		return g.place(key, side, value)
	case "PL":
		g.chooseMover(side)
	case "B", "W":
		if !g.moverKnown && g.discs != [2]uint64{} {
			g.chooseMover(side)
		}
		return g.playAs(side, sgfMove(value))
	case "PB", "PW", "DT":
		return g.setGGF(key, value)
	case "EV":
		g.Event = value
	}
	return nil
}

func (g *sgfGame) chooseMover(side othello.Color) {
	if g.moverKnown = true; len(g.Moves) == 0 && g.Start.Mover != side {
		g.Start = g.Start.Play(othello.Pass)
		g.End = g.Start
	}
}

// place sets up a square, or a rectangle of them. The four discs of the centre stay unless they are named.
func (g *sgfGame) place(key string, side othello.Color, value string) error {
	if len(g.Moves) > 0 {
		return errors.New("discs are set up after a move")
	}
	first, last, isRectangle := strings.Cut(value, ":")
	if !isRectangle {
		last = first
	}
	from, err := othello.ParseSquare(sgfMove(first))
	to, lastErr := othello.ParseSquare(sgfMove(last))
	if err = errors.Join(err, lastErr); err != nil || from == othello.Pass {
		return err
	}
	discs := [2]uint64{g.Start.Discs(othello.Black), g.Start.Discs(othello.White)}
	for s := from; s <= to; s++ {
		if from%8 <= s%8 && s%8 <= to%8 {
			if discs[0], discs[1] = discs[0]&^s.Bit(), discs[1]&^s.Bit(); key != "AE" {
				discs[side] |= s.Bit()
			}
		}
	}
	g.discs, g.Start.Own, g.Start.Opp = discs, discs[g.Start.Mover], discs[g.Start.Mover.Other()]
	g.End = g.Start
	return nil
}

// sgfMove spells a point as a square. Some programs write two letters, as in Go.
func sgfMove(value string) string {
	switch point := strings.ToLower(value); {
	case point == "" || point == "tt":
		return "pass"
	case len(point) == 2 && point[0] <= 'h' && 'a' <= point[1] && point[1] <= 'h':
		return string([]byte{point[0], point[1] - 'a' + '1'})
	}
	return value
}
