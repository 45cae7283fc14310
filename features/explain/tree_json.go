package explain

import (
	"zenith/features"
	"zenith/theory"
	"zenith/theory/game"
)

// Listing is a tree for programs.
type Listing struct {
	Features []ListedFeature `json:"features"`
}

// Summary is a feature without its history.
type Summary struct {
	ID      string     `json:"id"`
	Clause  string     `json:"clause"`
	Active  bool       `json:"active"`
	KnownAs string     `json:"known_as"`
	Worth   float64    `json:"worth"`
	Benefit float64    `json:"benefit"`
	Cost    int        `json:"cost"`
	Range   [2]float64 `json:"range"`
	// Weights and OpponentWeights have one entry for each phase, or none for an inactive feature or a table.
	Weights         []float64 `json:"weights"`
	OpponentWeights []float64 `json:"opponent_weights"`
	Cells           []string  `json:"cells,omitempty"` // of a table
}

// ListedFeature is a feature with those of its derivations whose parents are listed too.
type ListedFeature struct {
	Summary
	Derivations []Step `json:"derivations"`
}

// Step is one derivation of a feature.
type Step struct {
	ID             string   `json:"id"` // of the feature that it made
	Transformation string   `json:"transformation"`
	Parents        []string `json:"parents"`
	Clause         string   `json:"clause"`

	brief string
}

// Summarize describes a feature.
func Summarize(f *features.Feature) Summary {
	s := Summary{f.Name, f.Clause.String(), f.Active(), f.KnownAs, f.Worth(), f.Benefit, f.Cost, [2]float64{f.Min, f.Max}, []float64{}, []float64{}, nil}
	if cells := f.Clause.Cells(); cells != nil {
		s.Cells = names(cells)
		return s
	}
	for _, w := range f.Weights {
		s.Weights, s.OpponentWeights = append(s.Weights, Points(w.Own)), append(s.OpponentWeights, Points(w.Other))
	}
	return s
}

func names(terms []theory.Term) []string {
	list := make([]string, len(terms))
	for i, term := range terms {
		list[i] = term.String()
	}
	return list
}

// Points turns a score into the game's own units.
func Points(score int) float64 { return float64(score) / game.Unit }

func newStep(f *features.Feature, d features.Derivation) Step {
	return Step{f.Name, d.Transformation, parentNames(d), d.Clause.String(), d.Clause.Brief()}
}

// Listing describes the tree's features. It names no parent that it does not list.
func (t *Tree) Listing() Listing {
	listing := Listing{Features: []ListedFeature{}}
	for _, f := range t.Features {
		listed := ListedFeature{Summarize(f), []Step{}}
		for _, d := range f.Derivations {
			if t.holds(d) {
				listed.Derivations = append(listed.Derivations, newStep(f, d))
			}
		}
		listing.Features = append(listing.Features, listed)
	}
	return listing
}
