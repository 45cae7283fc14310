package arena

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/othello"
)

func TestOpeningsDifferUpToSymmetry(t *testing.T) {
	a := testgame.Must(Open(othello.TheoryName))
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
		seen[a.bitboards.Position(r.Last())] = true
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

func TestSelect(t *testing.T) {
	rules := testgame.Compile(testgame.Othello(t)).Rules()
	on := make([]features.Weight, 1)
	m := &Model{Path: "test", complete: true, Model: &features.Model{Rules: rules, Features: []*features.Feature{
		{Name: "f1", KnownAs: "opponent's SUM EMPTY", Weights: on}, {Name: "f2", KnownAs: "SUM EMPTY"},
		{Name: "f3", KnownAs: "opponent's X", Weights: on},
	}}}
	file := filepath.Join(t.TempDir(), "mine.pl")
	const body = "(Player, Opponent, Value) :- count([S], blank(S), Value).\n"
	if err := os.WriteFile(file, []byte("mine"+body+"f3"+body), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		Selection
		chosen, absent string
	}{
		{Selection{}, "f1 f3", ""},
		{Selection{Only: []string{"sum_empty", " x", "F2"}}, "f2 f3", ""},
		{Selection{Without: []string{"x", "f2"}}, "f1", "f2"},
		{Selection{File: file}, "mine f3", ""},
		{Selection{File: file, Only: []string{"active"}, Without: []string{"mine"}}, "f3 f1", ""},
	} {
		chosen, absent, err := m.Select(c.Selection)
		var names []string
		for _, f := range chosen {
			names = append(names, f.Name)
		}
		if err != nil || strings.Join(names, " ") != c.chosen || strings.Join(absent, " ") != c.absent {
			t.Errorf("%+v: chose %v without %v: %v", c.Selection, names, absent, err)
		}
	}
}
