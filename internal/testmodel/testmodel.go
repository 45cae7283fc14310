// Package testmodel holds a model that the tests of several packages share.
package testmodel

import (
	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

// Draughts returns a model whose one feature is a list. A man is worth a tenth of a point, and a king half as much again.
func Draughts() *features.Model {
	rules := testgame.Must(game.Load("draughts")).Rules()
	f := &features.Feature{Name: "material", Clause: testgame.Must(features.ParseClause(rules.Theory, "count([Kind, Square], piece(Player, Kind, Square), Value)"))}
	f.Clause.Shape.Kind = features.Listed
	for i, kind := range []string{"man", "king"} {
		worth := 100 + 50*i
		f.Entries = append(f.Entries, features.Entry{At: []theory.Term{theory.Make(kind)}, Weights: []features.Weight{{Own: worth, Other: -worth}}})
	}
	f.Derivations = []features.Derivation{{Transformation: "rules", Clause: f.Clause}}
	return &features.Model{Rules: rules, Phases: []int{0}, Offsets: []int{0}, Features: []*features.Feature{f}}
}
