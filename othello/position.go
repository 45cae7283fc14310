package othello

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Color is one of the two sides.
type Color uint8

// Black moves first.
const (
	Black Color = iota
	White
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string {
	if c == Black {
		return "black"
	}
	return "white"
}

// Position is a board and the colour of its side to move.
type Position struct {
	Board
	Mover Color
}

// Start returns the standard first position: White on d4 and e5, Black to move.
func Start() Position {
	return Position{Board{Own: 1<<28 | 1<<35, Opp: 1<<27 | 1<<36}, Black}
}

// Discs returns the squares that a side owns.
func (p Position) Discs(c Color) uint64 {
	if c == p.Mover {
		return p.Own
	}
	return p.Opp
}

// Play returns the position after a legal move, which may be Pass.
func (p Position) Play(s Square) Position { return Position{p.Board.Play(s), p.Mover.Other()} }

// SkipPass returns the position after the pass if one is forced, and otherwise p.
func (p Position) SkipPass() Position {
	if p.Legal(Pass) {
		return p.Play(Pass)
	}
	return p
}

// Replay plays moves from p and checks each. Forced passes may be written or left out.
func (p Position) Replay(moves ...Square) (Position, error) {
	for i, move := range moves {
		if move != Pass {
			p = p.SkipPass()
		}
		if !p.Legal(move) {
			return p, fmt.Errorf("move %d: %v cannot play %v", i+1, p.Mover, move)
		}
		p = p.Play(move)
	}
	return p, nil
}

// RandomMove returns a legal move, each as likely as another, or Pass if there is none.
func (b Board) RandomMove(rng *rand.Rand) Square {
	moves := slices.Collect(Squares(b.Moves()))
	if len(moves) == 0 {
		return Pass
	}
	return moves[rng.IntN(len(moves))]
}

// cell returns the letter that files and diagrams use for what is on s.
func (p Position) cell(s Square) byte {
	switch {
	case p.Discs(Black)&s.Bit() != 0:
		return 'X'
	case p.Discs(White)&s.Bit() != 0:
		return 'O'
	}
	return '-'
}

// Diagram draws the board as nine lines of plain text, X for Black and O for White.
func (p Position) Diagram() string {
	var text strings.Builder
	text.WriteString("  a b c d e f g h")
	for s := range Pass {
		if s%8 == 0 {
			fmt.Fprintf(&text, "\n%d", s/8+1)
		}
		fmt.Fprintf(&text, " %c", p.cell(s))
	}
	return text.String()
}
