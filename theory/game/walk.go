package game

import "math/rand/v2"

// Walk plays through a game without keeping a record, and without allocating.
type Walk struct {
	Game Game
	Rand *rand.Rand

	state, next State
	moves       []Move
	plies       int
}

// Begin starts from a state.
func (w *Walk) Begin(s State) {
	w.state, w.next, w.plies = append(w.state[:0], s...), append(w.next[:0], s...), 0
}

// Moves returns the legal moves, in a list that the next call reuses.
func (w *Walk) Moves() []Move {
	w.moves = w.Game.Moves(w.state, w.moves[:0])
	return w.moves
}

// Play makes a legal move.
func (w *Walk) Play(m Move) error {
	if w.plies++; w.plies > MaxPlies {
		return errEndless(w.Game.Rules())
	}
	w.state, w.next = w.next, w.state
	return w.Game.Play(w.next, m, w.state)
}

// Plies returns the number of moves since Begin.
func (w *Walk) Plies() int { return w.plies }

// Finish makes random moves until the game ends, and returns the first role's score.
func (w *Walk) Finish() (int, error) {
	for moves := w.Moves(); len(moves) > 0; moves = w.Moves() {
		if err := w.Play(DrawMove(w.Game, w.state, moves, w.Rand)); err != nil {
			return 0, err
		}
	}
	return firstRolesPayoff(w.Game, w.state)
}
