package models

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
)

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
