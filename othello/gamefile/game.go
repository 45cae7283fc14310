// Package gamefile reads Othello games and positions as people keep them: WTHOR, GGF, PGN, SGF, Othello
// Quest's JSON, transcripts, OBF and boards drawn in rows.
// It tells the format from the content, and checks every move.
package gamefile

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"zenith/othello"
)

// Game is a first position and the legal moves that follow it. A line of OBF is a game of no moves.
type Game struct {
	Place
	Start, End othello.Position
	Moves      []othello.Square // with every pass that was followed by a move, or was written

	Black, White, Event, Date string // as far as the file says

	Scores []othello.MoveScore // of the moves in Start, from OBF
	Clocks [2]Clock            // by colour, from GGF

	bare bool // it was written as a position
}

// Clock is the time that a side starts with, what each of its moves adds, and what they have taken less what they added.
type Clock struct{ Limit, Increment, Used time.Duration }

// Place is where a record begins.
type Place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"` // zero in WTHOR, which has no lines
	Number int    `json:"number"`         // among the file's records, from 1
}

func (p Place) String() string {
	where := fmt.Sprint("line ", p.Line)
	if p.Line == 0 {
		where = fmt.Sprint("game ", p.Number)
	}
	if p.File == "" {
		return where
	}
	return p.File + ": " + where
}

// Index is the record's line, or its number in a file that has no lines.
func (p Place) Index() int {
	if p.Line == 0 {
		return p.Number
	}
	return p.Line
}

// Fault is a record that could not be read. The records after it still can.
type Fault struct {
	Place
	Cause error
}

func (f *Fault) Error() string { return fmt.Sprint(f.Place, ": ", f.Cause) }

func (f *Fault) Unwrap() error { return f.Cause }

// ErrVariant is the cause of a Fault for a game of another board or other rules.
var ErrVariant = errors.New("not standard Othello")

// NewGame returns a game in which no move has been made.
func NewGame(start othello.Position) Game { return Game{Start: start, End: start} }

// Play adds a legal move, and before it the pass that it implies, if any.
func (g *Game) Play(move othello.Square) error {
	p, passes := g.End, false
	legal := p.Moves()
	if legal == 0 && move != othello.Pass {
		p, passes = p.Play(othello.Pass), true
		legal = p.Moves()
	}
	if legal&move.Bit() == 0 && (move != othello.Pass || !p.Legal(move)) {
		number := g.Start.Empties() - p.Empties() + 1
		if p.Over() {
			return fmt.Errorf("move %d, %v, comes after the end of the game", number, move)
		}
		return fmt.Errorf("move %d: %v cannot play %v", number, p.Mover, move)
	}
	if passes {
		g.Moves = append(g.Moves, othello.Pass)
	}
	g.Moves, g.End = append(g.Moves, move), p.Play(move)
	return nil
}

// playWritten is Play for a move in a file. Some programs close a game with passes.
func (g *Game) playWritten(move othello.Square) error {
	if move == othello.Pass && g.End.Over() {
		return nil
	}
	return g.Play(move)
}

// Turns yields each position in which a move was made, with that move.
func (g *Game) Turns() iter.Seq2[othello.Position, othello.Square] {
	return func(yield func(othello.Position, othello.Square) bool) {
		p := g.Start
		for _, move := range g.Moves {
			if !yield(p, move) {
				return
			}
			p = p.Play(move)
		}
	}
}

// IsPosition reports whether the record was written as a position, not as a game.
func (g *Game) IsPosition() bool { return g.bare }

// Problem returns the position at which the record ends.
func (g *Game) Problem() othello.Problem {
	return othello.Problem{Position: g.End, Scores: g.Scores, Line: g.Index()}
}

// Finished reports whether the game was played to its end.
func (g *Game) Finished() bool { return g.End.Over() }

// Lead returns a side's final lead in discs, in a finished game. Empty squares go to the winner.
func (g *Game) Lead(side othello.Color) int {
	if side == g.End.Mover {
		return g.End.FinalScore()
	}
	return -g.End.FinalScore()
}

// Transcript writes the moves as f5d6c3…, without passes.
func (g *Game) Transcript() string {
	var text strings.Builder
	for _, move := range g.Moves {
		if move != othello.Pass {
			text.WriteString(move.String())
		}
	}
	return text.String()
}

// ParseMove reads a square or a pass, in either case and in any of the ways that files write them.
func ParseMove(text string) (othello.Square, error) {
	switch strings.ToLower(text) {
	case "pa", "ps", "--", "@@":
		return othello.Pass, nil
	}
	return othello.ParseSquare(text)
}
