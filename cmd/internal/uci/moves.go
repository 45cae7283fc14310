// Package uci speaks the Universal Chess Interface for any game, as an engine and to other engines.
package uci

import (
	"regexp"
	"slices"
	"strings"

	"zenith/cmd/internal/notation"
	"zenith/theory/game"
)

// nullMove is UCI's word for no move.
const nullMove = "0000"

// A move to one cell is a drop in the dialect for chess variants, which writes it as P@d1.
var (
	oneCell = regexp.MustCompile(`^[a-z]\d+$`)
	drop    = regexp.MustCompile(`^\w@`)
)

// write spells a move as play does, without dashes.
func write(n *notation.Notation, m game.Move) string {
	if m == game.NoMove {
		return nullMove
	}
	return strings.ReplaceAll(n.Name(m), "-", "")
}

// read returns the legal move that a word stands for. A forced move may also be written as a pass
// is elsewhere: 0000, or the same cell twice.
func read(g game.Game, n *notation.Notation, s game.State, word string) (game.Move, bool) {
	legal, bare := g.Moves(s, nil), drop.ReplaceAllString(word, "")
	for _, m := range legal {
		if strings.EqualFold(write(n, m), bare) {
			return m, true
		}
	}
	if half := len(word) / 2; len(legal) == 1 && word[:half] == word[half:] {
		return legal[0], true
	}
	if meant := n.Moves(bare, s); len(meant) == 1 && slices.Contains(legal, meant[0]) {
		return meant[0], true
	}
	return game.NoMove, false
}
