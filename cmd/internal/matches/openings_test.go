package matches

import (
	"slices"
	"testing"

	"zenith/cmd/internal/arena"
	"zenith/internal/testgame"
	"zenith/othello"
)

func TestOpeningsDifferUpToSymmetry(t *testing.T) {
	a := testgame.Must(arena.Open(othello.TheoryName))
	// Othello has one first move and three replies, up to symmetry.
	var lengths []int
	for _, r := range testgame.Must(openings(t.Context(), a.Game, 5, 1, 1)) {
		lengths = append(lengths, len(r.Moves))
	}
	if !slices.Equal(lengths, []int{1, 2, 2, 2, 3}) {
		t.Errorf("openings of %v moves", lengths)
	}
	seen := map[othello.Position]bool{}
	for _, r := range testgame.Must(openings(t.Context(), a.Game, 500, DefaultOpeningMoves, 1)) {
		seen[a.Bitboards.Position(r.Last())] = true
	}
	if len(seen) != 500 {
		t.Errorf("%d of 500 openings differ", len(seen))
	}
}

func TestASmallGameRepeatsItsOpenings(t *testing.T) {
	g := testgame.Compile(testgame.Noughts)
	if list, err := openings(t.Context(), g, 2000, 2, 1); err != nil || len(list) != 2000 {
		t.Errorf("%d openings, %v", len(list), err)
	}
	if _, err := openings(t.Context(), g, 1, 9, 1); err == nil {
		t.Error("a finished game served as an opening")
	}
}
