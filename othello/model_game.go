package othello

import (
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Game is standard Othello on bitboards, in the states and moves of a theory that describes it.
// A Square and the game.Move that names it are the same number.
type Game struct{ *Layout }

// Rules returns the theory's names for things.
func (g Game) Rules() *compile.Rules { return g.rules }

// Clone returns g, which has no working state.
func (g Game) Clone() game.Game { return g }

// Kind says that Othello has two players and no chance, and that only a pass costs no depth.
func (g Game) Kind() game.Kind {
	return game.Kind{Players: 2, Moves: int(Pass) + 1, Stakes: maxScore, Pass: game.Move(Pass)}
}

// Turn returns the role to move.
func (g Game) Turn(s game.State) int { return g.rules.Mover(s) }

// Moves appends the legal moves.
func (g Game) Moves(s game.State, list []game.Move) []game.Move {
	b := g.Position(s).Board
	for square := range Squares(b.Moves()) {
		list = append(list, game.Move(square))
	}
	if b.Legal(Pass) {
		list = append(list, game.Move(Pass))
	}
	return list
}

// Play writes the state after a move.
func (g Game) Play(s game.State, m game.Move, next game.State) error {
	g.write(g.Position(s).Play(Square(m)), next)
	return nil
}

// Payoff returns the mover's final lead.
func (g Game) Payoff(s game.State) (int, error) { return g.Position(s).FinalScore() * game.Unit, nil }
