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
	ID       string     `json:"id"`
	Name     string     `json:"name"`
	Phrase   string     `json:"phrase"`
	Form     string     `json:"form"`
	Clause   string     `json:"clause"`
	Active   bool       `json:"active"`
	Readable bool       `json:"readable"` // reasons are given by it
	KnownAs  string     `json:"known_as"`
	Worth    float64    `json:"worth"`
	Benefit  float64    `json:"benefit"`
	Cost     int        `json:"cost"`
	Range    [2]float64 `json:"range"` // of its values in a sample; a table's can never pass it
	// Weights and OpponentWeights have one entry for each phase, or none unless it is a count in use.
	Weights         []float64 `json:"weights"`
	OpponentWeights []float64 `json:"opponent_weights"`
	Cells           []string  `json:"cells,omitempty"` // of a table
}

// ListedFeature is a feature with those of its derivations whose parents are listed too.
type ListedFeature struct {
	Summary
	Derivations []Step `json:"derivations"`
}

// Summarize describes a feature, with its weights in the readable model if it has any there.
func (g *Glossary) Summarize(f *features.Feature) Summary {
	_, weighed := g.weighed(f)
	s := Summary{
		ID: f.Name, Name: g.Name(f), Phrase: g.Phrase(f), Form: Form(f), Clause: f.Clause.String(), Active: f.Active(), Readable: g.weights[f.Name] != nil,
		KnownAs: f.KnownAs, Worth: weighed.Worth(), Benefit: weighed.Benefit, Cost: f.Cost, Range: [2]float64{f.Min, f.Max}, Weights: []float64{}, OpponentWeights: []float64{},
	}
	if cells := f.Clause.Cells(); cells != nil {
		s.Cells, s.Range = names(cells), tableRange(g.model.Rules, weighed)
		return s
	}
	for _, w := range weighed.Weights {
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

// Listing describes the tree's features. It names no parent that it does not list.
func (t *Tree) Listing(g *Glossary) Listing {
	listing := Listing{Features: []ListedFeature{}}
	for _, f := range t.Features {
		listed := ListedFeature{g.Summarize(f), []Step{}}
		for i, d := range f.Derivations {
			if t.holds(d) {
				listed.Derivations = append(listed.Derivations, newStep(f, i))
			}
		}
		listing.Features = append(listing.Features, listed)
	}
	return listing
}
