package othello

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"zenith/internal/harness"
	"zenith/theory/game"
)

// The size of a trial, besides every arrangement of every line.
const (
	trialGames  = 500
	trialBoards = 20_000
)

// trial compares g with the compiled rules of its theory.
func (g Game) trial() error {
	compiled, err := game.Compile(g.rules)
	if err != nil {
		return err
	}
	rng := harness.Rand(0, "trial", 0)
	for p, tried := range trialPositions(rng) {
		if err := g.compare(compiled, p, tried); err != nil {
			return fmt.Errorf("%w in %s", err, p)
		}
	}
	return nil
}

// compare checks the moves of a position, its score if it has none, and the effects of the moves
// on the squares in tried.
func (g Game) compare(other game.Game, p Position, tried uint64) error {
	s := g.State(p)
	moves := g.Moves(s, nil)
	if !slices.Equal(moves, other.Moves(s, nil)) {
		return errors.New("it has other legal moves")
	}
	if len(moves) == 0 {
		if payoff, err := other.Payoff(s); err != nil || payoff != p.FinalScore()*game.Unit {
			return errors.New("it has another payoff")
		}
	}
	next := make(game.State, len(s))
	for _, m := range moves {
		if Square(m) != Pass && tried&Square(m).Bit() == 0 {
			continue
		}
		if err := other.Play(s, m, next); err != nil || !slices.Equal(next, g.State(p.Play(Square(m)))) {
			return fmt.Errorf("%s has other effects", Square(m))
		}
	}
	return nil
}

// trialPositions yields positions, each with the squares whose moves are to be tried: those of
// random games, boards filled at random, and every arrangement of every line on such boards.
func trialPositions(rng *rand.Rand) func(yield func(Position, uint64) bool) {
	const everywhere = ^uint64(0)
	return func(yield func(Position, uint64) bool) {
		for range trialGames {
			for p := Start(); ; p = p.Play(p.RandomMove(rng)) {
				if !yield(p, everywhere) {
					return
				}
				if p.Over() {
					break
				}
			}
		}
		for range trialBoards {
			if !yield(scattered(rng), everywhere) {
				return
			}
		}
		for _, line := range straightLines() {
			arrangements := 1
			for range bits.OnesCount64(line) {
				arrangements *= 3
			}
			for digits := range arrangements {
				p := scattered(rng)
				p.Own, p.Opp = p.Own&^line, p.Opp&^line
				for square := range Squares(line) {
					p.Own |= square.Bit() * uint64(digits%3&1)
					p.Opp |= square.Bit() * uint64(digits%3>>1)
					digits /= 3
				}
				if !yield(p, line) {
					return
				}
			}
		}
	}
}

// scattered fills a board to a random level with a random mix. Some come out full, or of one colour.
func scattered(rng *rand.Rand) Position {
	filled, own := 1.2*rng.Float64(), 1.2*rng.Float64()-0.1
	p := Position{Mover: Color(rng.IntN(2))}
	for square := range Pass {
		switch {
		case rng.Float64() >= filled:
		case rng.Float64() < own:
			p.Own |= square.Bit()
		default:
			p.Opp |= square.Bit()
		}
	}
	return p
}

// straightLines lists the rows, columns and diagonals.
func straightLines() []uint64 {
	var lines [8 + 8 + 15 + 15]uint64
	for square := range Pass {
		x, y := int(square%8), int(square/8)
		for _, line := range []int{y, 8 + x, 16 + x + y, 31 + 7 + x - y} {
			lines[line] |= square.Bit()
		}
	}
	return lines[:]
}
