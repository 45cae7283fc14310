// Package known computes the Othello features that people have names for. They serve only to label
// discovered features whose values turn out to be the same; nothing learns or plays with them.
package known

import (
	"math/bits"

	"zenith/features/discover"
	"zenith/othello"
	"zenith/theory/game"
)

const (
	corners  = 0x8100000000000081
	xSquares = 0x0042000000004200
	cSquares = 0x4281000000008142
)

// Each counts for the side whose discs are Own.
var catalogue = []struct {
	name  string
	count func(b othello.Board) int
}{
	{"discs", on(^uint64(0))},
	{"MOVES", func(b othello.Board) int { return bits.OnesCount64(b.Moves()) }},
	{"FRONTIER", func(b othello.Board) int { return bits.OnesCount64(b.Own & beside(blanks(b))) }},
	{"EMPTY", func(b othello.Board) int { return bits.OnesCount64(blanks(b) & beside(b.Opp)) }},
	{"SUM EMPTY", sumEmpty},
	{"stability", stability},
	{"CORNER", on(corners)},
	{"X", on(xSquares)},
	{"C", on(cSquares)},
	{"C OR X", on(cSquares | xSquares)},
}

// Names lists the known features.
func Names() []string {
	var names []string
	for _, k := range catalogue {
		names = append(names, k.name)
	}
	return names
}

// Features returns the known features, for the states of a theory with Othello's board.
func Features(layout *othello.Layout) []discover.Known {
	var list []discover.Known
	for _, k := range catalogue {
		list = append(list, discover.Known{Name: k.name, Count: func(s game.State, role int) int {
			p, side := layout.Position(s), layout.Color(role)
			return k.count(othello.Board{Own: p.Discs(side), Opp: p.Discs(side.Other())})
		}})
	}
	return list
}

func on(squares uint64) func(othello.Board) int {
	return func(b othello.Board) int { return bits.OnesCount64(b.Own & squares) }
}

func blanks(b othello.Board) uint64 { return ^(b.Own | b.Opp) }

// beside returns the squares that have a neighbour in a set.
func beside(set uint64) uint64 {
	const notA, notH = 0xfefefefefefefefe, 0x7f7f7f7f7f7f7f7f
	sideways := set<<1&notA | set>>1&notH
	return sideways | (set|sideways)<<8 | (set|sideways)>>8
}

func sumEmpty(b othello.Board) int {
	pairs := 0
	for square := range othello.Squares(blanks(b)) {
		pairs += bits.OnesCount64(beside(square.Bit()) & b.Opp)
	}
	return pairs
}

func stability(b othello.Board) int {
	safe, reply := b.Own, othello.Board{Own: b.Opp, Opp: b.Own}
	for square := range othello.Squares(reply.Moves()) {
		safe &^= reply.Flips(square)
	}
	return bits.OnesCount64(safe)
}
